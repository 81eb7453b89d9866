package patterns

import (
	"slices"

	"example.com/sudoku/internal/logic/core"
	"example.com/sudoku/internal/model"
)

// The cells that a digit's conjugate pairs connect take two colours, and all the
// cells of just one colour have the digit.
var (
	SimpleColouring = Family.Add("simple-colouring", colouring(oneCluster)).
			Hinted(370, core.OnHouses).Seeing(core.SeeTargets, core.Pattern, core.Partner)

	MultiColouring = Family.Add("multi-colouring", colouring(twoClusters)).
			Hinted(420, core.OnHouses).UpTo(25).Seeing(core.SeeTargets, core.Partner, core.Pincer)
)

// The variants of colouring.
const (
	ColourTrap = 1 // a candidate sees two colours, of which one is true
	ColourWrap = 2 // a colour is false
)

// A cluster is connected cells, with one of their colours put first.
type cluster struct {
	digit         int
	first, second []int // the cells of each colour
	houses        []int // those of the pairs that connect them
}

// A clash is a cell that is on, and one that it turns off.
type clash [2]core.Node

// colouring tries each cluster, with either colour first.
//
//go:noinline
func colouring(try func(s *core.Search, c cluster, all []cluster) (stop bool)) core.Finder {
	return func(s *core.Search) {
		for digit := 1; digit <= s.MaxDigit; digit++ {
			all := clusters(s, digit)
			for _, c := range all {
				if try(s, c, all) || s.Interrupted() {
					return
				}
			}
		}
	}
}

func clusters(s *core.Search, digit int) (all []cluster) {
	pairs, coloured := conjugates(s, digit), map[int]bool{}
	var houses []int
	var paint func(cell int, colour, opposite *[]int)
	paint = func(cell int, colour, opposite *[]int) {
		coloured[cell] = true
		*colour = append(*colour, cell)
		for _, pair := range pairs {
			if pair.near == cell && !coloured[pair.far] {
				houses = append(houses, pair.house)
				paint(pair.far, opposite, colour)
			}
		}
	}
	for _, pair := range pairs {
		if !coloured[pair.near] {
			var a, b []int
			houses = nil
			paint(pair.near, &a, &b)
			all = append(all, cluster{digit, a, b, houses}, cluster{digit, b, a, houses})
		}
	}
	return all
}

// clashWith looks for a cell of the first colour that sees one of some others.
func (c cluster) clashWith(s *core.Search, others []int) (found clash, ok bool) {
	for _, a := range c.first {
		for _, b := range others {
			if s.Sees(a, b) {
				return clash{core.On(a, c.digit), core.Off(b, c.digit)}, true
			}
		}
	}
	return found, false
}

func oneCluster(s *core.Search, c cluster, _ []cluster) (stop bool) {
	s.Begin()
	if inner, ok := c.clashWith(s, c.first); ok {
		wrap(s, c)
		return emitColours(s, []cluster{c}, inner)
	}
	if c.first[0] < c.second[0] { // a trap is the same from either colour
		trap(s, c.digit, c.first, c.second)
	}
	return emitColours(s, []cluster{c})
}

func twoClusters(s *core.Search, c cluster, all []cluster) (stop bool) {
	for _, other := range all {
		if other.first[0] == c.first[0] || other.first[0] == c.second[0] {
			continue
		}
		withFirst, ok := c.clashWith(s, other.first)
		if !ok {
			continue
		}
		s.Begin()
		clashes := append(make([]clash, 0, 2), withFirst)
		if withSecond, ok := c.clashWith(s, other.second); ok {
			wrap(s, c)
			clashes = append(clashes, withSecond)
		} else {
			trap(s, c.digit, c.second, other.second)
		}
		if emitColours(s, []cluster{c, other}, clashes...) {
			return true
		}
	}
	return false
}

// wrap eliminates a cluster's first colour.
func wrap(s *core.Search, c cluster) {
	s.Step.Variant = ColourWrap
	for _, cell := range c.first {
		s.Eliminate(cell, model.Only(c.digit))
	}
}

// trap eliminates a digit from the cells that see both of two colours.
func trap(s *core.Search, digit int, a, b []int) {
	s.Step.Variant = ColourTrap
	for cell, digits := range s.Candidates {
		sees := func(other int) bool { return s.Sees(cell, other) }
		if digits.Has(digit) && slices.ContainsFunc(a, sees) && slices.ContainsFunc(b, sees) {
			s.Eliminate(cell, model.Only(digit))
		}
	}
}

func emitColours(s *core.Search, clusters []cluster, clashes ...clash) (stop bool) {
	if step := &s.Step; s.WantsEvidence() {
		roles := [...][2]core.Role{{core.Pattern, core.Partner}, {core.Pivot, core.Pincer}}
		step.Digits = model.Only(clusters[0].digit)
		for i, c := range clusters {
			step.AddHouse(core.Base, c.houses...)
			for colour, cells := range [...][]int{c.first, c.second} {
				for _, cell := range slices.Sorted(slices.Values(cells)) {
					s.Show(roles[i][colour], cell, step.Digits)
				}
			}
		}
		for _, nodes := range clashes {
			s.AddBranch(nodes[:]...)
		}
	}
	return s.Emit()
}
