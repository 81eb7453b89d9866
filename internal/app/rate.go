package app

import (
	"context"

	"example.com/sudoku"
)

// Rate asks how hard a puzzle is.
type Rate struct{ Input }

// A RateResult is a rating, and its level if the rating is complete.
type RateResult struct {
	ER    sudoku.Score `json:"er"`
	EP    sudoku.Score `json:"ep"`
	ED    sudoku.Score `json:"ed"`
	Level sudoku.Level `json:"level,omitzero"`
}

// Run rates. With an error, ER is the score that was reached.
func (Rate) Run(ctx context.Context, g Game) (RateResult, error) {
	rating, err := g.Puzzle.Rate(ctx)
	return rateResult(rating), err
}

func rateResult(r sudoku.Rating) RateResult { return RateResult{r.ER, r.EP, r.ED, r.Level()} }
