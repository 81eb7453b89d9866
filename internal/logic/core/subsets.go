package core

import "example.com/sudoku/internal/model"

// Options holds a set for each member that a subset may take: the digits of each
// cell of a house, say, or the places of each digit.
type Options [model.MaxSize]Mask

// SetToCells gives each slot of a house the candidates of its cell.
func (o *Options) SetToCells(p *Position, house int) []Mask {
	for slot, cell := range p.Houses[house].Cells {
		o[slot] = Mask(p.Candidates[cell])
	}
	return o[:p.MaxDigit]
}

// A SubsetFunc receives some members, and the union of their options.
type SubsetFunc func(members, union Mask) (stop bool)

// Subsets finds n members, each with at least two options, that have only n
// options between them. Naked and hidden subsets and fish are all of this form.
// It goes in ascending order of the members' mask.
func (s *Search) Subsets(options []Mask, n int, found SubsetFunc) (stop bool) {
	var usable Mask
	for i, set := range options {
		if uint(set.Len()-2) <= uint(n-2) { // from 2 to n, in one comparison
			usable |= 1 << uint(i)
		}
	}
	return usable.Len() >= n && s.GrowSubset(options, n, usable, 0, 0, found)
}

// GrowSubset is Subsets from some members and their union, to which it adds usable
// ones. It chooses them from the highest down, which gives that order.
func (s *Search) GrowSubset(options []Mask, n int, usable, members, union Mask, found SubsetFunc) (stop bool) {
	missing := n - members.Len()
	for rest := usable; rest != 0; rest = rest.Rest() {
		member := rest & -rest
		grown, below := union|options[rest.First()], usable&(member-1)
		switch size := grown.Len(); {
		case size > n || below.Len() < missing-1:
		case missing > 1:
			if s.GrowSubset(options, n, below, members|member, grown, found) {
				return true
			}
		case size == n && found(members|member, grown):
			return true
		}
	}
	return s.Interrupted()
}
