package codec

import (
	"strconv"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec/lex"
)

// Symbols is a way of writing digits. Its values are those of format.Symbols.
type Symbols int

// The ways of writing digits.
const (
	Standard Symbols = iota
	FromZero
	Letters
	Decimal
	Lowercase Symbols = 1 << 4
)

// Characters returns the symbols of the digits, or "" if numbers are used.
func (s Symbols) Characters(maxDigit int) string {
	all := lex.Alphabet
	if s&Lowercase != 0 {
		all = lex.Digits + lex.Lowercase
	}
	switch kind := s &^ Lowercase; {
	case kind == FromZero:
	case kind == Letters:
		all = all[10:]
	case kind == Standard || maxDigit <= 9:
		all = all[1:]
	default:
		return ""
	}
	if len(all) < maxDigit {
		return ""
	}
	return all[:maxDigit]
}

// Digit returns the symbol of a digit, or "." for 0.
func (s Symbols) Digit(digit, maxDigit int) string {
	if digit == 0 {
		return "."
	}
	if characters := s.Characters(maxDigit); 1 <= digit && digit <= len(characters) {
		return characters[digit-1 : digit]
	}
	return strconv.Itoa(digit)
}

// Line returns a grid on one line. A blank is '.', or 0 among numbers.
func (s Symbols) Line(g sudoku.Grid) string {
	if s == Standard {
		return g.String()
	}
	numbers := s.Characters(g.Size()) == ""
	var line []byte
	for i, digit := range g.Values() {
		if !numbers {
			line = append(line, s.Digit(digit, g.Size())...)
			continue
		}
		if i > 0 {
			line = append(line, ' ')
		}
		line = strconv.AppendInt(line, int64(digit), 10)
	}
	return string(line)
}

// A census counts the symbols of a grid's cells. It keeps x apart from the other
// letters, since that may be a blank.
type census struct {
	blanks, zeros, xs int
	minusOnes, voids  int  // among the blanks
	digits, letters   int  // 1 to 9; all but x
	highest           int  // the highest rank but that of x
	numbers           bool // some cell is a number of several digits
	upper, lower      bool // among the letters
}

func takeCensus(cells []string) (c census) {
	for _, cell := range cells {
		if lex.IsBlank(cell) {
			c.blanks++
			switch cell {
			case lex.MinusOne:
				c.minusOnes++
			case "":
				c.voids++
			}
			continue
		}
		switch rank := lex.Rank(cell[0]); {
		case len(cell) > 1 || rank < 0:
			c.numbers = c.numbers || lex.IsNumber(cell)
		case rank == 0:
			c.zeros++
		case rank <= 9:
			c.digits++
			c.highest = max(c.highest, rank)
		case cell == "x" || cell == "X":
			c.xs++
		default:
			c.letters++
			c.highest = max(c.highest, rank)
			c.upper = c.upper || cell[0] < 'a'
			c.lower = c.lower || cell[0] >= 'a'
		}
	}
	return c
}

// blankIsMinusOne reports whether -1 is the grid's blank. Beside another blank it is a slip,
// and 0 is one if the highest digit is there too.
func (c census) blankIsMinusOne(maxDigit int) bool {
	zeroIsBlank := c.zeros > maxDigit || c.zeros > 0 && c.highest == maxDigit
	return c.minusOnes > 0 && c.minusOnes+c.voids == c.blanks && !zeroIsBlank
}

// symbols returns the way of writing that fits best. Beside -1, 0 is a symbol, and that is
// FromZero. Otherwise it is the first of these:
//  1. Decimal, above 9×9, if there are numbers and hardly any letters.
//  2. Letters, if there are hardly any digits, and a letter is too high for Standard.
//  3. FromZero, above 9×9, if 0 comes no more often than a symbol can, and something
//     shows that it is no blank: many other blanks, or the lack of Standard's highest
//     symbol in a grid that has other blanks or is finished.
//  4. Standard.
//
// Any that has too few characters for the grid gives way to Decimal.
func (c census) symbols(maxDigit int) Symbols {
	zeroIsSymbol := c.blanks+c.xs > maxDigit || c.highest < maxDigit && (c.blanks > 0 || c.zeros == maxDigit)
	s := Standard
	switch {
	case c.zeros > 0 && c.blankIsMinusOne(maxDigit):
		s = FromZero
	case maxDigit > 9 && c.numbers && c.letters <= c.digits/8:
		return Decimal
	case c.digits <= c.letters/16 && c.letters > 0 && c.highest > maxDigit && maxDigit <= 26:
		s = Letters
	case maxDigit > 9 && 0 < c.zeros && c.zeros <= maxDigit && zeroIsSymbol:
		s = FromZero
	}
	if s.Characters(maxDigit) == "" {
		return Decimal
	}
	if c.lower && !c.upper {
		s |= Lowercase
	}
	return s
}
