package logic

import (
	"math/bits"
	"slices"

	"example.com/sudoku/internal/model"
)

// Aligned exclusion tries every assignment to two or three base cells. One fails
// if it repeats a digit in cells that see each other, or takes every candidate of
// an excluder, a small cell that sees them all. A candidate that is in no
// surviving assignment is false.
var (
	alignedPair   = &Technique{Name: "aligned-pair-exclusion", find: func(s *search) { s.alignedExclusion(2) }}
	alignedTriple = &Technique{Name: "aligned-triple-exclusion", find: func(s *search) { s.alignedExclusion(3) }}
)

// A cellRow has a bit for each cell, as a row of peerBits has.
type cellRow []uint64

func (r cellRow) add(cell int)      { r[cell>>6] |= 1 << (cell & 63) }
func (r cellRow) remove(cell int)   { r[cell>>6] &^= 1 << (cell & 63) }
func (r cellRow) has(cell int) bool { return r[cell>>6]>>(cell&63)&1 != 0 }

type alignment struct {
	*search
	small     cellRow // the cells that can be excluders
	bases     []int
	common    []int   // the excluders of the first two base cells
	thirds    cellRow // the cells that can join those two
	excluders []int   // those that matter to all

	// At most, the first two cells can deny a third these digits.
	always model.Digits   // whatever they hold
	traps  []model.Digits // given one digit of one of them

	// Most searches are in vain, and on much the same position as the last. Any
	// instance must then have a cell that has changed.
	inVain  [2]snapshot // for pairs, and for triples
	changed cellRow
}

func (s *search) alignedExclusion(n int) {
	a := &s.scratch().alignment
	a.search = s
	a.findChanges(&a.inVain[n-2])
	a.findBases(n)
	for i, second := range a.bases {
		for _, first := range a.bases[:i] {
			count, changed := a.countCommon(first, second)
			if count < 2 || n == 2 && !changed {
				continue
			}
			a.findCommon(first, second)
			if n == 2 && a.exclude(first, second) || n == 3 && a.addThird(first, second, changed) || s.interrupted() {
				return
			}
		}
	}
	if s.yield == nil { // or it would have returned at the first
		a.inVain[n-2].take(s.Position)
	}
}

func (a *alignment) findBases(n int) {
	a.small, a.thirds, a.bases = zeroed(a.small, a.words), zeroed(a.thirds, a.words), a.bases[:0]
	for cell, digits := range a.candidates {
		if size := digits.Len(); 2 <= size && size <= n {
			a.small.add(cell)
		}
	}
	for cell, digits := range a.candidates {
		if count, _ := a.countCommon(cell, cell); count >= 2 && digits.Len() >= 2 {
			a.bases = append(a.bases, cell)
		}
	}
}

func (a *alignment) findChanges(since *snapshot) {
	a.changed = zeroed(a.changed, a.words)
	for cell, digits := range a.candidates {
		if since.layout != a.layout || since.candidates[cell] != digits {
			a.changed.add(cell)
		}
	}
}

// commonWord returns one word of the set of excluders that two cells share.
func (a *alignment) commonWord(first, second, i int) uint64 {
	return a.small[i] & a.peerBits[first*a.words+i] & a.peerBits[second*a.words+i]
}

// countCommon also reports whether those excluders, or the two cells, have changed.
func (a *alignment) countCommon(first, second int) (count int, changed bool) {
	var changes uint64
	for i := range a.small {
		word := a.commonWord(first, second, i)
		count, changes = count+bits.OnesCount64(word), changes|word&a.changed[i]
	}
	return count, changes != 0 || a.changed.has(first) || a.changed.has(second)
}

func (a *alignment) findCommon(first, second int) {
	a.common = a.common[:0]
	for i := range a.small {
		for word := a.commonWord(first, second, i); word != 0; word &= word - 1 {
			a.common = append(a.common, 64*i+bits.TrailingZeros64(word))
		}
	}
}

// addThird tries each excluder of either cell as the third base cell.
func (a *alignment) addThird(first, second int, changed bool) (stop bool) {
	if !a.findThirds(first, second, changed) {
		return false
	}
	if a.findThreats(first, second); a.always == 0 && len(a.traps) == 0 {
		return false
	}
	for _, cell := range [...]int{first, second} {
		for _, third := range a.peers[cell] {
			if a.thirds.has(third) && a.threatens(a.candidates[third]) &&
				(cell == first || !a.sees(first, third)) && a.exclude(first, second, third) {
				return true
			}
		}
	}
	return false
}

// findThirds looks for small cells that see one of two base cells, and two of their
// excluders. Unless some of those have changed, it must have itself.
func (a *alignment) findThirds(first, second int, changed bool) (found bool) {
	for i, small := range a.small {
		var once, twice uint64
		for _, cell := range a.common {
			peers := a.peerBits[cell*a.words+i]
			once, twice = once|peers, twice|once&peers
		}
		a.thirds[i] = small & twice & (a.peerBits[first*a.words+i] | a.peerBits[second*a.words+i])
		if !changed {
			a.thirds[i] &= a.changed[i]
		}
	}
	a.thirds.remove(first)
	a.thirds.remove(second)
	return slices.Max(a.thirds) != 0
}

// findThreats supposes that a third cell sees both cells and all their
// excluders. If even that could eliminate nothing, no third cell need be tried.
func (a *alignment) findThreats(first, second int) {
	a.always, a.traps = ^model.Digits(0), a.traps[:0]
	for range a.candidates[second].Len() {
		a.traps = append(a.traps, ^model.Digits(0))
	}
	for xs := a.candidates[first]; xs != 0; xs &= xs - 1 {
		x, trap := xs&-xs, ^model.Digits(0)
		barred := a.ifSees(first, second, x)
		for i, ys := 0, a.candidates[second]; ys != 0; i, ys = i+1, ys&(ys-1) {
			if y := ys & -ys; y != barred {
				denied := x | y | a.exhausting(a.common, x|y)
				trap, a.traps[i] = trap&denied, a.traps[i]&denied
			}
		}
		a.always, a.traps = a.always&trap, append(a.traps, trap)
	}
	a.traps = slices.DeleteFunc(a.traps, func(trap model.Digits) bool { return trap.Len() < 2 })
}

func (a *alignment) threatens(digits model.Digits) bool {
	return digits&a.always != 0 || slices.ContainsFunc(a.traps, func(trap model.Digits) bool { return digits&^trap == 0 })
}

func (a *alignment) exclude(cells ...int) (stop bool) {
	var all model.Digits
	for _, cell := range cells {
		all |= a.candidates[cell]
	}
	shared := 0
	a.excluders = a.excluders[:0]
	for _, cell := range a.common {
		if a.sees(cells[len(cells)-1], cell) {
			if shared++; a.candidates[cell]&^all == 0 {
				a.excluders = append(a.excluders, cell)
			}
		}
	}
	if shared < 2 || len(a.excluders) == 0 {
		return false
	}
	step := a.begin()
	surviving := a.survivors(cells)
	for i, cell := range cells {
		a.eliminate(cell, ^surviving[i])
	}
	if a.wantsEvidence() {
		step.Digits = all
		for _, cell := range cells {
			a.show(Pattern, cell, all)
		}
		for _, cell := range a.excluders {
			a.show(Excluder, cell, all)
		}
	}
	return a.emit()
}

// survivors returns the digits that each base cell has in some assignment.
func (a *alignment) survivors(cells []int) (surviving [3]model.Digits) {
	for xs := a.candidates[cells[0]]; xs != 0; xs &= xs - 1 {
		x := xs & -xs
		ys := a.candidates[cells[1]] &^ a.ifSees(cells[0], cells[1], x) &^ a.exhausting(a.excluders, x)
		if len(cells) == 2 && ys != 0 {
			surviving[0], surviving[1] = surviving[0]|x, surviving[1]|ys
		}
		for ; len(cells) == 3 && ys != 0; ys &= ys - 1 {
			y := ys & -ys
			zs := a.candidates[cells[2]] &^ a.ifSees(cells[0], cells[2], x) &^ a.ifSees(cells[1], cells[2], y) &^ a.exhausting(a.excluders, x|y)
			if zs != 0 {
				surviving[0], surviving[1], surviving[2] = surviving[0]|x, surviving[1]|y, surviving[2]|zs
			}
		}
	}
	return surviving
}

func (a *alignment) ifSees(cell, other int, digit model.Digits) model.Digits {
	if a.sees(cell, other) {
		return digit
	}
	return 0
}

// exhausting returns each digit that is all that some excluder has left, or
// every digit if one has none.
func (a *alignment) exhausting(excluders []int, taken model.Digits) (last model.Digits) {
	for _, cell := range excluders {
		left := a.candidates[cell] &^ taken
		if left == 0 {
			return ^model.Digits(0)
		}
		if left&(left-1) != 0 {
			left = 0
		}
		last |= left
	}
	return last
}
