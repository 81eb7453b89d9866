package app

import (
	"cmp"
	"context"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// Solve asks for a puzzle's solution, or for a list of them.
type Solve struct {
	Input
	First bool `help:"give any one solution, with no proof that it is the only one"`
	All   bool `help:"list every solution"`

	// With all: how many solutions to list at most.
	Limit uint64 `range:"1-" apirange:"1-1000" apidefault:"1000" help:"with --all, stop after N solutions of each puzzle"`
}

// A SolveResult is one solution.
type SolveResult struct {
	Solution string      `json:"solution"`
	Grid     sudoku.Grid `json:"-"`
}

type listResult struct {
	CountResult
	Solutions []string `json:"solutions"`
}

// Validate finds options that do not go together.
func (r Solve) Validate() error {
	switch {
	case r.First && r.All:
		return message.New("--first and --all cannot be used together")
	case r.Limit != 0 && !r.All:
		return message.New("--limit needs --all")
	}
	return nil
}

// Run finds one solution.
func (r Solve) Run(ctx context.Context, g Game) (SolveResult, error) {
	find := g.Puzzle.Solve
	if r.First {
		find = g.Puzzle.First
	}
	grid, err := find(ctx)
	return SolveResult{g.Line(grid), grid}, err
}

// List passes on each solution up to the limit, and counts them. Even with an
// error, the count is of those that were passed on.
func (r Solve) List(ctx context.Context, g Game, each func(SolveResult)) (listed CountResult, err error) {
	for grid, err := range g.Puzzle.Solutions(ctx) {
		if err != nil {
			return listed, err
		}
		each(SolveResult{g.Line(grid), grid})
		listed.Count++
		if listed.Count == r.Limit {
			return CountResult{listed.Count, true}, nil
		}
	}
	if listed.Count == 0 {
		return listed, sudoku.ErrNoSolution
	}
	return listed, nil
}

func (r Solve) answer(ctx context.Context, g Game) (any, error) {
	if err := r.Validate(); err != nil {
		return nil, badRequest(err)
	}
	if !r.All {
		return r.Run(ctx, g)
	}
	r.Limit = cmp.Or(r.Limit, 1000) // as its apidefault says
	var lines []string
	listed, err := r.List(ctx, g, func(found SolveResult) { lines = append(lines, found.Solution) })
	return listResult{listed, lines}, err
}
