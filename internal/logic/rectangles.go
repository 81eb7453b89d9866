package logic

import (
	"slices"

	"example.com/sudoku/internal/model"
)

// These are the unique rectangles as players know them: six types and the hidden
// one, where the scale has four. A corner may have lost one of the two digits.
var (
	playersRectangle = &Technique{Name: "unique-rectangle", needs: swappable, find: func(s *search) { s.rectangles((*rectangle).types) }}
	hiddenRectangle  = &Technique{Name: "hidden-rectangle", needs: swappable, find: func(s *search) { s.rectangles((*rectangle).hidden) }}
)

type rectangle struct {
	*search
	corners [4]int // in order round it, from one that has only the pair
	pair    model.Digits
	roofs   []int // the corners with other digits
	extras  model.Digits
}

func (s *search) rectangles(try func(*rectangle) (stop bool)) {
	r := &rectangle{search: s}
	for first, pair := range s.candidates {
		if pair.Len() != 2 {
			continue
		}
		r.pair = pair
		row, column := s.seats[first][model.Row].house, s.seats[first][model.Column].house
		for across := range r.holders(row).all() {
			for down := range r.holders(column).all() {
				r.corners = [4]int{first, s.houses[row].Cells[across], down*s.size + across, s.houses[column].Cells[down]}
				if r.isDeadly() && try(r) {
					return
				}
			}
		}
		if s.interrupted() {
			return
		}
	}
}

func (r *rectangle) holders(house int) slots {
	return r.places(house, r.pair.Min()) | r.places(house, r.pair.Max())
}

// isDeadly reports whether the pair could be swapped round the corners. It also finds the roofs.
func (r *rectangle) isDeadly() bool {
	c := r.corners
	if c[0] == c[1] || c[0] == c[3] || r.candidates[c[2]]&r.pair == 0 {
		return false
	}
	r.roofs, r.extras = r.roofs[:0], 0
	for _, cell := range c {
		for _, seat := range r.seats[cell] {
			if r.slotsOf(seat.house, c[0], c[2]).len() != 1 || r.slotsOf(seat.house, c[1], c[3]).len() != 1 {
				return false
			}
		}
		if extras := r.candidates[cell] &^ r.pair; extras != 0 {
			r.roofs, r.extras = append(r.roofs, cell), r.extras|extras
		}
	}
	return len(r.roofs) > 0
}

func (r *rectangle) types() (stop bool) {
	for _, cell := range r.corners[1:] {
		if cell < r.corners[0] && r.candidates[cell] == r.pair {
			return false // it was tried from there
		}
	}
	if len(r.roofs) == 1 {
		r.begin()
		r.eliminate(r.roofs[0], r.pair)
		return r.emitType(1)
	}
	twoInLine := len(r.roofs) == 2 && slices.Contains(r.roofs, r.corners[2])
	if r.extras.Len() == 1 {
		r.begin()
		r.eliminateSeeing(r.extras, r.roofs...)
		if twoInLine && r.emitType(2) || !twoInLine && r.emitType(5) {
			return true
		}
	}
	if !twoInLine {
		return len(r.roofs) == 2 && (r.crossed(model.Row) || r.crossed(model.Column))
	}
	return slices.ContainsFunc(r.seats[r.roofs[0]], func(s seat) bool {
		return r.slotsOf(s.house, r.roofs[1]) != 0 && (r.lockedInRoofs(s.house) || r.setWithExtras(s.house))
	})
}

// confined reports whether a digit's places in some houses are all corners.
func (r *rectangle) confined(digit int, houses ...int) bool {
	return !slices.ContainsFunc(houses, func(house int) bool {
		places := r.places(house, digit)
		return places == 0 || places&^r.slotsOf(house, r.corners[:]...) != 0
	})
}

// emitConfined emits an instance that rests on a digit being confined.
func (r *rectangle) emitConfined(variant, digit int, houses ...int) (stop bool) {
	for _, house := range houses {
		r.step.addHouse(Base, house)
		for slot := range r.places(house, digit).all() {
			r.step.addCandidates(Pivot, r.houses[house].Cells[slot], model.Only(digit))
		}
	}
	return r.emitType(variant)
}

// lockedInRoofs is type 4.
func (r *rectangle) lockedInRoofs(house int) (stop bool) {
	for digit := range r.pair.All() {
		if r.confined(digit, house) {
			r.begin()
			r.eliminateIn(house, r.slotsOf(house, r.roofs...), r.pair&^model.Only(digit))
			if r.emitConfined(4, digit, house) {
				return true
			}
		}
	}
	return false
}

// setWithExtras is type 3.
func (r *rectangle) setWithExtras(house int) (stop bool) {
	var options [model.MaxSize]slots
	for slot, cell := range r.houses[house].Cells {
		options[slot] = slots(r.candidates[cell])
	}
	roof, others := r.slotsOf(house, r.roofs[0]), r.empty[house]&^r.slotsOf(house, r.roofs...)
	for n := max(2, r.extras.Len()); n <= largestRoofSet+1; n++ {
		if r.growSet(options[:], n, others, roof, slots(r.extras), func(members, digits slots) bool {
			cells := slices.Clone(r.roofs)
			for slot := range (members &^ roof).all() {
				cells = append(cells, r.houses[house].Cells[slot])
			}
			r.begin()
			r.eliminateSeeing(model.Digits(digits), cells...)
			r.showPartners(house, members&^roof, model.Digits(digits))
			return r.emitType(3)
		}) {
			return true
		}
	}
	return false
}

// crossed is type 6, whose roofs are opposite each other.
func (r *rectangle) crossed(kind model.HouseKind) (stop bool) {
	a, b := r.seats[r.roofs[0]][kind].house, r.seats[r.roofs[1]][kind].house
	for digit := range r.pair.All() {
		if r.confined(digit, a, b) {
			r.begin()
			r.eliminate(r.roofs[0], model.Only(digit))
			r.eliminate(r.roofs[1], model.Only(digit))
			if r.emitConfined(6, digit, a, b) {
				return true
			}
		}
	}
	return false
}

func (r *rectangle) hidden() (stop bool) {
	far := r.corners[2]
	row, column := r.seats[far][model.Row].house, r.seats[far][model.Column].house
	for digit := range r.pair.All() {
		if r.confined(digit, row, column) {
			r.begin()
			r.eliminate(far, r.pair&^model.Only(digit))
			if r.emitConfined(0, digit, row, column) {
				return true
			}
		}
	}
	return false
}

func (r *rectangle) emitType(variant int) (stop bool) {
	if step := &r.step; r.wantsEvidence() {
		step.Variant, step.Digits = variant, r.pair
		for _, cell := range r.corners {
			role := Pattern
			if slices.Contains(r.roofs, cell) {
				role = Extra
			}
			step.addCell(role, cell)
			step.addCandidates(Pattern, cell, r.candidates[cell]&r.pair)
			if usesExtras(variant) {
				step.addCandidates(Extra, cell, r.candidates[cell]&^r.pair)
			}
		}
	}
	return r.emit()
}

// usesExtras reports whether it matters to a type what else its roofs can hold.
func usesExtras(variant int) bool { return variant == 2 || variant == 3 || variant == 5 }

func restsOnRectangle(n needs, step *Step) {
	for _, c := range step.Cells {
		if c.Role != Extra || usesExtras(step.Variant) {
			n.digits[c.Cell] = anyDigit
		}
	}
	for _, c := range step.Candidates {
		for _, h := range step.Houses {
			if c.Role == Pivot {
				n.inHouse(h.House, model.Only(c.Digit))
			}
		}
	}
}
