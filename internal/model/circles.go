package model

import (
	"math/bits"
	"slices"
)

// Circles says that a digit in any of some cells is in just that many of them. So the
// digits that are used add up to the number of cells, which no small diagram can see.
type Circles struct {
	Rule  int
	Cells []int

	// Houses has, for rows, for columns and for boxes, a bit for the one that each cell
	// lies in. A digit is in at most one cell of each.
	Houses [][]uint64
}

// Source implements [Constraint].
func (c Circles) Source() int { return c.Rule }

// Clash implements [Constraint].
func (c Circles) Clash(values string, maxDigit int) []int { return globalClash(c, values, maxDigit) }

// Scope implements [Global].
func (c Circles) Scope() []int { return c.Cells }

// Tightened implements [Global].
func (c Circles) Tightened() Global { return c }

// Size implements [Global].
func (c Circles) Size() int { return len(c.Cells) * len(c.Cells) }

// Filter implements [Global].
func (c Circles) Filter(w *Workspace, open []Digits, wanted Digits) (required Digits, ok bool) {
	var placed [MaxSize + 1]int // by digit
	var present, possible Digits
	for _, digits := range open {
		possible |= digits
		if digits.Len() == 1 {
			placed[digits.Min()]++
			present |= digits
		}
	}
	var complete Digits
	for digit := range possible.All() {
		switch {
		case placed[digit] > digit || !c.hasRoom(open, digit):
			possible &^= Only(digit)
		case placed[digit] == digit:
			complete |= Only(digit)
		}
	}
	usable, required := w.subsets(present, possible, len(open))
	if usable == 0 || present&^possible != 0 {
		return 0, false
	}
	w.part = append(w.part[:0], open...)
	before := w.part
	for i, digits := range open {
		if digits.Len() > 1 {
			open[i] &= usable &^ complete
		}
	}
	for digit := range (required &^ complete).All() {
		c.placeIfTight(open, before, digit)
	}
	return required & wanted, !slices.Contains(open, 0)
}

// spread returns the houses of one kind in which a digit has a place, and those in which
// it has several.
func spread(houses []uint64, open []Digits, digit int) (once, twice uint64) {
	for i, house := range houses {
		if open[i].Has(digit) {
			twice |= once & house
			once |= house
		}
	}
	return once, twice
}

func (c Circles) hasRoom(open []Digits, digit int) bool {
	for _, houses := range c.Houses {
		if once, _ := spread(houses, open, digit); bits.OnesCount64(once) < digit {
			return false
		}
	}
	return true
}

// placeIfTight takes a digit that is used. If it needs every house that it can be in,
// then it goes wherever it has one place.
func (c Circles) placeIfTight(forced, open []Digits, digit int) {
	for _, houses := range c.Houses {
		once, twice := spread(houses, open, digit)
		if bits.OnesCount64(once) != digit {
			continue
		}
		for i, house := range houses {
			if open[i].Has(digit) && house&twice == 0 {
				forced[i] &= Only(digit)
			}
		}
	}
}

// subsets considers the sets of possible digits that have all those present, and add up
// to a total. It returns the digits that are in any, and those that are in all.
func (w *Workspace) subsets(present, possible Digits, total int) (inAny, inAll Digits) {
	for digit := range present.All() {
		total -= digit
	}
	if total < 0 {
		return 0, 0
	}
	// By total: the digits in any set that makes it, and those in all. A total that no
	// set makes has none in any, and every digit in all.
	w.totals = append(w.totals[:0], subsets{present, present})
	for range total {
		w.totals = append(w.totals, subsets{0, ^Digits(0)})
	}
	for digit := range (possible &^ present).All() {
		for sum := total; sum >= digit; sum-- {
			if from := w.totals[sum-digit]; from.inAll&^from.inAny == 0 {
				w.totals[sum].inAny |= from.inAny | Only(digit)
				w.totals[sum].inAll &= from.inAll | Only(digit)
			}
		}
	}
	return w.totals[total].inAny, w.totals[total].inAll
}

type subsets struct{ inAny, inAll Digits }
