package logic

import (
	"fmt"
	"strings"
	"testing"

	"example.com/sudoku/internal/corpus"
	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/oracle"
)

func givensOf(values []int) string {
	givens := make([]byte, len(values))
	for cell, value := range values {
		givens[cell] = byte(value)
	}
	return string(givens)
}

func classicModel(line string) *model.Model {
	return &model.Model{Board: model.Boxed(3, 3), Givens: givensOf(oracle.Values(line))}
}

func ratingText(r Rating) string {
	return fmt.Sprintf("%.1f %.1f %.1f", float64(r.ER)/10, float64(r.EP)/10, float64(r.ED)/10)
}

func TestRatedCorpus(t *testing.T) {
	t.Parallel()
	for _, line := range corpus.Lines(t, "rating/rated.txt") {
		puzzle, want, _ := strings.Cut(line, " ")
		if got, err := Rate(t.Context(), classicModel(puzzle)); err != nil || ratingText(got) != want {
			t.Errorf("%s: got %s, %v; want %s", puzzle, ratingText(got), err, want)
		}
	}
}
