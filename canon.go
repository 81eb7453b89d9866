package sudoku

import (
	"example.com/sudoku/internal/canon"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/model"
)

// ErrNotClassic is the error of [Puzzle.Canon] for a puzzle that it cannot take.
var ErrNotClassic error = message.New("only a classic 9×9 puzzle has a canonical form; expected no other size, regions, rules or candidates")

// Canon returns the smallest puzzle that is the same as this one but for its
// digits' names, the order of its bands, stacks and their lines, and
// transposition. Smallest means first in dictionary order, with blanks lowest.
// Two puzzles are equivalent just when their canonical forms have equal givens.
//
// The puzzle may have any number of solutions, but must be a classic 9×9 one, or
// the error is [ErrNotClassic].
func (p *Puzzle) Canon() (*Puzzle, error) {
	if !p.model.Plain(3, 3) || len(p.rules) > 0 {
		return nil, ErrNotClassic
	}
	for cell, marks := range p.model.Marks {
		if p.model.Givens[cell] == 0 && marks != model.UpTo(9) {
			return nil, ErrNotClassic
		}
	}
	return &Puzzle{model: model.Model{Board: p.model.Board, Givens: canon.Smallest(p.model.Givens)}}, nil
}
