package sudoku

import (
	"context"
	"slices"

	"example.com/sudoku/internal/puzzle"
	"example.com/sudoku/internal/solve"
)

// A Line is a 9×9 grid as text in reading order: '1' to '9', and '.' or '0' for
// a blank.
type Line = [81]byte

// An Outcome is what a [Batch] found out about a puzzle.
type Outcome uint8

// The outcomes.
const (
	Solved     Outcome = iota + 1
	Multiple           // there is more than one solution
	NoSolution         // the puzzle is well formed, but has no solution
	Invalid            // [Parse] would refuse the line, and can say why
)

// String returns "ok", "multiple", "none" or "invalid".
func (o Outcome) String() string {
	if o < Solved || o > Invalid {
		return "unknown"
	}
	return [...]string{Solved: "ok", Multiple: "multiple", NoSolution: "none", Invalid: "invalid"}[o]
}

// A Batch solves lists of classic 9×9 puzzles, faster than solving each in
// turn. Set Puzzles, call Solve, and read the results. Reusing a Batch allocates
// nothing. Each goroutine needs its own.
type Batch struct {
	Puzzles []Line

	// First settles for any solution, so that no outcome is Multiple.
	First bool

	// Solve gives these the length of Puzzles. A solution means something only
	// if its outcome is Solved or Multiple.
	Solutions []Line
	Outcomes  []Outcome

	solver solve.LineSolver
}

// Solve solves the puzzles. If the context ends first it returns that error,
// and the results cover only the puzzles before some point.
func (b *Batch) Solve(ctx context.Context) error {
	limit := uint8(2)
	if b.First {
		limit = 1
	}
	b.Solutions = slices.Grow(b.Solutions[:0], len(b.Puzzles))
	b.Outcomes = slices.Grow(b.Outcomes[:0], len(b.Puzzles))
	for done := 0; done < len(b.Puzzles); done = len(b.Outcomes) {
		found, err := b.solver.SolveSome(ctx, b.Puzzles[done:], b.Solutions[done:len(b.Puzzles)], limit)
		if err != nil {
			return err
		}
		for i, n := range found {
			outcome := Outcome(n)
			if n == 0 {
				outcome = whyUnsolved(&b.Puzzles[done+i])
			}
			b.Outcomes = append(b.Outcomes, outcome)
		}
		b.Solutions = b.Solutions[:len(b.Outcomes)]
	}
	return nil
}

func whyUnsolved(line *Line) Outcome {
	if puzzle.IsNine(line) {
		return NoSolution
	}
	return Invalid
}
