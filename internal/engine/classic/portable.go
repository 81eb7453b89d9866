package classic

import "math/bits"

// The portable form works on three boxes at once, in the 10-bit fields of a
// word. The boxes of a trio share no line, and the field is the band:
//
//	trio      stack 0  1  2
//	field 0         0  1  2
//	field 1         2  0  1
//	field 2         1  2  0
//
// So a box's neighbours are in the other two trios: those in its band in the
// same field, and those in its stack one field round. The tenth bit of a field
// is a guard that catches carries.
const (
	fieldBits = 10
	ones      = 1 | 1<<fieldBits | 1<<(2*fieldBits)
	full      = allDigits * ones
	guards    = ones << 9
)

// A trio is three boxes that share no line.
type trio struct {
	cells   [9]uint32
	rows    [3]uint32 // the digits that each row of a box can hold
	columns [3]uint32
	placed  uint32
	settled bool // the last sweep placed nothing, and nothing has changed since
}

// A portableFrame's slot is 16*(4*trio + field) + k, for cell k of a box.
type portableFrame [3]trio

type portableFrames [maxDepth]portableFrame

// A pair is two such words, for steps that treat every cell alike.
type pair uint64

const both pair = 1<<32 | 1

func pairOf(low, high uint32) pair { return pair(low) | pair(high)<<32 }

func (p pair) halves() (low, high uint32) { return uint32(p), uint32(p >> 32) }

// isSet returns 1 in each field that is not 0.
func (p pair) isSet() pair { return (p + full*both) >> 9 & (ones * both) }

// isZero returns allDigits in each field that is 0, and a lone guard bit in the others.
func (p pair) isZero() pair { return p.isSet() + full*both }

func (p pair) dropLowest() pair { return p & (p | guards*both - ones*both) }

// fromNext and fromLast bring each field the one after or before it. They leave
// junk above the fields.
func fromNext(v uint32) uint32 { return v>>fieldBits | v<<(2*fieldBits) }
func fromLast(v uint32) uint32 { return v<<fieldBits | v>>(2*fieldBits) }

// inTwo returns the bits that are in at least two of three words.
func inTwo(a, b, c uint32) uint32 { return a&b | (a|b)&c }

// sweep applies the rule to a trio, and reports false on a contradiction. It is
// unrolled because the compiler keeps only scalars in registers.
func (t *trio) sweep(next, last *trio) bool {
	// A digit may stay in a line if the neighbouring boxes can take it in the other two.
	a, b := &next.rows, &last.rows
	row0 := a[1]&b[2] | a[2]&b[1]
	row1 := a[2]&b[0] | a[0]&b[2]
	row2 := a[0]&b[1] | a[1]&b[0]

	a0, a1, a2 := fromLast(next.columns[0]), fromLast(next.columns[1]), fromLast(next.columns[2])
	b0, b1, b2 := fromNext(last.columns[0]), fromNext(last.columns[1]), fromNext(last.columns[2])
	column0 := a1&b2 | a2&b1
	column1 := a2&b0 | a0&b2
	column2 := a0&b1 | a1&b0

	if t.settled && t.rows[0]&^row0|t.rows[1]&^row1|t.rows[2]&^row2|
		t.columns[0]&^column0|t.columns[1]&^column1|t.columns[2]&^column2 == 0 {
		return true
	}

	x := &t.cells
	x0, x1, x2 := x[0]&row0&column0, x[1]&row0&column1, x[2]&row0&column2
	x3, x4, x5 := x[3]&row1&column0, x[4]&row1&column1, x[5]&row1&column2
	x6, x7, x8 := x[6]&row2&column0, x[7]&row2&column1, x[8]&row2&column2
	twice := inTwo(x0|x1|x2, x3|x4|x5, x6|x7|x8) | inTwo(x0|x3|x6, x1|x4|x7, x2|x5|x8)

	// Hidden singles, then naked ones. Subtracting from an empty cell borrows from its
	// guard, and a digit placed twice makes the sum of the singles differ from their OR.
	once := pair(twice^full) * both
	var singles, sums, borrows pair
	place := func(cells pair) (_, single pair) {
		hidden := cells & once
		cells = cells&hidden.isZero() | hidden
		less := cells - ones*both
		single = cells & (cells & less).isZero()
		singles |= single
		sums += single
		borrows |= less
		return cells, single
	}
	p4, s4 := place(pair(x8))
	borrows = pair(uint32(borrows)) // the ninth cell has no partner
	p0, s0 := place(pairOf(x0, x1))
	p1, s1 := place(pairOf(x2, x3))
	p2, s2 := place(pairOf(x4, x5))
	p3, s3 := place(pairOf(x6, x7))

	placed, sum := uint32(singles|singles>>32), uint32(sums+sums>>32)
	if borrows&(guards*both) != 0 || placed|twice != full || sum != placed {
		return false
	}
	t.placed, t.settled = placed, placed == t.placed

	// The other cells lose the placed digits.
	open := pair(^placed) * both
	x0, x1 = (p0&open | s0).halves()
	x2, x3 = (p1&open | s1).halves()
	x4, x5 = (p2&open | s2).halves()
	x6, x7 = (p3&open | s3).halves()
	x8 = uint32(p4&open | s4)
	x[0], x[1], x[2], x[3], x[4], x[5], x[6], x[7], x[8] = x0, x1, x2, x3, x4, x5, x6, x7, x8
	t.sumLines()
	return true
}

// sumLines brings rows and columns up to date with cells.
func (t *trio) sumLines() {
	x := &t.cells
	t.rows[0], t.rows[1], t.rows[2] = x[0]|x[1]|x[2], x[3]|x[4]|x[5], x[6]|x[7]|x[8]
	t.columns[0], t.columns[1], t.columns[2] = x[0]|x[3]|x[6], x[1]|x[4]|x[7], x[2]|x[5]|x[8]
}

func (p *portableFrames) propagate(depth int) status {
	f := &p[depth]
	t, next, last := &f[0], &f[1], &f[2]
	for quiet := 0; quiet < 3; t, next, last = next, last, t {
		if !t.sweep(next, last) {
			return dead
		}
		quiet++
		if !t.settled {
			quiet = 0
		}
	}
	if t.placed&next.placed&last.placed == full {
		return solved
	}
	return stalled
}

func (p *portableFrames) branch(depth, slot int) {
	t, k := slot>>6, slot&15
	shift := slot >> 4 & 3 * fieldBits
	p[depth+1] = p[depth]
	without, with := &p[depth][t], &p[depth+1][t]

	digits := without.cells[k] & (allDigits << shift)
	rest := digits & (digits - 1)
	with.settled, without.settled = false, false
	with.cells[k] ^= rest
	with.clearBox(k, digits^rest)
	without.cells[k] ^= digits ^ rest
	if rest&(rest-1) == 0 {
		without.clearBox(k, rest)
	}
}

// clearBox takes a digit from all cells of its box but cell k.
func (t *trio) clearBox(k int, digit uint32) {
	for i := range t.cells {
		t.cells[i] &^= digit
	}
	t.cells[k] |= digit
	t.sumLines()
}

func (p *portableFrames) summarize(depth int, key *summary) int {
	*key = summary{}
	var open [3]uint32 // bit k of a field is set if cell k is unsolved
	for t := range open {
		for k, cell := range &p[depth][t].cells {
			unsolved := uint32(pair(cell).dropLowest().isSet()) * allDigits
			key[(9*t+k)/2] |= uint64(cell&unsolved) << ((t + k) % 2 * 32)
			open[t] |= unsolved & (ones << k)
		}
	}
	for b := 0; ; b++ {
		field, t := b/3, (b%3+3-b/3)%3
		if cells := open[t] >> (field * fieldBits) & allDigits; cells != 0 {
			return 16*(4*t+field) + bits.TrailingZeros32(cells)
		}
	}
}
