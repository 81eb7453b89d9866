// Package depthfirst is the engine for variants up to 9×9: a depth-first search that
// copies its position at each guess, and guesses where it has lately met dead ends.
// docs/variant-engine.md explains how it works.
package depthfirst

import (
	"context"

	"example.com/sudoku/internal/engine/memo"
	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/poll"
)

const guessesBetweenPolls = 64

// A Solver searches one model at a time. The zero Solver is ready for Start.
type Solver struct {
	poll.Meter // which the caller may reset

	*rules
	agenda
	weights
	filters
	combinations *combinationTable
	counts       memo.Table

	stack     [maxCells + 1]frame
	depth     int             // of the next frame to try, or -1 at the end
	preferred [setSize]digits // by cell: the digits to try first

	// Scratch.
	bounds [maxCells]bounds // for the parts of a sum
	open   []model.Digits   // for the cells of a global
}

// A frame is a position that waits to lose some digits from one cell.
type frame struct {
	position
	cell int
	lose digits
}

// Start begins a search of a model that the engine [Takes], within some of its
// candidates. Earlier searches do not affect it, but one with the same rules makes it
// quicker to set up.
func (s *Solver) Start(m *model.Model, candidates []model.Digits) {
	if s.rules == nil || !s.serve(m) {
		s.rules = newRules(m)
		s.counts = memo.Table{}
	}
	if len(s.sums) > 0 {
		s.combinations = combinations()
	}
	s.resetWeights()
	s.resetFilters(s.globalCount)
	s.Restart(candidates, nil)
}

// Restart begins another search of the same model, guided by the dead ends met so far.
// It tries some digits of each cell first, unless those are nil.
func (s *Solver) Restart(candidates, preferred []model.Digits) {
	clear(s.preferred[:])
	for cell, some := range preferred {
		s.preferred[cell] = digits(some)
	}
	s.depth = 0
	s.stack[0] = frame{}
	s.agenda = agenda{forHouses: digits(model.UpTo(s.board.MaxDigit))}
	p := &s.stack[0].position
	for cell, allowed := range candidates {
		d := digits(allowed)
		p.cells[cell] = d
		p.open = p.open.or(only[cell])
		if d == 0 {
			s.depth = -1
		}
		if d.isSingle() {
			s.singles = s.singles.or(only[cell])
		}
		for ; d != 0; d &= d - 1 {
			p.places[d.index()] = p.places[d.index()].or(only[cell])
			p.count[d.index()] = p.count[d.index()].plus(s.housesOf[cell])
		}
	}
	for i, sum := range s.sums {
		p.owed[i] = sum.total
		s.dueSums = s.dueSums.or(only[i])
	}
	for d := range p.done {
		p.done[d] = s.absent
	}
	s.forArcs, s.forGlobals = p.open, p.open
}

// enter takes the digits from a frame's cell and propagates. It reports false at a dead end.
func (s *Solver) enter(f *frame) bool {
	open := f.open
	if f.lose != 0 {
		s.remove(&f.position, f.cell, f.lose)
	}
	if s.propagate(&f.position) {
		return true
	}
	s.blame(f.cell, s.culprits.and(open), open.andNot(f.open))
	s.agenda = agenda{}
	return false
}

// branch splits the top frame: a new one above it makes a guess, and the old one goes
// without that digit.
func (s *Solver) branch(depth int, g guess) {
	without, with := &s.stack[depth], &s.stack[depth+1]
	with.position = without.position
	without.cell, without.lose = g.cell, g.digit
	with.cell, with.lose = g.cell, with.cells[g.cell]&^g.digit
}

// Next searches on to the next solution, and reports whether there was one.
func (s *Solver) Next(ctx context.Context) (bool, error) {
	for s.depth >= 0 {
		f := &s.stack[s.depth]
		switch {
		case !s.enter(f):
			s.depth--
		case f.open.isEmpty():
			s.depth--
			return true, nil
		default:
			s.branch(s.depth, s.nextGuess(&f.position))
			s.depth++
			s.Guesses++
			if s.Guesses%guessesBetweenPolls != 0 && !s.slow {
				continue
			}
			if err := s.Poll(ctx); err != nil {
				return false, err
			}
		}
	}
	return false, nil
}

// Solution returns what Next has just found, as a byte for each digit.
func (s *Solver) Solution() string {
	solution := make([]byte, s.board.Area())
	for cell := range solution {
		solution[cell] = byte(s.stack[s.depth+1].cells[cell].index() + 1)
	}
	return string(solution)
}

// Split chooses a cell and a digit on which to divide the search that has just been
// started. It reports false if there is nothing to guess.
func (s *Solver) Split() (cell, digit int, ok bool) {
	f := &s.stack[0]
	if s.depth < 0 || !s.enter(f) || f.open.isEmpty() {
		return 0, 0, false
	}
	g, _ := s.bestCell(&f.position)
	return g.cell, g.digit.index() + 1, true
}
