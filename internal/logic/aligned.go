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

type alignment struct {
	*search
	small     []uint64 // the cells that can be excluders, as bits
	isBase    []bool
	bases     []int
	common    []int // the excluders of the first two base cells
	excluders []int // those that matter to all

	// At most, the first two cells can deny a third these digits.
	always model.Digits   // whatever they hold
	traps  []model.Digits // given one digit of one of them
}

func (s *search) alignedExclusion(n int) {
	a := &s.scratch().alignment
	a.search = s
	a.findBases(n)
	for i, second := range a.bases {
		for _, first := range a.bases[:i] {
			if !a.findCommon(first, second) {
				continue
			}
			if n == 2 && a.exclude(first, second) || n == 3 && a.addThird(first, second) || s.interrupted() {
				return
			}
		}
	}
}

func (a *alignment) findBases(n int) {
	a.small, a.isBase, a.bases = zeroed(a.small, a.words), zeroed(a.isBase, len(a.candidates)), a.bases[:0]
	for cell, digits := range a.candidates {
		if size := digits.Len(); 2 <= size && size <= n {
			a.small[cell/64] |= 1 << (cell % 64)
		}
	}
	for cell, digits := range a.candidates {
		if a.isBase[cell] = digits.Len() >= 2 && a.findCommon(cell, cell); a.isBase[cell] {
			a.bases = append(a.bases, cell)
		}
	}
}

// findCommon reports whether two cells have the two excluders in common that it takes.
func (a *alignment) findCommon(first, second int) bool {
	a.common = a.common[:0]
	for i, small := range a.small {
		for word := small & a.peerBits[first*a.words+i] & a.peerBits[second*a.words+i]; word != 0; word &= word - 1 {
			a.common = append(a.common, 64*i+bits.TrailingZeros64(word))
		}
	}
	return len(a.common) >= 2
}

// addThird tries each excluder of either cell as the third base cell.
func (a *alignment) addThird(first, second int) (stop bool) {
	if a.findThreats(first, second); a.always == 0 && len(a.traps) == 0 {
		return false
	}
	for _, cell := range [...]int{first, second} {
		for _, third := range a.peers[cell] {
			if digits := a.candidates[third]; a.isBase[third] && digits.Len() <= 3 && a.threatens(digits) &&
				third != first && third != second && (cell == first || !a.sees(first, third)) && a.exclude(first, second, third) {
				return true
			}
		}
	}
	return false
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
