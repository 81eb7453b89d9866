package sudoku_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"example.com/sudoku"
)

func TestLevelAgreesWithRate(t *testing.T) {
	for _, level := range []sudoku.Level{sudoku.Easy, sudoku.Medium, sudoku.Hard, sudoku.Expert, sudoku.Extreme} {
		for p, err := range sudoku.Generate(t.Context(), sudoku.GenerateOptions{Seed: 1, Level: level}) {
			if err != nil {
				t.Fatal(err)
			}
			rating, rateErr := p.Rate(t.Context())
			if got, err := p.Level(t.Context()); got != rating.Level() || err != nil || rateErr != nil {
				t.Errorf("%v: got %q, %v; want %q, %v", p.Givens(), got, err, rating.Level(), rateErr)
			}
			ended, cancel := context.WithCancel(t.Context())
			cancel()
			if got, err := p.Level(ended); level == sudoku.Extreme && (got != "" || !errors.Is(err, context.Canceled)) {
				t.Errorf("after cancelling: got %q, %v", got, err)
			}
			break
		}
	}
	empty, _ := sudoku.Parse(strings.Repeat(".", 16))
	if got, err := empty.Level(t.Context()); got != "" || err == nil {
		t.Errorf("an empty grid: got %q, %v", got, err)
	}
}
