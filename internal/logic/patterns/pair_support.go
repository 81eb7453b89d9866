package patterns

import (
	"example.com/sudoku/internal/logic/core"
	"example.com/sudoku/internal/model"
)

// Where a rule relates two cells, a candidate of one is false if it goes with
// nothing that the other can hold.
var (
	PairWithFilled = pairSupport(true).Rated(16).Hinted(70)
	PairWithEmpty  = pairSupport(false).Rated(24).Hinted(110, core.OnCells)
)

// pairSupport makes one step of all that a cell does through one rule.
func pairSupport(filled bool) *core.Technique {
	return Family.Add("pair-support", func(s *core.Search) {
		for cell, relations := range s.Relations {
			if filled != (s.Values[cell] != 0) {
				continue
			}
			digits := s.Candidates[cell] | model.Only(s.Value(cell))
			for len(relations) > 0 {
				step := s.Begin()
				step.Rule = relations[0].Rule
				for len(relations) > 0 && relations[0].Rule == step.Rule {
					s.Eliminate(relations[0].Other, ^s.Support(cell, digits, relations[0]))
					relations = relations[1:]
				}
				if s.WantsEvidence() {
					step.Digits = digits
					step.AddCell(core.Pivot, cell, digits)
				}
				if s.Emit() {
					return
				}
			}
		}
	}).OnlyIf(model.Has[model.Pair])
}
