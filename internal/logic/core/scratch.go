package core

import (
	"slices"

	"example.com/sudoku/internal/model"
)

// Scratch returns the one value of a type that a position keeps from one search
// to the next. Finders hold their buffers and caches in it. It outlives
// [Position.Reset], so a cache must check what it was built from.
func Scratch[T any](s *Search) *T {
	for _, kept := range s.scratch {
		if found, ok := kept.(*T); ok {
			return found
		}
	}
	fresh := new(T)
	s.scratch = append(s.scratch, fresh)
	return fresh
}

// Zeroed returns n zero values, in old's memory if they fit.
func Zeroed[S ~[]T, T any](old S, n int) S {
	fresh := slices.Grow(old[:0], n)[:n]
	clear(fresh)
	return fresh
}

// A Snapshot is the position that some cached result is about.
type Snapshot struct {
	Layout     *Layout
	Candidates []model.Digits
}

// Take records a position.
func (s *Snapshot) Take(p *Position) {
	s.Layout, s.Candidates = p.Layout, append(s.Candidates[:0], p.Candidates...)
}
