// Package solve picks the engine for a puzzle, and runs it.
package solve

import (
	"context"

	"example.com/sudoku/internal/hexadoku"
	"example.com/sudoku/internal/model"
)

// An engine searches one model. Where a method takes candidates, they are a
// subset of the model's own.
type engine interface {
	// next returns a solution not returned before, as a byte for each cell, or
	// "" when there are no more.
	next(ctx context.Context) (string, error)

	// count reports solutions in lots, until told to stop. It abandons next's search.
	count(ctx context.Context, candidates []model.Digits, report func(found uint64) (more bool)) error

	// split divides candidates in two, or returns nil if there is nothing to guess.
	split(ctx context.Context, candidates []model.Digits) (with, without []model.Digits)

	guesses() uint64

	// close releases the engine, and returns its name.
	close() (name string)
}

func pick(m *model.Model) engine {
	switch {
	case m.Plain(3, 3):
		return newClassic(m)
	case m.Plain(4, 4) && hexadoku.Available():
		return newHexadoku(m)
	}
	return &learningEngine{model: m}
}

// A Search finds a model's solutions one by one.
type Search struct {
	engine engine
	stats  *Stats
}

// Start begins a search, which must be closed.
func Start(ctx context.Context, m *model.Model) Search { return Search{pick(m), statsOf(ctx)} }

// Next returns another solution as a byte for each cell, or "" at the end.
func (s *Search) Next(ctx context.Context) (string, error) {
	if err := ctx.Err(); err != nil {
		return "", err
	}
	return s.engine.next(s.within(ctx))
}

// A budgeted context ends for its engine when that has guessed too often. It
// leaves Done alone, since engines only ever poll Err.
type budgeted struct {
	context.Context
	engine engine
	budget uint64
}

func (b budgeted) Err() error {
	if b.engine.guesses() >= b.budget {
		return ErrBudget
	}
	return b.Context.Err()
}

func (s *Search) within(ctx context.Context) context.Context {
	if s.stats == nil || s.stats.Budget == 0 {
		return ctx
	}
	return budgeted{ctx, s.engine, s.stats.Budget}
}

// Close ends the search.
func (s *Search) Close() {
	guesses := s.engine.guesses()
	s.stats.add(s.engine.close(), guesses)
}
