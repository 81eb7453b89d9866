package model

import (
	"iter"
	"math/bits"
)

// MaxSize is the most digits that a set can hold.
const MaxSize = 64

// Digits is a set of digits. Bit 0 is the digit 1.
type Digits uint64

// Only returns the set of one digit, or the empty set for 0.
func Only(digit int) Digits { return 1 << uint(digit-1) }

// UpTo returns the digits from 1 to n.
func UpTo(n int) Digits { return 1<<uint(max(n, 0)) - 1 }

// Where returns the digits from 1 to n that pass a test.
func Where(n int, test func(digit int) bool) (set Digits) {
	for digit := 1; digit <= n; digit++ {
		if test(digit) {
			set |= Only(digit)
		}
	}
	return set
}

// Has reports whether a digit is in the set.
func (d Digits) Has(digit int) bool { return d&Only(digit) != 0 }

// Len returns the number of digits.
func (d Digits) Len() int { return bits.OnesCount64(uint64(d)) }

// Min returns the lowest digit of a set that is not empty.
func (d Digits) Min() int { return bits.TrailingZeros64(uint64(d)) + 1 }

// Max returns the highest digit, or 0.
func (d Digits) Max() int { return bits.Len64(uint64(d)) }

// All yields the digits in order.
func (d Digits) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := d; rest != 0 && yield(rest.Min()); {
			rest &= rest - 1
		}
	}
}
