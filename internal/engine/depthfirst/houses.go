package depthfirst

import "math/bits"

// A tally has a number from 0 to 15 for each house, in four bits each. One subtraction
// then counts a lost place in all of a cell's houses, and a few more operations find
// every house that is down to one place.
type tally struct{ a, b, c uint64 }

const (
	housesPerWord = 16
	maxHouses     = 3 * housesPerWord

	eachHouse = 0x1111111111111111 // times a number, it repeats that in a word
)

// tallyOf returns 1 for one house, and 0 for the others.
func tallyOf(house int) tally {
	var words [3]uint64
	words[house/housesPerWord] = 1 << (4 * (house % housesPerWord))
	return tally{words[0], words[1], words[2]}
}

func (t tally) plus(u tally) tally  { return tally{t.a + u.a, t.b + u.b, t.c + u.c} }
func (t tally) minus(u tally) tally { return tally{t.a - u.a, t.b - u.b, t.c - u.c} }
func (t tally) or(u tally) tally    { return tally{t.a | u.a, t.b | u.b, t.c | u.c} }

// belowTwo returns 1 for each house of a word whose number is 0 or 1.
func belowTwo(word uint64) uint64 { return ^(word>>1 | word>>2 | word>>3) & eachHouse }

func belowFour(word uint64) uint64 { return ^(word>>2 | word>>3) & eachHouse }

// differing sets the lowest bit for each house whose numbers differ, and leaves the others anyhow.
func differing(word, other uint64) uint64 {
	word ^= other
	return word | word>>1 | word>>2 | word>>3
}

// twos returns the houses whose number is 2, as [Solver.requireIn] takes them.
func (t tally) twos() uint64 {
	isTwo := func(word uint64) uint64 { return ^differing(word, 2*eachHouse) & eachHouse }
	return isTwo(t.a) | isTwo(t.b)<<1 | isTwo(t.c)<<2
}

// checkHouses finds hidden singles, and digits with no place.
func (s *Solver) checkHouses(p *position) bool {
	changed := s.forHouses
	s.forHouses = 0
	s.forPointing |= changed
	for ; changed != 0; changed &= changed - 1 {
		d := changed.index()
		count, done := p.count[d], p.done[d]
		found := belowTwo(count.a)&^done.a | belowTwo(count.b)&^done.b<<1 | belowTwo(count.c)&^done.c<<2
		if found != 0 && !s.requireIn(p, d, found) {
			return false
		}
	}
	return true
}

// checkPointing looks at the houses in which a digit has lost places, and has few left.
func (s *Solver) checkPointing(p *position) bool {
	changed := s.forPointing
	s.forPointing = 0
	for ; changed != 0; changed &= changed - 1 {
		d := changed.index()
		count, done, before := p.count[d], p.done[d], p.pointed[d]
		p.pointed[d] = count
		found := belowFour(count.a)&differing(count.a, before.a)&^done.a |
			belowFour(count.b)&differing(count.b, before.b)&^done.b<<1 |
			belowFour(count.c)&differing(count.c, before.c)&^done.c<<2
		if !s.requireIn(p, d, found) {
			return false
		}
	}
	return true
}

// requireIn calls require for some houses. Bit 4i+w stands for house i of a tally's word w.
func (s *Solver) requireIn(p *position, d int, houses uint64) bool {
	for ; houses != 0; houses &= houses - 1 {
		if house := s.houses[bits.TrailingZeros64(houses)%64]; !s.require(p, d, house) {
			s.culprits = house
			return false
		}
	}
	return true
}
