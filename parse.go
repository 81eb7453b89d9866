package sudoku

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/sudoku/internal/message"
)

// Parse returns the puzzle with the givens of a line, as [ParseGrid] reads
// them, and no extra rules. Errors are of type [*InvalidError].
func Parse(line string) (*Puzzle, error) {
	givens, err := ParseGrid(line)
	if err != nil {
		return nil, err
	}
	return New(givens)
}

// ParseGrid reads what [Grid.String] writes. It also takes 0 for a blank, small
// letters, and numbers with spaces between at any size. The format package
// reads much else. Errors are of type [*InvalidError].
func ParseGrid(line string) (Grid, error) {
	line = strings.TrimSpace(line)
	if grid, ok := parseSymbols(line); ok {
		return grid, nil
	}
	if strings.ContainsFunc(line, unicode.IsSpace) {
		return parseNumbers(strings.Fields(line))
	}
	size, err := sizeOf(utf8.RuneCountInString(line))
	if err != nil {
		return Grid{}, err
	}
	bad := strings.IndexFunc(line, func(r rune) bool { return r >= utf8.RuneSelf || int(valueOf[r]) > size })
	symbol, _ := utf8.DecodeRuneInString(line[bad:])
	return Grid{}, unknownSymbol(string(symbol), bad, size)
}

// valueOf is above MaxSize for a character that is no symbol.
var valueOf = func() (table [256]byte) {
	for char := range table {
		table[char] = 0xFF
	}
	for value, char := range symbols {
		table[char], table[unicode.ToLower(char)] = byte(value), byte(value)
	}
	table['0'] = 0
	return table
}()

func parseSymbols(line string) (Grid, bool) {
	if len(line) == 81 {
		return parseNine(line)
	}
	size, err := sizeOf(len(line))
	if err != nil {
		return Grid{}, false
	}
	values := []byte(line)
	for i, char := range values {
		if values[i] = valueOf[char]; int(values[i]) > size {
			return Grid{}, false
		}
	}
	return Grid{size, string(values)}, true
}

func parseNumbers(words []string) (Grid, error) {
	size, err := sizeOf(len(words))
	if err != nil {
		return Grid{}, err
	}
	values := make([]int, len(words))
	for i, word := range words {
		if values[i], err = strconv.Atoi(word); err != nil && word != "." {
			return Grid{}, unknownSymbol(word, i, size)
		}
	}
	return NewGrid(values)
}

func unknownSymbol(symbol string, index, size int) error {
	cell := cellAt(index, size)
	return invalid(BadGrid, message.New("%v holds %.20q; expected a value from 1 to %d, or a blank", cell, symbol, size), cell)
}
