package main

import (
	. "example.com/sudoku/internal/engine/_asm/vector"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	// Each conflict shares out blameUnit, and takes 1/2^decayShift off every weight.
	blameUnit  = 2048
	decayShift = 8

	// baseWeight is added to every weight. It is large enough that a cell with
	// sixteen candidates still scores above a solved one.
	baseWeight = 256
)

// isDecided returns 0xFFFF where a cell has one candidate or none.
func isDecided(cell Value) Register {
	cell = Load(cell)
	return Equal(And(cell, Add(cell, Splat(-1))), Splat(0))
}

// bumpWeights shares a unit of weight among the cells that propagate decided on its way
// to a contradiction. The shorter that way, the more each of them gets.
func bumpWeights() {
	build.TEXT("bumpWeights", build.NOSPLIT, "func(f, w *byte)")
	f, w := frameArgument(), workspaceArgument()
	blamed, count := w.draft, Zero()
	for k := range cells {
		cell := AndNot(isDecided(f.cell(k)), isDecided(w.start.cell(k)))
		Store(blamed.cell(k), cell)
		count = Sub(count, cell)
	}
	total := Reduce(count, func(a, b Value) Register { return Add(a, b) })
	share := Broadcast(divide(blameUnit, FirstLane(Max(total, Splat(1)))))
	for k := range cells {
		weight := Load(w.weights.cell(k))
		weight = Sub(weight, ShiftRight(weight, decayShift))
		Store(w.weights.cell(k), AddClamped(weight, And(share, blamed.cell(k))))
	}
	Return()
}

func divide(dividend uint32, divisor reg.GPVirtual) reg.GPVirtual {
	quotient := build.GP64()
	build.MOVL(operand.U32(dividend), reg.EAX)
	build.XORL(reg.EDX, reg.EDX)
	build.DIVL(divisor.As32())
	build.MOVL(reg.EAX, quotient.As32())
	return quotient
}

// choose returns the slot of the cell with the highest rank, or -1 if every
// cell is decided. A decided cell scores 0.
//
//	       15 ... 4          3 ... 0
//	[ weight ÷ candidates |  vector  ]
func choose() {
	build.TEXT("choose", build.NOSPLIT, "func(f, w *byte) int")
	f, w := frameArgument(), workspaceArgument()
	reciprocals := Load(Table("reciprocals", func(others int) int {
		if others == 0 {
			return 0
		}
		return 2 * 255 / (others + 1)
	}))
	best, vector := Zero(), Zero()
	for k := range cells {
		others := Add(CountBits(Load(f.cell(k))), Splat(-1))
		reciprocal := ShiftLeft(Shuffle(reciprocals, others), 8)
		score := MulHigh(AddClamped(w.weights.cell(k), Splat(baseWeight)), reciprocal)
		best = Max(best, Or(And(score, Splat(0xFFF0)), vector))
		vector = Add(vector, Splat(1))
	}

	build.Comment("The slot is 16 times the vector, plus the first lane with that rank.")
	highest := Reduce(best, Max)
	lane, slot := ByteMask(Equal(best, highest)), FirstLane(highest)
	build.BSFL(lane, lane)
	build.SHRL(operand.U8(1), lane)
	build.CMPQ(slot, operand.U8(cells))
	build.JB(operand.LabelRef("none"))
	build.ANDL(operand.U8(cells-1), slot.As32())
	build.SHLL(operand.U8(4), slot.As32())
	build.ADDL(lane, slot.As32())
	build.Store(slot, build.ReturnIndex(0))
	Return()

	build.Label("none")
	build.MOVQ(operand.I32(-1), slot)
	build.Store(slot, build.ReturnIndex(0))
	Return()
}

// branch takes a cell's lowest digit from its frame, and makes the next frame a
// copy in which the cell holds it instead. It stores whole vectors, because a
// load that follows a narrower store must wait for it.
func branch() {
	build.TEXT("branch", build.NOSPLIT, "func(f *byte, vector, lane int)")
	f, offset := frameArgument(), Argument("vector")
	build.IMUL3Q(operand.U32(Size), offset, offset)
	without, with := f.Idx(offset, 1), f.next().Idx(offset, 1)

	inBox := Equal(Broadcast(Argument("lane")), Constant("laneNumbers", func(i int) int { return i }))
	cell := Load(without)
	digit := And(cell, Sub(Zero(), cell), inBox)
	for k := range cells {
		Store(f.next().cell(k), AndNot(f.cell(k), digit))
	}
	Store(with, Or(AndNot(cell, inBox), digit))
	Store(without, Xor(cell, digit))
	Return()
}
