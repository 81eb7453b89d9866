// Package generate makes puzzles to order. docs/generate.md explains how.
//
// Attempt k depends only on the request and k, and results are taken in order of
// k. So nothing here may depend on time, on an earlier attempt, or on which
// solution a kernel meets first.
package generate

import (
	"context"
	"iter"
	"sync"

	"example.com/sudoku/internal/logic"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/model"
)

// A Request says what to make.
type Request struct {
	Template *model.Model // with no givens
	Seed     uint64

	Orbits   [][]int // the cells, in sets that are given or blank together
	Pattern  []int   // if not nil, the cells to give instead
	MaxClues int

	Least, Most logic.Score // Most is logic.Unsolved for no bound
	Technique   string      // "", or one of logic.HintTechniques

	Attempts int // that may miss in a row; 0 for a number that suits the request
	Threads  int
	Progress func(attempts uint64) // may be nil
}

// Unmet is the error for a request that cannot be met, or was not.
type Unmet struct{ *message.Message }

// Puzzles yields the givens of different puzzles, until it has an error to yield.
func Puzzles(ctx context.Context, r Request) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		p, err := newPlan(r)
		if err != nil {
			yield("", err)
			return
		}
		attempt, stop := p.start(ctx)
		defer stop()
		seen := map[uint64]struct{}{}
		for k, misses, repeats := uint64(0), 0, 0; ; k++ {
			givens, err := attempt(k)
			if err != nil {
				yield("", err)
				return
			}
			if p.Progress != nil {
				p.Progress(k + 1)
			}
			if givens != "" {
				known := len(seen)
				if seen[hash(givens)] = struct{}{}; len(seen) > known {
					if misses, repeats = 0, 0; !yield(givens, nil) {
						return
					}
					continue
				}
				repeats++
			}
			if misses++; misses == p.Attempts {
				yield("", gaveUp(misses, repeats))
				return
			}
		}
	}
}

func gaveUp(misses, repeats int) error {
	if repeats > 0 {
		return Unmet{message.New("%d attempts in a row found no new puzzle; there may be no more", misses)}
	}
	return Unmet{message.New("%d attempts in a row found no such puzzle; ask for less, or allow more attempts", misses)}
}

// hash is FNV-1a. A collision only skips a puzzle, and the same one on every run.
func hash(givens string) uint64 {
	h := uint64(14695981039346656037)
	for i := range len(givens) {
		h = (h ^ uint64(givens[i])) * 1099511628211
	}
	return h
}

// start returns a function that must be asked for attempts 0, 1, 2 and so on.
// Thread i of n works ahead on attempts i, i+n, i+2n...
func (p *plan) start(ctx context.Context) (attempt func(k uint64) (string, error), stop func()) {
	if p.Threads <= 1 {
		m := newMaker(p)
		return func(k uint64) (string, error) { return m.attempt(ctx, k) }, func() {}
	}
	type result struct {
		givens string
		err    error
	}
	const ahead = 256 // so that one slow attempt does not idle the other threads
	work, cancel := context.WithCancel(ctx)
	results, n := make([]chan result, p.Threads), uint64(p.Threads)
	var threads sync.WaitGroup
	for i := range results {
		results[i] = make(chan result, ahead)
		threads.Go(func() {
			for m, k := newMaker(p), uint64(i); ; k += n {
				givens, err := m.attempt(work, k)
				select {
				case results[i] <- result{givens, err}:
				case <-work.Done():
					return
				}
			}
		})
	}
	attempt = func(k uint64) (string, error) {
		select {
		case r := <-results[k%n]:
			if ctx.Err() == nil {
				return r.givens, r.err
			}
		case <-ctx.Done():
		}
		return "", ctx.Err()
	}
	return attempt, func() {
		cancel()
		threads.Wait()
	}
}
