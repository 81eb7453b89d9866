package phrase

import (
	"testing"

	"example.com/sudoku"
)

// An alphabet has a character for each digit.
type alphabet string

func (a alphabet) Digit(digit, _ int) string { return string(a[digit-1]) }

func TestRulesNameTheSymbols(t *testing.T) {
	grid, _ := sudoku.NewGrid(make([]int, 100))
	p, err := sudoku.New(grid, sudoku.Rule{Kind: sudoku.Whisper, Cells: []sudoku.Cell{{Row: 1, Column: 1}, {Row: 1, Column: 2}}})
	if err != nil {
		t.Fatal(err)
	}
	const rest = " once each in every row, column and box. Neighbours on a solid green line differ by at least 5."
	for symbols, want := range map[string]string{
		"":           "Put 1–10" + rest,
		"123456789A": "Put 1–9 and A" + rest + " In order, the symbols count as 1 to 10.",
		"0123456789": "Put 0–9" + rest + " In order, the symbols count as 1 to 10.",
	} {
		var symbol Symbols
		if symbols != "" {
			symbol = alphabet(symbols)
		}
		if got := English.Rules(p, symbol); got != want {
			t.Errorf("got %q; want %q", got, want)
		}
	}
}
