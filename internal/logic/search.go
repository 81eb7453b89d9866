package logic

import (
	"context"

	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/poll"
)

// A Technique is a kind of deduction.
type Technique struct {
	Name  string                  // such as "hidden-single"
	needs func(*model.Model) bool // whether it is sound and of use on a puzzle; nil if it always is
	find  func(*search)
}

// appliesTo reports whether the technique may be used on a puzzle.
func (t *Technique) appliesTo(m *model.Model) bool { return t.needs == nil || t.needs(m) }

// swappable is what uniqueness patterns need: that digits can trade places in a
// solution as long as every house keeps them.
func swappable(m *model.Model) bool { return m.DigitsInterchangeable() }

// A mode says what a search is for.
type mode struct {
	every    bool // list all instances; otherwise a finder that ranks them emits only its best
	evidence bool
	strict   bool // pass over the instances that Sudoku Explainer does
}

// A search is one finder's run over a position.
type search struct {
	*Position
	mode
	ctx       context.Context
	technique *Technique
	yield     func(*Step) bool // nil to stop at the first
	step      Step
	found     bool
	stopped   bool
	polls     uint
	kept      *scratch
}

// Each yields every instance of a technique with its evidence, until yield
// returns false. The step is reused, so clone it to keep it. Meanwhile the
// position must be neither changed nor searched. Of chains that change the same
// candidates, it yields only the simplest. The error is the context's.
func (p *Position) Each(ctx context.Context, t *Technique, yield func(*Step) bool) error {
	p.run(ctx, t, mode{every: true, evidence: true}, yield)
	return poll.Err(ctx)
}

// run searches. With no yield it returns the first step, good until the next run.
func (p *Position) run(ctx context.Context, t *Technique, m mode, yield func(*Step) bool) *Step {
	if !t.appliesTo(p.model) {
		return nil
	}
	s := &p.search
	s.Position, s.mode, s.ctx, s.technique, s.yield = p, m, ctx, t, yield
	s.found, s.stopped = false, false
	if t.find(s); s.found {
		return &s.step
	}
	return nil
}

// begin starts an instance.
func (s *search) begin() *Step {
	t := &s.step
	t.Technique, t.Variant, t.Surcharge, t.Digits, t.Rule = s.technique, 0, 0, 0, None
	t.Argument, t.Complexity, t.RuleLinks, t.Equation = "", 0, nil, nil
	t.Place, t.Eliminate = t.Place[:0], t.Eliminate[:0]
	t.Houses, t.Cells, t.Candidates, t.Branches = t.Houses[:0], t.Cells[:0], t.Candidates[:0], t.Branches[:0]
	return t
}

func (s *search) place(cell, digit int) { s.step.Place = append(s.step.Place, Candidate{cell, digit}) }

// eliminate adds those of the digits that a cell still has.
func (s *search) eliminate(cell int, digits model.Digits) {
	for digit := range (digits & s.candidates[cell]).All() {
		s.step.Eliminate = append(s.step.Eliminate, Candidate{cell, digit})
	}
}

// eliminateIn eliminates digits from some cells of a house.
func (s *search) eliminateIn(house int, cells slots, digits model.Digits) {
	for slot := range cells.all() {
		s.eliminate(s.houses[house].Cells[slot], digits)
	}
}

// eliminateSeeing eliminates digits from every cell that sees all the cells.
func (s *search) eliminateSeeing(digits model.Digits, cells ...int) {
	for _, peer := range s.peers[cells[0]] {
		if s.candidates[peer]&digits != 0 && s.seesAll(peer, cells[1:]) {
			s.eliminate(peer, digits)
		}
	}
}

// wantsEvidence reports whether the instance, with its changes made, needs evidence.
func (s *search) wantsEvidence() bool { return s.evidence && s.step.changes() }

// show adds a cell to the evidence, with those of the digits that it has.
func (s *search) show(role Role, cell int, digits model.Digits) {
	s.step.addCell(role, cell)
	s.step.addCandidates(role, cell, digits&s.candidates[cell])
}

// showIn shows some cells of a house.
func (s *search) showIn(role Role, house int, cells slots, digits model.Digits) {
	for slot := range cells.all() {
		s.show(role, s.houses[house].Cells[slot], digits)
	}
}

// emit hands over the instance, and reports whether the finder must return.
func (s *search) emit() (stop bool) {
	if !s.stopped && s.step.changes() {
		s.found = s.yield == nil
		s.stopped = s.found || !s.yield(&s.step)
	}
	return s.interrupted()
}

// interrupted reports whether the finder must return. It looks at the context
// only now and then, so it is cheap, and must be called every millisecond or so.
func (s *search) interrupted() bool {
	if s.polls++; s.polls%8 == 0 && poll.Err(s.ctx) != nil {
		s.stopped = true
	}
	return s.stopped
}
