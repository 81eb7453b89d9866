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
	default:
		slices.SortFunc(step.Eliminate, func(a, b Candidate) int { return cmp.Or(a.Cell-b.Cell, a.Digit-b.Digit) })
		p.addRuleLinks(step)
	}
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
	for limit := range model.All[model.Limit](p.model) {
		if limit.Cell == c.Cell && !limit.Allowed.Has(c.Digit) {
			step.RuleLinks = append(step.RuleLinks, Link{From: Node{c, true}, To: Node{c, false}, Role: Weak, House: None, Rule: limit.Rule})
			return
		}
	}
	step.addCandidates(Excluded, c.Cell, model.Only(c.Digit))
}

// sightRoles returns the candidates that a technique's eliminations must see,
// where a rule could be what makes them do so.
func sightRoles(t *Technique) []Role {
	switch t {
	case xyzWing:
		return []Role{Pincer, Pivot}
	case simpleColouring:
		return []Role{Pattern, Partner}
	case multiColouring:
		return []Role{Partner, Pincer}
	case alsXZ:
		return []Role{Pattern, Partner, Pivot}
	case cageRequires, sumCombination, longInnies:
		return []Role{Pivot}
	}
	return []Role{Pincer, Extra}
}

// addRuleLinks records where a rule, and no house, sets a step's candidates against each other.
func (p *Position) addRuleLinks(step *Step) {
	for i, c := range step.Candidates {
		for _, victim := range step.Eliminate {
			if slices.Contains(sightRoles(step.Technique), c.Role) {
				p.addRuleLink(step, c.Candidate, victim)
			}
		}
		if t := step.Technique; c.Role == Pivot && (t == xyWing || t == xyzWing || t == alsXZ) {
			for _, other := range step.Candidates[i+1:] {
				p.addRuleLink(step, c.Candidate, other.Candidate)
			}
		}
	}
}

func (p *Position) addRuleLink(step *Step, from, to Candidate) {
	// Only a chain's ends rule out candidates that they do not see.
	if from.Digit == to.Digit && p.sees(from.Cell, to.Cell) || step.Technique == alternatingChain || step.Technique == xyChain {
		if link := p.link(Node{from, true}, Node{to, false}); link.Rule != None && link.Rule != step.Rule {
			step.RuleLinks = append(step.RuleLinks, link)
		}
	}
}
