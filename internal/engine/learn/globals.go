package learn

import (
	"slices"

	"example.com/sudoku/internal/model"
)

// checkGlobal rules out the digits that a global constraint filters away. If it fails,
// that is all the digits of one cell.
func (s *Solver) checkGlobal(index int32) bool {
	r := &s.rules
	cells := r.globals[index].Scope()
	r.open = r.open[:0]
	for _, cell := range cells {
		r.open = append(r.open, s.openDigits(cell))
	}
	if _, ok := r.globals[index].Filter(&r.workspace, r.open, 0); !ok {
		clear(r.open)
	}
	for i, cell := range cells {
		lost := uint64(s.openDigits(cell) &^ r.open[i])
		for set := lost; set != 0; set &= set - 1 {
			delete(r.explained, s.member(int32(cell), set))
		}
		if !s.ruleOutAll(int32(cell), lost, byGlobal.of(index)) {
			return false
		}
	}
	return true
}

// explainGlobal lists the eliminations in a global's cells that came before v was ruled
// out. For a diagram, it leaves out those that blocked no path through v.
func (s *Solver) explainGlobal(causes []literal, v variable, why reason) []literal {
	r := &s.rules
	if known, ok := r.explained[v]; ok {
		return append(causes, known...)
	}
	global, wasOut := r.globals[why.index()], s.outBefore(v)
	own, digit := s.cellAndDigit(v)
	cells := global.Scope()
	open, lost := make([]model.Digits, len(cells)), make([]model.Digits, len(cells))
	for i, cell := range cells {
		initial := model.Digits(s.groups[cell].initial)
		for d := range initial.All() {
			if wasOut(s.digit(cell, d)) {
				lost[i] |= model.Only(d)
			}
		}
		open[i] = initial &^ lost[i]
	}
	if diagram, ok := global.(model.Diagram); ok {
		for i, cell := range cells {
			if cell == own {
				open[i], lost[i] = model.Only(digit), 0
			}
		}
		diagram.Blame(&r.workspace, open, lost)
	}
	start := len(causes)
	for i, cell := range cells {
		for d := range lost[i].All() {
			causes = append(causes, s.digit(cell, d).ruledOut())
		}
	}
	if s.value[v.ruledOut()] == yes {
		r.explained[v] = slices.Clone(causes[start:])
	}
	return causes
}
