package solve

import (
	"context"
	"slices"
	"sync"

	"example.com/sudoku/internal/engine/hexadoku"
	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/poll"
)

// The 16×16 kernel learns nothing, so a rare puzzle can hold it up for hours.
// After this many conflicts, a few milliseconds, the learning engine takes over.
const kernelConflicts = 20_000

// maxSkipped is the most solutions remembered so that the learning engine can
// skip them. A puzzle with more stays with the kernel.
const maxSkipped = fewSolutions

// A hexadokuEngine is the 16×16 kernel, and the learning engine for when that is stuck.
type hexadokuEngine struct {
	kernel   *hexadoku.Solver
	learning learningEngine
	returned []string // by the kernel
	stuck    bool
}

var hexadokuSolvers = sync.Pool{New: func() any { return hexadoku.NewSolver() }}

func newHexadoku(m *model.Model, budget uint64) engine {
	e := &hexadokuEngine{kernel: hexadokuSolvers.Get().(*hexadoku.Solver), learning: learningEngine{model: m}}
	e.kernel.Meter = poll.Meter{Budget: budget}
	e.start(m.Candidates())
	return e
}

func (e *hexadokuEngine) start(candidates []model.Digits) {
	var c hexadoku.Candidates
	narrow(c[:], candidates)
	e.kernel.Start(&c)
}

func (e *hexadokuEngine) next(ctx context.Context) (string, error) {
	for !e.stuck {
		result, err := e.kernel.Next(ctx, kernelConflicts)
		if err != nil || result == hexadoku.Exhausted {
			return "", err
		}
		if result == hexadoku.Found {
			solution := e.kernel.Solution()
			if len(e.returned) <= maxSkipped {
				e.returned = append(e.returned, solution)
			}
			return solution, nil
		}
		e.stuck = len(e.returned) <= maxSkipped
	}
	if budget := e.kernel.Budget; budget != NoBudget {
		e.learning.budget = max(budget, e.kernel.Guesses+1) - e.kernel.Guesses // what the kernel has left of it
	}
	for {
		if solution, err := e.learning.next(ctx); !slices.Contains(e.returned, solution) {
			return solution, err
		}
	}
}

func (e *hexadokuEngine) count(ctx context.Context, candidates []model.Digits, report func(uint64) bool) error {
	if e.stuck {
		return e.learning.count(ctx, candidates, report)
	}
	e.start(candidates)
	for pending := uint64(0); ; {
		result, err := e.kernel.Next(ctx, kernelConflicts)
		if result == hexadoku.Found {
			pending++
			if pending < 1024 {
				continue
			}
		}
		if !report(pending) || err != nil || result == hexadoku.Exhausted {
			return err
		}
		pending = 0
	}
}

func (e *hexadokuEngine) split(_ context.Context, candidates []model.Digits) (with, without []model.Digits) {
	var c, a, b hexadoku.Candidates
	narrow(c[:], candidates)
	if !e.kernel.Split(&c, &a, &b) {
		return nil, nil
	}
	return widen(a[:]), widen(b[:])
}

func (e *hexadokuEngine) guesses() uint64 { return e.kernel.Guesses + e.learning.guesses() }

func (e *hexadokuEngine) close() string {
	hexadokuSolvers.Put(e.kernel)
	if e.stuck {
		return e.learning.close()
	}
	return "16x16 AVX2"
}
