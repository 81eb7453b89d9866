package core

import (
	"context"

	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/poll"
)

// A Mode says what a search is for.
type Mode struct {
	Every    bool // list all instances; otherwise a finder that ranks them emits only its best
	Evidence bool
	Strict   bool // pass over the instances that Sudoku Explainer does
}

// A Search is one finder's run over a position.
type Search struct {
	*Position
	Mode
	Ctx       context.Context
	Technique *Technique
	Step      Step // the instance being built
	Stopped   bool // no more instances are wanted

	yield   func(*Step) bool // nil to stop at the first
	found   bool
	polls   uint
	scratch []any
}

// Each yields every instance of a technique with its evidence, until yield
// returns false. The step is reused, so clone it to keep it. Meanwhile the
// position must be neither changed nor searched. Of chains that change the same
// candidates, it yields only the simplest. The error is the context's.
func (p *Position) Each(ctx context.Context, t *Technique, yield func(*Step) bool) error {
	p.Run(ctx, t, Mode{Every: true, Evidence: true}, yield)
	return poll.Err(ctx)
}

// Run searches for a technique. With no yield it returns the first step, good
// until the next run. It returns nil if there is none, or if the context ends.
func (p *Position) Run(ctx context.Context, t *Technique, mode Mode, yield func(*Step) bool) *Step {
	if !t.AppliesTo(p.Model) {
		return nil
	}
	s := &p.search
	s.Position, s.Mode = p, mode
	s.Ctx, s.Technique = ctx, t
	s.yield = yield
	s.found, s.Stopped = false, false
	t.Find(s)
	if !s.found {
		return nil
	}
	return &s.Step
}

// Begin starts an instance. It keeps the lists' memory.
func (s *Search) Begin() *Step {
	step := &s.Step
	step.Technique = s.Technique
	step.Variant, step.Surcharge = 0, 0
	step.Place, step.Eliminate = step.Place[:0], step.Eliminate[:0]
	step.Digits, step.Rule = 0, None
	step.Houses, step.Cells = step.Houses[:0], step.Cells[:0]
	step.Candidates, step.Branches = step.Candidates[:0], step.Branches[:0]
	step.Argument, step.Complexity = 0, 0
	step.RuleLinks, step.Equation = nil, nil
	return step
}

// Place adds a placement to the instance.
func (s *Search) Place(cell, digit int) { s.Step.Place = append(s.Step.Place, Candidate{cell, digit}) }

// Eliminate adds to the instance those of the digits that a cell still has.
func (s *Search) Eliminate(cell int, digits model.Digits) {
	for digit := range (digits & s.Candidates[cell]).All() {
		s.Step.Eliminate = append(s.Step.Eliminate, Candidate{cell, digit})
	}
}

// EliminateIn eliminates digits from some cells of a house.
func (s *Search) EliminateIn(house int, slots Mask, digits model.Digits) {
	for cell := range s.CellsIn(house, slots) {
		s.Eliminate(cell, digits)
	}
}

// EliminateSeeing eliminates digits from every cell that sees all the cells.
func (s *Search) EliminateSeeing(digits model.Digits, cells ...int) {
	for _, peer := range s.Peers[cells[0]] {
		if s.Candidates[peer]&digits != 0 && s.SeesAll(peer, cells[1:]) {
			s.Eliminate(peer, digits)
		}
	}
}

// WantsEvidence reports whether the instance, with its changes made, needs evidence.
func (s *Search) WantsEvidence() bool { return s.Evidence && s.Step.Changes() }

// Show adds a cell to the evidence, with those of the digits that it has.
func (s *Search) Show(role Role, cell int, digits model.Digits) {
	s.Step.AddCell(role, cell, digits&s.Candidates[cell])
}

// ShowIn shows some cells of a house.
func (s *Search) ShowIn(role Role, house int, slots Mask, digits model.Digits) {
	for cell := range s.CellsIn(house, slots) {
		s.Show(role, cell, digits)
	}
}

// Emit hands over the instance, and reports whether the finder must return.
func (s *Search) Emit() (stop bool) {
	if !s.Stopped && s.Step.Changes() {
		s.found = s.yield == nil
		s.Stopped = s.found || !s.yield(&s.Step)
	}
	return s.Interrupted()
}

// Interrupted reports whether the finder must return. It looks at the context
// only now and then, so it is cheap, and must be called every millisecond or so.
func (s *Search) Interrupted() bool {
	s.polls++
	if s.polls%8 == 0 && poll.Err(s.Ctx) != nil {
		s.Stopped = true
	}
	return s.Stopped
}
