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

type trio struct {
	cells   [9]uint32
	rows    [3]uint32 // the digits that each row of a box can hold
	columns [3]uint32
}

// A portableFrame's slot is 16*(4*trio + field) + k, for cell k of a box.
type portableFrame [3]trio

type portableFrames [maxDepth]portableFrame

// nonZero returns allDigits in each field of v that is not 0.
func nonZero(v uint32) uint32 {
	carries := (v + full) & guards
	return carries - carries>>9
}

// fromNext and fromLast bring each field the one after or before it. They leave
// junk above the fields.
func fromNext(v uint32) uint32 { return v>>fieldBits | v<<(2*fieldBits) }
func fromLast(v uint32) uint32 { return v<<fieldBits | v>>(2*fieldBits) }

func inTwo(a, b, c uint32) uint32 { return a&b | (a|b)&c }

// hiddenSingle keeps only a digit that has no other place, if a cell has one.
func hiddenSingle(cell, twice uint32) uint32 { return cell &^ (twice & nonZero(cell&^twice)) }

// sweep applies the rule to a trio. It returns the digits placed in it, and a
// word that is not 0 if there is a contradiction.
func (t *trio) sweep(next, last *trio) (placed, broken uint32) {
	a, b := &next.rows, &last.rows
	row0, row1, row2 := a[1]&b[2]|a[2]&b[1], a[2]&b[0]|a[0]&b[2], a[0]&b[1]|a[1]&b[0]

	a0, a1, a2 := fromLast(next.columns[0]), fromLast(next.columns[1]), fromLast(next.columns[2])
	b0, b1, b2 := fromNext(last.columns[0]), fromNext(last.columns[1]), fromNext(last.columns[2])
	column0, column1, column2 := a1&b2|a2&b1, a2&b0|a0&b2, a0&b1|a1&b0

	x := &t.cells
	x0, x1, x2 := x[0]&row0&column0, x[1]&row0&column1, x[2]&row0&column2
	x3, x4, x5 := x[3]&row1&column0, x[4]&row1&column1, x[5]&row1&column2
	x6, x7, x8 := x[6]&row2&column0, x[7]&row2&column1, x[8]&row2&column2
	twice := inTwo(x0|x1|x2, x3|x4|x5, x6|x7|x8) | inTwo(x0|x3|x6, x1|x4|x7, x2|x5|x8)
	x[0], x[1], x[2], x[3], x[4], x[5], x[6], x[7], x[8] = x0, x1, x2, x3, x4, x5, x6, x7, x8

	var singles [9]uint32
	var sum, borrows uint32
	place := func(k int) {
		cell := hiddenSingle(x[k], twice)
		less := cell - ones
		single := cell &^ nonZero(cell&less)
		x[k], singles[k] = cell, single
		placed, sum, borrows = placed|single, sum+single, borrows|less
	}
	place(0)
	place(1)
	place(2)
	place(3)
	place(4)
	place(5)
	place(6)
	place(7)
	place(8)

	open := ^placed
	x0, x1, x2 = x[0]&open|singles[0], x[1]&open|singles[1], x[2]&open|singles[2]
	x3, x4, x5 = x[3]&open|singles[3], x[4]&open|singles[4], x[5]&open|singles[5]
	x6, x7, x8 = x[6]&open|singles[6], x[7]&open|singles[7], x[8]&open|singles[8]
	x[0], x[1], x[2], x[3], x[4], x[5], x[6], x[7], x[8] = x0, x1, x2, x3, x4, x5, x6, x7, x8
	t.sumLines()
	return placed, borrows&guards | (placed | twice ^ full) | (sum ^ placed)
}

func (t *trio) sumLines() {
	x := &t.cells
	t.rows[0], t.rows[1], t.rows[2] = x[0]|x[1]|x[2], x[3]|x[4]|x[5], x[6]|x[7]|x[8]
	t.columns[0], t.columns[1], t.columns[2] = x[0]|x[3]|x[6], x[1]|x[4]|x[7], x[2]|x[5]|x[8]
}

func (p *portableFrames) settle(depth int) int {
	f := &p[depth]
	placed := [3]uint32{guards, guards, guards}
	t, next, last := 0, 1, 2
	for quiet := 0; quiet < 3; t, next, last = next, last, t {
		now, broken := f[t].sweep(&f[next], &f[last])
		if broken != 0 {
			return dead
		}
		quiet++
		if now != placed[t] {
			placed[t], quiet = now, 1
		}
	}
	if placed[0]&placed[1]&placed[2] == full {
		return solved
	}
	return f.choose()
}

// choose returns the slot with the fewest candidates, counting to four, and
// then the most unsolved peers.
func (f *portableFrame) choose() int {
	var unsolved [3]trio // 1 in the field of each unsolved cell, and sums of those
	var tiers [3][3]uint32
	for t := range f {
		u := &unsolved[t]
		var pairs, triples, all uint32
		for k, cell := range &f[t].cells {
			second := cell & (cell - ones)
			third := second & (second | guards - ones)
			fourth := third & (third | guards - ones)
			two, three, four := (second+full)>>9&ones, (third+full)>>9&ones, (fourth+full)>>9&ones
			u.cells[k] = two
			pairs, triples, all = pairs|(two^three)<<k, triples|(three^four)<<k, all|two<<k
		}
		tiers[0][t], tiers[1][t], tiers[2][t] = pairs, triples, all
		x := &u.cells
		u.rows[0], u.rows[1], u.rows[2] = x[0]+x[1]+x[2], x[3]+x[4]+x[5], x[6]+x[7]+x[8]
		u.columns[0], u.columns[1], u.columns[2] = x[0]+x[3]+x[6], x[1]+x[4]+x[7], x[2]+x[5]+x[8]
	}

	tier := 0
	for tier < 2 && tiers[tier] == [3]uint32{} {
		tier++
	}
	best := uint32(0)
	for t := range 3 {
		u, next, last := &unsolved[t], &unsolved[(t+1)%3], &unsolved[(t+2)%3]
		inBox := u.rows[0] + u.rows[1] + u.rows[2]
		for set := tiers[tier][t]; set != 0; set &= set - 1 {
			bit := uint32(bits.TrailingZeros32(set))
			field, k := bit/fieldBits, bit%fieldBits
			r, c := k/3, k%3
			peers := inBox + next.rows[r%3] + last.rows[r%3] + fromLast(next.columns[c]) + fromNext(last.columns[c])
			best = max(best, peers>>(bit-k)&allDigits<<8|16*(4*uint32(t)+field)+k)
		}
	}
	return int(best & 0xFF)
}

func (p *portableFrames) fork(depth, slot int) {
	t, shift, k := slot>>6, slot>>4&3*fieldBits, slot&15
	p[depth+1] = p[depth]
	without, with := &p[depth][t], &p[depth+1][t]

	digits := without.cells[k] & (allDigits << shift)
	rest := digits & (digits - 1)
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

// corners returns the candidates from the first cell of each box of a trio on.
func corners(c *Candidates, t int) (a, b, d *[21]uint16) {
	return (*[21]uint16)(c[3*t:]), (*[21]uint16)(c[27+(t+1)%3*3:]), (*[21]uint16)(c[54+(t+2)%3*3:])
}

var offsetInBox = [9]uint8{0, 1, 2, 9, 10, 11, 18, 19, 20}

func (p *portableFrames) load(depth int, c *Candidates) {
	for t := range 3 {
		to := &p[depth][t]
		top, middle, bottom := corners(c, t)
		for k, i := range offsetInBox {
			to.cells[k] = uint32(top[i]) | uint32(middle[i])<<fieldBits | uint32(bottom[i])<<(2*fieldBits)
		}
		to.sumLines()
	}
}

func (p *portableFrames) unload(depth int, c *Candidates) {
	for t := range 3 {
		top, middle, bottom := corners(c, t)
		for k, i := range offsetInBox {
			cell := p[depth][t].cells[k]
			top[i], middle[i], bottom[i] = uint16(cell&allDigits), uint16(cell>>fieldBits&allDigits), uint16(cell>>(2*fieldBits))
		}
	}
}

func (p *portableFrames) summarize(depth int, key *summary) int {
	*key = summary{}
	var open [3]uint32 // bit k of a field is set if cell k is unsolved
	for t := range open {
		for k, cell := range &p[depth][t].cells {
			unsolved := nonZero(cell & (cell - ones))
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
