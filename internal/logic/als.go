package logic

import (
	"slices"

	"example.com/sudoku/internal/model"
)

// An almost locked set is n cells of a house with n+1 digits, so it lacks just
// one. If two cannot both have a digit x, one of them has all its other digits,
// and so one of them has any digit z that they share.
var alsXZ = &Technique{Name: "als-xz", needs: func(m *model.Model) bool { return m.MaxDigit <= largestALSGrid }, find: findALSPairs}

const largestALSGrid = 16

// A cellSet has a bit for each cell.
type cellSet [largestALSGrid * largestALSGrid / 64]uint64

func (s cellSet) and(t cellSet) cellSet {
	for i := range s {
		s[i] &= t[i]
	}
	return s
}

func (s *cellSet) add(cell int)      { s[cell/64] |= 1 << (cell % 64) }
func (s *cellSet) has(cell int) bool { return s[cell/64]>>(cell%64)&1 != 0 }

type almostLocked struct {
	house  int
	cells  slots
	digits model.Digits

	// By digit: its places in the set, and the other candidates that see them all.
	places, seers [largestALSGrid + 1]cellSet
}

// almostLockedSets returns them by their number of cells.
func (s *search) almostLockedSets() (bySize [][]*almostLocked) {
	largest := 8
	if s.size > 9 {
		largest = 4
	}
	var holders [largestALSGrid + 1]cellSet
	for cell, digits := range s.candidates {
		for digit := range digits.All() {
			holders[digit].add(cell)
		}
	}
	bySize, listed := make([][]*almostLocked, largest+1), map[cellSet]bool{}
	var grow func(house int, rest, cells slots, members cellSet, digits model.Digits)
	grow = func(house int, rest, cells slots, members cellSet, digits model.Digits) {
		if n := cells.len(); digits.Len() == n+1 && !listed[members] {
			set := &almostLocked{house: house, cells: cells, digits: digits, seers: holders}
			s.locate(set)
			bySize[n], listed[members] = append(bySize[n], set), true
		}
		for ; rest != 0 && cells.len() < largest; rest = rest.rest() {
			cell, grown := s.houses[house].Cells[rest.first()], members
			if grown.add(cell); (digits | s.candidates[cell]).Len() <= largest+1 {
				grow(house, rest.rest(), cells|rest&-rest, grown, digits|s.candidates[cell])
			}
		}
	}
	for _, house := range s.scanOrder {
		grow(house, s.empty[house], 0, cellSet{}, 0)
	}
	return bySize
}

func (p *Position) locate(set *almostLocked) {
	for slot := range set.cells.all() {
		cell := p.houses[set.house].Cells[slot]
		var peers cellSet
		copy(peers[:], p.peerBits[cell*p.words:][:p.words])
		for digit := range p.candidates[cell].All() {
			set.places[digit].add(cell)
			set.seers[digit] = set.seers[digit].and(peers)
		}
	}
}

// findALSPairs tries the pairs with fewest cells first.
func findALSPairs(s *search) {
	bySize := s.almostLockedSets()
	largest := len(bySize) - 1
	for total := 2; total <= 2*largest; total++ {
		for n := max(1, total-largest); 2*n <= total; n++ {
			for i, a := range bySize[n] {
				others := bySize[total-n]
				if 2*n == total {
					others = others[i+1:]
				}
				if slices.ContainsFunc(others, func(b *almostLocked) bool { return s.joinSets(a, b) }) || s.interrupted() {
					return
				}
			}
		}
	}
}

func (s *search) joinSets(a, b *almostLocked) (stop bool) {
	shared, restricted := a.digits&b.digits, model.Digits(0)
	if shared.Len() < 2 {
		return false
	}
	for digit := range shared.All() {
		if b.places[digit].and(a.seers[digit]) == b.places[digit] {
			restricted |= model.Only(digit)
		}
	}
	if restricted == 0 {
		return false
	}
	step := s.begin()
	step.Variant = min(restricted.Len(), 2)
	for digit := range (a.digits | b.digits).All() {
		switch both := a.seers[digit].and(b.seers[digit]); {
		case step.Variant == 1 && shared.Has(digit) && !restricted.Has(digit), step.Variant == 2 && restricted.Has(digit):
			s.eliminateAll(digit, both)
		case step.Variant == 2:
			// Each set lacks one of the two restricted digits, and so has every other.
			for _, set := range [...]*almostLocked{a, b} {
				if set.digits.Has(digit) {
					s.eliminateAll(digit, set.seers[digit])
				}
			}
		}
	}
	if !step.changes() {
		return false
	}
	step.Digits, step.Complexity = restricted, a.cells.len()+b.cells.len()
	s.showSet(Pattern, a, restricted)
	s.showSet(Partner, b, restricted)
	return s.emit()
}

func (s *search) eliminateAll(digit int, cells cellSet) {
	for cell := 0; cells != (cellSet{}) && cell < len(s.candidates); cell++ {
		if cells.has(cell) && !slices.Contains(s.step.Eliminate, Candidate{cell, digit}) {
			s.eliminate(cell, model.Only(digit))
		}
	}
}

func (s *search) showSet(role Role, set *almostLocked, restricted model.Digits) {
	s.step.addHouse(Base, set.house)
	for slot := range set.cells.all() {
		cell := s.houses[set.house].Cells[slot]
		s.show(role, cell, ^restricted)
		s.step.addCandidates(Pivot, cell, s.candidates[cell]&restricted)
	}
}
