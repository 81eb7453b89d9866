package main

import (
	"math/bits"

	. "example.com/sudoku/internal/_asm/vector"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// Sixteen lines of text become lanes, and back, sixteen characters at a time.
// A word is two characters, and one transpose does the rest:
//
//	text[0]  a0a1 a2a3 ... | i0i1 i2i3 ...        a0a1 b0b1 ... h0h1 | i0i1 ... p0p1
//	text[1]  b0b1 b2b3 ... | j0j1 j2j3 ...   <>   a2a3 b2b3 ... h2h3 | i2i3 ... p2p3
//
// The last block overlaps the one before, so nothing past a line is touched.
const lineBytes = 81

var blockStarts = []int{0, 16, 32, 48, 64, lineBytes - 16}

// candidatesOf is 0 for a character that is no cell, which kills its lane.
func candidatesOf(char int) int {
	switch {
	case char == '.' || char == '0':
		return allDigits
	case '1' <= char && char <= '9':
		return 1 << (char - '1')
	}
	return 0
}

func readLines() {
	build.TEXT("readLines", build.NOSPLIT, "func(to *uint16, lines *byte)")
	stack, lines := Pointer("to"), Pointer("lines")
	lowBytes := Table("lowCandidates", func(i int) int { return candidatesOf('.' + i) })
	highBytes := Table("highCandidates", func(i int) int { return candidatesOf('.'+i) >> 8 })
	done := 0
	for _, start := range blockStarts {
		var text [8]Register
		for i := range text {
			text[i] = build.YMM()
			build.VBROADCASTI128(lines.Offset(i*lineBytes+start), text[i])
			build.VINSERTI128(operand.U8(1), lines.Offset((i+8)*lineBytes+start), text[i], text[i])
		}
		for i, pair := range Transpose(text) {
			cell := start + 2*i
			if cell+1 < done {
				continue
			}
			// The clamped sum sets the top bit of any index outside the tables.
			build.VPSUBB(Splat('.'*0x0101), pair, pair)
			build.VPADDUSB(Splat(0x7070), pair, pair)
			low, high := Shuffle(lowBytes, pair), Shuffle(highBytes, pair)
			Store(stackRow(stack, cell), Or(And(low, Splat(0x00FF)), ShiftLeft(high, 8)))
			Store(stackRow(stack, cell+1), Or(ShiftRight(low, 8), And(high, Splat(0xFF00))))
		}
		done = start + 16
	}
	Return()
}

// Each single bit times deBruijn has different top four bits.
const deBruijn = 0x09AF

func writeLines() {
	build.TEXT("writeLines", build.NOSPLIT, "func(lines *byte, l *byte)")
	lines, lanes := Pointer("lines"), Pointer("l")
	digits := Table("digitOfHash", func(hash int) int {
		for bit := uint16(1); bit <= allDigits; bit <<= 1 {
			if int(bit*deBruijn>>12) == hash {
				return '1' + bits.TrailingZeros16(bit)
			}
		}
		return '.'
	})
	hash := func(cell int) Register {
		row, column := cell/9, cell%9
		box := boxAt(lanes, row/3*3+column/3)
		return ShiftRight(Mul(At(box, row%3*3+column%3), Splat(deBruijn)), 12)
	}
	for _, start := range blockStarts {
		var pairs [8]Register
		for i := range pairs {
			pairs[i] = Shuffle(digits, Or(hash(start+2*i), ShiftLeft(hash(start+2*i+1), 8)))
		}
		for i, text := range Transpose(pairs) {
			build.VMOVDQU(text.AsX(), lines.Offset(i*lineBytes+start))
			build.VEXTRACTI128(operand.U8(1), text, lines.Offset((i+8)*lineBytes+start))
		}
	}
	Return()
}
