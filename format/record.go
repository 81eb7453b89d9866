// Package format reads and writes puzzles in the forms that people use.
package format

import "example.com/sudoku"

// A Record is one puzzle of an input, or the place where one should have been.
type Record struct {
	// Spec is not yet checked: its Puzzle method does that.
	sudoku.Spec

	Title, Author string

	// Entries and Marks are a player's digits and pencil marks, if the input
	// tells them from the givens. They are no part of the puzzle.
	Entries sudoku.Grid
	Marks   []sudoku.Digits

	Symbols Symbols // how the input wrote its digits
	Line    int     // where the record starts, or where Err lies; from 1

	// Err says why the record is not a puzzle. Later records are unaffected.
	Err error

	// Warnings tell of anything in the input that was left out.
	Warnings []error
}

// A Block is a run of 9×9 puzzles that have only givens, ready for a
// [sudoku.Batch].
type Block struct {
	Puzzles []sudoku.Line

	lines []int
}

// Record returns puzzle i as Read would have.
func (b *Block) Record(i int) *Record {
	r := &Record{Line: b.lines[i]}
	r.Givens, r.Err = sudoku.ParseGrid(string(b.Puzzles[i][:]))
	return r
}
