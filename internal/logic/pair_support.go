package logic

import (
	"example.com/sudoku/internal/model"
)

// Where a rule relates two cells, a candidate of one is false if it goes with
// nothing that the other can hold.
var (
	pairWithFilled = &Technique{Name: "pair-support", needs: hasPairs, find: func(s *search) { s.pairSupport(true) }}
	pairWithEmpty  = &Technique{Name: "pair-support", needs: hasPairs, find: func(s *search) { s.pairSupport(false) }}
)

func hasPairs(m *model.Model) bool { return model.Has[model.Pair](m) }

// pairSupport makes one step of all that a cell does through one rule.
func (s *search) pairSupport(filled bool) {
	for cell, relations := range s.relations {
		if filled != (s.values[cell] != 0) {
			continue
		}
		digits := s.candidates[cell] | model.Only(s.Value(cell))
		for len(relations) > 0 {
			step := s.begin()
			for step.Rule = relations[0].rule; len(relations) > 0 && relations[0].rule == step.Rule; relations = relations[1:] {
				s.eliminate(relations[0].other, ^s.partnersOf(cell, digits, relations[0]))
			}
			if s.wantsEvidence() {
				step.Digits = digits
				step.addCell(Pivot, cell)
				step.addCandidates(Pivot, cell, digits)
			}
			if s.emit() {
				return
			}
		}
	}
}

// ClearAroundFilled removes the candidates that a rule about two cells forbids
// beside a filled one. Hints leave those to steps, which name the rule.
func (p *Position) ClearAroundFilled() {
	for cell, relations := range p.relations {
		if digit := p.Value(cell); digit != 0 {
			for _, r := range relations {
				p.remove(r.other, ^p.partnersOf(cell, model.Only(digit), r))
			}
		}
	}
}

// partnersOf returns the digits of a related cell that go with some of this one's.
func (l *layout) partnersOf(cell int, digits model.Digits, r relation) (partners model.Digits) {
	for digit := range digits.All() {
		if allowed := r.allowed[digit]; l.sees(cell, r.other) {
			partners |= allowed &^ model.Only(digit)
		} else {
			partners |= allowed
		}
	}
	return partners
}
