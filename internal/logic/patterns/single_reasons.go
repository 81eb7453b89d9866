package patterns

import (
	"slices"

	"example.com/sudoku/internal/logic/core"
	"example.com/sudoku/internal/model"
)

// holder returns the first of some cells that holds a digit, or None.
func holder(p *core.Position, cells []int, digit int) int {
	for _, cell := range cells {
		if p.Value(cell) == digit {
			return cell
		}
	}
	return core.None
}

// showBlocker shows the cell of a house that holds a digit.
func showBlocker(p *core.Position, step *core.Step, house, digit int) {
	cell := holder(p, p.Houses[house].Cells, digit)
	if !slices.Contains(step.Cells, core.CellRole{Cell: cell, Role: core.Blocker}) {
		step.AddCell(core.Blocker, cell, model.Only(digit))
	}
}

// blockOtherPlaces says why a hidden single's digit can go nowhere else in its
// house. To name few houses, it always takes the one that blocks most empty cells.
func blockOtherPlaces(p *core.Position, step *core.Step) {
	house, digit := step.Houses[0].House, step.Place[0].Digit
	unexplained := core.Mask(model.UpTo(p.MaxDigit)) &^ p.SlotsOf(house, step.Place[0].Cell)
	for {
		open := unexplained & p.Empty[house]
		best, most := core.None, core.Mask(0)
		for cell := range p.CellsIn(house, open) {
			for _, in := range p.Memberships[cell] {
				others := p.Houses[in.House].Cells
				if holder(p, others, digit) == core.None {
					continue
				}
				if shared := p.SlotsOf(house, others...); (shared & open).Len() > (most & open).Len() {
					best, most = in.House, shared
				}
			}
		}
		if best == core.None {
			break
		}
		unexplained &^= most
		step.AddHouse(core.Blocker, best)
		showBlocker(p, step, best, digit)
	}
	for cell := range p.CellsIn(house, unexplained) {
		if p.Values[cell] != 0 {
			step.AddCell(core.Filled, cell, 0)
		} else {
			blockOtherwise(p, step, cell, digit)
		}
	}
}

// blockOtherDigits says why a naked single's cell can hold nothing else. It always
// takes the house that blocks most digits, and lists those digits together.
func blockOtherDigits(p *core.Position, step *core.Step) {
	single := step.Place[0]
	unexplained := model.UpTo(p.MaxDigit) &^ model.Only(single.Digit)
	for {
		best, most := core.None, model.Digits(0)
		for _, in := range p.Memberships[single.Cell] {
			var held model.Digits
			for _, cell := range p.Houses[in.House].Cells {
				held |= model.Only(p.Value(cell)) & unexplained
			}
			if held.Len() > most.Len() {
				best, most = in.House, held
			}
		}
		if best == core.None {
			break
		}
		unexplained &^= most
		step.AddHouse(core.Blocker, best)
		for digit := range most.All() {
			showBlocker(p, step, best, digit)
		}
	}
	for digit := range unexplained.All() {
		blockOtherwise(p, step, single.Cell, digit)
	}
}

// blockOtherwise says why a candidate is absent, when no house does: a rule makes
// it see the digit, a rule limits its cell, or else it was simply taken away.
func blockOtherwise(p *core.Position, step *core.Step, cell, digit int) {
	if peer := holder(p, p.Peers[cell], digit); peer != core.None {
		step.AddCell(core.Blocker, peer, 0)
		step.RuleLinks = append(step.RuleLinks, p.Link(core.On(peer, digit), core.Off(cell, digit)))
		return
	}
	for limit := range model.All[model.Limit](p.Model) {
		if limit.Cell == cell && !limit.Allowed.Has(digit) {
			link := p.Link(core.On(cell, digit), core.Off(cell, digit))
			link.Rule = limit.Rule
			step.RuleLinks = append(step.RuleLinks, link)
			return
		}
	}
	step.AddCandidates(core.Excluded, cell, model.Only(digit))
}
