package logic

import (
	"context"
	"sync"

	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/poll"
)

// Unsolved is the rating of a puzzle that no technique finishes.
const Unsolved Score = 200

type ratingRow struct {
	score     Score
	technique *Technique
}

// A Rating is the highest score of any step (ER), the highest up to the first
// placement (EP), and the score of the first step (ED).
type Rating struct{ ER, EP, ED Score }

var positions = sync.Pool{New: func() any { return new(Position) }}

// Rate rates a puzzle that has one solution. If the context ends first, it
// returns that error and lower bounds.
func Rate(ctx context.Context, m *model.Model) (Rating, error) { return RateUpTo(ctx, m, Unsolved) }

// RateUpTo is Rate, but stops as soon as ER is known to exceed a ceiling, and
// never tries a technique that scores more. The ER that it then returns is a
// lower bound above the ceiling. On a classic 9×9 puzzle it has no set-up to
// allocate.
func RateUpTo(ctx context.Context, m *model.Model, ceiling Score) (Rating, error) {
	p := positions.Get().(*Position)
	if m.MaxDigit <= 16 { // larger ones hold too much memory to keep
		defer positions.Put(p)
	}
	p.Reset(m)
	var r Rating
	for placed := false; !p.Solved(); {
		step, score, err := p.easiest(ctx, ceiling)
		if r.ER = max(r.ER, score); r.ED == 0 {
			r.ED = score
		}
		if !placed {
			r.EP = r.ER
		}
		if step == nil || score > ceiling {
			return r, err
		}
		placed = placed || len(step.Place) > 0
		p.Apply(step)
		// Hidden singles lead to the same position in any order, so those that can no
		// longer raise a score need not be found one by one.
		if placed && r.ER >= lineSingleScore {
			p.fillHiddenSingles(p.scanOrder)
		} else if placed && r.ER >= boxSingleScore {
			p.fillHiddenSingles(p.scanOrder[:p.size])
		}
	}
	return r, nil
}

// easiest returns the next step in the rating order, and its score. With no
// step, the score is the least that the next one could have.
func (p *Position) easiest(ctx context.Context, ceiling Score) (*Step, Score, error) {
	for _, row := range ratingOrder {
		if row.score > ceiling {
			return nil, row.score, nil
		}
		if step := p.run(ctx, row.technique, mode{strict: true}, nil); step != nil {
			return step, row.score + step.Surcharge, nil
		}
		if err := poll.Err(ctx); err != nil {
			return nil, row.score, err
		}
	}
	return nil, Unsolved, nil
}
