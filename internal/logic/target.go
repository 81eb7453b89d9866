package logic

import (
	"context"
	"slices"

	"example.com/sudoku/internal/model"
)

// Attainable reports whether some step could give a puzzle a rating in a range.
func Attainable(m *model.Model, least, most Score) bool {
	const firstSurcharged, highest = 45, 120
	return most >= firstSurcharged && least <= highest || slices.ContainsFunc(ratingOrder, func(row ratingRow) bool {
		return least <= row.score && row.score <= most && row.technique.appliesTo(m)
	})
}

// HintsUse reports whether hints would ever try the named technique on a puzzle.
func HintsUse(m *model.Model, name string) bool {
	return slices.ContainsFunc(hintOrder, func(row hintRow) bool {
		return row.technique.Name == name && m.MaxDigit <= row.largest && row.technique.appliesTo(m)
	})
}

// SolveUpTo solves a puzzle that has one solution with the given techniques,
// always taking the first that hints would try. It reports whether they were
// enough, and whether the last of them was needed. That foretells what
// [Position.Steps] will use, at a fraction of its cost.
func SolveUpTo(ctx context.Context, m *model.Model, names []string) (solved, usedLast bool) {
	rows := slices.DeleteFunc(slices.Clone(hintOrder), func(row hintRow) bool {
		return m.MaxDigit > row.largest || !slices.Contains(names, row.technique.Name)
	})
	p := positions.Get().(*Position)
	defer positions.Put(p)
	for p.Reset(m); !p.Solved(); {
		var step *Step
		for i := 0; step == nil; i++ {
			if i == len(rows) {
				return false, usedLast
			}
			step = p.run(ctx, rows[i].technique, mode{}, nil)
		}
		usedLast = usedLast || step.Technique.Name == names[len(names)-1]
		p.Apply(step)
	}
	return true, usedLast
}
