package patterns

import (
	"slices"

	"example.com/sudoku/internal/logic/core"
	"example.com/sudoku/internal/model"
)

// Aligned exclusion tries every assignment to two or three base cells. One fails
// if it repeats a digit in cells that see each other, or takes every candidate of
// an excluder, a small cell that sees them all. A candidate that is in no
// surviving assignment is false.
var (
	AlignedPair   = Family.Add("aligned-pair-exclusion", alignedExclusion(2)).Rated(62)
	AlignedTriple = Family.Add("aligned-triple-exclusion", alignedExclusion(3)).Rated(75)
)

// An alignedSearch goes through the pairs of base cells that have two small cells
// in common, and for a triple then adds a third.
type alignedSearch struct {
	*core.Search
	small     core.CellSet // the cells that can be excluders: with no more candidates than there are bases
	bases     []int        // the cells that see two small ones
	common    []int        // the small cells that the first two bases see
	thirds    core.CellSet // the cells that can join those two
	excluders []int        // the common cells that matter to all the bases

	// At most, the first two bases can deny a third these digits.
	always     model.Digits   // whatever they hold
	givenDigit []model.Digits // given one digit of one of them

	// Most searches find nothing, and are on much the same position as the last. Any
	// instance must then have a cell that has changed.
	lastFailed [2]core.Snapshot // for pairs, and for triples
	changed    core.CellSet
}

//go:noinline
func alignedExclusion(n int) core.Finder {
	return func(s *core.Search) {
		a := core.Scratch[alignedSearch](s)
		a.Search = s
		a.findBases(n, &a.lastFailed[n-2])
		for i, second := range a.bases {
			for _, first := range a.bases[:i] {
				count, changed := a.countCommon(first, second)
				if count < 2 || n == 2 && !changed {
					continue
				}
				a.findCommon(first, second)
				if n == 2 {
					a.exclude(first, second)
				} else {
					a.addThird(first, second, changed)
				}
				if s.Interrupted() {
					return
				}
			}
		}
		if !s.Every { // or it would have returned at the first instance
			a.lastFailed[n-2].Take(s.Position)
		}
	}
}

// findBases also finds the small cells, and those that have changed since a snapshot.
func (a *alignedSearch) findBases(n int, since *core.Snapshot) {
	a.small = core.Zeroed(a.small, a.Words)
	a.changed = core.Zeroed(a.changed, a.Words)
	a.thirds = core.Zeroed(a.thirds, a.Words)
	a.bases = a.bases[:0]
	for cell, digits := range a.Candidates {
		if size := digits.Len(); 2 <= size && size <= n {
			a.small.Add(cell)
		}
		if since.Layout != a.Layout || since.Candidates[cell] != digits {
			a.changed.Add(cell)
		}
	}
	for cell, digits := range a.Candidates {
		if count, _ := a.countCommon(cell, cell); count >= 2 && digits.Len() >= 2 {
			a.bases = append(a.bases, cell)
		}
	}
}

// peerWord returns one word of a cell's set of peers.
func (a *alignedSearch) peerWord(cell, i int) core.Mask { return a.PeerSets[cell*a.Words+i] }

// commonWord returns one word of the set of small cells that two cells see.
func (a *alignedSearch) commonWord(first, second, i int) core.Mask {
	return a.small[i] & a.peerWord(first, i) & a.peerWord(second, i)
}

// countCommon also reports whether those small cells, or the two cells, have changed.
func (a *alignedSearch) countCommon(first, second int) (count int, changed bool) {
	var changes core.Mask
	for i := range a.small {
		word := a.commonWord(first, second, i)
		count += word.Len()
		changes |= word & a.changed[i]
	}
	return count, changes != 0 || a.changed.Has(first) || a.changed.Has(second)
}

func (a *alignedSearch) findCommon(first, second int) {
	a.common = a.common[:0]
	for i := range a.small {
		for bit := range a.commonWord(first, second, i).All() {
			a.common = append(a.common, 64*i+bit)
		}
	}
}

// addThird tries each small peer of either cell as the third base.
func (a *alignedSearch) addThird(first, second int, changed bool) {
	if !a.findThirds(first, second, changed) || !a.findDenials(first, second) {
		return
	}
	for _, cell := range [...]int{first, second} {
		for _, third := range a.Peers[cell] {
			if a.thirds.Has(third) && a.mayExclude(a.Candidates[third]) &&
				(cell == first || !a.Sees(first, third)) && a.exclude(first, second, third) {
				return
			}
		}
	}
}

// findThirds looks for small cells that see one of two bases, and two of their
// common cells. Unless some of those have changed, it must have itself.
func (a *alignedSearch) findThirds(first, second int, changed bool) (found bool) {
	for i, small := range a.small {
		var once, twice core.Mask
		for _, cell := range a.common {
			peers := a.peerWord(cell, i)
			twice |= once & peers
			once |= peers
		}
		a.thirds[i] = small & twice & (a.peerWord(first, i) | a.peerWord(second, i))
		if !changed {
			a.thirds[i] &= a.changed[i]
		}
	}
	a.thirds.Remove(first)
	a.thirds.Remove(second)
	return slices.Max(a.thirds) != 0
}

// findDenials supposes that a third cell sees both bases and all their common
// cells. If even that could eliminate nothing, no third cell need be tried.
func (a *alignedSearch) findDenials(first, second int) (found bool) {
	a.always, a.givenDigit = core.AnyDigit, a.givenDigit[:0]
	for range a.Candidates[second].Len() {
		a.givenDigit = append(a.givenDigit, core.AnyDigit)
	}
	for xs := a.Candidates[first]; xs != 0; xs &= xs - 1 {
		x, givenX := xs&-xs, core.AnyDigit
		barred := a.ifSees(first, second, x)
		for i, ys := 0, a.Candidates[second]; ys != 0; i, ys = i+1, ys&(ys-1) {
			if y := ys & -ys; y != barred {
				denied := x | y | a.exhausting(a.common, x|y)
				givenX &= denied
				a.givenDigit[i] &= denied
			}
		}
		a.always &= givenX
		a.givenDigit = append(a.givenDigit, givenX)
	}
	a.givenDigit = slices.DeleteFunc(a.givenDigit, func(denied model.Digits) bool { return denied.Len() < 2 })
	return a.always != 0 || len(a.givenDigit) > 0
}

// mayExclude reports whether a third cell could lose a digit, or be denied them all.
func (a *alignedSearch) mayExclude(digits model.Digits) bool {
	deniesAll := func(denied model.Digits) bool { return digits&^denied == 0 }
	return digits&a.always != 0 || slices.ContainsFunc(a.givenDigit, deniesAll)
}

// exclude emits what some bases lose.
func (a *alignedSearch) exclude(cells ...int) (stop bool) {
	var all model.Digits
	for _, cell := range cells {
		all |= a.Candidates[cell]
	}
	shared := 0
	a.excluders = a.excluders[:0]
	for _, cell := range a.common {
		if a.Sees(cells[len(cells)-1], cell) {
			shared++
			if a.Candidates[cell]&^all == 0 {
				a.excluders = append(a.excluders, cell)
			}
		}
	}
	if shared < 2 || len(a.excluders) == 0 {
		return false
	}
	step := a.Begin()
	surviving := a.survivors(cells)
	for i, cell := range cells {
		a.Eliminate(cell, ^surviving[i])
	}
	if a.WantsEvidence() {
		step.Digits = all
		for _, cell := range cells {
			a.Show(core.Pattern, cell, all)
		}
		for _, cell := range a.excluders {
			a.Show(core.Partner, cell, all)
		}
	}
	return a.Emit()
}

// survivors returns the digits that each base has in some assignment. It calls
// the bases' digits x, y and z, and holds each as a set of one.
func (a *alignedSearch) survivors(cells []int) (surviving [3]model.Digits) {
	first, second := cells[0], cells[1]
	for xs := a.Candidates[first]; xs != 0; xs &= xs - 1 {
		x := xs & -xs
		ys := a.Candidates[second] &^ a.ifSees(first, second, x) &^ a.exhausting(a.excluders, x)
		if len(cells) == 2 && ys != 0 {
			surviving[0] |= x
			surviving[1] |= ys
		}
		for ; len(cells) == 3 && ys != 0; ys &= ys - 1 {
			y, third := ys&-ys, cells[2]
			denied := a.ifSees(first, third, x) | a.ifSees(second, third, y) | a.exhausting(a.excluders, x|y)
			if zs := a.Candidates[third] &^ denied; zs != 0 {
				surviving[0] |= x
				surviving[1] |= y
				surviving[2] |= zs
			}
		}
	}
	return surviving
}

// ifSees returns the digit if two cells see each other, and otherwise nothing.
func (a *alignedSearch) ifSees(cell, other int, digit model.Digits) model.Digits {
	if a.Sees(cell, other) {
		return digit
	}
	return 0
}

// exhausting returns each digit that is all that some excluder has left, or
// every digit if one has none.
func (a *alignedSearch) exhausting(excluders []int, taken model.Digits) (last model.Digits) {
	for _, cell := range excluders {
		left := a.Candidates[cell] &^ taken
		if left == 0 {
			return core.AnyDigit
		}
		if left&(left-1) != 0 {
			left = 0
		}
		last |= left
	}
	return last
}
