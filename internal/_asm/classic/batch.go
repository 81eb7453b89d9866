package main

import (
	. "example.com/sudoku/internal/_asm/vector"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Sixteen at once: each lane is a position in some puzzle's search, and each
// cell is a vector. No lane ever looks at another.
//
//	lane        0    1    2   ...  15
//	r1c1      [ a  | b  | a' | ... | k ]
//	r1c2      [ a  | b  | a' | ... | k ]
//
// These offsets, in vectors, mirror the Go types lanes and laneBox.
const (
	boxRows    = 9
	boxColumns = 12
	boxVectors = 15

	lanesPuzzle   = 9 * boxVectors
	lanesProgress = lanesPuzzle + 1
	lanesBroken   = lanesPuzzle + 2
	lanesChoice   = lanesPuzzle + 3
	lanesScratch  = lanesPuzzle + 4 // nine laneBoxes
)

// Positions wait on a stack that has the same layout, but longer rows: one for
// each cell in reading order, then one for the puzzle's number.
const (
	stackRowBytes = 2 * 544
	stackPuzzle   = 81
)

func stackRow(stack operand.Mem, row int) operand.Mem { return stack.Offset(row * stackRowBytes) }

// cellOf returns the reading-order number of cell k of box b.
func cellOf(b, k int) int { return b/3*27 + b%3*3 + k/3*9 + k%3 }

func boxAt(lanes operand.Mem, b int) operand.Mem { return At(lanes, b*boxVectors) }

func cellsOf(box operand.Mem) func(int) operand.Mem {
	return func(k int) operand.Mem { return At(box, k) }
}

// Each box of a sweep sees what the boxes before it found. The first three
// share no line, nor do the next three, so their work overlaps in the processor.
var sweepOrder = [9]int{0, 4, 8, 1, 5, 6, 2, 3, 7}

// A visit is one turn of a loop over the boxes. Unrolled loops would overflow
// the processor's cache of decoded instructions.
type visit struct{ entry operand.Mem }

// The columns of the table that drives those loops.
const (
	visitBox    = iota // byte offset in lanes of the box,
	visitRight         // of its two neighbours in the band,
	visitLeft          //
	visitBelow         // and of the two in the stack
	visitAbove         //
	visitCorner        // the reading-order number of its first cell
	visitRows          // byte offset of that cell's row on the stack
	visitFields
)

var visits = func() operand.Mem {
	table := build.GLOBL("visits", build.RODATA|build.NOPTR)
	for i, b := range sweepOrder {
		const boxBytes = boxVectors * Size
		right, left := b/3*3+(b+1)%3, b/3*3+(b+2)%3
		for field, value := range [visitFields]int{
			b * boxBytes, right * boxBytes, left * boxBytes, (b + 3) % 9 * boxBytes, (b + 6) % 9 * boxBytes,
			cellOf(b, 0), cellOf(b, 0) * stackRowBytes,
		} {
			build.DATA(4*(i*visitFields+field), operand.U32(value))
		}
	}
	return table
}()

func (v visit) get(field int) reg.GPVirtual {
	value := build.GP64()
	build.MOVL(v.entry.Offset(4*field), value.As32())
	return value
}

// in returns base moved on by the offset in a field.
func (v visit) in(base operand.Mem, field int) operand.Mem {
	address := v.get(field)
	build.ADDQ(base.Base, address)
	return operand.Mem{Base: address, Disp: base.Disp}
}

func forEachBox(label string, body func(visit)) {
	entry, end := build.GP64(), build.GP64()
	build.LEAQ(visits, entry)
	build.LEAQ(visits.Offset(9*4*visitFields), end)
	build.Label(label)
	body(visit{operand.Mem{Base: entry}})
	build.ADDQ(operand.U8(4*visitFields), entry)
	build.CMPQ(entry, end)
	build.JB(operand.LabelRef(label))
}

// store writes the box and the digits of its lines.
func (x box) store(to operand.Mem) {
	for k := range x {
		Store(At(to, k), x[k])
	}
	for i := range 3 {
		Store(At(to, boxRows+i), x.line(across, i))
		Store(At(to, boxColumns+i), x.line(down, i))
	}
}

func storedLines(a, b operand.Mem, first int) neighbours {
	return func(i int) (Value, Value) { return At(a, first+i), At(b, first+i) }
}

func takeLanes() {
	build.TEXT("takeLanes", build.NOSPLIT, "func(l *byte, from *uint16)")
	lanes, stack := Pointer("l"), Pointer("from")
	forEachBox("box", func(v visit) {
		corner := v.in(stack, visitRows)
		x := loadBox(func(k int) operand.Mem { return stackRow(corner, cellOf(0, k)) })
		x.store(v.in(lanes, visitBox))
	})
	Store(At(lanes, lanesPuzzle), Load(stackRow(stack, stackPuzzle)))
	Store(At(lanes, lanesProgress), Zero())
	Store(At(lanes, lanesBroken), Zero())
	Return()
}

func sweepLanes() {
	build.TEXT("sweepLanes", build.NOSPLIT, "func(l *byte) (alive, finished, stuck uint32)")
	lanes := Pointer("l")
	progress, allBroken := Zero(), At(lanes, lanesBroken)
	forEachBox("box", func(v visit) {
		here := v.in(lanes, visitBox)
		x := loadBox(cellsOf(here))
		x.crossLines(across, storedLines(v.in(lanes, visitRight), v.in(lanes, visitLeft), boxRows))
		x.crossLines(down, storedLines(v.in(lanes, visitBelow), v.in(lanes, visitAbove), boxColumns))
		placed, broken := x.placeSingles(At(lanes, lanesScratch))
		build.VPADDW(placed, progress, progress)
		Store(allBroken, Or(broken, allBroken))
		x.store(here)
	})

	build.Comment("Placed digits are never lost, so their sum stands still only when none is new.")
	build.Store(laneMask(Equal(progress, At(lanes, lanesProgress))), build.Return("stuck"))
	build.Store(laneMask(Equal(progress, Splat(9*allDigits))), build.Return("finished"))
	build.Store(laneMask(Equal(allBroken, Splat(0))), build.Return("alive"))
	Store(At(lanes, lanesProgress), progress)
	Return()
}

// laneMask returns one bit for each lane of a comparison.
func laneMask(v Register) reg.GPVirtual {
	bytes, mask := build.XMM(), build.GP32()
	build.VEXTRACTI128(operand.U8(1), v, bytes)
	build.VPACKSSWB(bytes, v.AsX(), bytes)
	build.VPMOVMSKB(bytes, mask)
	return mask
}

// A pusher packs two subsets of the lanes onto the stack. A shuffle cannot
// cross the middle of a vector, so each half is packed and stored by itself.
// The junk that follows one part is overwritten by the next.
//
//	lanes     a b c d e f g h | i j k l m n o p
//	shuffled  b e f - - - - - | k p - - - - - -
//	stack     ... b e f k p - - - - - -
type pusher struct {
	lanes, stack operand.Mem
	shuffles     [2]Register
	starts       [4]reg.GPVirtual
}

// beginPush starts a function that pushes, and pushes the puzzle numbers.
func beginPush(name string) *pusher {
	build.TEXT(name, build.NOSPLIT, "func(l *byte, to *uint16, shuffles *[4][16]byte, starts *[4]int)")
	p := &pusher{lanes: Pointer("l"), stack: Pointer("to")}
	shuffles, starts := Pointer("shuffles"), Pointer("starts")
	p.shuffles = [2]Register{Load(At(shuffles, 0)), Load(At(shuffles, 1))}
	for i := range p.starts {
		p.starts[i] = build.GP64()
		build.MOVQ(starts.Offset(8*i), p.starts[i])
	}
	p.push(At(p.lanes, lanesPuzzle), stackRow(p.stack, stackPuzzle))
	return p
}

func (p *pusher) push(from, row operand.Mem) Register {
	v := Load(from)
	for i, shuffle := range p.shuffles {
		packed := Shuffle(v, shuffle)
		build.VMOVDQU(packed.AsX(), row.Idx(p.starts[2*i], 2))
		build.VEXTRACTI128(operand.U8(1), packed, row.Idx(p.starts[2*i+1], 2))
	}
	return v
}

// cells returns a function that pushes cell k of a box, and returns that cell.
func (p *pusher) cells(v visit) func(k int) Value {
	here, corner := v.in(p.lanes, visitBox), v.in(p.stack, visitRows)
	return func(k int) Value { return p.push(At(here, k), stackRow(corner, cellOf(0, k))) }
}

func pushLanes() {
	p := beginPush("pushLanes")
	forEachBox("box", func(v visit) {
		push := p.cells(v)
		for k := range 9 {
			push(k)
		}
	})
	Return()
}

// pushAndChoose does both jobs in one pass: pushing is mostly stores and
// choosing mostly arithmetic, so they overlap.
func pushAndChoose() {
	p := beginPush("pushAndChoose")
	lanes := p.lanes
	ranks := At(lanes, lanesScratch)

	forEachBox("count", func(v visit) {
		here := v.in(ranks, visitBox)
		rows, columns := rankCells(p.cells(v), cellsOf(here))
		for i := range 3 {
			Store(At(here, boxRows+i), rows[i])
			Store(At(here, boxColumns+i), columns[i])
		}
	})

	best := Load(Splat(-1))
	forEachBox("rank", func(v visit) {
		here := v.in(ranks, visitBox)
		band := storedLines(v.in(ranks, visitRight), v.in(ranks, visitLeft), boxRows)
		stack := storedLines(v.in(ranks, visitBelow), v.in(ranks, visitAbove), boxColumns)
		inBox := Add(At(here, boxRows), At(here, boxRows+1), At(here, boxRows+2))
		ofBox := lineRank(inBox, Broadcast(v.get(visitCorner)))
		var rows, columns [3]Register
		for i := range 3 {
			rows[i] = lineRank(Add(band(i)), Add(ofBox, Splat(9*i)))
			columns[i] = lineRank(Add(stack(i)), Splat(i))
		}
		Store(best, lowestRank(best, rows, columns, cellsOf(here)))
	})
	Store(At(lanes, lanesChoice), best)
	Return()
}
