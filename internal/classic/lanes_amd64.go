//go:build !purego

package classic

import (
	"iter"
	"math/bits"
)

// The generator in ../_asm mirrors the layout of these types.

type vector [16]uint16

type laneBox struct {
	_ [9]vector // cells
	_ [6]vector // the digits of its rows, then of its columns
}

// lanes holds the sixteen positions being worked on.
type lanes struct {
	_      [9]laneBox
	puzzle vector     // the index of the puzzle that each belongs to
	_      [2]vector  // progress, and contradictions
	choice vector     // the low byte is the best cell to guess
	_      [9]laneBox // scratch
}

// A laneSet has bit i set for lane i.
type laneSet uint32

func (s laneSet) len() int { return bits.OnesCount32(uint32(s)) }

func (s laneSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; s != 0; s &= s - 1 {
			if !yield(bits.TrailingZeros32(uint32(s)) & 15) {
				return
			}
		}
	}
}

// A row is an odd number of cache lines, so that rows do not evict each other.
const stackRow = 544

// A stack holds the positions that wait for a lane, one in each column. It has
// a row for each cell, and then one for the puzzle's index.
type stack [81 + 1][stackRow]uint16

const puzzleRow = 81

//go:noescape
func readLines(to *uint16, lines *[16]Line)

//go:noescape
func takeLanes(l *lanes, from *uint16)

//go:noescape
func sweepLanes(l *lanes) (alive, finished, stuck laneSet)

//go:noescape
func pushAndChoose(l *lanes, to *uint16, shuffles *[4][16]byte, starts *[4]int)

//go:noescape
func pushLanes(l *lanes, to *uint16, shuffles *[4][16]byte, starts *[4]int)

//go:noescape
func writeLines(lines *[16]Line, l *lanes)
