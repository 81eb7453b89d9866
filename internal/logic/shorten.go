package logic

import (
	"context"
	"slices"

	"example.com/sudoku/internal/logic/core"
	"example.com/sudoku/internal/model"
)

// prune returns the last step, after those that it needs by its premises. With trim,
// they also lose the eliminations that it does not need.
func prune(p *core.Position, steps []*Step, trim bool) (kept []*Step) {
	if len(steps) == 1 {
		return steps
	}
	needs := core.Needs{Layout: p.Layout, Absent: make([]model.Digits, len(p.Values))}
	isNeeded := func(c Candidate) bool { return needs.Absent[c.Cell].Has(c.Digit) }
	for i, step := range slices.Backward(steps) {
		if i < len(steps)-1 && !slices.ContainsFunc(step.Eliminate, isNeeded) {
			continue
		}
		if trim {
			step.Eliminate = slices.DeleteFunc(step.Eliminate, func(c Candidate) bool { return !isNeeded(c) })
		}
		needs.Add(step)
		kept = append(kept, step)
	}
	slices.Reverse(kept)
	return kept
}

// mostShortened bounds the steps that shorten takes on, for its work is quadratic.
const mostShortened = 40

// shorten drops each step without which the rest can still be found. Premises
// alone keep too many: a later step may make an earlier one's elimination too,
// or hold with more candidates than it was found with.
func shorten(ctx context.Context, p *core.Position, steps []*Step) []*Step {
	isCostly := func(step *Step) bool { return step.Technique == Trial || step.Argument != 0 }
	if len(steps) > mostShortened || p.MaxDigit > largestPruned || slices.ContainsFunc(steps, isCostly) {
		return steps
	}
	work := new(core.Position)
	for i := len(steps) - 2; i >= 0; i = min(i, len(steps)-1) - 1 {
		work.CopyFrom(p)
		for _, step := range steps[:i] {
			work.Apply(step)
		}
		if rest := findAgain(ctx, work, steps[i+1:]); rest != nil {
			steps = prune(p, append(steps[:i:i], rest...), true)
		}
	}
	return steps
}

// findAgain makes those of some steps that still hold. It returns nil unless the last does.
func findAgain(ctx context.Context, p *core.Position, steps []*Step) (found []*Step) {
	for _, old := range steps {
		if step := instanceLike(ctx, p, old); step != nil {
			found = append(found, step)
			p.Apply(step)
		} else if len(old.Place) > 0 {
			return nil
		}
	}
	return found
}

// instanceLike returns an instance of a step's technique that does as much, or nil.
func instanceLike(ctx context.Context, p *core.Position, old *Step) (like *Step) {
	p.Run(ctx, old.Technique, core.Mode{Every: true, Evidence: true}, func(step *Step) bool {
		misses := func(c Candidate) bool {
			return p.Candidates[c.Cell].Has(c.Digit) && !slices.Contains(step.Eliminate, c)
		}
		doesAsMuch := slices.Equal(step.Place, old.Place) && !slices.ContainsFunc(old.Eliminate, misses)
		if doesAsMuch && step.Complexity <= old.Complexity {
			like = step.Clone()
		}
		return like == nil
	})
	return like
}
