package patterns

import (
	"example.com/sudoku/internal/logic/core"
	"example.com/sudoku/internal/model"
)

// A naked subset is n cells of a house that have n digits between them. A hidden
// one is n digits that have n places in a house between them. A direct form
// places the hidden single that the subset would expose in its house.
var (
	NakedPair   = Family.Add("naked-pair", nakedSubsets(2)).Rated(30).Hinted(140, core.OnCells)
	NakedTriple = Family.Add("naked-triple", nakedSubsets(3)).Rated(36).Hinted(190, core.OnCells)
	NakedQuad   = Family.Add("naked-quad", nakedSubsets(4)).Rated(50).Hinted(320, core.OnCells).UpTo(36)

	HiddenPair   = Family.Add("hidden-pair", hiddenSubsets(2, false)).Rated(34).Hinted(150, core.OnHouses)
	HiddenTriple = Family.Add("hidden-triple", hiddenSubsets(3, false)).Rated(40).Hinted(200, core.OnHouses)
	HiddenQuad   = Family.Add("hidden-quad", hiddenSubsets(4, false)).Rated(54).Hinted(330, core.OnHouses).UpTo(36)

	DirectHiddenPair   = Family.Add("direct-hidden-pair", hiddenSubsets(2, true)).Rated(20)
	DirectHiddenTriple = Family.Add("direct-hidden-triple", hiddenSubsets(3, true)).Rated(25)
)

// The other empty cells of a house make a subset of the opposite kind. So Sudoku
// Explainer passes over a house where that one is smaller, or is naked and as small.

//go:noinline
func nakedSubsets(n int) core.Finder {
	return func(s *core.Search) {
		var options core.Options
		for _, house := range s.ColumnsFirst {
			if empty := s.Empty[house].Len(); empty <= n || s.Strict && empty < 2*n {
				continue
			}
			if s.Subsets(options.SetToCells(s.Position, house), n, func(slots, digits core.Mask) bool {
				s.Begin()
				s.EliminateIn(house, s.Empty[house]&^slots, model.Digits(digits))
				return emitSubset(s, house, slots, model.Digits(digits))
			}) {
				return
			}
		}
	}
}

//go:noinline
func hiddenSubsets(n int, direct bool) core.Finder {
	return func(s *core.Search) {
		tooFew := n
		if s.Strict && !direct {
			tooFew = 2 * n
		}
		for _, house := range s.ColumnsFirst {
			if s.Empty[house].Len() <= tooFew {
				continue
			}
			if s.Subsets(s.PlacesByDigit(house), n, func(digits, slots core.Mask) bool {
				if direct {
					return placeOutside(s, house, slots, model.Digits(digits))
				}
				s.Begin()
				s.EliminateIn(house, slots, ^model.Digits(digits))
				return emitSubset(s, house, slots, model.Digits(digits))
			}) {
				return
			}
		}
	}
}

// placeOutside places each digit that a hidden subset leaves one place in its house.
func placeOutside(s *core.Search, house int, slots core.Mask, digits model.Digits) (stop bool) {
	for i, places := range s.PlacesByDigit(house) {
		if outside := places &^ slots; outside.Single() && outside != places {
			s.Begin()
			s.Place(s.FirstCell(house, outside), i+1)
			if emitSubset(s, house, slots, digits) {
				return true
			}
		}
	}
	return false
}

func emitSubset(s *core.Search, house int, slots core.Mask, digits model.Digits) (stop bool) {
	if s.WantsEvidence() {
		s.Step.Digits = digits
		s.Step.AddHouse(core.Base, house)
		s.ShowIn(core.Pattern, house, slots, digits)
	}
	return s.Emit()
}
