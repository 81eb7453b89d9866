package logic

import "example.com/sudoku/internal/model"

// A digit whose places in one house all lie in a second has no other place in
// the second. It is pointing if the first is a box, and otherwise claiming.
var (
	pointing       = &Technique{Name: "pointing", find: func(s *search) { s.lockedDigits(s.fromBoxes, s.clearTarget) }}
	claiming       = &Technique{Name: "claiming", find: func(s *search) { s.lockedDigits(s.fromOthers, s.clearTarget) }}
	directPointing = &Technique{Name: "direct-pointing", find: func(s *search) { s.lockedDigits(s.fromBoxes, s.placeBeside) }}
	directClaiming = &Technique{Name: "direct-claiming", find: func(s *search) { s.lockedDigits(s.fromOthers, s.placeBeside) }}
)

func (s *search) lockedDigits(crossings []crossing, conclude func(c crossing, digit int) (stop bool)) {
	for _, c := range crossings {
		if (s.empty[c.source] & c.inSource).rest() == 0 {
			continue
		}
		target := s.placesByDigit(c.target)
		for i, places := range s.placesByDigit(c.source) {
			if places&^c.inSource == 0 && places.rest() != 0 && target[i]&^c.inTarget != 0 && conclude(c, i+1) {
				return
			}
		}
	}
}

func (s *search) clearTarget(c crossing, digit int) (stop bool) {
	s.begin()
	s.eliminateIn(c.target, ^c.inTarget&s.places(c.target, digit), model.Only(digit))
	return s.emitLocked(c, digit, None)
}

// placeBeside places the hidden single that clearing the target would expose in
// another house of the source's kind.
func (s *search) placeBeside(c crossing, digit int) (stop bool) {
	target := s.houses[c.target].Cells
	for house, end := s.housesOfKind(s.houses[c.source].Kind); house < end; house++ {
		places := s.places(house, digit)
		if house == c.source || places.rest() == 0 {
			continue
		}
		for slot := range (s.places(c.target, digit) &^ c.inTarget).all() {
			places &^= s.slotsOf(house, target[slot])
		}
		if places.single() {
			s.begin()
			s.place(s.houses[house].Cells[places.first()], digit)
			if s.emitLocked(c, digit, house) {
				return true
			}
		}
	}
	return false
}

func (s *search) emitLocked(c crossing, digit, houseOfSingle int) (stop bool) {
	if step := &s.step; s.wantsEvidence() {
		step.Digits = model.Only(digit)
		step.addHouse(Base, c.source)
		step.addHouse(Cover, c.target)
		if houseOfSingle != None {
			step.addHouse(Pattern, houseOfSingle)
		}
		s.showIn(Pattern, c.source, s.places(c.source, digit), step.Digits)
	}
	return s.emit()
}
