package model

// Crowded takes cells that must all differ. If there is no way to give each a digit of its
// own, it returns some that have fewer digits between them than there are cells.
func Crowded(candidates []Digits, cells []int) (crowded []int, digits Digits) {
	m := matching{candidates: candidates}
	for _, cell := range cells {
		m.tried = 0
		if m.place(cell) {
			continue
		}
		// Every digit that was tried has a holder, and none of those can move.
		for _, other := range cells {
			if other == cell || m.holds(other) {
				crowded = append(crowded, other)
			}
		}
		return crowded, m.tried
	}
	return nil, 0
}

// A matching gives digits to cells, by augmenting paths.
type matching struct {
	candidates   []Digits
	holder       [MaxSize + 1]int // by digit
	taken, tried Digits
}

// place gives a cell a free digit, or one whose holder can be given another.
func (m *matching) place(cell int) bool {
	if free := m.candidates[cell] &^ m.taken; free != 0 {
		m.holder[free.Min()] = cell
		m.taken |= Only(free.Min())
		return true
	}
	for untried := m.candidates[cell] &^ m.tried; untried != 0; untried &^= m.tried {
		digit := untried.Min()
		m.tried |= Only(digit)
		if m.place(m.holder[digit]) {
			m.holder[digit] = cell
			return true
		}
	}
	return false
}

// holds reports whether a cell has one of the digits that were tried.
func (m *matching) holds(cell int) bool {
	for digit := range m.tried.All() {
		if m.holder[digit] == cell {
			return true
		}
	}
	return false
}
