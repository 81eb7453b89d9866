package learn

import (
	"context"
	"errors"
)

// Scramble makes a new solver try each cell's digits in a random order. It
// still goes through the cells in turn, which fills an empty grid soonest.
// below(n) must return a number from 0 to n-1.
func (s *Solver) Scramble(below func(n int) int) {
	const (
		spread = 1 << 10
		faint  = 0x1p-40 // any conflict outweighs it, and scaling by it is exact
	)
	for cell := range s.cells {
		for digit := range s.openDigits(cell).All() {
			v := s.digit(cell, digit)
			s.order.activity[v] = float32((s.cells-cell)*spread+below(spread)) * faint
			s.order.raise(v, s.order.at[v])
		}
	}
}

// ErrConflicts ends a search that has met as many conflicts as it was allowed.
var ErrConflicts = errors.New("too many conflicts")

// NextWithin is Next, but ends with [ErrConflicts] after that many more of them.
func (s *Solver) NextWithin(ctx context.Context, conflicts uint64) (bool, error) {
	return s.Next(rationed{ctx, s, s.Conflicts + conflicts})
}

// A rationed context leaves Done alone, since the search only polls Err.
type rationed struct {
	context.Context
	solver *Solver
	end    uint64
}

func (r rationed) Err() error {
	if r.solver.Conflicts >= r.end {
		return ErrConflicts
	}
	return r.Context.Err()
}
