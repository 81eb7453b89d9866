package format

import (
	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// A Record is one puzzle of an input, or the place where one should have been.
type Record struct {
	// Spec is not yet checked: its Puzzle method does that. Its Box is zero if
	// the boxes have the usual shape.
	sudoku.Spec

	// Title is also where a line's comment goes. Both may hold any character.
	Title, Author string

	// Position has a player's digits and pencil marks, if the input tells them
	// from the givens. They are no part of the puzzle. Entries is blank where
	// there is a given.
	sudoku.Position

	Symbols Symbols // how the input wrote its digits
	Line    int     // where the record starts, or where Err lies; from 1

	// Header and Fields are set, even beside Err, if the input is a table with a
	// puzzle to a record. They have the same length. Records share the Header.
	Header, Fields []string

	// Err says why the record is not a puzzle. Later records are unaffected.
	Err error

	// Warnings tell of anything in the input that was left out.
	Warnings []error

	format Format // what it was read from
	pencil bool   // from a pencil-mark format
}

func failed(line int, err error) *Record { return &Record{Line: line, Err: err} }

func (r *Record) warn(m *message.Message) { r.Warnings = append(r.Warnings, m) }

func (r *Record) addRule(kind sudoku.RuleKind, number int, cells ...sudoku.Cell) {
	r.Rules = append(r.Rules, sudoku.Rule{Kind: kind, Cells: cells, Number: number})
}

// setPosition keeps whatever the player's digits and marks add to the givens.
func (r *Record) setPosition(digits []int, marks []sudoku.Digits) (err error) {
	givens := r.Givens.Values()
	entries := make([]int, len(givens))
	some := false
	for i, digit := range digits {
		switch {
		case digit == 0 || digit == givens[i]:
		case givens[i] != 0:
			return message.New("%v has the entry %d on top of the given %d", cellAt(i, r.Givens.Size()), digit, givens[i])
		default:
			entries[i], some = digit, true
		}
	}
	if some {
		r.Entries, err = sudoku.NewGrid(entries)
	}
	if hasMarks(marks) {
		r.Marks = marks
	}
	return err
}

func hasMarks(marks []sudoku.Digits) bool {
	for _, digits := range marks {
		if digits != 0 {
			return true
		}
	}
	return false
}

// restricts reports whether the candidates say more than the givens do.
func restricts(s *sudoku.Spec) bool {
	if s.Candidates == nil {
		return false
	}
	for i, given := range s.Givens.Values() {
		if given == 0 && s.Candidates[i] != allDigits(s.Givens.Size()) || given != 0 && !s.Candidates[i].Has(given) {
			return true
		}
	}
	return false
}
