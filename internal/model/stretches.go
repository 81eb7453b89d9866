package model

import "slices"

// Stretches says that a line splits into stretches that each make a sum. It is the diagram
// of the running total, with each layer's nodes as the bits of a word. So the sum and the
// highest digit must add up to less than 64.
type Stretches struct {
	Rule  int
	Cells []int
	Sum   int
	Loop  bool // a stretch may run from the last cell round to the first
}

// Source implements [Constraint].
func (s Stretches) Source() int { return s.Rule }

// Clash implements [Constraint].
func (s Stretches) Clash(values string, maxDigit int) []int { return globalClash(s, values, maxDigit) }

// Scope implements [Global].
func (s Stretches) Scope() []int { return s.Cells }

// Tightened implements [Global].
func (s Stretches) Tightened() Global { return s }

// Size implements [Global].
func (s Stretches) Size() int { return 10 * len(s.Cells) }

// Filter implements [Global]. A loop may start with any total, and must come round to the same.
func (s Stretches) Filter(w *Workspace, open []Digits, _ Digits) (required Digits, ok bool) {
	kept := w.emptyLike(open)
	for start := 0; start == 0 || s.Loop && start < s.Sum && !slices.Equal(kept, open); start++ {
		ok = s.keepPaths(w, kept, open, 1<<start) || ok
	}
	copy(open, kept)
	return 0, ok
}

// keepPaths adds the digits that lead from a total back to it, and reports whether any do.
func (s Stretches) keepPaths(w *Workspace, kept, open []Digits, start uint64) bool {
	full := uint64(1) << s.Sum // which is a total of 0 for the next cell
	totals := start
	w.reached = w.reached[:0]
	for _, digits := range open {
		w.reached = append(w.reached, totals)
		var next uint64
		for ; digits != 0; digits &= digits - 1 {
			next |= totals << digits.Min()
		}
		totals = next&(full-1) | next>>s.Sum&1
	}
	if totals&start == 0 {
		return false
	}
	totals = start
	for i, digits := range slices.Backward(open) {
		targets := totals&^1 | totals&1<<s.Sum
		totals = 0
		for ; digits != 0; digits &= digits - 1 {
			if from := targets >> digits.Min() & w.reached[i]; from != 0 {
				totals |= from
				kept[i] |= digits & -digits
			}
		}
	}
	return true
}
