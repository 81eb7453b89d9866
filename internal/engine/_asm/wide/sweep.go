package main

import (
	"example.com/sudoku/internal/engine/_asm/grid"
	"example.com/sudoku/internal/engine/_asm/vector"
	. "example.com/sudoku/internal/engine/_asm/vector512"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// allowedLines returns, for each line of a box, the digits that its neighbours
// can take in the other two lines. Their lines start at a and b.
func allowedLines(a, b operand.Mem) (allowed [3]Register) {
	var ofA, ofB [3]Register
	for i := range 3 {
		ofA[i], ofB[i] = Load(At(a, i)), Load(At(b, i))
	}
	for i := range allowed {
		next, last := (i+1)%3, (i+2)%3
		allowed[i] = Logic(A|B&C, And(ofA[next], ofB[last]), ofA[last], ofB[next])
	}
	return allowed
}

// placeHidden leaves each cell that has a digit with no other place only that.
// It returns the digits that have several places.
func (x box) placeHidden() (twice Register) {
	rows, columns := x.rows(), x.columns()
	twice = Either(InTwo(rows[0], rows[1], rows[2]), InTwo(columns[0], columns[1], columns[2]))
	for _, cell := range x {
		hidden := AndNot(cell, twice)
		StoreWhere(Meet(hidden, hidden), cell, hidden)
	}
	return twice
}

// placeNaked takes the digit of each solved cell from the others, and returns
// those digits. The other results are not 0 where a digit is placed twice, and
// negative where a cell is empty.
func (x *box) placeNaked(minusOne Register) (placed, repeated, underflow Register) {
	var singles, less box
	var inRow, twiceInRow, underflowInRow [3]Register
	for row := range 3 {
		k := 3 * row
		for k := k; k < 3*row+3; k++ {
			less[k] = Add(x[k], minusOne)
			singles[k] = Only(Apart(x[k], less[k]), x[k])
		}
		inRow[row] = Or(singles[k], singles[k+1], singles[k+2])
		twiceInRow[row] = InTwo(singles[k], singles[k+1], singles[k+2])
		underflowInRow[row] = Or(less[k], less[k+1], less[k+2])
		if row > 0 {
			twiceInRow[row] = Either(twiceInRow[row], twiceInRow[row-1])
			underflowInRow[row] = Either(underflowInRow[row], underflowInRow[row-1])
		}
	}
	placed = Or(inRow[0], inRow[1], inRow[2])
	for k := range x {
		x[k] = Logic(A&^B|C, x[k], placed, singles[k])
	}
	return placed, Either(twiceInRow[2], InTwo(inRow[0], inRow[1], inRow[2])), underflowInRow[2]
}

func sweepWide() {
	build.TEXT("sweepWide", build.NOSPLIT, "func(l *byte) (alive, finished, stuck uint32)")
	lanes := vector.Pointer("l")
	minusOne, full := Splat(-1), Splat(grid.AllDigits)
	progress, broken := Splat(0), Load(At(lanes, lanesBroken))
	boxes.Each("box", func(v grid.Visit) {
		here := v.In(lanes, grid.Box)
		rows := allowedLines(At(v.In(lanes, grid.Right), boxRows), At(v.In(lanes, grid.Left), boxRows))
		columns := allowedLines(At(v.In(lanes, grid.Below), boxColumns), At(v.In(lanes, grid.Above), boxColumns))
		var x box
		for k := range x {
			x[k] = Logic(A&B&C, At(here, k), rows[k/3], columns[k%3])
		}
		twice := x.placeHidden()
		placed, repeated, underflow := x.placeNaked(minusOne)
		x.store(here)
		Store(At(here, boxPlaced), placed)
		Store(progress, Add(progress, placed))

		build.Comment("Contradictions: an empty cell, a digit with no place, a digit placed twice.")
		homeless := Logic(C&^(A|B), twice, placed, full)
		Store(broken, Logic(A|B&^C, Or(broken, homeless, repeated), underflow, full))
	})

	build.Comment("Placed digits are never lost, so their sum stands still only when none is new.")
	ReturnMask("stuck", Equal(progress, At(lanes, lanesProgress)))
	ReturnMask("finished", Equal(progress, Splat(9*grid.AllDigits)))
	ReturnMask("alive", Apart(broken, broken))
	Store(At(lanes, lanesProgress), progress)
	Store(At(lanes, lanesBroken), broken)
	vector.Return()
}
