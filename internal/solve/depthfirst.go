package solve

import (
	"context"
	"sync"

	"example.com/sudoku/internal/engine/depthfirst"
	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/poll"
)

type depthFirstEngine struct{ *depthfirst.Solver }

var depthFirstSolvers = sync.Pool{New: func() any { return new(depthfirst.Solver) }}

func newDepthFirst(m *model.Model, budget uint64) engine {
	e := depthFirstEngine{depthFirstSolvers.Get().(*depthfirst.Solver)}
	e.Meter = poll.Meter{Budget: budget}
	e.Start(m, m.Candidates())
	return e
}

func (e depthFirstEngine) next(ctx context.Context) (string, error) {
	if ok, err := e.Next(ctx); !ok {
		return "", err
	}
	return e.Solution(), nil
}

func (e depthFirstEngine) count(ctx context.Context, candidates []model.Digits, report func(uint64) bool) error {
	e.Restart(candidates, nil)
	return e.Count(ctx, report)
}

func (e depthFirstEngine) split(_ context.Context, candidates []model.Digits) (with, without []model.Digits) {
	e.Restart(candidates, nil)
	cell, digit, ok := e.Split()
	if !ok {
		return nil, nil
	}
	return halves(candidates, cell, digit)
}

func (e depthFirstEngine) restart(_ context.Context, candidates, preferred []model.Digits, guesses uint64) error {
	e.Budget = extend(e.Meter, guesses)
	e.Restart(candidates, preferred)
	return nil
}

func (e depthFirstEngine) guesses() uint64 { return e.Guesses }

func (e depthFirstEngine) close() string {
	depthFirstSolvers.Put(e.Solver)
	return "depth-first"
}
