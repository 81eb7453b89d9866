package depthfirst

import "math/bits"

// digits is a set of them. Bit 0 is the digit 1.
type digits uint16

const allDigits digits = 1<<maxDigit - 1

func (d digits) lowest() digits { return d & -d }

// isSingle is also true of the empty set.
func (d digits) isSingle() bool { return d&(d-1) == 0 }

// index returns one less than the lowest digit.
func (d digits) index() int { return bits.TrailingZeros16(uint16(d)) }

func (d digits) len() int { return int(digitTable[d&allDigits].len) }

func (d digits) total() int { return int(digitTable[d&allDigits].total) }

// reversed returns the set with 10-d for each digit d.
func (d digits) reversed() digits { return digitTable[d&allDigits].reversed }

// plus returns the set with n added to each digit, less those that leave the range.
func (d digits) plus(n int) digits {
	const room = 16 // so that one shift serves for either sign
	return digits(uint64(d)<<uint(n+room)>>room) & allDigits
}

var digitTable = func() (table [allDigits + 1]struct {
	reversed   digits
	len, total uint8
},
) {
	for d := digits(1); d <= allDigits; d++ {
		rest := table[d&(d-1)]
		table[d].reversed = rest.reversed | 1<<(maxDigit-1-d.index())
		table[d].len = rest.len + 1
		table[d].total = rest.total + uint8(d.index()+1)
	}
	return table
}()

// A set holds numbers below 128: those of cells, or of sums.
type set struct{ low, high uint64 }

const setSize = 128

func setOf(members ...int) (s set) {
	for _, member := range members {
		s = s.or(only[member])
	}
	return s
}

// only has the set of each number alone.
var only = func() (sets [setSize]set) {
	for i := range 64 {
		sets[i].low, sets[64+i].high = 1<<i, 1<<i
	}
	return sets
}()

func (s set) or(t set) set     { return set{s.low | t.low, s.high | t.high} }
func (s set) and(t set) set    { return set{s.low & t.low, s.high & t.high} }
func (s set) andNot(t set) set { return set{s.low &^ t.low, s.high &^ t.high} }
func (s set) isEmpty() bool    { return s.low|s.high == 0 }
func (s set) has(i int) bool   { return !s.and(only[i%setSize]).isEmpty() }
func (s set) len() int         { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// first returns the lowest member. There must be one.
func (s set) first() int {
	i := bits.TrailingZeros64(s.low)
	return (i + bits.TrailingZeros64(s.high)&-(i>>6)) & (setSize - 1) // with no branch to mispredict
}

// rest returns the set less its lowest member.
func (s set) rest() set {
	low, borrow := bits.Sub64(s.low, 1, 0)
	return set{s.low & low, s.high & (s.high - borrow)}
}
