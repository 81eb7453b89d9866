package sudoku

import (
	"slices"

	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/model"
)

// findClash returns an error for the first constraint that the givens break.
func (p *Puzzle) findClash() error {
	m := &p.model
	// Rows and columns come first, since a repeat is easiest to see there.
	suspects := [...][]model.House{m.Houses[m.Size:], m.Houses[:m.Size]}
	if m.Plain(3, 3) && !nineRepeats(m.Givens) {
		suspects = [2][]model.House{}
	}
	for _, houses := range suspects {
		for i := range houses {
			if repeats(m.Givens, houses[i].Cells) {
				return p.repeatError(houses[i].Cells, p.houseName(houses[i]))
			}
		}
	}
	for _, distinct := range m.Distincts {
		if repeats(m.Givens, distinct.Cells) {
			return p.repeatError(distinct.Cells, p.ruleName(distinct.Rule))
		}
	}
	for cell, marks := range m.Marks {
		if given := int(m.Givens[cell]); given != 0 && !marks.Has(given) {
			at := cellAt(cell, m.Size)
			return invalid(Clash, message.New("the given %d in %v is not among its candidates", given, at), at)
		}
	}
	for _, limit := range m.Limits {
		if given := int(m.Givens[limit.Cell]); given != 0 && !limit.Allowed.Has(given) {
			return p.brokenError(limit.Rule, limit.Cell)
		}
	}
	for _, pair := range m.Pairs {
		if a, b := m.Givens[pair.A], m.Givens[pair.B]; a != 0 && b != 0 && !pair.ForA[a].Has(int(b)) {
			return p.brokenError(pair.Rule, pair.A, pair.B)
		}
	}
	for _, sum := range m.Sums {
		given := slices.DeleteFunc(slices.Clone(sum.Cells), func(cell int) bool { return m.Givens[cell] == 0 })
		if len(given) > 0 && !reachable(m, sum) {
			return p.brokenError(sum.Rule, given...)
		}
	}
	return nil
}

func repeats(givens string, cells []int) bool {
	var seen, again model.Digits
	for _, cell := range cells {
		digit := model.Only(int(givens[cell]))
		seen, again = seen|digit, again|seen&digit
	}
	return again != 0
}

// reachable reports whether a total lies between the least and the most that
// the blanks could add to the givens.
func reachable(m *model.Model, sum model.Sum) bool {
	least, most := 0, 0
	for i, cell := range sum.Cells {
		low, high := sum.Weights[i], sum.Weights[i]*m.Size
		if given := int(m.Givens[cell]); given != 0 {
			low, high = sum.Weights[i]*given, sum.Weights[i]*given
		}
		least, most = least+min(low, high), most+max(low, high)
	}
	return least <= sum.Total && sum.Total <= most
}

func (p *Puzzle) repeatError(cells []int, place *message.Message) error {
	givens := p.model.Givens
	last := 1
	for !repeats(givens, cells[:last+1]) {
		last++
	}
	digit := givens[cells[last]]
	first := slices.IndexFunc(cells, func(cell int) bool { return givens[cell] == digit })
	a, b := cellAt(cells[first], p.model.Size), cellAt(cells[last], p.model.Size)
	return invalid(Clash, message.New("%v and %v both hold %d; %v allows it only once", a, b, digit, place), a, b)
}

func (p *Puzzle) brokenError(rule int, indexes ...int) error {
	cells := cellsAt(indexes, p.model.Size)
	givens := make([]*message.Message, len(cells))
	for i, cell := range cells {
		givens[i] = message.New("%d in %v", p.Givens().At(cell), cell)
	}
	return invalid(Clash, message.New("%v does not allow %v", p.ruleName(rule), message.List(givens)), cells...)
}

func (p *Puzzle) houseName(h model.House) *message.Message {
	switch {
	case h.Kind == model.Row:
		return message.New("row %d", h.Index+1)
	case h.Kind == model.Column:
		return message.New("column %d", h.Index+1)
	case h.Kind == model.Extra:
		return p.ruleName(h.Index)
	case p.regions.size != 0:
		return message.New("region %d", h.Index+1)
	}
	return message.New("box %d", h.Index+1)
}

func (p *Puzzle) ruleName(index int) *message.Message {
	return message.New("rule %d (%s)", index+1, p.rules[index].Kind)
}
