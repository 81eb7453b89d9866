package app

import (
	"context"

	"example.com/sudoku"
)

// Canon asks for the canonical form of a classic puzzle, which all its equivalents share.
type Canon struct {
	Detection
	Unique bool `help:"write the puzzles as they are, less any equivalent to an earlier one"`
}

// A CanonResult is the canonical form, or with Unique the puzzle as it was.
type CanonResult struct {
	Canon  string `json:"canon,omitzero"`
	Puzzle string `json:"puzzle,omitzero"`

	Shown *sudoku.Puzzle `json:"-"` // whichever of those it is
	Class Class          `json:"-"` // only with Unique
}

// A Class is equal for equivalent puzzles, and for no others. It has two cells of
// the canonical form to a byte, since a caller may keep millions.
type Class [41]byte

// Run finds the form.
func (r Canon) Run(_ context.Context, g Game) (CanonResult, error) {
	smallest, err := g.Puzzle.Canon()
	if err != nil {
		return CanonResult{}, err
	}
	if !r.Unique {
		return CanonResult{Canon: g.Line(smallest.Givens()), Shown: smallest}, nil
	}
	result := CanonResult{Puzzle: g.Line(g.Record.Givens), Shown: g.Puzzle}
	for i, digit := range smallest.Givens().Values() {
		result.Class[i/2] |= byte(digit) << (i % 2 * 4)
	}
	return result, nil
}
