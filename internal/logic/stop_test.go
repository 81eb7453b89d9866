package logic

import (
	"context"
	"errors"
	"testing"

	"example.com/sudoku/internal/logic/core"
	"example.com/sudoku/internal/model"
)

// A countdown is a context that ends once it has been polled some number of times.
type countdown struct {
	context.Context
	left int // below 0, it counts the polls since the end
}

func (c *countdown) Err() error {
	c.left--
	if c.left < 0 {
		return context.Canceled
	}
	return nil
}

// Empty grids have the most candidates, and no technique finds anything in them. A
// slow finder that never polled would run for hours on these.
func TestTechniquesStopWithTheContext(t *testing.T) {
	t.Parallel()
	const mostLatePolls = 4
	for _, side := range []int{3, 4, 5, 8} {
		board := model.Boxed(side, side)
		p := core.NewPosition(&model.Model{Board: board, Givens: string(make([]byte, board.Area()))})
		for _, technique := range techniques {
			if technique.Score == 0 && p.MaxDigit > technique.MaxDigit {
				continue
			}
			for _, polls := range []int{0, 10, 600} {
				ctx := &countdown{t.Context(), polls}
				step := p.Run(ctx, technique, core.Mode{Evidence: true}, nil)
				if step != nil || -ctx.left > mostLatePolls {
					t.Errorf("%s at size %d: got %v, %d polls after the end", technique.Name, p.MaxDigit, step, -ctx.left)
				}
			}
		}
	}
}

func TestStoppedRatingIsALowerBound(t *testing.T) {
	m := classicModel(ratedExamples[len(ratedExamples)-1].puzzle)
	whole, _ := Rate(t.Context(), m)
	for _, polls := range []int{0, 10, 100, 1000} {
		got, err := Rate(&countdown{t.Context(), polls}, m)
		if !errors.Is(err, context.Canceled) || got.ER > whole.ER || got.EP > whole.EP {
			t.Errorf("after %d polls: got %v, %v; the rating is %v", polls, got, err, whole)
		}
	}
}
