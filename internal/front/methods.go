package front

import (
	"context"
	"errors"
	"slices"
	"time"

	"example.com/sudoku"
	"example.com/sudoku/internal/engine/textbook"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/poll"
	"example.com/sudoku/internal/puzzle"
	"example.com/sudoku/internal/solve"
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
	m := (*puzzle.Puzzle)(p).Model()
	e, run := Effort{Method: method, Result: "solved"}, func() (textbook.Effort, error) { return runBest(ctx, m, o) }
	if method != bestMethod {
		i := slices.Index(Methods(), method)
		if i < 0 {
			return e, message.New("expected one of %v", Joined(Methods()))
		}
		for i, r := range p.Spec().Rules {
			if !r.Kind.AddsHouses() {
				return e, message.New("only the method best can follow %v", message.New("rule %d (%s)", i+1, r.Kind))
			}
		}
		run = func() (textbook.Effort, error) { return textbook.Methods()[i].Run(ctx, m, o) }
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
func runBest(ctx context.Context, m *model.Model, o textbook.Options) (e textbook.Effort, err error) {
	var stats solve.Stats
	ctx = solve.WithStats(ctx, &stats)
	var first string
	if o.All {
		e.Solutions, err = solve.Count(ctx, m, solve.CountOptions{Budget: o.Budget})
	} else {
		search := solve.Start(ctx, m, o.Budget)
		first, err = search.Next(ctx)
		search.Close()
	}
	if first != "" {
		e.Solutions = 1
	}
	_, e.Guesses = stats.Totals()
	for cell, digit := range []byte(first) {
		if o.Watch != nil && m.Givens[cell] == 0 {
			o.Watch(textbook.Move{Cell: cell, Digit: int(digit), Guesses: e.Guesses})
		}
	}
	if errors.Is(err, poll.ErrBudget) {
		e.GaveUp = true
		return e, nil
	}
	return e, err
}
