package app

import (
	"context"
	"strconv"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// Count asks how many solutions a puzzle has.
type Count struct {
	Input
	Limit uint64 `range:"1-" help:"stop each count at N (default: none)"`

	// These are as in a [sudoku.Counter].
	Threads  int
	Progress func(found uint64)
}

// A CountResult is a number of solutions.
type CountResult struct {
	Count   uint64 `json:"count"`
	Limited bool   `json:"limited,omitzero"` // it stopped at the limit, so there may be more
}

// Run counts. With an error, the result says how far it got.
func (r Count) Run(ctx context.Context, g Game) (CountResult, error) {
	n, err := sudoku.Counter{Limit: r.Limit, Threads: r.Threads, Progress: r.Progress}.Count(ctx, g.Puzzle)
	return CountResult{n, n > 0 && n == r.Limit}, err
}

// String returns the number, with a + after it if it stopped at the limit.
func (c CountResult) String() string {
	text := strconv.FormatUint(c.Count, 10)
	if c.Limited {
		text += "+"
	}
	return text
}

// Sentence says how many solutions the puzzle has.
func (c CountResult) Sentence() error {
	switch {
	case c.Limited && c.Count == 1:
		return message.New("This puzzle has at least one solution.")
	case c.Limited:
		return message.New("This puzzle has at least %s solutions.", Grouped(c.Count))
	case c.Count == 0:
		return message.New("This puzzle has no solution.")
	case c.Count == 1:
		return message.New("This puzzle has exactly one solution.")
	}
	return message.New("This puzzle has %s solutions.", Grouped(c.Count))
}
