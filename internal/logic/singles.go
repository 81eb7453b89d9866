package logic

import "example.com/sudoku/internal/model"

var (
	fullHouse          = &Technique{Name: "full-house", find: findFullHouses}
	hiddenSingleInBox  = &Technique{Name: "hidden-single", find: func(s *search) { s.hiddenSingles(s.scanOrder[:s.size]) }}
	hiddenSingleInLine = &Technique{Name: "hidden-single", find: func(s *search) { s.hiddenSingles(s.scanOrder[s.size:]) }}
	nakedSingle        = &Technique{Name: "naked-single", find: findNakedSingles}
)

// findFullHouses fills the last empty cell of a house.
func findFullHouses(s *search) {
	for _, house := range s.scanOrder {
		if empty := s.empty[house]; empty.single() {
			cell := s.houses[house].Cells[empty.first()]
			if digits := s.candidates[cell]; digits != 0 && s.single(house, cell, digits.Min()) {
				return
			}
		}
	}
}

// hiddenSingles places a digit that has one place left in a house.
func (s *search) hiddenSingles(houses []int) {
	for _, house := range houses {
		if s.empty[house] == 0 {
			continue
		}
		for i, places := range s.placesByDigit(house) {
			if places.len() == 1 && s.single(house, s.houses[house].Cells[places.first()], i+1) {
				return
			}
		}
	}
}

// fillHiddenSingles places them until some houses have none, and makes no steps.
func (p *Position) fillHiddenSingles(houses []int) {
	for before := 0; p.unfilled != before; {
		before = p.unfilled
		for _, house := range houses {
			if p.empty[house] == 0 {
				continue
			}
			for i, places := range p.placesByDigit(house) {
				if places.len() == 1 {
					p.fill(p.houses[house].Cells[places.first()], i+1)
				}
			}
		}
	}
}

// findNakedSingles fills a cell that has one candidate left.
func findNakedSingles(s *search) {
	for cell, digits := range s.candidates {
		if digits.Len() == 1 && s.single(None, cell, digits.Min()) {
			return
		}
	}
}

func (s *search) single(house, cell, digit int) (stop bool) {
	step := s.begin()
	s.place(cell, digit)
	if s.wantsEvidence() {
		step.Digits = model.Only(digit)
		s.show(Pattern, cell, step.Digits)
		if house != None {
			step.addHouse(Base, house)
		}
	}
	return s.emit()
}
