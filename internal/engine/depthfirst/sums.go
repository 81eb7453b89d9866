package depthfirst

import (
	"slices"
	"sync"
)

// tight is how near its least or its most a part must be for that to be worth following up.
const tight = 5

// A sum says that its cells, each times the weight of its part, add up to a total.
type sum struct {
	cells, negative set
	total           int32
	parts           []part
	isCage          bool // it is one part, of weight 1
	unweighted      bool // every weight is 1 or -1
}

// A part is cells of a sum that have one weight, and all differ.
type part struct {
	cells  set
	weight int
}

func (s sum) equals(t sum) bool { return s.total == t.total && slices.Equal(s.parts, t.parts) }

// checkSums returns as soon as some cell has one digit left.
func (s *Solver) checkSums(p *position) bool {
	for !s.dueSums.isEmpty() && s.singles.isEmpty() {
		i := s.dueSums.first()
		if sum := &s.sums[i]; !s.checkSum(p, sum, int(p.owed[i])) {
			s.culprits = sum.cells
			return false
		}
		s.dueSums = s.dueSums.andNot(only[i])
	}
	return true
}

func (s *Solver) checkSum(p *position, sum *sum, owed int) bool {
	open := sum.cells.and(p.open)
	switch n := open.len(); {
	case n == 0:
		return owed == 0
	case n > 3 && sum.isCage:
		return s.checkCage(p, open, owed)
	case n == 1 || !sum.unweighted || n > 3:
		return s.checkParts(p, sum, owed)
	case n == 2:
		return s.checkTwo(p, sum, open, owed)
	}
	return s.checkThree(p, sum, open, owed)
}

// solveTwo returns the digits of two cells that can make a total. A cell that is
// negated counts against it.
func solveTwo(a, b digits, negateA, negateB, differ bool, total int) (digits, digits) {
	if negateA {
		total = -total
	}
	if negateA != negateB { // so a - b is the total
		if differ && total == 0 {
			return 0, 0
		}
		a &= b.plus(total)
		return a, a.plus(-total)
	}
	if differ && total%2 == 0 {
		a &^= digits(1).plus(total/2 - 1)
	}
	a &= b.reversed().plus(total - 10)
	return a, a.reversed().plus(total - 10)
}

func (s *Solver) checkTwo(p *position, sum *sum, open set, owed int) bool {
	a, b := open.first(), open.rest().first()
	differ := s.peers[a].has(b)
	forA, forB := solveTwo(p.cells[a], p.cells[b], sum.negative.has(a), sum.negative.has(b), differ, owed)
	if !s.keep(p, a, forA) || !s.keep(p, b, forB) {
		return false
	}
	if both := forA | forB; differ && both.len() == 2 { // a naked pair
		return s.requireAll(p, both, open)
	}
	return true
}

func (s *Solver) checkThree(p *position, sum *sum, open set, owed int) bool {
	a, b, c := open.first(), open.rest().first(), open.rest().rest().first()
	if p.cells[b].len() < p.cells[a].len() {
		a, b = b, a
	}
	if p.cells[c].len() < p.cells[a].len() {
		a, c = c, a
	}
	var clashB, clashC digits
	if s.peers[a].has(b) {
		clashB = allDigits
	}
	if s.peers[a].has(c) {
		clashC = allDigits
	}
	weight := 1
	if sum.negative.has(a) {
		weight = -1
	}
	negateB, negateC, differ := sum.negative.has(b), sum.negative.has(c), s.peers[b].has(c)
	var forA, forB, forC digits
	required := allDigits
	for untried := p.cells[a]; untried != 0; untried &= untried - 1 {
		digit := untried.lowest()
		inB, inC := p.cells[b]&^(digit&clashB), p.cells[c]&^(digit&clashC)
		inB, inC = solveTwo(inB, inC, negateB, negateC, differ, owed-weight*(digit.index()+1))
		if inB == 0 {
			continue
		}
		forA |= digit
		forB |= inB
		forC |= inC
		if both := inB | inC; inB.isSingle() || differ && both.len() == 2 {
			digit |= both
		}
		required &= digit
	}
	return s.keep(p, a, forA) && s.keep(p, b, forB) && s.keep(p, c, forC) && s.requireAll(p, required, open)
}

func (s *Solver) requireAll(p *position, required digits, cells set) bool {
	for ; required != 0; required &= required - 1 {
		if !s.require(p, required.index(), cells) {
			return false
		}
	}
	return true
}

// bounds describes the open cells of a part.
type bounds struct {
	open        set
	count       int
	union       digits
	lows, highs digits // the least and the greatest different digits that they can hold; highs is reversed
	least, most int    // the totals of those
}

// nextFree adds to a set the lowest digit that it lacks, from the lowest of some others up.
func nextFree(taken, from digits) digits { return taken | (taken + from.lowest()) }

// measure finds the bounds of some open cells that all differ. It reports false if they
// have too few digits.
func (b *bounds) measure(p *position, open set) bool {
	var union, lows, highs digits
	for cells := open; !cells.isEmpty(); cells = cells.rest() {
		d := p.cells[cells.first()]
		union |= d
		lows = nextFree(lows, d)
		highs = nextFree(highs, d.reversed())
	}
	count := lows.len()
	*b = bounds{open, count, union, lows, highs, lows.total(), 10*count - highs.total()}
	return lows|highs <= allDigits
}

func (s *Solver) checkParts(p *position, sum *sum, owed int) bool {
	above, below := owed, -owed // the room above the least total, and below the most
	all := s.bounds[:len(sum.parts)]
	for i, part := range sum.parts {
		b := &all[i]
		if !b.measure(p, part.cells.and(p.open)) {
			return false
		}
		above -= min(part.weight*b.least, part.weight*b.most)
		below += max(part.weight*b.least, part.weight*b.most)
	}
	if above < 0 || below < 0 {
		return false
	}
	for i, part := range sum.parts {
		rise, fall := above, below // how far the part can be from its least, and its most
		switch {
		case part.weight == -1:
			rise, fall = below, above
		case part.weight < 0:
			rise, fall = below/-part.weight, above/-part.weight
		case part.weight > 1:
			rise, fall = above/part.weight, below/part.weight
		}
		if b := &all[i]; min(rise, fall) < min(b.most-b.least, tight) && !s.checkPart(p, b, rise, fall) {
			return false
		}
	}
	return true
}

func (s *Solver) checkCage(p *position, open set, owed int) bool {
	b := &s.bounds[0]
	if !b.measure(p, open) || owed < b.least || owed > b.most {
		return false
	}
	c := s.combinations[b.count][owed][b.union&allDigits]
	return s.narrow(p, b, c.possible, owed-b.least, b.most-owed) && s.requireAll(p, allDigits&^c.optional, open)
}

// narrow leaves a part only some digits, and of those only the ones with which it can be
// within so much of its least total, and so much of its most.
func (s *Solver) narrow(p *position, b *bounds, possible digits, rise, fall int) bool {
	if possible == b.union && min(rise, fall) >= tight {
		return true
	}
	rise, fall = min(rise, maxDigit), min(fall, maxDigit)
	for cells := b.open; !cells.isEmpty(); cells = cells.rest() {
		cell := cells.first()
		d := p.cells[cell]
		if !s.keep(p, cell, possible&ceiling(d, b.lows, rise)&ceiling(d.reversed(), b.highs, fall).reversed()) {
			return false
		}
	}
	return true
}

// ceiling returns the digits that a cell can hold, if its part can be only so much
// above its least. Without the cell, the least would drop by at most the end of the run
// of lows that starts at the cell's lowest digit.
func ceiling(cell, lows digits, rise int) digits {
	pastRun := (lows + cell.lowest()) &^ lows
	return digits(uint32(pastRun)<<(rise&15) - 1)
}

func (s *Solver) checkPart(p *position, b *bounds, rise, fall int) bool {
	var possible digits
	required := allDigits
	byTotal := &s.combinations[b.count]
	for total := max(b.least, b.most-fall); total <= min(b.most, b.least+rise); total++ {
		c := byTotal[total][b.union&allDigits]
		possible |= c.possible
		required &^= c.optional
		if possible == b.union && required == 0 {
			break
		}
	}
	return s.narrow(p, b, possible, rise, fall) && s.requireAll(p, required, b.open)
}

// A combinationTable tells of the sets of digits that have a size and a total, and lie
// within some others: which digits are in any, and which are missing from any.
type combinationTable [maxDigit + 1][46][allDigits + 1]struct{ possible, optional digits }

var combinations = sync.OnceValue(func() *combinationTable {
	table := new(combinationTable)
	for within := range allDigits + 1 {
		for c := within; c != 0; c = (c - 1) & within {
			entry := &table[c.len()][c.total()][within]
			entry.possible |= c
			entry.optional |= allDigits &^ c
		}
	}
	return table
})
