package main

import (
	"example.com/sudoku/internal/engine/_asm/grid"
	. "example.com/sudoku/internal/engine/_asm/vector512"
	"github.com/mmcloughlin/avo/operand"
)

// Each of thirty-two lanes is a position in some puzzle's search, and each cell
// is a vector. These offsets, in vectors, mirror the Go types wideLanes and
// wideBox.
const (
	boxRows    = 9
	boxColumns = 12
	boxPlaced  = 15
	boxVectors = 16

	lanesPuzzle   = 9 * boxVectors
	lanesProgress = lanesPuzzle + 1
	lanesBroken   = lanesPuzzle + 2
	lanesChoice   = lanesPuzzle + 3
	lanesDigits   = lanesPuzzle + 4
	lanesText     = lanesPuzzle + 5
)

var boxes = grid.NewBoxes(boxVectors * Size)

// A box is nine cells in reading order.
type box [9]Register

func loadBox(from operand.Mem) (x box) {
	for k := range x {
		x[k] = Load(At(from, k))
	}
	return x
}

// rows returns the digits that each row of the box can hold.
func (x box) rows() [3]Register {
	return [3]Register{Or(x[0], x[1], x[2]), Or(x[3], x[4], x[5]), Or(x[6], x[7], x[8])}
}

func (x box) columns() [3]Register {
	return [3]Register{Or(x[0], x[3], x[6]), Or(x[1], x[4], x[7]), Or(x[2], x[5], x[8])}
}

// store writes the box and the digits of its lines.
func (x box) store(to operand.Mem) {
	rows, columns := x.rows(), x.columns()
	for i, v := range append(append(x[:], rows[:]...), columns[:]...) {
		Store(At(to, i), v)
	}
}
