package core

import (
	"iter"
	"math/bits"

	"example.com/sudoku/internal/model"
)

// AnyDigit is the set of every digit.
const AnyDigit = ^model.Digits(0)

// A Mask is a set of indexes below 64. Most often they are the slots of one house.
type Mask uint64

// Len returns the number of indexes.
func (m Mask) Len() int { return bits.OnesCount64(uint64(m)) }

// First returns the lowest index of a mask that is not empty.
func (m Mask) First() int { return bits.TrailingZeros64(uint64(m)) }

// Rest returns all the indexes but the lowest.
func (m Mask) Rest() Mask { return m & (m - 1) }

// Single reports whether there is just one index.
func (m Mask) Single() bool { return m != 0 && m.Rest() == 0 }

// All yields the indexes in order.
func (m Mask) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := m; rest != 0 && yield(rest.First()); {
			rest = rest.Rest()
		}
	}
}

// A CellSet has a bit for each cell of a board.
type CellSet []Mask

// Add puts a cell in the set.
func (s CellSet) Add(cell int) { s[cell>>6] |= 1 << (cell & 63) }

// Remove takes a cell out of the set.
func (s CellSet) Remove(cell int) { s[cell>>6] &^= 1 << (cell & 63) }

// Has reports whether a cell is in the set.
func (s CellSet) Has(cell int) bool { return s[cell>>6]>>(cell&63)&1 != 0 }
