package classic

import (
	"context"

	"example.com/sudoku/internal/poll"
)

// MaxLines is the most puzzles that SolveLines takes at once.
const MaxLines = 4096

// A list is the work of one call to SolveLines.
type list struct {
	puzzles, solutions []Line
	found              []uint8
	limit              uint8
	next               int // the first puzzle not yet read
}

// For returns the form that does the work on a list of that many puzzles.
func (f Form) For(puzzles int) Form {
	if puzzles < 8 { // too many lanes would be idle
		return min(f, Single)
	}
	return f
}

// SolveLines looks for up to limit solutions of each puzzle, and writes one of
// them. It returns how many it found for each, in memory that the next call
// reuses. A line with a stray character or clashing givens has none. The limit
// must be at least 1.
func (s *Solver) SolveLines(ctx context.Context, puzzles, solutions []Line, limit uint8) ([]uint8, error) {
	found := s.found[:len(puzzles)]
	l := list{puzzles: puzzles, solutions: solutions, found: found, limit: limit}
	switch s.form.For(len(puzzles)) {
	case Wide:
		return found, s.solveWide(ctx, &l)
	case Batch:
		return found, s.solveInLanes(ctx, &l)
	}
	for i := range puzzles {
		var err error
		found[i], err = s.solveLine(ctx, &puzzles[i], &solutions[i], limit)
		if err != nil {
			return nil, err
		}
	}
	return found, nil
}

func (s *Solver) solveLine(ctx context.Context, puzzle, solution *Line, limit uint8) (found uint8, err error) {
	s.frames.read(puzzle, '0')
	s.depth, s.sinceSolution = 0, 0
	for ; found < limit; found++ {
		ok, err := s.Next(ctx)
		if err != nil {
			return found, err
		}
		if !ok {
			break
		}
		s.frames.write(s.depth+1, solution, '0')
	}
	return found, poll.Err(ctx)
}
