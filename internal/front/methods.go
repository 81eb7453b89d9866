package front

import (
	"context"
	"errors"
	"slices"
	"time"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/solve"
	"example.com/sudoku/internal/textbook"
)

const bestMethod = "best"

// Methods returns the names of the search methods that can be measured.
func Methods() (names []string) {
	for _, method := range textbook.Methods() {
		names = append(names, method.Name)
	}
	return append(names, bestMethod)
}

// An Effort is one method's record in compare. The engines count only their guesses.
type Effort struct {
	Method     string  `json:"method"`
	Result     string  `json:"result"` // solved, none or gave-up
	Solutions  uint64  `json:"solutions"`
	Placements *uint64 `json:"placements"`
	Guesses    uint64  `json:"guesses"`
	Depth      *uint64 `json:"depth"`
	Seconds    float64 `json:"seconds"`
}

// Measure runs one of the Methods on a puzzle.
func Measure(ctx context.Context, p *sudoku.Puzzle, method string, o textbook.Options) (Effort, error) {
	e, run := Effort{Method: method, Result: "solved"}, func() (textbook.Effort, error) { return runBest(ctx, p, o) }
	if method != bestMethod {
		i := slices.Index(Methods(), method)
		if i < 0 {
			return e, message.New("expected one of %v", Joined(Methods()))
		}
		simple, err := textbookPuzzle(p)
		if err != nil {
			return e, err
		}
		run = func() (textbook.Effort, error) { return textbook.Methods()[i].Run(ctx, simple, o) }
	}
	start := time.Now()
	got, err := run()
	e.Solutions, e.Guesses, e.Seconds = got.Solutions, got.Guesses, time.Since(start).Seconds()
	if method != bestMethod {
		e.Placements, e.Depth = &got.Placements, new(uint64(got.Depth))
	}
	if got.GaveUp {
		e.Result = "gave-up"
	} else if got.Solutions == 0 {
		e.Result = "none"
	}
	return e, err
}

// runBest spends its budget on guesses. The engines work on all cells at once,
// so its only moves are the digits of its answer.
func runBest(ctx context.Context, p *sudoku.Puzzle, o textbook.Options) (e textbook.Effort, err error) {
	stats := solve.Stats{Budget: o.Budget}
	ctx = solve.WithStats(ctx, &stats)
	var first sudoku.Grid
	if o.All {
		e.Solutions, err = p.Count(ctx, 0)
	} else if first, err = p.First(ctx); err == nil {
		e.Solutions = 1
	}
	_, e.Guesses = stats.Totals()
	givens := p.Givens().Values()
	for cell, digit := range first.Values() {
		if o.Watch != nil && givens[cell] == 0 {
			o.Watch(textbook.Move{Cell: cell, Digit: digit, Guesses: e.Guesses})
		}
	}
	if e.GaveUp = errors.Is(err, solve.ErrBudget); e.GaveUp || errors.Is(err, sudoku.ErrNoSolution) {
		return e, nil
	}
	return e, err
}

func textbookPuzzle(p *sudoku.Puzzle) (textbook.Puzzle, error) {
	spec := p.Spec()
	simple := textbook.Puzzle{Size: spec.Givens.Size(), Givens: spec.Givens.Values()}
	for i, rule := range spec.Rules {
		if !rule.Kind.AddsHouses() {
			return simple, message.New("only the method best can follow %v", message.New("rule %d (%s)", i+1, rule.Kind))
		}
	}
	for _, house := range p.Houses() {
		simple.Houses = append(simple.Houses, Indexes(p.CellsOf(house), simple.Size))
	}
	for _, digits := range spec.Candidates {
		simple.Allowed = append(simple.Allowed, model.Digits(digits))
	}
	return simple, nil
}
