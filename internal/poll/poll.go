// Package poll is how a long computation learns that it should stop.
package poll

import (
	"context"
	"errors"
	"runtime"
)

// Err returns the context's error. A loop that computes for long calls it now
// and then, in place of ctx.Err.
//
// WebAssembly has one thread and no preemption, so a deadline's timer, or a
// goroutine that would cancel the context, runs only when the loop yields.
func Err(ctx context.Context) error {
	if runtime.GOARCH == "wasm" {
		Yield()
	}
	return ctx.Err()
}

// Yield is how a loop yields under WebAssembly. A program's main may replace it, to
// let JavaScript run too. The library cannot do that itself: a search that was called
// straight from JavaScript would wait for ever.
var Yield = runtime.Gosched

// ErrBudget ends a search that has made as many guesses as it may.
var ErrBudget = errors.New("the search is over its budget")

// A Meter counts the guesses of a search.
type Meter struct {
	Guesses uint64
	Budget  uint64 // the most guesses allowed, or 0 for no limit
}

// Poll returns [ErrBudget] if the budget is spent, and otherwise what [Err] does.
// A search polls only now and then, so it may go a little over.
func (m *Meter) Poll(ctx context.Context) error {
	if m.Budget != 0 && m.Guesses >= m.Budget {
		return ErrBudget
	}
	return Err(ctx)
}
