package codec

import (
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec/lex"
)

// A Charset is [Symbols] that may instead be any set of figures and letters, as in a wordoku.
// Each then has a bit above Lowercase, and they stand for the digits in the order of the alphabet.
type Charset Symbols

const firstCharsetBit = 5

// SymbolsOf returns the symbols that write the digits of a grid with some characters, in any
// order. It fails unless they are figures and letters that differ in more than case.
func SymbolsOf(characters []string) (s Symbols, ok bool) {
	for _, char := range characters {
		if len(char) != 1 || lex.Rank(char[0]) < 0 {
			return 0, false
		}
		bit := Symbols(1) << (firstCharsetBit + lex.Rank(char[0]))
		if bit <= 0 || s&bit != 0 { // an int of 32 bits has no room for the last letters
			return 0, false
		}
		s |= bit
	}
	for _, usual := range []Symbols{Standard, FromZero, Letters} {
		if usual.Characters(len(characters)) == Charset(s).Characters(len(characters)) {
			s = usual
		}
	}
	if all := strings.Join(characters, ""); all == strings.ToLower(all) && all != strings.ToUpper(all) {
		s |= Lowercase
	}
	return s, true
}

// IsSet reports whether the symbols are a set of their own, and none of the constants.
func (c Charset) IsSet() bool { return c>>firstCharsetBit > 0 }

// Characters is [Symbols.Characters].
func (c Charset) Characters(maxDigit int) string {
	if !c.IsSet() {
		return Symbols(c).Characters(maxDigit)
	}
	var all []byte
	for rank, char := range []byte((FromZero | Symbols(c)&Lowercase).Characters(len(lex.Alphabet))) {
		if c>>(firstCharsetBit+rank)&1 != 0 {
			all = append(all, char)
		}
	}
	if len(all) < maxDigit {
		return ""
	}
	return string(all[:maxDigit])
}

// Digit is [Symbols.Digit].
func (c Charset) Digit(digit, maxDigit int) string {
	if c.IsSet() {
		if characters := c.Characters(maxDigit); 1 <= digit && digit <= len(characters) {
			return characters[digit-1 : digit]
		}
	}
	return Symbols(c).Digit(digit, maxDigit)
}

// Line is [Symbols.Line].
func (c Charset) Line(g sudoku.Grid) string {
	if !c.IsSet() || c.Characters(g.Size()) == "" {
		return Symbols(c).Line(g)
	}
	characters := "." + c.Characters(g.Size())
	var line []byte
	for _, digit := range g.Values() {
		line = append(line, characters[digit])
	}
	return string(line)
}
