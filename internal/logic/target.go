package logic

import (
	"context"
	"slices"

	"example.com/sudoku/internal/logic/core"
	"example.com/sudoku/internal/model"
)

// Attainable reports whether some step could give a puzzle a rating in a range.
func Attainable(m *model.Model, least, most Score) bool {
	// From the first of these up, surcharges fill the gaps between the techniques' scores.
	const firstSurcharged, highest = 45, 120
	if most >= firstSurcharged && least <= highest {
		return true
	}
	return slices.ContainsFunc(ratingOrder, func(t *core.Technique) bool {
		return least <= t.Score && t.Score <= most && t.AppliesTo(m)
	})
}

// HintsUse reports whether hints would ever try the named technique on a puzzle.
func HintsUse(m *model.Model, name string) bool {
	return slices.ContainsFunc(hintOrder, func(t *core.Technique) bool {
		return t.Name == name && m.MaxDigit <= t.MaxDigit && t.AppliesTo(m)
	})
}

// SolveUpTo solves a puzzle that has one solution with the given techniques,
// always taking the first that hints would try. It reports whether they were
// enough, and whether the last of them was needed. That foretells what
// [Position.Steps] will use, at a fraction of its cost.
func SolveUpTo(ctx context.Context, m *model.Model, names []string) (solved, usedLast bool) {
	allowed := slices.DeleteFunc(slices.Clone(hintOrder), func(t *core.Technique) bool {
		return m.MaxDigit > t.MaxDigit || !slices.Contains(names, t.Name)
	})
	p := positions.Get().(*core.Position)
	defer positions.Put(p)
	if p.Reset(ctx, m) != nil {
		return false, false
	}
	for !p.Solved() {
		var step *Step
		for i := 0; step == nil; i++ {
			if i == len(allowed) {
				return false, usedLast
			}
			step = p.Run(ctx, allowed[i], core.Mode{}, nil)
		}
		usedLast = usedLast || step.Technique.Name == names[len(names)-1]
		p.Apply(step)
	}
	return true, usedLast
}
