package logic

import (
	"cmp"
	"slices"

	"example.com/sudoku/internal/model"
)

// The roles that say why a single has no alternative.
const (
	Blocker  Role = "blocker"  // a house that already has the digit, or the cell or digit there
	Filled   Role = "filled"   // a cell that holds another digit
	Excluded Role = "excluded" // a candidate that marks or an earlier step took away
)

// addReasons adds the evidence that only a reader needs.
func (p *Position) addReasons(step *Step) {
	switch step.Technique {
	case hiddenSingleInBox, hiddenSingleInLine:
		p.blockOtherPlaces(step, step.Houses[0].House, step.Place[0])
	case nakedSingle:
		p.blockOtherDigits(step, step.Place[0])
	}
	slices.SortFunc(step.Eliminate, func(a, b Candidate) int { return cmp.Or(a.Cell-b.Cell, a.Digit-b.Digit) })
}

// holder returns the first of some cells that holds a digit, or None.
func (p *Position) holder(cells []int, digit int) int {
	if i := slices.IndexFunc(cells, func(cell int) bool { return p.Value(cell) == digit }); i >= 0 {
		return cells[i]
	}
	return None
}

func (s *Step) addBlocker(cell, digit int) {
	if !slices.Contains(s.Cells, CellRole{cell, Blocker}) {
		s.addCell(Blocker, cell)
		s.addCandidates(Blocker, cell, model.Only(digit))
	}
}

// blockOtherPlaces names as few houses as it readily can.
func (p *Position) blockOtherPlaces(step *Step, house int, single Candidate) {
	cells, own := p.houses[house].Cells, p.slotsOf(house, single.Cell)
	open, covered := p.empty[house]&^own, own
	for {
		best, most := None, slots(0)
		for slot := range (open &^ covered).all() {
			for _, seat := range p.seats[cells[slot]] {
				others := p.houses[seat.house].Cells
				if p.holder(others, single.Digit) == None {
					continue
				}
				if shared := p.slotsOf(house, others...); (shared & open &^ covered).len() > (most & open &^ covered).len() {
					best, most = seat.house, shared
				}
			}
		}
		if best == None {
			break
		}
		covered |= most
		step.addHouse(Blocker, best)
		step.addBlocker(p.holder(p.houses[best].Cells, single.Digit), single.Digit)
	}
	for slot, cell := range cells {
		switch {
		case covered.has(slot):
		case !open.has(slot):
			step.addCell(Filled, cell)
		default:
			p.blockOtherwise(step, Candidate{cell, single.Digit})
		}
	}
}

// blockOtherDigits lists each house that it names, followed by that house's digits.
func (p *Position) blockOtherDigits(step *Step, single Candidate) {
	left := model.UpTo(p.size) &^ model.Only(single.Digit)
	for {
		best, most := None, model.Digits(0)
		for _, seat := range p.seats[single.Cell] {
			var held model.Digits
			for _, cell := range p.houses[seat.house].Cells {
				held |= model.Only(p.Value(cell)) & left
			}
			if held.Len() > most.Len() {
				best, most = seat.house, held
			}
		}
		if best == None {
			break
		}
		left &^= most
		step.addHouse(Blocker, best)
		for digit := range most.All() {
			step.addBlocker(p.holder(p.houses[best].Cells, digit), digit)
		}
	}
	for digit := range left.All() {
		p.blockOtherwise(step, Candidate{single.Cell, digit})
	}
}

// blockOtherwise says why a candidate is absent, when no house does.
func (p *Position) blockOtherwise(step *Step, c Candidate) {
	if peer := p.holder(p.peers[c.Cell], c.Digit); peer != None {
		step.addCell(Blocker, peer)
		step.RuleLinks = append(step.RuleLinks, p.link(Node{Candidate{peer, c.Digit}, true}, Node{c, false}))
		return
	}
	for _, limit := range p.model.Limits {
		if limit.Cell == c.Cell && !limit.Allowed.Has(c.Digit) {
			step.RuleLinks = append(step.RuleLinks, Link{From: Node{c, true}, To: Node{c, false}, Role: Weak, House: None, Rule: limit.Rule})
			return
		}
	}
	step.addCandidates(Excluded, c.Cell, model.Only(c.Digit))
}

// noteSight records a weak link on a digit, if only a rule makes the cells peers.
func (s *search) noteSight(a, b, digit int) {
	if len(s.model.Distincts) == 0 || !s.sees(a, b) || s.commonHouse(a, b) != None {
		return
	}
	link := s.link(Node{Candidate{a, digit}, true}, Node{Candidate{b, digit}, false})
	s.step.RuleLinks = append(s.step.RuleLinks, link)
}
