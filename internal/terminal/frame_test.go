package terminal

import (
	"testing"

	"example.com/sudoku"
	"example.com/sudoku/format"
)

func TestLatinSquareHasOnlyAFrame(t *testing.T) {
	givens, err := sudoku.ParseGrid("1..............2")
	if err != nil {
		t.Fatal(err)
	}
	p, err := sudoku.New(givens, sudoku.Rule{Kind: sudoku.NoBoxes})
	if err != nil {
		t.Fatal(err)
	}
	const want = `┌────────────┐
│ 1  .  .  . │
│ .  .  .  . │
│ .  .  .  . │
│ .  .  .  2 │
└────────────┘
`
	if got := Givens(p, format.Standard); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestOnlyKillerCagesAreDrawnAsCages(t *testing.T) {
	givens, err := sudoku.ParseGrid("................")
	if err != nil {
		t.Fatal(err)
	}
	var text []byte
	s := Screen{Text: &text}
	s.showRules(sudoku.Spec{Givens: givens, Rules: []sudoku.Rule{
		{Kind: sudoku.RellikCage, Cells: []sudoku.Cell{{Row: 1, Column: 1}}, Number: 3},
		{Kind: sudoku.EqualityCage, Cells: []sudoku.Cell{{Row: 2, Column: 1}, {Row: 2, Column: 2}}},
	}})
	if want := "Rules that are not drawn here: rellik-cage, equality-cage.\n"; string(text) != want {
		t.Errorf("got %q; want %q", text, want)
	}
}
