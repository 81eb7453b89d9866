package learn

// phase holds what phase selection needs: the choice of which digit to try, once
// activity has picked the cell. It steers toward a likely solution. That finds the
// first one sooner, but would slow the proof that it is the only one.
type phase struct {
	target       []uint8 // by cell: its digit in the fullest grid seen lately
	targetLength int
	odds         []float32 // by variable; nil until the puzzle has proved hard
}

const (
	targetRestarts = 100 // after so many, the target may be replaced by a worse one

	// Past this many variables, weighing them would hold up a cancellation.
	maxWeighed = 50_000
)

// seekingFirst reports whether no solution has been found yet.
func (s *Solver) seekingFirst() bool { return s.solutions == 0 }

// preferred returns the best digit to try in the cell of a variable.
func (s *Solver) preferred(v variable) variable {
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

// noteTarget is called at a conflict. The levels before the last have no conflict,
// and become the target if they assign more than it does.
func (s *Solver) noteTarget() {
	if consistent := s.trail[:s.levels[len(s.levels)-1]]; len(consistent) > s.targetLength {
		s.targetLength = len(consistent)
		for _, l := range consistent {
			if cell, digit := s.cellAndDigit(l.variable()); l.places() && cell < s.cells {
				s.target[cell] = uint8(digit)
			}
		}
	}
}

// revisePhase is called after a restart. The first comes before any conflict, so a
// puzzle that reaches the second is hard enough to be worth weighing.
func (s *Solver) revisePhase() {
	if s.restarts == 2 && len(s.origins) <= maxWeighed {
		s.odds, s.targetLength = s.weigh(), 0
		clear(s.target)
	}
	if s.restarts%targetRestarts == 0 {
		s.targetLength = 0
	}
}

// weigh estimates the odds that each variable is true, by belief propagation: a
// variable is the likelier, the less likely the other members of its groups are.
// The message that a variable sends a group is its odds by its other groups alone.
func (s *Solver) weigh() []float32 {
	const rounds, least, most = 12, 1e-4, 1e3
	odds := make([]float32, len(s.origins))
	messages := make([]float32, len(s.occurrences))
	totals := make([]float32, len(s.groups)) // of the messages to each
	var open []variable
	for v := range variable(len(odds)) {
		if s.value[v.placed()] == unknown {
			open = append(open, v)
			for i, o := range s.occurrencesOf(v) {
				messages[int(s.firstOccurrence[v])+i] = 1
				totals[o.group()]++
			}
		}
	}
	for range rounds {
		for _, v := range open {
			own, against := messages[s.firstOccurrence[v]:], float32(1)
			for i, o := range s.occurrencesOf(v) {
				others := &totals[o.group()]
				*others = max(*others-own[i], least)
				against *= *others
			}
			odds[v] = 1 / against
			for i, o := range s.occurrencesOf(v) {
				others := &totals[o.group()]
				// Going half way damps swings. The conversion rounds, so that processors
				// with a fused multiply-add get the same result as others.
				own[i] = float32((own[i] + min(odds[v]**others, most)) / 2)
				*others += own[i]
			}
		}
	}
	return odds
}
