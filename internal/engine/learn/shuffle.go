package learn

// Scramble makes a new solver try each cell's digits in a random order. It
// still goes through the cells in turn, which fills an empty grid soonest.
// below(n) must return a number from 0 to n-1.
func (s *Solver) Scramble(below func(n int) int) {
	const (
		spread = 1 << 10
		faint  = 0x1p-40 // any conflict outweighs it, and scaling by it is exact
	)
	for cell := range s.cells {
		for digit := range s.openDigits(cell).All() {
			v := s.digit(cell, digit)
			s.order.activity[v] = float32((s.cells-cell)*spread+below(spread)) * faint
			s.order.siftUp(v, s.order.at[v])
		}
	}
}
