package solve

import (
	"cmp"
	"context"
	"math"
	"sync"

	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/poll"
)

const (
	// Listing solutions is the quickest way to count this few, and the surest to
	// refute a puzzle.
	fewSolutions = 256

	// Parts differ widely in size, so each thread needs many to finish evenly.
	partsPerThread = 128
)

// CountOptions say how to count. The zero value counts all, on one thread.
type CountOptions struct {
	Limit    uint64 // stop at this many solutions, unless it is 0
	Budget   uint64 // the guesses that each thread may make
	Threads  int
	Progress func(found uint64) // may be nil
}

// Count returns the number of solutions, or the limit if that is less. With an
// error it returns how many it had found.
func Count(ctx context.Context, m *model.Model, o CountOptions) (uint64, error) {
	limit := cmp.Or(o.Limit, math.MaxUint64)
	search := Start(ctx, m, o.Budget)
	defer search.Close()
	var listed uint64
	for ; listed < min(limit, fewSolutions); listed++ {
		if solution, err := search.Next(ctx); solution == "" {
			return listed, err
		}
	}
	if listed == limit {
		return limit, nil
	}

	counting, stop := context.WithCancel(ctx)
	defer stop()
	t := tally{limit: limit, listed: listed, progress: o.Progress, stop: stop}
	parts := divide(counting, search.engine, m, o.Threads)
	var others sync.WaitGroup
	for range o.Threads - 1 {
		others.Go(func() {
			search := Start(ctx, m, o.Budget)
			defer search.Close()
			t.countParts(counting, search.engine, parts)
		})
	}
	t.countParts(counting, search.engine, parts)
	others.Wait()
	if t.found == limit || t.err == nil {
		return t.found, nil
	}
	return max(t.found, listed), t.err
}

// divide splits a model into parts for threads to share, in an order that keeps
// like parts together.
func divide(ctx context.Context, e engine, m *model.Model, threads int) <-chan []model.Digits {
	parts := [][]model.Digits{m.Candidates()}
	for before := 0; threads > 1 && before < len(parts) && len(parts) < partsPerThread*threads; {
		before = len(parts)
		var finer [][]model.Digits
		for _, part := range parts {
			if poll.Err(ctx) != nil {
				finer = append(finer, part)
			} else if with, without := e.split(ctx, part); with != nil {
				finer = append(finer, with, without)
			} else {
				finer = append(finer, part)
			}
		}
		parts = finer
	}
	queue := make(chan []model.Digits, len(parts))
	for _, part := range parts {
		queue <- part
	}
	close(queue)
	return queue
}

// A tally is the running total of all threads.
type tally struct {
	limit    uint64
	listed   uint64 // known to exist, though counted again
	progress func(uint64)
	stop     func()

	mu    sync.Mutex
	found uint64
	err   error // why some part went uncounted
}

func (t *tally) countParts(ctx context.Context, e engine, parts <-chan []model.Digits) {
	for part := range parts {
		err := poll.Err(ctx)
		if err == nil {
			err = e.count(ctx, part, t.add)
		}
		if err != nil {
			t.mu.Lock()
			t.err = err
			t.mu.Unlock()
			return
		}
	}
}

func (t *tally) add(found uint64) (more bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.found += min(found, t.limit-t.found)
	if t.progress != nil {
		t.progress(max(t.found, t.listed))
	}
	if t.found == t.limit {
		t.stop()
	}
	return t.found < t.limit
}
