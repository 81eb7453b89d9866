package logic

import (
	"slices"

	"example.com/sudoku/internal/model"
)

// A bivalue universal grave has two candidates in each empty cell and two places
// for each missing digit of a house. Its solutions come in pairs, so one of the
// extra candidates that keep a position from being a grave must be true.
var bug = &Technique{Name: "bug", needs: swappable, find: findGrave}

const largestGraveSet = 6

type grave struct {
	*search
	marked []int          // the cells with extras
	extras []model.Digits // by cell
	all    model.Digits
}

func findGrave(s *search) {
	g := &s.scratch().grave
	g.search, g.marked, g.extras, g.all = s, g.marked[:0], zeroed(g.extras, len(s.candidates)), 0
	if !g.markExtras() || !g.isGraveWithoutExtras() {
		return
	}
	if len(g.marked) == 1 {
		s.begin()
		s.eliminate(g.marked[0], ^g.all)
		g.emitVariant(1, 0)
		return
	}
	if g.all.Len() == 1 {
		s.begin()
		s.eliminateSeeing(g.all, g.marked...)
		if g.emitVariant(2, 1) {
			return
		}
	}
	if len(g.marked) == 2 && g.lockedDigit(g.marked[0], g.marked[1]) {
		return
	}
	for _, seat := range s.seats[g.marked[0]] {
		if marked := s.slotsOf(seat.house, g.marked...); g.all.Len() > 1 && marked.len() == len(g.marked) &&
			g.nakedSetsWithExtras(seat.house, s.empty[seat.house]&^marked) {
			return
		}
	}
}

func (g *grave) markExtras() bool {
	for house := range g.houses {
		var crowded slots
		for slot, cell := range g.houses[house].Cells {
			if g.candidates[cell].Len() > 2 {
				crowded |= 1 << slot
			}
		}
		for i, places := range g.placesByDigit(house) {
			switch suspects := places & crowded; {
			case places == 0 || places.len() == 2:
			case suspects == 0:
				return false
			case suspects.single():
				cell := g.houses[house].Cells[suspects.first()]
				if !slices.Contains(g.marked, cell) {
					g.marked = append(g.marked, cell)
				}
				g.extras[cell] |= model.Only(i + 1)
				g.all |= g.extras[cell]
			}
		}
	}
	return len(g.marked) > 0
}

func (g *grave) isGraveWithoutExtras() bool {
	for _, house := range g.houses {
		var once, twice model.Digits
		for _, cell := range house.Cells {
			digits := g.candidates[cell] &^ g.extras[cell]
			if g.values[cell] == 0 && digits.Len() != 2 || digits&twice != 0 {
				return false
			}
			once, twice = once|digits, twice|once&digits
		}
		if once != twice {
			return false
		}
	}
	return true
}

// lockedDigit is type 4: one cell holds the digit that they share, and the other an extra.
func (g *grave) lockedDigit(a, b int) (stop bool) {
	shared := g.candidates[a] & g.candidates[b] &^ (g.extras[a] | g.extras[b])
	if house := g.commonHouse(a, b); house != None && shared.Len() == 1 {
		g.begin()
		g.eliminate(a, ^(shared | g.extras[a]))
		g.eliminate(b, ^(shared | g.extras[b]))
		g.showPartners(house, g.slotsOf(house, a, b), shared)
		return g.emitVariant(4, 1)
	}
	return false
}

// nakedSetsWithExtras is type 3: the marked cells act as one cell of a naked set.
func (g *grave) nakedSetsWithExtras(house int, unmarked slots) (stop bool) {
	var options [model.MaxSize]slots
	for slot, cell := range g.houses[house].Cells {
		options[slot] = slots(g.candidates[cell])
	}
	marked := g.slotsOf(house, g.marked[0])
	for n := 2; n <= largestGraveSet; n++ {
		if g.growSet(options[:], n, unmarked, marked, 0, func(cells, digits slots) bool {
			if g.all&^model.Digits(digits) != 0 {
				return false
			}
			g.begin()
			g.eliminateIn(house, unmarked&^cells, model.Digits(digits))
			g.showPartners(house, cells&^marked, model.Digits(digits))
			return g.emitVariant(3, Score(n))
		}) {
			return true
		}
	}
	return false
}

func (g *grave) emitVariant(variant int, surcharge Score) (stop bool) {
	g.step.Variant, g.step.Surcharge = variant, surcharge
	if g.wantsEvidence() {
		g.step.Digits = g.all
		for _, cell := range g.marked {
			g.show(Extra, cell, g.extras[cell])
		}
	}
	return g.emit()
}
