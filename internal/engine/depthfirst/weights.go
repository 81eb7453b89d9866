package depthfirst

// weights say how much each cell has had to do with recent dead ends.
//
// Each product is converted to float32 where it is added to something. That keeps a
// compiler from fusing the two steps, so every processor makes the same guesses.
type weights struct {
	byCell   [setSize]float32
	unit     float32 // what the next dead end weighs
	deadEnds int
}

const (
	growth      = 1.01 // of the unit, at each dead end
	filledShare = 0.3  // of the unit, for each cell that was filled on the way to one
	rescaleAt   = 1e20
)

// resetWeights starts each cell with more weight the more constraints it has, and the
// shorter they are.
func (s *Solver) resetWeights() {
	const perArc, perGlobal, perSum = 0.75, 1, 3
	s.unit, s.deadEnds = 1, 0
	for cell := range s.board.Area() {
		weight := 1 + float32(perArc*float32(len(s.arcs[cell]))) + float32(perGlobal*s.globalsOf[cell].len())
		for _, t := range s.termsOf[cell] {
			weight += perSum / float32(s.sums[t.sum].cells.len())
		}
		s.byCell[cell] = weight
	}
}

// blame adds weight after a dead end: to the cell that was guessed, to those of the
// constraint that failed, and to those that were filled on the way.
func (w *weights) blame(guessed int, culprits, filled set) {
	w.deadEnds++
	w.byCell[guessed] += w.unit
	w.add(culprits, w.unit/float32(max(culprits.len(), 1)))
	w.add(filled, float32(w.unit*filledShare))
	w.unit = float32(w.unit * growth)
	if w.unit > rescaleAt {
		w.unit /= rescaleAt
		for cell := range w.byCell {
			w.byCell[cell] = max(w.byCell[cell]/rescaleAt, 1/rescaleAt)
		}
	}
}

func (w *weights) add(cells set, weight float32) {
	for ; !cells.isEmpty(); cells = cells.rest() {
		w.byCell[cells.first()] += weight
	}
}
