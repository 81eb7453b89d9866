package puzzle

import (
	"encoding/binary"
	"math/bits"
	"unsafe"
)

// A 9×9 puzzle is solved so fast that reading, checking and writing it a cell at
// a time would take as long. These take eight cells at a time.

const eachByte = 0x0101010101010101

// wordsOfNine has where to find 81 bytes in words of eight. The last overlaps.
var wordsOfNine = [...]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 72, 73}

func wordAt(s string, at int) uint64 { return binary.LittleEndian.Uint64([]byte(s[at : at+8])) }

// unsafeString returns bytes as a string, without a copy. They must not change while it is in use.
func unsafeString(b *[81]byte) string { return unsafe.String(&b[0], len(b)) }

// nonZero returns 1 in each byte of values that is not 0. None may pass 16.
func nonZero(values uint64) uint64 { return (values + 0x0F*eachByte) >> 4 & eachByte }

// symbolsOf returns the character of each value where isDigit has a 1, and a
// dot for the others, which must be 0.
func symbolsOf(values, isDigit uint64) uint64 { return '.'*eachByte + isDigit*('0'-'.') + values }

// ParseNine returns the values of 81 characters, if they are all digits and dots.
func ParseNine(line string) (string, bool) {
	values := new([81]byte)
	ok := parseNine(values, line)
	return unsafeString(values), ok
}

// IsNine reports whether a line is the givens of a classic puzzle. It allocates nothing.
func IsNine(line *[81]byte) bool {
	var values [81]byte
	return parseNine(&values, unsafeString(line)) && !NineRepeats(unsafeString(&values))
}

func parseNine(values *[81]byte, line string) bool {
	var strays uint64
	for _, at := range &wordsOfNine {
		word := wordAt(line, at)
		isDigit := word >> 4 & eachByte // as '.' is 0x2E, and the digits start at 0x30
		value := word & (isDigit * 0x0F)
		aboveNine := (value + 6*eachByte) & (0x10 * eachByte)
		strays |= word ^ symbolsOf(value, isDigit) | aboveNine
		binary.LittleEndian.PutUint64(values[at:], value)
	}
	return strays == 0
}

// FormatNine returns 81 values as digits and dots.
func FormatNine(values string) string {
	line := new([81]byte)
	for _, at := range &wordsOfNine {
		word := wordAt(values, at)
		binary.LittleEndian.PutUint64(line[at:], symbolsOf(word, nonZero(word)))
	}
	return unsafeString(line)
}

// housesOfNine has a bit for the row, the column and the box of each cell.
var housesOfNine = func() (table [81]uint32) {
	for cell := range table {
		row, column := cell/9, cell%9
		table[cell] = 1<<row | 1<<(9+column) | 1<<(18+row/3*3+column/3)
	}
	return table
}()

// NineRepeats reports whether any house of a classic grid has a digit twice.
func NineRepeats(values string) bool {
	const gather = 0x0102040810204080 // moves bit 0 of each byte into the top byte
	var given [2]uint64
	for at := 0; at < 80; at += 8 {
		given[at/64] |= nonZero(wordAt(values, at)) * gather >> 56 << (at % 64)
	}
	given[1] |= nonZero(uint64(values[80])) << (80 - 64)

	var housesWith [16]uint32 // by digit
	var repeated uint32
	for half, cells := range given {
		for ; cells != 0; cells &= cells - 1 {
			cell := 64*half + bits.TrailingZeros64(cells)
			seen := &housesWith[values[cell]&15]
			repeated |= *seen & housesOfNine[cell]
			*seen |= housesOfNine[cell]
		}
	}
	return repeated != 0
}
