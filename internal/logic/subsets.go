package logic

import "example.com/sudoku/internal/model"

var (
	nakedPair   = &Technique{Name: "naked-pair", find: func(s *search) { s.nakedSets(2) }}
	nakedTriple = &Technique{Name: "naked-triple", find: func(s *search) { s.nakedSets(3) }}
	nakedQuad   = &Technique{Name: "naked-quad", find: func(s *search) { s.nakedSets(4) }}

	hiddenPair   = &Technique{Name: "hidden-pair", find: func(s *search) { s.hiddenSets(2, 2*2, s.clearHidden) }}
	hiddenTriple = &Technique{Name: "hidden-triple", find: func(s *search) { s.hiddenSets(3, 2*3, s.clearHidden) }}
	hiddenQuad   = &Technique{Name: "hidden-quad", find: func(s *search) { s.hiddenSets(4, 2*4, s.clearHidden) }}

	directHiddenPair   = &Technique{Name: "direct-hidden-pair", find: func(s *search) { s.hiddenSets(2, 2, s.placeOutside) }}
	directHiddenTriple = &Technique{Name: "direct-hidden-triple", find: func(s *search) { s.hiddenSets(3, 3, s.placeOutside) }}
)

// lockedSets finds n members, each with at least two options, that have only n
// options between them. It goes in ascending order of the members' bit mask.
func (s *search) lockedSets(options []slots, n int, found func(members, union slots) (stop bool)) (stop bool) {
	var usable slots
	for i, set := range options {
		if uint(set.len()-2) <= uint(n-2) {
			usable |= 1 << uint(i)
		}
	}
	return usable.len() >= n && s.growSet(options, n, usable, 0, 0, found)
}

// growSet chooses members from the highest down, which gives that order.
func (s *search) growSet(options []slots, n int, usable, members, union slots, found func(members, union slots) bool) (stop bool) {
	missing := n - members.len()
	for rest := usable; rest != 0; rest = rest.rest() {
		member := rest & -rest
		grown, below := union|options[rest.first()], usable&(member-1)
		switch size := grown.len(); {
		case size > n || below.len() < missing-1:
		case missing > 1:
			if s.growSet(options, n, below, members|member, grown, found) {
				return true
			}
		case size == n && found(members|member, grown):
			return true
		}
	}
	return s.interrupted()
}

// nakedSets finds n cells of a house that have n digits between them.
func (s *search) nakedSets(n int) {
	var options [model.MaxSize]slots
	for _, house := range s.scanOrder {
		if empty := s.empty[house].len(); empty <= n || s.strict && empty < 2*n {
			continue
		}
		for slot, cell := range s.houses[house].Cells {
			options[slot] = slots(s.candidates[cell])
		}
		if s.lockedSets(options[:s.size], n, func(cells, digits slots) bool {
			s.begin()
			s.eliminateIn(house, s.empty[house]&^cells, model.Digits(digits))
			return s.emitSet(house, cells, model.Digits(digits))
		}) {
			return
		}
	}
}

// hiddenSets finds n digits that have n places in a house between them. A strict
// search wants more empty cells there than tooFew.
func (s *search) hiddenSets(n, tooFew int, conclude func(house int, cells slots, digits model.Digits) (stop bool)) {
	if !s.strict {
		tooFew = n
	}
	for _, house := range s.scanOrder {
		if s.empty[house].len() > tooFew && s.lockedSets(s.placesByDigit(house), n, func(digits, cells slots) bool {
			return conclude(house, cells, model.Digits(digits))
		}) {
			return
		}
	}
}

func (s *search) clearHidden(house int, cells slots, digits model.Digits) (stop bool) {
	s.begin()
	s.eliminateIn(house, cells, ^digits)
	return s.emitSet(house, cells, digits)
}

// placeOutside places the hidden single that a hidden set would expose in its house.
func (s *search) placeOutside(house int, cells slots, digits model.Digits) (stop bool) {
	for i, places := range s.placesByDigit(house) {
		if outside := places &^ cells; outside.single() && outside != places {
			s.begin()
			s.place(s.houses[house].Cells[outside.first()], i+1)
			if s.emitSet(house, cells, digits) {
				return true
			}
		}
	}
	return false
}

func (s *search) emitSet(house int, cells slots, digits model.Digits) (stop bool) {
	if s.wantsEvidence() {
		s.step.Digits = digits
		s.step.addHouse(Base, house)
		s.showIn(Pattern, house, cells, digits)
	}
	return s.emit()
}
