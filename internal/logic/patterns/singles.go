package patterns

import (
	"example.com/sudoku/internal/logic/core"
	"example.com/sudoku/internal/model"
)

// A single is the last empty cell of a house, a digit with one place in a house,
// or a cell with one candidate.
var (
	FullHouse = Family.Add("full-house", findFullHouses).Rated(10).Hinted(10)

	HiddenSingleInBox = Family.Add("hidden-single", hiddenSingles(model.Box)).
				Rated(12).Hinted(20, core.OnHouses).Explained(blockOtherPlaces)

	HiddenSingleInLine = Family.Add("hidden-single", hiddenSingles(model.Column, model.Row, model.Extra)).
				Rated(15).Hinted(40, core.OnHouses).Explained(blockOtherPlaces)

	NakedSingle = Family.Add("naked-single", findNakedSingles).
			Rated(23).Hinted(50, core.OnCells).Explained(blockOtherDigits)
)

func findFullHouses(s *core.Search) {
	for _, house := range s.ColumnsFirst {
		if empty := s.Empty[house]; empty.Single() {
			cell := s.FirstCell(house, empty)
			if digits := s.Candidates[cell]; digits != 0 && emitSingle(s, house, cell, digits.Min()) {
				return
			}
		}
	}
}

//go:noinline
func hiddenSingles(kinds ...model.HouseKind) core.Finder {
	return func(s *core.Search) {
		for _, kind := range kinds {
			for _, house := range s.OfKind[kind] {
				if s.Empty[house] == 0 {
					continue
				}
				for i, places := range s.PlacesByDigit(house) {
					if places.Len() == 1 && emitSingle(s, house, s.FirstCell(house, places), i+1) {
						return
					}
				}
			}
		}
	}
}

// FillHiddenSingles places them until some houses have none, and makes no steps.
func FillHiddenSingles(p *core.Position, houses []int) {
	for before := 0; p.Unfilled != before; {
		before = p.Unfilled
		for _, house := range houses {
			if p.Empty[house] == 0 {
				continue
			}
			for i, places := range p.PlacesByDigit(house) {
				if places.Len() == 1 {
					p.Fill(p.FirstCell(house, places), i+1)
				}
			}
		}
	}
}

func findNakedSingles(s *core.Search) {
	for cell, digits := range s.Candidates {
		if digits.Len() == 1 && emitSingle(s, core.None, cell, digits.Min()) {
			return
		}
	}
}

func emitSingle(s *core.Search, house, cell, digit int) (stop bool) {
	step := s.Begin()
	s.Place(cell, digit)
	if s.WantsEvidence() {
		step.Digits = model.Only(digit)
		s.Show(core.Pattern, cell, step.Digits)
		if house != core.None {
			step.AddHouse(core.Base, house)
		}
	}
	return s.Emit()
}
