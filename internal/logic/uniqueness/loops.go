package uniqueness

import (
	"fmt"
	"slices"

	"example.com/sudoku/internal/logic/core"
	"example.com/sudoku/internal/model"
)

// Loop is the rater's unique rectangle or loop. Cells that lie two to a house are
// deadly if they are left with the same two digits. Four such cells are a
// rectangle, and more are a loop.
var Loop = add("unique-loop", findLoops).Rated(45)

// Only a grid above 9×9 has room for more than these.
const (
	longestLoop       = 18
	largestRoofSubset = 4
)

// A loopSearch extends a path depth first. The pair's digits would alternate along
// it, so it is a loop once each of its houses has an even step and an odd one.
type loopSearch struct {
	*core.Search
	pair        model.Digits
	path, roofs []int
	parities    []uint8         // by house: a bit for an even step in it, and one for an odd
	halfFilled  int             // the number of houses with just one of the two
	listed      map[string]bool // when listing: the loops met so far

	best     core.Step // when not listing
	bestRank int       // 0 until there is one
}

func findLoops(s *core.Search) {
	l := core.Scratch[loopSearch](s)
	l.Search, l.bestRank = s, 0
	l.parities = core.Zeroed(l.parities, len(s.Houses))
	if s.Every {
		l.listed = map[string]bool{}
	}
	for cell, digits := range s.Candidates {
		if digits.Len() == 2 && !s.Stopped {
			l.pair = digits
			l.enter(cell, 0, core.None)
		}
	}
	if l.bestRank != 0 {
		s.Step, l.best = l.best, s.Step
		s.Emit()
	}
}

// holders returns the cells of a house that have both digits.
func (l *loopSearch) holders(house int) core.Mask {
	return l.Places(house, l.pair.Min()) & l.Places(house, l.pair.Max())
}

// enter extends the path, unless some house could then never have one step of each
// parity. It goes on by each kind of house but the one that it came by.
func (l *loopSearch) enter(cell int, extras model.Digits, cameBy int) {
	parity := uint8(1) << (len(l.path) % 2)
	for _, in := range l.Memberships[cell] {
		if l.parities[in.House]&parity != 0 || l.holders(in.House) == in.Bit {
			return
		}
	}
	if l.Interrupted() {
		return
	}
	roofs := len(l.roofs)
	l.path = append(l.path, cell)
	if l.Candidates[cell] != l.pair {
		l.roofs = append(l.roofs, cell)
	}
	l.toggle(cell, parity)
	for _, in := range l.Memberships[cell] {
		if int(l.Houses[in.House].Kind) != cameBy {
			extras = l.leaveBy(in.House, extras)
		}
	}
	l.toggle(cell, parity)
	l.path, l.roofs = l.path[:len(l.path)-1], l.roofs[:roofs]
}

// toggle counts a step in a cell's houses, or takes it back.
func (l *loopSearch) toggle(cell int, parity uint8) {
	for _, in := range l.Memberships[cell] {
		l.parities[in.House] ^= parity
		now := l.parities[in.House]
		l.halfFilled += 2*int((now^now>>1)&1) - 1 // one more if it has one bit, and otherwise one fewer
	}
}

// leaveBy tries each way on through a house. Sudoku Explainer keeps the extras of
// every cell that it has looked at, and so misses some loops.
func (l *loopSearch) leaveBy(house int, extras model.Digits) model.Digits {
	for next := range l.CellsIn(house, l.holders(house)) {
		if next == l.path[0] && len(l.path) >= 4 && l.halfFilled == 0 {
			l.conclude()
		}
		if slices.Contains(l.path, next) {
			continue
		}
		own := l.Candidates[next] &^ l.pair
		grown := extras | own
		if len(l.path) < longestLoop && (own == 0 || len(l.roofs) < 2 || grown.Len() == 1) {
			l.enter(next, grown, int(l.Houses[house].Kind))
		}
		if l.Strict {
			extras = grown
		}
	}
	return extras
}

// conclude offers each type that the closed path is.
func (l *loopSearch) conclude() {
	if l.Every {
		key := fmt.Sprint(l.pair, slices.Sorted(slices.Values(l.path)))
		if l.listed[key] {
			return
		}
		l.listed[key] = true
	}
	var extras model.Digits
	for _, roof := range l.roofs {
		extras |= l.Candidates[roof] &^ l.pair
	}
	switch {
	case len(l.roofs) == 1:
		l.Begin()
		l.Eliminate(l.roofs[0], l.pair)
		l.offer(OneRoof, 0)
	case extras.Len() == 1:
		l.Begin()
		l.EliminateSeeing(extras, l.roofs...)
		l.offer(OneExtraDigit, 0)
	case len(l.roofs) == 2:
		l.roofsInSubset(extras)
	}
	if len(l.roofs) == 2 {
		l.lockedInRoofs()
	}
}

// roofsInSubset lets the first roof stand for both, in each house that has both.
func (l *loopSearch) roofsInSubset(extras model.Digits) {
	for n := extras.Len(); n <= largestRoofSubset; n++ {
		for _, first := range l.Memberships[l.roofs[0]] {
			second, empty := l.SlotsOf(first.House, l.roofs[1]), l.Empty[first.House].Len()
			if second != 0 && (!l.Strict || empty >= 2*n) {
				l.nakedSubsets(first, second, n, extras)
			}
			if second != 0 && (!l.Strict || empty > 2*n) {
				l.hiddenSubsets(first, second, n, extras)
			}
		}
	}
}

func (l *loopSearch) nakedSubsets(first core.Membership, second core.Mask, n int, extras model.Digits) {
	options, roofs := new(core.Options).SetToCells(l.Position, first.House), first.Bit|second
	var usable core.Mask
	for slot, digits := range options {
		if digits.Len() > 1 {
			usable |= 1 << slot
		}
	}
	l.GrowSubset(options, n, usable&^roofs, first.Bit, core.Mask(extras), func(members, digits core.Mask) bool {
		// Sudoku Explainer wants each digit in a partner, or in both roofs.
		held := core.Mask(extras & l.Candidates[l.roofs[0]] & l.Candidates[l.roofs[1]])
		for slot := range (members &^ roofs).All() {
			held |= options[slot]
		}
		if held == digits || !l.Strict {
			clearBySubset(l.Search, first.House, roofs, members, digits)
			l.offer(RoofsInSubset, core.Score(n-1))
		}
		return false
	})
}

func (l *loopSearch) hiddenSubsets(first core.Membership, second core.Mask, n int, extras model.Digits) {
	var options core.Options
	var usable core.Mask
	for i, places := range l.PlacesByDigit(first.House) {
		options[i] = places &^ second
		if places != 0 {
			usable |= 1 << i
		}
	}
	found := func(digits, slots core.Mask) bool {
		l.Begin()
		l.EliminateIn(first.House, slots&^first.Bit, ^model.Digits(digits))
		showPartners(l.Search, first.House, slots&^first.Bit, model.Digits(digits))
		l.offer(RoofsInSubset, core.Score(n-2))
		return false
	}
	if slots := options[l.pair.Min()-1] | options[l.pair.Max()-1]; n > 2 {
		l.GrowSubset(options[:], n, usable&^core.Mask(l.pair|extras), core.Mask(l.pair), slots, found)
	} else if slots.Len() == 2 {
		found(core.Mask(l.pair), slots)
	}
}

// lockedInRoofs finds that one digit of the pair must be in a roof, so the other cannot.
func (l *loopSearch) lockedInRoofs() {
	for digit := range l.pair.All() {
		for _, in := range l.Memberships[l.roofs[0]] {
			if roofs := l.SlotsOf(in.House, l.roofs...); roofs != in.Bit && l.Places(in.House, digit) == roofs {
				l.Begin()
				l.EliminateIn(in.House, roofs, l.pair&^model.Only(digit))
				showPartners(l.Search, in.House, 0, 0)
				l.offer(LockedInRoofs, 0)
				return
			}
		}
	}
}

// offer emits the instance or, unless listing, keeps it if it is the best so far.
// The best has the least surcharge, and then the lowest type.
func (l *loopSearch) offer(variant int, forSubset core.Score) {
	step, length := &l.Step, len(l.path)
	step.Variant, step.Surcharge = variant, forSubset+core.Score(length-4)/2
	if length >= 10 {
		step.Surcharge = forSubset + 5
	}
	if l.WantsEvidence() {
		step.Digits = l.pair
		for _, cell := range l.path {
			l.Show(core.Pattern, cell, l.pair)
			step.AddCandidates(core.Extra, cell, l.Candidates[cell]&^l.pair)
		}
	}
	rank := 16*int(step.Surcharge) + 8 + variant
	if length == 6 && forSubset%2 == 1 {
		rank -= 8 // in Sudoku Explainer's floating point these sums fall just short
	}
	if l.Every {
		l.Emit()
	} else if step.Changes() && (l.bestRank == 0 || rank < l.bestRank) {
		l.Step, l.best = l.best, l.Step
		l.bestRank = rank
	}
}
