package logic

import (
	"fmt"
	"slices"

	"example.com/sudoku/internal/model"
)

// Cells that lie two to a house cannot be left with the same two digits only,
// for those could be swapped to give a second solution. Four such cells are a
// rectangle, and more are a loop. A roof is one of them that has extra digits.
var uniqueLoop = &Technique{Name: "unique-loop", needs: swappable, find: findUniqueLoops}

// Only a grid above 9×9 has room for more than these.
const (
	longestLoop    = 18
	largestRoofSet = 4
)

// A loopWalk is a depth-first search for loops.
type loopWalk struct {
	*search
	pair        model.Digits
	path, roofs []int
	parities    []uint8 // by house: a bit for an even step in it, and one for an odd
	halfFilled  int     // houses with one of the two
	listed      map[string]bool

	best     Step
	bestRank int
}

func findUniqueLoops(s *search) {
	w := &s.scratch().loops
	w.search, w.bestRank, w.listed = s, 0, nil
	w.parities = zeroed(w.parities, len(s.houses))
	if s.every {
		w.listed = map[string]bool{}
	}
	for cell, digits := range s.candidates {
		if w.pair = digits; digits.Len() == 2 {
			w.enter(cell, 0, None)
		}
	}
	if w.bestRank != 0 {
		s.step, w.best = w.best, s.step
		s.emit()
	}
}

// holders returns the cells of a house that have both digits.
func (w *loopWalk) holders(house int) slots {
	return w.places(house, w.pair.Min()) & w.places(house, w.pair.Max())
}

// enter extends the path, unless some house could then never have one step of each parity.
func (w *loopWalk) enter(cell int, extras model.Digits, cameBy int) {
	parity := uint8(1) << (len(w.path) % 2)
	for _, seat := range w.seats[cell] {
		if w.parities[seat.house]&parity != 0 || w.holders(seat.house) == seat.bit {
			return
		}
	}
	if w.interrupted() {
		return
	}
	roofs := len(w.roofs)
	if w.path = append(w.path, cell); w.candidates[cell] != w.pair {
		w.roofs = append(w.roofs, cell)
	}
	w.toggle(cell, parity)
	for _, seat := range w.seats[cell] {
		if kind := int(w.houses[seat.house].Kind); kind != cameBy {
			extras = w.leaveBy(seat.house, extras)
		}
	}
	w.toggle(cell, parity)
	w.path, w.roofs = w.path[:len(w.path)-1], w.roofs[:roofs]
}

func (w *loopWalk) toggle(cell int, parity uint8) {
	for _, seat := range w.seats[cell] {
		w.parities[seat.house] ^= parity
		w.halfFilled += 2*int((w.parities[seat.house]^w.parities[seat.house]>>1)&1) - 1
	}
}

// leaveBy tries each way on through a house. Sudoku Explainer keeps the extras of
// every cell that it has looked at, and so misses some loops.
func (w *loopWalk) leaveBy(house int, extras model.Digits) model.Digits {
	for slot := range w.holders(house).all() {
		next := w.houses[house].Cells[slot]
		if next == w.path[0] && len(w.path) >= 4 && w.halfFilled == 0 {
			w.conclude()
		}
		if slices.Contains(w.path, next) {
			continue
		}
		own := w.candidates[next] &^ w.pair
		grown := extras | own
		if len(w.path) < longestLoop && (own == 0 || len(w.roofs) < 2 || grown.Len() == 1) {
			w.enter(next, grown, int(w.houses[house].Kind))
		}
		if w.strict {
			extras = grown
		}
	}
	return extras
}

func (w *loopWalk) conclude() {
	if w.every {
		key := fmt.Sprint(w.pair, slices.Sorted(slices.Values(w.path)))
		if w.listed[key] {
			return
		}
		w.listed[key] = true
	}
	var extras model.Digits
	for _, roof := range w.roofs {
		extras |= w.candidates[roof] &^ w.pair
	}
	switch {
	case len(w.roofs) == 1:
		w.begin()
		w.eliminate(w.roofs[0], w.pair)
		w.offer(1, 0)
	case extras.Len() == 1:
		w.begin()
		w.eliminateSeeing(extras, w.roofs...)
		w.offer(2, 0)
	case len(w.roofs) == 2:
		w.roofSets(extras)
	}
	if len(w.roofs) == 2 {
		w.lockedRoofs()
	}
}

// roofSets is type 3: one roof holds an extra, so the two act as one cell of a set.
func (w *loopWalk) roofSets(extras model.Digits) {
	for n := extras.Len(); n <= largestRoofSet; n++ {
		for _, seat := range w.seats[w.roofs[0]] {
			other, empty := w.slotsOf(seat.house, w.roofs[1]), w.empty[seat.house].len()
			if other != 0 && (!w.strict || empty >= 2*n) {
				w.nakedRoofSets(seat, other, n, extras)
			}
			if other != 0 && (!w.strict || empty > 2*n) {
				w.hiddenRoofSets(seat, other, n, extras)
			}
		}
	}
}

func (w *loopWalk) nakedRoofSets(roof seat, other slots, n int, extras model.Digits) {
	var options [model.MaxSize]slots
	var usable slots
	for slot, cell := range w.houses[roof.house].Cells {
		if options[slot] = slots(w.candidates[cell]); options[slot].len() > 1 {
			usable |= 1 << slot
		}
	}
	w.growSet(options[:], n, usable&^(roof.bit|other), roof.bit, slots(extras), func(cells, digits slots) bool {
		held := slots(extras & w.candidates[w.roofs[0]] & w.candidates[w.roofs[1]])
		for slot := range (cells &^ roof.bit).all() {
			held |= options[slot]
		}
		if held == digits || !w.strict {
			w.begin()
			w.eliminateIn(roof.house, w.empty[roof.house]&^(cells|other), model.Digits(digits))
			w.showPartners(roof.house, cells&^roof.bit, model.Digits(digits))
			w.offer(3, Score(n-1))
		}
		return false
	})
}

func (w *loopWalk) hiddenRoofSets(roof seat, other slots, n int, extras model.Digits) {
	var options [model.MaxSize]slots
	var usable slots
	for i, places := range w.placesByDigit(roof.house) {
		if options[i] = places &^ other; places != 0 {
			usable |= 1 << i
		}
	}
	found := func(digits, cells slots) bool {
		w.begin()
		w.eliminateIn(roof.house, cells&^roof.bit, ^model.Digits(digits))
		w.showPartners(roof.house, cells&^roof.bit, model.Digits(digits))
		w.offer(3, Score(n-2))
		return false
	}
	if cells := options[w.pair.Min()-1] | options[w.pair.Max()-1]; n > 2 {
		w.growSet(options[:], n, usable&^slots(w.pair|extras), slots(w.pair), cells, found)
	} else if cells.len() == 2 {
		found(slots(w.pair), cells)
	}
}

func (s *search) showPartners(house int, cells slots, digits model.Digits) {
	if s.wantsEvidence() {
		s.step.addHouse(Base, house)
		s.showIn(Partner, house, cells, digits)
	}
}

// lockedRoofs is type 4: one digit of the pair must be in a roof, so the other cannot.
func (w *loopWalk) lockedRoofs() {
	for digit := range w.pair.All() {
		for _, seat := range w.seats[w.roofs[0]] {
			if other := w.slotsOf(seat.house, w.roofs[1]); other != 0 && w.places(seat.house, digit) == seat.bit|other {
				w.begin()
				w.eliminateIn(seat.house, seat.bit|other, w.pair&^model.Only(digit))
				w.showPartners(seat.house, 0, 0)
				w.offer(4, 0)
				return
			}
		}
	}
}

// offer emits the instance, or keeps it if it is the best so far.
func (w *loopWalk) offer(variant int, forSet Score) {
	step, length := &w.step, len(w.path)
	step.Variant, step.Surcharge = variant, forSet+Score(length-4)/2
	if length >= 10 {
		step.Surcharge = forSet + 5
	}
	if w.wantsEvidence() {
		step.Digits = w.pair
		for _, cell := range w.path {
			w.show(Pattern, cell, w.pair)
			step.addCandidates(Extra, cell, w.candidates[cell]&^w.pair)
		}
	}
	rank := 16*int(step.Surcharge) + 8 + variant
	if length == 6 && forSet%2 == 1 {
		rank -= 8 // in Sudoku Explainer's floating point these sums fall just short
	}
	if w.every {
		w.emit()
	} else if step.changes() && (w.bestRank == 0 || rank < w.bestRank) {
		w.step, w.best, w.bestRank = w.best, w.step, rank
	}
}
