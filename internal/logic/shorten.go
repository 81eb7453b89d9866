package logic

import (
	"context"
	"slices"
)

// mostShortened bounds the moves that shorten takes on, for its work is quadratic.
const mostShortened = 40

// shorten drops each move without which the rest can still be found. Premises
// alone keep too many: a later step may make an earlier one's elimination too,
// or hold with more candidates than it was found with.
func (p *Position) shorten(ctx context.Context, moves []move) []move {
	isCostly := func(m move) bool { return m.Technique == trial || m.Argument != "" }
	if len(moves) > mostShortened || p.size > largestPruned || slices.ContainsFunc(moves, isCostly) {
		return moves
	}
	work := new(Position)
	for i := len(moves) - 2; i >= 0; i = min(i, len(moves)-1) - 1 {
		work.copyFrom(p)
		for _, m := range moves[:i] {
			work.Apply(m.Step)
		}
		if rest := work.findAgain(ctx, moves[i+1:]); rest != nil {
			moves = p.prune(append(moves[:i:i], rest...), true)
		}
	}
	return moves
}

// findAgain makes those of some moves that still hold. It returns nil unless the last does.
func (p *Position) findAgain(ctx context.Context, moves []move) (found []move) {
	for _, m := range moves {
		step := p.instanceLike(ctx, m.Step)
		if step == nil && len(m.Place) > 0 {
			return nil
		}
		if step != nil {
			found = append(found, move{step, m.rests})
			p.Apply(step)
		}
	}
	return found
}

// instanceLike returns an instance of a step's technique that does as much, or nil.
func (p *Position) instanceLike(ctx context.Context, old *Step) (like *Step) {
	p.run(ctx, old.Technique, mode{every: true, evidence: true}, func(step *Step) bool {
		misses := func(c Candidate) bool {
			return p.candidates[c.Cell].Has(c.Digit) && !slices.Contains(step.Eliminate, c)
		}
		if step.Complexity <= old.Complexity && slices.Equal(step.Place, old.Place) && !slices.ContainsFunc(old.Eliminate, misses) {
			like = step.Clone()
		}
		return like == nil
	})
	return like
}
