package main

import (
	. "example.com/sudoku/internal/engine/_asm/vector"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

const allDigits = 0xFFFF

// A direction tells which cells of a box make up each of its four lines, and
// how many lanes away is the next box that those lines run through.
type direction struct {
	cells   [4][4]int
	nextBox int
}

var (
	across = direction{[4][4]int{{0, 1, 2, 3}, {4, 5, 6, 7}, {8, 9, 10, 11}, {12, 13, 14, 15}}, 1}
	down   = direction{[4][4]int{{0, 4, 8, 12}, {1, 5, 9, 13}, {2, 6, 10, 14}, {3, 7, 11, 15}}, 4}
)

// lines holds the digits that each row of a box, or each column, can take.
type lines [4]Register

// include adds the candidates of a cell to line i.
func (l *lines) include(i int, cell Register) {
	if l[i] != nil {
		cell = Or(l[i], cell)
	}
	l[i] = cell
}

// inTwo returns the digits that two or more of the lines can take.
func (l lines) inTwo() Register {
	return Or(And(Or(l[0], l[1]), Or(l[2], l[3])), And(l[0], l[1]), And(l[2], l[3]))
}

// cross keeps a digit in a line only if the three other boxes of the band or
// stack can take it in the other three lines, one each. This one test removes a
// placed digit from its row or column, and finds pointing and claiming too.
//
// The boxes work in pairs, so that each pair's part is computed once:
//
//	            own     partner  |   other pair
//	line k    5 5 5 5   . . . .  |  . . . .  . . . .
//	line m    . . . .   5 5 5 5  |  . . . .  . . . .
//	line i    . . . .   . . . .  |  5 5 5 5  . . . .    or the other
//	line j    . . . .   . . . .  |  . . . .  5 5 5 5    way round
func (l lines) cross(d direction) lines {
	var partner, allowed lines
	for i := range l {
		partner[i] = Exchange(l[i], d.nextBox)
	}
	splits := [6][4]int{{0, 1, 2, 3}, {2, 3, 0, 1}, {0, 2, 1, 3}, {1, 3, 0, 2}, {0, 3, 1, 2}, {1, 2, 0, 3}}
	for _, split := range splits {
		i, j, k, m := split[0], split[1], split[2], split[3]
		ownPair := Or(And(l[i], partner[j]), And(l[j], partner[i]))
		otherPair := Exchange(ownPair, 2*d.nextBox)
		allowed.include(k, And(partner[m], otherPair))
		allowed.include(m, And(partner[k], otherPair))
	}
	for i := range l {
		l[i] = And(l[i], allowed[i])
	}
	return l
}

// hiddenQuads leaves a line only the digits that fit in no other, if there are
// four of them. If there are more, it leaves none.
func (l lines) hiddenQuads() lines {
	shared := l.inTwo()
	for i := range l {
		count := CountBits(AndNot(l[i], shared))
		l[i] = AndNot(l[i], Or(And(Greater(count, Splat(3)), shared), Greater(count, Splat(4))))
	}
	return l
}

// nakedQuads takes the digits of a line that has only four from the other lines.
func (l lines) nakedQuads() lines {
	var quad lines
	for i := range l {
		quad[i] = AndNot(l[i], Greater(CountBits(l[i]), Splat(4)))
	}
	taken := Or(quad[0], quad[1], quad[2], quad[3])
	for i := range l {
		l[i] = Or(AndNot(l[i], taken), quad[i])
	}
	return l
}

// narrow applies the three rules for lines.
func (l lines) narrow(d direction) lines { return l.cross(d).hiddenQuads().nakedQuads() }

// lines returns the digits that each line of the boxes can take.
func (f frame) lines(d direction) (l lines) {
	for i, k := range d.cells {
		l[i] = Or(f.cell(k[0]), f.cell(k[1]), f.cell(k[2]), f.cell(k[3]))
	}
	return l
}

// restrict stores the cells of another frame, less the digits that their lines
// cannot take. It returns the new lines of the other direction.
func (f frame) restrict(from frame, d direction, l lines) (crossing lines) {
	for i := range l {
		for j, k := range d.cells[i] {
			cell := And(l[i], from.cell(k))
			Store(f.cell(k), cell)
			crossing.include(j, cell)
		}
	}
	return crossing
}

// single returns a cell that has one candidate, and 0 for any other.
func single(cell Register) Register {
	// With b the lowest bit, this is max(2b - cell, 0).
	less := Add(cell, Splat(-1))
	return SubClamped(Xor(cell, less), less)
}

// findSingles finds the draft's hidden and naked singles, given the digits that
// have several places in their box. It returns the digits now placed, and a
// vector that is not zero where the box has no solution.
func (w workspace) findSingles(twice Register) (placed, broken Register) {
	zero := Zero()
	placed, sum, least := zero, zero, Load(Splat(allDigits))
	for k := range cells {
		cell := Load(w.draft.cell(k))
		hidden := AndNot(cell, twice)
		cell = Or(hidden, And(cell, Equal(hidden, zero)))
		Store(w.draft.cell(k), cell)

		digit := single(cell)
		Store(w.singles.cell(k), digit)
		placed, sum, least = Or(placed, digit), AddClamped(sum, digit), Min(least, cell)
	}
	build.Comment("Contradictions: an empty cell, a digit with no place, a digit placed twice.")
	return placed, Or(Equal(least, zero), Xor(Or(placed, twice), Splat(allDigits)), Xor(sum, placed))
}

// propagate sweeps until a sweep places nothing. Each sweep works on a draft, so a
// dead frame keeps its last state without a contradiction, which bumpWeights needs.
func propagate() {
	const stalled, dead, solved = 0, 1, 2 // as the Go type status

	build.TEXT("propagate", build.NOSPLIT, "func(f, w *byte) int")
	f, w := frameArgument(), workspaceArgument()
	for k := range cells {
		Store(w.start.cell(k), Load(f.cell(k)))
	}
	placedBefore := w.singles.next().cell(0)
	Store(placedBefore, Zero())

	build.Label("sweep")
	build.Comment("Rows.")
	rows := f.lines(across).narrow(across)
	columns := w.draft.restrict(f, across, rows)
	build.Comment("Columns.")
	columns = columns.narrow(down)
	rows = w.draft.restrict(w.draft, down, columns)
	build.Comment("Singles.")
	placed, broken := w.findSingles(Or(rows.inTwo(), columns.inTwo()))
	jumpIfAny(broken, "dead")

	build.Comment("Each single takes its digit from the rest of its box.")
	for k := range cells {
		Store(f.cell(k), Or(AndNot(w.draft.cell(k), placed), w.singles.cell(k)))
	}
	news := Xor(placed, placedBefore)
	Store(placedBefore, placed)
	jumpIfAny(news, "sweep")
	jumpIfAny(Xor(placed, Splat(allDigits)), "stalled")
	returnStatus(solved)

	build.Label("dead")
	returnStatus(dead)

	build.Label("stalled")
	returnStatus(stalled)
}

func jumpIfAny(v Register, label string) {
	build.VPTEST(v, v)
	build.JNZ(operand.LabelRef(label))
}

func returnStatus(status uint32) {
	result := build.GP64()
	build.MOVL(operand.U32(status), result.As32())
	build.Store(result, build.ReturnIndex(0))
	Return()
}
