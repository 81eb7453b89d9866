package solve

import (
	"context"
	"slices"
	"sync"

	"example.com/sudoku/internal/hexadoku"
	"example.com/sudoku/internal/model"
)

// The 16×16 kernel learns nothing, so a rare puzzle can hold it up for hours.
// After this many conflicts, a few milliseconds, the learning engine takes over.
const hexadokuPatience = 20_000

// maxSkipped is the most solutions remembered so that the learning engine can
// skip them. A puzzle with more stays with the kernel.
const maxSkipped = fewSolutions

type hexadokuEngine struct {
	kernel   *hexadoku.Solver
	learning learningEngine
	returned []string
	stuck    bool
}

var hexadokuSolvers = sync.Pool{New: func() any { return hexadoku.NewSolver() }}

func newHexadoku(m *model.Model) engine {
	e := &hexadokuEngine{kernel: hexadokuSolvers.Get().(*hexadoku.Solver), learning: learningEngine{model: m}}
	e.kernel.Guesses = 0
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
		result, err := e.kernel.Next(ctx, hexadokuPatience)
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
		result, err := e.kernel.Next(ctx, hexadokuPatience)
		if result == hexadoku.Found {
			if pending++; pending < 1024 {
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
	if narrow(c[:], candidates); !e.kernel.Split(&c, &a, &b) {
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
