package main

import (
	"example.com/sudoku/internal/engine/_asm/grid"
	"example.com/sudoku/internal/engine/_asm/vector"
	. "example.com/sudoku/internal/engine/_asm/vector512"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// solvedInLine counts the solved cells that the boxes at a and b have in a line.
// A placed digit is in no other cell of its box, so the lines' digits tell.
func solvedInLine(a, b operand.Mem, placedInA, placedInB Register, line int) Register {
	return CountBits(Logic(A|B&C, And(placedInA, At(a, line)), placedInB, At(b, line)))
}

// lineRanks returns what each line of a box adds to the rank of its cells.
func lineRanks(a, b operand.Mem, first int, rest [3]Register) (ranks [3]Register) {
	placedInA, placedInB := Load(At(a, boxPlaced)), Load(At(b, boxPlaced))
	for i := range ranks {
		ranks[i] = Add(ShiftLeft(solvedInLine(a, b, placedInA, placedInB, first+i), grid.PeersShift), rest[i])
	}
	return ranks
}

// chooseWide finds the lowest rank in each lane, and that cell's candidates. A
// cell's position is its place in the order of a sweep.
func chooseWide() {
	build.TEXT("chooseWide", build.NOSPLIT, "func(l *byte)")
	lanes := vector.Pointer("l")
	tiers := Load(Constant("tiers", func(candidates int) int {
		if candidates < 2 {
			return 0xFFFF
		}
		return min(candidates-2, 2) * grid.TierUnit
	}))
	penalty, three, nine := Splat(grid.ConfinedUnit), Splat(3), Splat(9)
	columnNumbers := [3]Register{Splat(0), Splat(1), Splat(2)}
	best, digits, position := Splat(-1), Splat(0), Splat(0)
	boxes.Each("box", func(v grid.Visit) {
		here := v.In(lanes, grid.Box)
		inTwoLines := func(first int) Register {
			return InTwo(At(here, first), Load(At(here, first+1)), At(here, first+2))
		}
		inTwoRows := inTwoLines(boxRows)
		confined := Logic(^(A & B), inTwoLines(boxColumns), inTwoRows, inTwoRows)
		ofBox := Add(ShiftLeft(CountBits(At(here, boxPlaced)), grid.PeersShift), position)
		Store(position, Add(position, nine))
		second := Add(ofBox, three)
		rows := lineRanks(v.In(lanes, grid.Right), v.In(lanes, grid.Left), boxRows,
			[3]Register{ofBox, second, Add(second, three)})
		columns := lineRanks(v.In(lanes, grid.Below), v.In(lanes, grid.Above), boxColumns, columnNumbers)
		for k := range 9 {
			cell := Load(At(here, k))
			rank := Add(rows[k/3], columns[k%3])
			build.VPADDW(penalty, rank, Meet(cell, confined), rank)
			rank = AddClamped(rank, Lookup(CountBits(cell), tiers))
			Store(best, Min(best, rank))
			StoreWhere(Equal(best, rank), digits, cell)
		}
	})
	Store(At(lanes, lanesChoice), best)
	Store(At(lanes, lanesDigits), digits)
	vector.Return()
}
