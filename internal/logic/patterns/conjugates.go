package patterns

import (
	"slices"

	"example.com/sudoku/internal/logic/core"
	"example.com/sudoku/internal/model"
)

// These patterns join a digit's conjugate pairs, the houses where it has just
// two places, to one more thing.
var (
	Skyscraper     = Family.Add("skyscraper", twoPairs(skyscraperShape)).Hinted(220)
	TwoStringKite  = Family.Add("two-string-kite", twoPairs(kiteShape)).Hinted(230)
	TurbotFish     = Family.Add("turbot-fish", twoPairs(otherShape)).Hinted(310)
	EmptyRectangle = Family.Add("empty-rectangle", findEmptyRectangles).Hinted(300, core.OnHouses)
	WWing          = Family.Add("w-wing", findWWings).Hinted(290)
)

// A conjugate is a pair seen from one end: if the near cell lacks the digit, the far one has it.
type conjugate struct{ house, near, far int }

// conjugates returns each of a digit's pairs twice, once from each end.
func conjugates(s *core.Search, digit int) (pairs []conjugate) {
	for _, house := range s.RowsFirst {
		if places := s.Places(house, digit); places.Len() == 2 {
			a, b := s.FirstCell(house, places), s.FirstCell(house, places.Rest())
			pairs = append(pairs, conjugate{house, a, b}, conjugate{house, b, a})
		}
	}
	return pairs
}

// A shape is the way in which two pairs lie, which gives the pattern its name.
type shape int

const (
	skyscraperShape shape = iota // parallel lines, joined by a line across
	kiteShape                    // a row and a column, joined in a box
	otherShape
)

// shapeOf takes two pairs in the order in which conjugates returns them.
func shapeOf(s *core.Search, a, b conjugate) shape {
	first, second := s.Houses[a.house].Kind, s.Houses[b.house].Kind
	joinedBy := func(kind model.HouseKind) bool {
		return slices.ContainsFunc(s.Memberships[a.near], func(in core.Membership) bool {
			return s.Houses[in.House].Kind == kind && s.SlotsOf(in.House, b.near) != 0
		})
	}
	switch {
	case first == model.Row && second == model.Row && joinedBy(model.Column),
		first == model.Column && second == model.Column && joinedBy(model.Row):
		return skyscraperShape
	case first == model.Row && second == model.Column && joinedBy(model.Box):
		return kiteShape
	}
	return otherShape
}

// twoPairs finds pairs whose near ends see each other, so that a far end has the digit.
//
//go:noinline
func twoPairs(wanted shape) core.Finder {
	return func(s *core.Search) {
		for digit := 1; digit <= s.MaxDigit && !s.Interrupted(); digit++ {
			pairs := conjugates(s, digit)
			for i, a := range pairs {
				for _, b := range pairs[i+1:] {
					if s.Sees(a.near, b.near) && a.far != b.near && a.near != b.far && a.far != b.far &&
						shapeOf(s, a, b) == wanted && joinPairs(s, a, b, digit) {
						return
					}
				}
			}
		}
	}
}

func joinPairs(s *core.Search, a, b conjugate, digit int) (stop bool) {
	step := s.Begin()
	s.EliminateSeeing(model.Only(digit), a.far, b.far)
	if s.WantsEvidence() {
		links := s.ShowChain(
			core.Off(a.far, digit), core.On(a.near, digit),
			core.Off(b.near, digit), core.On(b.far, digit))
		links[0].House, links[2].House = a.house, b.house
		step.AddHouse(core.Base, a.house, b.house)
	}
	return s.Emit()
}

// findEmptyRectangles finds a box whose places lie in one row and one column. If
// a pair's near end takes one of those lines, the box needs the other.
func findEmptyRectangles(s *core.Search) {
	for _, grid := range s.Grids {
		for digit := 1; digit <= s.MaxDigit && !s.Interrupted(); digit++ {
			for _, pair := range conjugates(s, digit) {
				for _, box := range grid.Boxes {
					if s.Places(box, digit) == 0 || s.SlotsOf(box, pair.near, pair.far) != 0 {
						continue
					}
					if tryEmptyRectangle(s, box, digit, pair, grid.RowOf, grid.ColumnOf) ||
						tryEmptyRectangle(s, box, digit, pair, grid.ColumnOf, grid.RowOf) {
						return
					}
				}
			}
		}
	}
}

// tryEmptyRectangle takes, by cell, the lines of the kind that the near end would
// take, and the lines that cross those.
func tryEmptyRectangle(s *core.Search, box, digit int, pair conjugate, along, across []int) (stop bool) {
	taken, left := along[pair.near], core.None
	inTaken := false
	for cell := range s.CellsIn(box, s.Places(box, digit)) {
		switch {
		case along[cell] == taken:
			inTaken = true
		case left == core.None || left == across[cell]:
			left = across[cell]
		default:
			return false
		}
	}
	if !inTaken || left == core.None {
		return false
	}
	step, only := s.Begin(), model.Only(digit)
	for _, cell := range s.Houses[left].Cells {
		if s.SlotsOf(box, cell) == 0 && s.Sees(cell, pair.far) {
			s.Eliminate(cell, only)
		}
	}
	if s.WantsEvidence() {
		step.Digits = only
		step.AddHouse(core.Base, box, pair.house)
		step.AddHouse(core.Cover, taken, left)
		s.Show(core.Partner, pair.near, only)
		s.Show(core.Pincer, pair.far, only)
		s.ShowIn(core.Pattern, box, s.Places(box, digit), only)
	}
	return s.Emit()
}

// findWWings finds two cells xz that see the ends of a pair of x. One of them is z.
func findWWings(s *core.Search) {
	pairs := make([][]conjugate, s.MaxDigit+1)
	for digit := 1; digit <= s.MaxDigit; digit++ {
		pairs[digit] = conjugates(s, digit)
	}
	for a, digits := range s.Candidates {
		if digits.Len() != 2 {
			continue
		}
		for b := a + 1; b < len(s.Candidates); b++ {
			if s.Candidates[b] != digits || s.Sees(a, b) {
				continue
			}
			for x := range digits.All() {
				if tryWWing(s, a, b, x, pairs[x]) {
					return
				}
			}
		}
		if s.Interrupted() {
			return
		}
	}
}

func tryWWing(s *core.Search, a, b, x int, pairs []conjugate) (stop bool) {
	z := (s.Candidates[a] &^ model.Only(x)).Min()
	for _, pair := range pairs {
		if s.Sees(a, pair.near) && s.Sees(b, pair.far) {
			s.Begin()
			s.EliminateSeeing(model.Only(z), a, b)
			if s.WantsEvidence() {
				s.ShowChain(
					core.Off(a, z), core.On(a, x),
					core.Off(pair.near, x), core.On(pair.far, x),
					core.Off(b, x), core.On(b, z))
			}
			return s.Emit()
		}
	}
	return false
}
