package main

import (
	"example.com/sudoku/internal/engine/_asm/grid"
	. "example.com/sudoku/internal/engine/_asm/vector"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// A box is nine cells in reading order. In each lane, a cell is a 9-bit mask
// of candidates.
//
//	0 1 2   row 0
//	3 4 5   row 1
//	6 7 8   row 2
type box [9]Register

// A direction tells which cells of a box make up each of its three lines.
type direction [3][3]int

var (
	across = direction{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}}
	down   = direction{{0, 3, 6}, {1, 4, 7}, {2, 5, 8}}
)

// loadBox loads cell k from at(k).
func loadBox(at func(k int) operand.Mem) (x box) {
	for k := range x {
		x[k] = Load(at(k))
	}
	return x
}

// line returns the digits that line i of the box can hold.
func (x box) line(d direction, i int) Register {
	return Or(x[d[i][0]], x[d[i][1]], x[d[i][2]])
}

// neighbours gives line i of the two other boxes that share a box's lines.
type neighbours func(i int) (a, b Value)

// crossLines keeps a digit in a line only if the two neighbours can take it in
// the other two lines. This one test removes a placed digit from its row or
// column, and finds pointing and claiming too.
//
//	  x      a      b           x      a      b
//	5 5 5  . . .  . . .       5 5 5  . . .  . . .
//	. . .  5 5 5  . . .   or  . . .  . . .  5 5 5
//	. . .  . . .  5 5 5       . . .  5 5 5  . . .
func (x box) crossLines(d direction, others neighbours) {
	for i, cells := range d {
		a1, b1 := others((i + 1) % 3)
		a2, b2 := others((i + 2) % 3)
		allowed := Or(And(a1, b2), And(a2, b1))
		for _, k := range cells {
			build.VPAND(allowed, x[k], x[k])
		}
	}
}

// inTwoLines returns the digits that two or three lines of the box can hold.
func (x box) inTwoLines(d direction) Register {
	return inTwo(func(i int) Value { return x.line(d, i) })
}

// inTwo returns the digits that two or three of the lines have.
func inTwo(line func(i int) Value) Register {
	a, b := line(0), line(1)
	return Or(And(a, b), And(Or(a, b), line(2)))
}

// placeSingles places the box's hidden and naked singles. It returns the
// digits now placed, and a vector that is not zero where the box has no
// solution. It needs nine vectors of scratch memory.
func (x box) placeSingles(scratch operand.Mem) (placed, broken Register) {
	build.Comment("Hidden singles: a cell with a digit that has no other place keeps only that.")
	twice := Or(x.inTwoLines(across), x.inTwoLines(down))
	for _, cell := range x {
		build.VPANDN(cell, Where(AndNot(cell, twice), twice), cell)
	}

	build.Comment("Naked singles: a cell with one candidate takes it from the others.")
	var sum, underflow Register
	for k, cell := range x {
		// With b the lowest bit, this is max(2b - cell, 0): b if it is alone.
		less := Add(cell, Splat(-1))
		single := SubClamped(Xor(cell, less), less)
		Store(At(scratch, k), single)
		if k == 0 {
			placed, sum, underflow = single, single, less
		} else {
			placed, sum, underflow = Or(placed, single), Add(sum, single), Or(underflow, less)
		}
	}
	for k, cell := range x {
		build.VPOR(At(scratch, k), AndNot(cell, placed), cell)
	}

	build.Comment("Contradictions: an empty cell, a digit with no place, a digit placed twice.")
	return placed, Or(ShiftRight(underflow, 15), Xor(Or(placed, twice), Splat(grid.AllDigits)), Xor(sum, placed))
}

func dropLowest(v Value) Register { return And(v, Add(v, Splat(-1))) }

// rankCells stores at tier(k) the top of each cell's rank, as package grid lays
// it out. Spread has the digits that are not confined. It returns how many cells
// are solved in each row and column of the box, negated.
func rankCells(cell func(k int) Value, spread Register, tier func(k int) operand.Mem) (rows, columns [3]Register) {
	add := func(total *Register, v Register) {
		if *total != nil {
			v = Add(*total, v)
		}
		*total = v
	}
	unit := Load(Splat(grid.TierUnit))
	for k := range 9 {
		candidates := cell(k)
		second := dropLowest(candidates)
		third := dropLowest(second)
		solved := Equal(second, Splat(0))
		confined := Where(AndNot(candidates, spread), Splat(grid.ConfinedUnit))
		Store(tier(k), Or(Add(Where(third, unit), Where(dropLowest(third), unit)), confined, solved))
		add(&rows[k/3], solved)
		add(&columns[k%3], solved)
	}
	return rows, columns
}

// lineRank turns a negated count of solved peers and part of a position into
// the part of a rank that the cells of a line share.
func lineRank(solvedPeers, position Value) Register {
	return Sub(position, ShiftLeft(solvedPeers, grid.PeersShift))
}

// lowestRank returns the least of best and the ranks of a box's cells.
func lowestRank(best Register, rows, columns [3]Register, tier func(k int) operand.Mem) Register {
	for k := range 9 {
		best = Min(best, AddClamped(rows[k/3], tier(k), columns[k%3]))
	}
	return best
}
