package model

// SameDigits says that the first half of some cells and the second hold each digit
// equally often.
type SameDigits struct {
	Rule  int
	Cells []int
}

// Source implements [Constraint].
func (s SameDigits) Source() int { return s.Rule }

// Clash implements [Constraint].
func (s SameDigits) Clash(values string, maxDigit int) []int { return globalClash(s, values, maxDigit) }

// Scope implements [Global].
func (s SameDigits) Scope() []int { return s.Cells }

// Tightened implements [Global].
func (s SameDigits) Tightened() Global { return s }

// Size implements [Global].
func (s SameDigits) Size() int { return 5 * len(s.Cells) }

// A census counts, for each digit, the cells that hold it and those that could.
type census struct {
	placed, possible [MaxSize + 1]int16
	present, union   Digits
}

func (c *census) take(open []Digits) {
	for _, digits := range open {
		c.union |= digits
		if digits.Len() == 1 {
			c.placed[digits.Min()]++
			c.present |= digits
		}
		for ; digits != 0; digits &= digits - 1 {
			c.possible[digits.Min()]++
		}
	}
}

// Filter implements [Global]. Where one half has a digit as often as the other could, the
// first can take no more of it, and the other needs it in every place.
func (s SameDigits) Filter(_ *Workspace, open []Digits, _ Digits) (required Digits, ok bool) {
	halves := [2][]Digits{open[:len(open)/2], open[len(open)/2:]}
	var counts [2]census
	counts[0].take(halves[0])
	counts[1].take(halves[1])
	for i, half := range halves {
		own, other := &counts[i], &counts[1-i]
		var full, needed Digits
		for digit := range (own.union | other.present).All() {
			if other.placed[digit] > own.possible[digit] {
				return 0, false
			}
			if own.placed[digit] == other.possible[digit] {
				full |= Only(digit)
			}
			if other.placed[digit] == own.possible[digit] {
				needed |= Only(digit)
			}
		}
		for j, digits := range half {
			if digits&needed != 0 {
				half[j] &= needed
			}
			if digits.Len() > 1 {
				half[j] &^= full
			}
			if half[j] == 0 {
				return 0, false
			}
		}
	}
	return 0, true
}
