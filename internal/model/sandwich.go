package model

// A Sandwich says that in a whole house, the digits that lie between the lowest and the
// highest make a sum. It filters nearly as well as an exact diagram, and far faster.
type Sandwich struct {
	Rule     int
	Cells    []int
	Fillings [][]Digits // by size: the sets of digits that make the sum
}

// NewSandwich lists the fillings, so it is for a small house.
func NewSandwich(rule int, cells []int, sum int) Sandwich {
	s := Sandwich{rule, cells, make([][]Digits, len(cells)-1)}
	for size := range s.Fillings {
		s.Fillings[size], _ = Combinations(s.inner(), size, sum, 1<<len(cells))
	}
	return s
}

func (s Sandwich) inner() Digits { return UpTo(len(s.Cells)-1) &^ Only(1) }

// Source implements [Constraint].
func (s Sandwich) Source() int { return s.Rule }

// Clash implements [Constraint].
func (s Sandwich) Clash(values string, maxDigit int) []int { return globalClash(s, values, maxDigit) }

// Scope implements [Global].
func (s Sandwich) Scope() []int { return s.Cells }

// Tightened implements [Global].
func (s Sandwich) Tightened() Global { return s }

// Size implements [Global].
func (s Sandwich) Size() int { return 2 * len(s.Cells) * len(s.Cells) }

// Filter implements [Global]. It tries each two places for the lowest and the highest.
func (s Sandwich) Filter(w *Workspace, open []Digits, _ Digits) (required Digits, ok bool) {
	lowest, highest := Only(1), Only(len(open))
	kept := w.emptyLike(open)
	for first := range open {
		for last := first + 1; last < len(open) && open[first]&(lowest|highest) != 0; last++ {
			var atFirst, atLast Digits
			if open[first]&lowest != 0 && open[last]&highest != 0 {
				atFirst, atLast = lowest, highest
			}
			if open[first]&highest != 0 && open[last]&lowest != 0 {
				atFirst, atLast = atFirst|highest, atLast|lowest
			}
			if atFirst != 0 && s.keepFillings(kept, open, first, last) {
				kept[first] |= atFirst
				kept[last] |= atLast
				ok = true
			}
		}
	}
	copy(open, kept)
	return 0, ok
}

// keepFillings adds the digits of each filling that fits between two places, with the other
// digits outside them. It reports whether there is any.
func (s Sandwich) keepFillings(kept, open []Digits, first, last int) (ok bool) {
	inner := s.inner()
	before, inside, after := open[:first], open[first+1:last], open[last+1:]
	var insides, outsides Digits
	for _, filling := range s.Fillings[len(inside)] {
		rest := inner &^ filling
		within, fitsInside := cover(inside, filling)
		ahead, fitsBefore := cover(before, rest)
		behind, fitsAfter := cover(after, rest)
		if fitsInside && fitsBefore && fitsAfter && within == filling && ahead|behind == rest {
			insides |= filling
			outsides |= rest
			ok = true
		}
	}
	for i := 0; i < len(open) && ok; i++ {
		if i < first || i > last {
			kept[i] |= open[i] & outsides
		} else if first < i && i < last {
			kept[i] |= open[i] & insides
		}
	}
	return ok
}

// cover returns those of some digits that any of the cells has, and reports whether each has one.
func cover(cells []Digits, digits Digits) (covered Digits, ok bool) {
	for _, open := range cells {
		if open&digits == 0 {
			return 0, false
		}
		covered |= open & digits
	}
	return covered, true
}
