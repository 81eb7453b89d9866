package logic

import (
	"slices"

	"example.com/sudoku/internal/model"
)

// needs has, for each cell, the digits whose absence some step relies on. It may
// include digits that are present, which no earlier step can have eliminated.
type needs struct {
	*layout
	digits []model.Digits
}

// A premise adds what a step relies on, beside its strong links.
type premise func(needs, *Step)

const anyDigit = ^model.Digits(0)

func (n needs) inHouse(house int, digits model.Digits) {
	for _, cell := range n.houses[house].Cells {
		n.digits[cell] |= digits
	}
}

func restsOnNothing(needs, *Step) {}

func restsOnCells(n needs, step *Step) {
	for _, c := range step.Cells {
		n.digits[c.Cell] = anyDigit
	}
}

func restsOnHouses(n needs, step *Step) {
	for _, h := range step.Houses {
		if h.Role == Base {
			n.inHouse(h.House, step.Digits)
		}
	}
}

func restsOnGrid(n needs, _ *Step) {
	for cell := range n.digits {
		n.digits[cell] = anyDigit
	}
}

// restsOnAlternatives is for a forcing chain, whose branches must cover every case.
func restsOnAlternatives(n needs, step *Step) {
	if restsOnCells(n, step); step.Argument == ByHouse {
		n.inHouse(step.Houses[0].House, model.Only(step.Branches[0].Assume.Digit))
	}
}

func restsOnStrongLinks(n needs, step *Step) {
	for _, branch := range step.Branches {
		for _, link := range branch.Links {
			switch {
			case link.Role != Strong:
			case link.House == None:
				n.digits[link.To.Cell] = anyDigit
			default:
				n.inHouse(link.House, model.Only(link.To.Digit))
			}
		}
	}
}

// prune returns the last move, after those that it needs. With trim, they also
// lose the eliminations that it does not need.
func (l *layout) prune(moves []move, trim bool) (kept []move) {
	if len(moves) == 1 {
		return moves
	}
	n := needs{l, make([]model.Digits, len(l.seats))}
	isNeeded := func(c Candidate) bool { return n.digits[c.Cell].Has(c.Digit) }
	for i, m := range slices.Backward(moves) {
		if i < len(moves)-1 && !slices.ContainsFunc(m.Eliminate, isNeeded) {
			continue
		}
		if trim {
			m.Eliminate = slices.DeleteFunc(m.Eliminate, func(c Candidate) bool { return !isNeeded(c) })
		}
		m.rests(n, m.Step)
		restsOnStrongLinks(n, m.Step)
		kept = append(kept, m)
	}
	slices.Reverse(kept)
	return kept
}
