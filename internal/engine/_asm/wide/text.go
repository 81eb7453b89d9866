package main

import (
	"example.com/sudoku/internal/engine/_asm/vector"
	. "example.com/sudoku/internal/engine/_asm/vector512"
	"github.com/mmcloughlin/avo/build"
)

// writeWide turns the first eighty cells of solved lanes into text, sixteen at a
// time. A word is two characters, and after a transpose each 128 bits belong to
// one lane: vector i has lanes i, i+8, i+16 and i+24.
func writeWide() {
	build.TEXT("writeWide", build.NOSPLIT, "func(l *byte)")
	lanes := vector.Pointer("l")
	cell := func(n int) Value {
		row, column := n/9, n%9
		return At(lanes, (row/3*3+column/3)*boxVectors+row%3*3+column%3)
	}
	minusOnes, firstDigits := Splat(-0x0101), Splat('1'*0x0101)
	for block := range 5 {
		var pairs [8]Register
		for i := range pairs {
			// The bits below a cell's own fit in a byte, and are one fewer than its digit.
			n := 16*block + 2*i
			below := Add(Add(ShiftLeft(cell(n+1), 8), cell(n)), minusOnes)
			pairs[i] = Add(Apply(build.VPOPCNTB, below), firstDigits)
		}
		for i, text := range vector.Transpose(pairs) {
			Store(At(lanes, lanesText+8*block+i), text)
		}
	}
	vector.Return()
}
