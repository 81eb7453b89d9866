package solve

import (
	"context"
	"errors"
	"slices"
	"sync"
)

// Stats gathers what the engines did, from any number of goroutines.
type Stats struct {
	// Budget, unless 0, ends a long search with [ErrBudget] once it has made
	// about that many guesses.
	Budget uint64

	mu      sync.Mutex
	engines []string
	guesses uint64
}

// ErrBudget ends a search that has used up its budget.
var ErrBudget = errors.New("the search is over its budget")

type statsKey struct{}

// WithStats returns a context whose searches add to s.
func WithStats(ctx context.Context, s *Stats) context.Context {
	return context.WithValue(ctx, statsKey{}, s)
}

func statsOf(ctx context.Context) *Stats {
	s, _ := ctx.Value(statsKey{}).(*Stats)
	return s
}

func (s *Stats) add(engine string, guesses uint64) {
	if s == nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.guesses += guesses
	if !slices.Contains(s.engines, engine) {
		s.engines = append(s.engines, engine)
	}
}

// Totals returns the names of the engines that have run, and all their guesses.
func (s *Stats) Totals() (engines []string, guesses uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Sorted(slices.Values(s.engines)), s.guesses
}
