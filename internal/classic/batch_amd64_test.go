//go:build !purego

package classic

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/sudoku/internal/oracle"
)

// Nearly empty grids need dozens of guesses each, all waiting at once.
func TestFullStackStaysInBounds(t *testing.T) {
	if Fastest() != Batch {
		t.Skip("no AVX2")
	}
	r := rand.New(rand.NewPCG(3, 4))
	full, samples := rules.Fill(r), make([]sample, 300)
	for i := range samples {
		samples[i] = sample{puzzle: lineOf(oracle.Text(oracle.Keep(r, full, r.IntN(10)))), count: 255}
	}
	s := NewSolver(Batch)
	for _, limit := range []uint8{1, 2, 255} {
		checkLines(t, s, samples, limit)
	}
	for _, row := range &s.batch.stack {
		if end := row[stackRow-8:]; slices.Max(end) != 0 {
			t.Fatalf("a row was written to its very end: %v", end)
		}
	}
	if slices.Max(s.batch.stack[puzzleRow][roomToGuess+16:]) == 0 {
		t.Fatal("the stack never filled, so nothing was tested")
	}
}
