package model

import "slices"

// A Constraint is one of the primitives to which rules are lowered: a [Limit], a
// [Distinct], a [Pair], a [Sum] or a [Global]. Engines and techniques know only these.
type Constraint interface {
	// Source returns the index of its rule, so that a message can name that.
	Source() int

	// Clash returns the filled cells that break it, whatever the empty ones come to
	// hold, or nil. Values has a byte for each cell: its digit, or 0. It must be
	// exact once its cells are all filled, but before then it may miss a clash.
	Clash(values string, maxDigit int) []int
}

// A Limit allows only some digits in a cell.
type Limit struct {
	Rule    int
	Cell    int
	Allowed Digits
}

// Source implements [Constraint].
func (l Limit) Source() int { return l.Rule }

// Clash implements [Constraint].
func (l Limit) Clash(values string, _ int) []int {
	if digit := int(values[l.Cell]); digit == 0 || l.Allowed.Has(digit) {
		return nil
	}
	return []int{l.Cell}
}

// A Distinct is cells, fewer than a house, that hold no digit twice.
type Distinct struct {
	Rule  int
	Cells []int
}

// Source implements [Constraint].
func (d Distinct) Source() int { return d.Rule }

// Clash implements [Constraint].
func (d Distinct) Clash(values string, _ int) []int { return Repeats(values, d.Cells) }

// Repeats returns those of some cells whose digit is also in another of them.
func Repeats(values string, cells []int) (repeats []int) {
	var once, twice Digits
	for _, cell := range cells {
		digit := Only(int(values[cell]))
		twice |= once & digit
		once |= digit
	}
	if twice == 0 {
		return nil
	}
	for _, cell := range cells {
		if twice.Has(int(values[cell])) {
			repeats = append(repeats, cell)
		}
	}
	return repeats
}

// A Pair relates the digits of two cells.
type Pair struct {
	Rule int
	A, B int
	*Relation
}

// Source implements [Constraint].
func (p Pair) Source() int { return p.Rule }

// Clash implements [Constraint].
func (p Pair) Clash(values string, _ int) []int {
	if a, b := values[p.A], values[p.B]; a == 0 || b == 0 || p.ForA[a].Has(int(b)) {
		return nil
	}
	return []int{p.A, p.B}
}

// A Relation says which digits go together. Both tables are indexed by digit.
type Relation struct {
	ForA []Digits // the digits that B may hold when A holds this one
	ForB []Digits // the reverse
}

// Relate tabulates a relation between the digits from 1 to maxDigit.
func Relate(maxDigit int, holds func(a, b int) bool) *Relation {
	r := &Relation{make([]Digits, maxDigit+1), make([]Digits, maxDigit+1)}
	for a := 1; a <= maxDigit; a++ {
		r.ForA[a] = Where(maxDigit, func(b int) bool { return holds(a, b) })
		for b := range r.ForA[a].All() {
			r.ForB[b] |= Only(a)
		}
	}
	return r
}

// A Sum says that the digits of some different cells, each times its weight,
// add up to a total.
type Sum struct {
	Rule    int
	Cells   []int
	Weights []int // may be negative, but not 0
	Total   int
	Cage    bool // the weights are all 1, and no digit repeats
}

// Source implements [Constraint].
func (s Sum) Source() int { return s.Rule }

// IsPlain reports whether the weights are all 1.
func (s Sum) IsPlain() bool {
	return !slices.ContainsFunc(s.Weights, func(weight int) bool { return weight != 1 })
}

// Range returns bounds on what the cells can make from their candidates, of which each
// must have some.
func (s Sum) Range(candidates []Digits) (least, most int) {
	var union Digits
	for i, cell := range s.Cells {
		low, high := s.Weights[i]*candidates[cell].Min(), s.Weights[i]*candidates[cell].Max()
		least += min(low, high)
		most += max(low, high)
		union |= candidates[cell]
	}
	if !s.Cage || union.Len() < len(s.Cells) {
		return least, most
	}
	lowest, highest := 0, 0
	for lows, highs, n := union, union, 0; n < len(s.Cells); n++ {
		lowest += lows.Min()
		highest += highs.Max()
		lows &^= Only(lows.Min())
		highs &^= Only(highs.Max())
	}
	return max(least, lowest), min(most, highest)
}

// Clash implements [Constraint]. It asks only whether the total lies between the
// least and the most that the cells could make.
func (s Sum) Clash(values string, maxDigit int) (filled []int) {
	least, most := 0, 0
	for i, cell := range s.Cells {
		low, high := 1, maxDigit
		if digit := int(values[cell]); digit != 0 {
			low, high = digit, digit
			filled = append(filled, cell)
		}
		least += min(s.Weights[i]*low, s.Weights[i]*high)
		most += max(s.Weights[i]*low, s.Weights[i]*high)
	}
	if least <= s.Total && s.Total <= most {
		return nil
	}
	return filled
}
