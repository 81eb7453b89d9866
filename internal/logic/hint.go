package logic

import (
	"context"
	"iter"
	"slices"

	"example.com/sudoku/internal/model"
)

// trial places the solution's digit when no technique applies.
var trial = &Technique{Name: "trial"}

const (
	// mostInstances bounds how many instances of a technique a hint chooses among.
	mostInstances = 48

	// largestPruned is the largest grid whose explanation leaves out the steps
	// that a placement does not need. They must be found again for the next one.
	largestPruned = 12
)

// A move is a step with what it takes for granted.
type move struct {
	*Step
	rests premise
}

// Hint returns the steps up to the next placement, with only the eliminations
// that it needs. The position must be unsolved and agree with the solution,
// which has a byte for each cell. It is left as the steps leave it.
func (p *Position) Hint(ctx context.Context, solution string) ([]*Step, error) {
	moves, err := p.Clone().advance(ctx, solution)
	if err != nil {
		return nil, err
	}
	var steps []*Step
	for _, m := range p.shorten(ctx, p.prune(moves, true)) {
		p.addReasons(m.Step)
		p.Apply(m.Step)
		steps = append(steps, m.Step)
	}
	return steps, nil
}

// Steps yields the steps that solve a position, and makes them.
func (p *Position) Steps(ctx context.Context, solution string) iter.Seq2[*Step, error] {
	return func(yield func(*Step, error) bool) {
		for ahead := new(Position); !p.Solved(); {
			ahead.copyFrom(p)
			moves, err := ahead.advance(ctx, solution)
			if err != nil {
				yield(nil, err)
				return
			}
			if p.size <= largestPruned {
				moves = p.prune(moves, false)
			}
			for _, m := range moves {
				p.addReasons(m.Step)
				if p.Apply(m.Step); !yield(m.Step, nil) {
					return
				}
			}
		}
	}
}

// advance makes the easiest eliminations until a digit can be placed. It returns
// them, and last the placement.
func (p *Position) advance(ctx context.Context, solution string) (moves []move, err error) {
	for {
		next, err := p.nextMove(ctx, moves)
		if err != nil {
			return nil, err
		}
		if next.Step == nil {
			next = move{p.trialStep(solution), restsOnCells}
		}
		if moves = append(moves, next); len(next.Place) > 0 {
			return moves, nil
		}
		p.Apply(next.Step)
	}
}

func (p *Position) nextMove(ctx context.Context, before []move) (move, error) {
	for _, row := range hintOrder {
		if p.size > row.largest {
			continue
		}
		if best, err := p.choose(ctx, row, before); best.Step != nil || err != nil {
			return best, err
		}
	}
	return move{}, nil
}

// choose returns the instance of a technique that brings a placement nearest.
func (p *Position) choose(ctx context.Context, row hintRow, before []move) (best move, err error) {
	var least []int
	seen, simplest := 0, 0
	err = p.Each(ctx, row.technique, func(step *Step) bool {
		if seen++; seen == 1 {
			simplest = step.Complexity
		}
		// Finders that rank their instances give the simplest first.
		if step.Complexity > simplest+simplest/2 {
			return false
		}
		if cost := p.cost(move{step, row.rests}, before); seen == 1 || slices.Compare(cost, least) < 0 {
			best, least = move{step.Clone(), row.rests}, cost
		}
		return seen < mostInstances
	})
	return best, err
}

// cost ranks the instances of one technique; the least is the best.
func (p *Position) cost(m move, before []move) []int {
	needed := 0
	if len(before) > 0 && p.size <= largestPruned {
		needed = len(p.prune(append(before[:len(before):len(before)], m), false))
	}
	switch {
	case len(m.Place) > 0:
		return []int{0, needed, m.Complexity, len(m.Cells)}
	case p.exposesSingle(m.Step):
		return []int{1, needed, m.Complexity, len(m.Cells)}
	}
	return []int{2, m.Complexity, needed, len(m.Cells), -len(m.Eliminate)}
}

// exposesSingle reports whether a step leaves a cell one digit, or a digit one place.
func (p *Position) exposesSingle(step *Step) bool {
	for _, c := range step.Eliminate {
		digits := p.candidates[c.Cell]
		for _, other := range step.Eliminate {
			if other.Cell == c.Cell {
				digits &^= model.Only(other.Digit)
			}
		}
		if digits.Len() == 1 {
			return true
		}
		for _, seat := range p.seats[c.Cell] {
			places := p.places(seat.house, c.Digit)
			for _, other := range step.Eliminate {
				if other.Digit == c.Digit {
					places &^= p.slotsOf(seat.house, other.Cell)
				}
			}
			if places.single() {
				return true
			}
		}
	}
	return false
}

// trialStep fills the cell with the fewest candidates, and of those the one whose
// digit clears the most from its peers.
func (p *Position) trialStep(solution string) *Step {
	best, least := None, []int(nil)
	for cell, digits := range p.candidates {
		if digits == 0 {
			continue
		}
		cost := []int{digits.Len(), 0}
		for _, peer := range p.peers[cell] {
			if p.candidates[peer].Has(int(solution[cell])) {
				cost[1] -= p.size / p.candidates[peer].Len()
			}
		}
		if best == None || slices.Compare(cost, least) < 0 {
			best, least = cell, cost
		}
	}
	step := &Step{Technique: trial, Place: []Candidate{{best, int(solution[best])}}, Rule: None}
	step.addCell(Pattern, best)
	step.addCandidates(Pattern, best, p.candidates[best])
	return step
}
