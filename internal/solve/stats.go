package solve

import (
	"context"
	"slices"
	"sync"
)

// Stats gathers what the engines did, from any number of goroutines. Like a trace,
// it travels in a context, since it only watches and changes no search.
type Stats struct {
	mu      sync.Mutex
	engines []string
	guesses uint64
}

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
