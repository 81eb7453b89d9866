package format

import (
	"strconv"

	"example.com/sudoku"
)

// Symbols is a way of writing digits.
type Symbols int

// The ways of writing digits. Any that is too short for a grid gives way to Decimal.
const (
	Standard Symbols = iota // 1-9, then A-Z
	FromZero                // 0-9, then A-Z
	Letters                 // A-Z
	Decimal                 // numbers, with spaces between above size 9

	// Lowercase may be added to any of them, with |.
	Lowercase Symbols = 1 << 4
)

const alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// characters returns the symbols of the digits, or "" if numbers are used.
func (s Symbols) characters(size int) string {
	all := alphabet
	if s&Lowercase != 0 {
		all = "0123456789abcdefghijklmnopqrstuvwxyz"
	}
	switch s &^= Lowercase; {
	case s == FromZero:
	case s == Letters:
		all = all[10:]
	case s == Standard || size <= 9:
		all = all[1:]
	default:
		return ""
	}
	if len(all) < size {
		return ""
	}
	return all[:size]
}

// Digit returns the symbol of a digit in a grid of the given size, or "." for 0.
func (s Symbols) Digit(digit, size int) string {
	if digit == 0 {
		return "."
	}
	if characters := s.characters(size); 1 <= digit && digit <= len(characters) {
		return characters[digit-1 : digit]
	}
	return strconv.Itoa(digit)
}

// Line returns a grid on one line. A blank is '.', or 0 among numbers.
func (s Symbols) Line(g sudoku.Grid) string {
	if s == Standard {
		return g.String()
	}
	characters := s.characters(g.Size())
	var line []byte
	for i, digit := range g.Values() {
		if characters != "" {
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
