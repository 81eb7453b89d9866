package learn

// While it is aiming, the search steers its guesses toward a likely solution.
// That finds the first one sooner, but would slow the proof that it is the only one.
type aim struct {
	target       []uint8 // by cell: its digit in the fullest grid seen lately
	targetLength int
	odds         []float32 // by variable; nil until the puzzle has proved hard
}

const (
	targetRestarts = 100 // after so many, the target may be replaced by a worse one

	// Past this many variables, weighing them would hold up a cancellation.
	maxWeighed = 50_000
)

func (s *Solver) aiming() bool { return s.solutions == 0 }

// aimAt returns the best digit to try in the cell of a variable.
func (s *Solver) aimAt(v variable) variable {
	cell, _ := s.cellAndDigit(v)
	if cell >= s.cells {
		return v
	}
	if digit := int(s.target[cell]); s.openDigits(cell).Has(digit) {
		return s.digit(cell, digit)
	}
	for digit := range s.openDigits(cell).All() {
		if other := s.digit(cell, digit); s.odds != nil && s.odds[other] > s.odds[v] {
			v = other
		}
	}
	return v
}

// noteTarget is called at a conflict, when the levels before it still agree.
func (s *Solver) noteTarget() {
	if sound := s.trail[:s.levels[len(s.levels)-1]]; len(sound) > s.targetLength {
		s.targetLength = len(sound)
		for _, l := range sound {
			if cell, digit := s.cellAndDigit(l.variable()); l.places() && cell < s.cells {
				s.target[cell] = uint8(digit)
			}
		}
	}
}

// reviseAim is called after a restart. The first comes before any conflict.
func (s *Solver) reviseAim() {
	if s.restarts == 2 && len(s.origins) <= maxWeighed {
		s.odds, s.targetLength = s.weigh(), 0
		clear(s.target)
	}
	if s.restarts%targetRestarts == 0 {
		s.targetLength = 0
	}
}

// weigh estimates the odds that each variable is true, by belief propagation: a
// variable is the likelier, the weaker its rivals are in each of its groups. A
// rival's strength in one group leaves that group's own opinion of it out.
func (s *Solver) weigh() []float32 {
	const rounds, least, most = 12, 1e-4, 1e3
	odds := make([]float32, len(s.origins))
	strengths := make([]float32, len(s.seats))
	totals := make([]float32, len(s.groups))
	var open []variable
	for v := range variable(len(odds)) {
		if s.value[v.placed()] == unknown {
			open = append(open, v)
			for i, seat := range s.seatsOf(v) {
				strengths[int(s.firstSeat[v])+i] = 1
				totals[seat.group()]++
			}
		}
	}
	for range rounds {
		for _, v := range open {
			own, against := strengths[s.firstSeat[v]:], float32(1)
			for i, seat := range s.seatsOf(v) {
				rivals := &totals[seat.group()]
				*rivals = max(*rivals-own[i], least)
				against *= *rivals
			}
			odds[v] = 1 / against
			for i, seat := range s.seatsOf(v) {
				rivals := &totals[seat.group()]
				own[i] = float32((own[i] + min(odds[v]**rivals, most)) / 2) // going half way damps swings; rounded, so no processor fuses it
				*rivals += own[i]
			}
		}
	}
	return odds
}
