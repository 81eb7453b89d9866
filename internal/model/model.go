// Package model is a puzzle as the engines see it: a board, candidates, and the
// few primitive constraints to which every rule is lowered. Each primitive has
// the index of its rule, so that a message can name it.
package model

// A Model is a puzzle. It does not change once built.
type Model struct {
	Board
	Givens    string   // a byte for each cell: its digit, or 0
	Marks     []Digits // if not nil, the digits that the puzzle allows in each cell
	Limits    []Limit
	Distincts []Distinct
	Pairs     []Pair
	Sums      []Sum
}

// A Limit allows only some digits in a cell.
type Limit struct {
	Rule    int
	Cell    int
	Allowed Digits
}

// A Distinct is cells, fewer than a house, that hold no digit twice.
type Distinct struct {
	Rule  int
	Cells []int
}

// A Pair relates the digits of two cells.
type Pair struct {
	Rule int
	A, B int
	*Relation
}

// A Relation says which digits go together. Both tables are indexed by digit.
type Relation struct {
	ForA []Digits // the digits that B may hold when A holds this one
	ForB []Digits // the reverse
}

// Relate tabulates a relation between digits up to size.
func Relate(size int, holds func(a, b int) bool) *Relation {
	r := &Relation{make([]Digits, size+1), make([]Digits, size+1)}
	for digit := 1; digit <= size; digit++ {
		r.ForA[digit] = Where(size, func(b int) bool { return holds(digit, b) })
		r.ForB[digit] = Where(size, func(a int) bool { return holds(a, digit) })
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

// Plain reports whether rows, columns and boxes of the given shape are the only
// constraints between cells.
func (m *Model) Plain(boxRows, boxColumns int) bool {
	return m.BoxRows == boxRows && m.BoxColumns == boxColumns && len(m.Houses) == 3*m.Size && m.OnlyHouses()
}

// OnlyHouses reports whether houses are the only constraints between cells.
func (m *Model) OnlyHouses() bool { return len(m.Distincts)+len(m.Pairs)+len(m.Sums) == 0 }

// Candidates returns what givens, marks and limits allow in each cell, before
// any cell is compared with another.
func (m *Model) Candidates() []Digits {
	candidates := make([]Digits, len(m.Givens))
	for cell := range candidates {
		candidates[cell] = UpTo(m.Size)
		if given := m.Givens[cell]; given != 0 {
			candidates[cell] = Only(int(given))
		}
	}
	for cell, marks := range m.Marks {
		candidates[cell] &= marks
	}
	for _, limit := range m.Limits {
		candidates[limit.Cell] &= limit.Allowed
	}
	return candidates
}
