package generate

import (
	"context"
	"slices"

	"example.com/sudoku/internal/logic"
	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/solve"
)

// Landmarks of the rating scale.
const (
	singles     logic.Score = 15 // hidden singles
	patterns    logic.Score = 44 // the last that is quick to find on any grid
	chains      logic.Score = 62 // the first that is slow to find
	beyondScale             = logic.Unsolved
)

// A verdict says how a draft's difficulty compares with what is wanted.
type verdict int

const (
	tooEasy verdict = iota
	fits
	fitsBarely // and a harder draft would be slow to judge
	tooHard
)

// A target is the difficulty that is wanted.
type target struct {
	least, most logic.Score
	techniques  []string // those allowed, ending with the one that is needed
}

func (t *target) isRated() bool { return t.least > 0 || t.most < beyondScale }

func (t *target) isSet() bool { return t.isRated() || t.techniques != nil }

// ceiling is as far as the rater must go. With no upper bound, it is enough
// that everything too easy fails.
func (t *target) ceiling() logic.Score {
	if t.most < beyondScale {
		return t.most
	}
	return max(t.least-1, patterns)
}

// provesUnique reports whether all that is not too hard has one solution. That is
// so if it is solved by techniques that do not assume as much.
func (t *target) provesUnique() bool { return t.most <= patterns && t.techniques == nil }

// judge takes a puzzle that has one solution, or any that has some if provesUnique.
func (t *target) judge(ctx context.Context, m *model.Model) verdict {
	v := fits
	if t.techniques != nil {
		switch solved, used := logic.SolveUpTo(ctx, m, t.techniques); {
		case !solved:
			return tooHard
		case !used:
			v = tooEasy
		}
	}
	if t.isRated() {
		switch r, _ := logic.RateUpTo(ctx, m, t.ceiling()); {
		case r.ER > t.most:
			return tooHard
		case r.ER < t.least || v == tooEasy:
			return tooEasy
		case r.ER > patterns:
			return fitsBarely
		}
	}
	return v
}

// accepts is the last word on a puzzle. An explanation picks its steps with more
// care than judge does, and so may differ.
func (t *target) accepts(ctx context.Context, m *model.Model) bool {
	if v := t.judge(ctx, m); v == tooEasy || v == tooHard {
		return false
	}
	if t.techniques == nil {
		return true
	}
	search := solve.Start(ctx, m, solve.NoBudget)
	defer search.Close()
	solution, err := search.Next(ctx)
	if err != nil {
		return false
	}
	start, err := logic.NewPosition(ctx, m)
	if err != nil {
		return false
	}
	used := false
	for step, err := range start.Steps(ctx, solution) {
		if err != nil || !slices.Contains(t.techniques, step.Technique.Name) {
			return false
		}
		used = used || step.Technique.Name == t.techniques[len(t.techniques)-1]
	}
	return used
}
