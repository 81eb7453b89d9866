package patterns

import (
	"slices"

	"example.com/sudoku/internal/logic/core"
	"example.com/sudoku/internal/model"
)

// ALSXZ joins two almost locked sets. Such a set is n cells of a house with n+1
// digits, so it lacks just one. If two cannot both have a digit x, which is then
// called restricted, one of them has all its other digits. So one of them has any
// digit z that they share.
var ALSXZ = Family.Add("als-xz", findALSPairs).
	OnlyIf(func(m *model.Model) bool { return m.Area() <= alsMaxCells }).
	Hinted(480, core.OnCells).Seeing(core.PivotsSeeRest, core.Pattern, core.Partner, core.Pivot)

// The variants of ALS-XZ, which count the restricted digits.
const (
	SinglyLinked = 1
	DoublyLinked = 2
)

const (
	alsMaxDigit = 16
	alsMaxCells = alsMaxDigit * alsMaxDigit
)

// A smallSet is a [core.CellSet] of fixed size, so that it can be copied and compared.
type smallSet [alsMaxCells / 64]core.Mask

func (s smallSet) and(t smallSet) smallSet {
	for i := range s {
		s[i] &= t[i]
	}
	return s
}

func (s *smallSet) add(cell int) { core.CellSet(s[:]).Add(cell) }

// An als is an almost locked set.
type als struct {
	house  int
	slots  core.Mask
	digits model.Digits

	// By digit: its places in the set, and the other candidates that see them all.
	places, commonPeers [alsMaxDigit + 1]smallSet
}

// almostLockedSets returns them by their number of cells.
func almostLockedSets(s *core.Search) (bySize [][]*als) {
	largest := 8
	if s.MaxDigit > 9 {
		largest = 4
	}
	var holders [alsMaxDigit + 1]smallSet
	for cell, digits := range s.Candidates {
		for digit := range digits.All() {
			holders[digit].add(cell)
		}
	}
	bySize = make([][]*als, largest+1)
	listed := map[smallSet]bool{} // a set may lie in two houses

	// grow adds some of the rest of a house's cells to the members, which are in the slots.
	var grow func(house int, rest, slots core.Mask, members smallSet, digits model.Digits)
	grow = func(house int, rest, slots core.Mask, members smallSet, digits model.Digits) {
		if n := slots.Len(); digits.Len() == n+1 && !listed[members] {
			listed[members] = true
			set := &als{house: house, slots: slots, digits: digits, commonPeers: holders}
			set.locate(s)
			bySize[n] = append(bySize[n], set)
		}
		for ; rest != 0 && slots.Len() < largest; rest = rest.Rest() {
			cell, grown := s.FirstCell(house, rest), members
			grown.add(cell)
			if union := digits | s.Candidates[cell]; union.Len() <= largest+1 {
				grow(house, rest.Rest(), slots|rest&-rest, grown, union)
			}
		}
	}
	for _, house := range s.ColumnsFirst {
		grow(house, s.Empty[house], 0, smallSet{}, 0)
	}
	return bySize
}

// locate fills in the places, and narrows the common peers.
func (a *als) locate(s *core.Search) {
	for cell := range s.CellsIn(a.house, a.slots) {
		var peers smallSet
		copy(peers[:], s.PeerSet(cell))
		for digit := range s.Candidates[cell].All() {
			a.places[digit].add(cell)
			a.commonPeers[digit] = a.commonPeers[digit].and(peers)
		}
	}
}

// findALSPairs tries the pairs with fewest cells first.
func findALSPairs(s *core.Search) {
	bySize := almostLockedSets(s)
	largest := len(bySize) - 1
	for total := 2; total <= 2*largest; total++ {
		for n := max(1, total-largest); 2*n <= total; n++ {
			for i, a := range bySize[n] {
				others := bySize[total-n]
				if 2*n == total {
					others = others[i+1:]
				}
				if slices.ContainsFunc(others, func(b *als) bool { return joinSets(s, a, b) }) || s.Interrupted() {
					return
				}
			}
		}
	}
}

func joinSets(s *core.Search, a, b *als) (stop bool) {
	shared, restricted := a.digits&b.digits, model.Digits(0)
	if shared.Len() < 2 {
		return false
	}
	for digit := range shared.All() {
		if b.places[digit].and(a.commonPeers[digit]) == b.places[digit] {
			restricted |= model.Only(digit)
		}
	}
	if restricted == 0 {
		return false
	}
	step := s.Begin()
	step.Variant = DoublyLinked
	inOneOfThem := restricted
	if restricted.Len() == 1 {
		step.Variant = SinglyLinked
		inOneOfThem = shared &^ restricted
	}
	for digit := range (a.digits | b.digits).All() {
		if inOneOfThem.Has(digit) {
			eliminateAll(s, digit, a.commonPeers[digit].and(b.commonPeers[digit]))
			continue
		}
		// Doubly linked, each set lacks one of the restricted digits, and so has every other.
		for _, set := range [...]*als{a, b} {
			if step.Variant == DoublyLinked && set.digits.Has(digit) {
				eliminateAll(s, digit, set.commonPeers[digit])
			}
		}
	}
	if !step.Changes() {
		return false
	}
	step.Digits, step.Complexity = restricted, a.slots.Len()+b.slots.Len()
	a.show(s, core.Pattern, restricted)
	b.show(s, core.Partner, restricted)
	return s.Emit()
}

func eliminateAll(s *core.Search, digit int, cells smallSet) {
	for i, word := range cells {
		for bit := range word.All() {
			if c := (core.Candidate{Cell: 64*i + bit, Digit: digit}); !slices.Contains(s.Step.Eliminate, c) {
				s.Eliminate(c.Cell, model.Only(digit))
			}
		}
	}
}

func (a *als) show(s *core.Search, role core.Role, restricted model.Digits) {
	s.Step.AddHouse(core.Base, a.house)
	for cell := range s.CellsIn(a.house, a.slots) {
		s.Show(role, cell, ^restricted)
		s.Step.AddCandidates(core.Pivot, cell, s.Candidates[cell]&restricted)
	}
}
