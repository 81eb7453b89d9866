package model

import "slices"

// CountDistinct says that the first of some cells is the number of different digits in the rest.
type CountDistinct struct {
	Rule  int
	Cells []int
}

// Source implements [Constraint].
func (c CountDistinct) Source() int { return c.Rule }

// Clash implements [Constraint].
func (c CountDistinct) Clash(values string, maxDigit int) []int {
	return globalClash(c, values, maxDigit)
}

// Scope implements [Global].
func (c CountDistinct) Scope() []int { return c.Cells }

// Tightened implements [Global].
func (c CountDistinct) Tightened() Global { return c }

// Size implements [Global].
func (c CountDistinct) Size() int { return 5 * len(c.Cells) }

// Filter implements [Global]. It bounds the count. At its bounds, the empty cells can bring
// no new digit, or must each bring one.
func (c CountDistinct) Filter(_ *Workspace, open []Digits, _ Digits) (required Digits, ok bool) {
	counted := open[1:]
	var present Digits
	empty := 0
	for _, digits := range counted {
		if digits.Len() == 1 {
			present |= digits
		} else {
			empty++
		}
	}
	open[0] &= UpTo(mostDistinct(counted)) &^ UpTo(fewestDistinct(counted, present)-1)
	if open[0] == 0 {
		return 0, false
	}
	allowed := ^Digits(0)
	switch {
	case open[0].Max() == present.Len():
		allowed = present
	case open[0].Min() == present.Len()+empty:
		allowed = ^present
	}
	for i, digits := range counted {
		if digits.Len() > 1 {
			counted[i] &= allowed
		}
	}
	return 0, !slices.Contains(counted, 0)
}

// fewestDistinct adds, to the digits that are present, one for each cell that shares no
// candidate with those before it.
func fewestDistinct(open []Digits, present Digits) int {
	fewest, covered := present.Len(), present
	for _, digits := range open {
		if digits&covered == 0 {
			fewest++
			covered |= digits
		}
	}
	return fewest
}

// mostDistinct returns how many of the cells can each have a digit of their own.
func mostDistinct(open []Digits) int {
	m := matching{candidates: open}
	for cell := range open {
		m.tried = 0
		m.place(cell)
	}
	return m.taken.Len()
}
