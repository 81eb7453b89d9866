package terminal

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/sudoku"
	"example.com/sudoku/internal/app"
	"example.com/sudoku/internal/message"
)

// draw draws a grid. Before a puzzle's first come the rules that no grid shows.
func (s *Screen) draw(f frame) {
	if !s.rulesShown {
		s.rulesShown = true
		s.showRules(f.spec)
	}
	s.Print(f.String())
}

// showRules draws the cages in a grid of their own, since their lines would hide
// those of the boxes, and names the other rules.
func (s *Screen) showRules(spec sudoku.Spec) {
	cages := map[sudoku.Cell]int{} // the rule that each cell is drawn in, from 1
	labels := map[sudoku.Cell]string{}
	labelWidth := 2
	isTaken := func(c sudoku.Cell) bool { return cages[c] != 0 }
	var others []sudoku.RuleKind
	for i, r := range spec.Rules {
		// An outline can show only a killer cage that is in one piece and overlaps no other.
		if r.Kind != sudoku.Cage || !isConnected(r.Cells) || slices.ContainsFunc(r.Cells, isTaken) {
			if !slices.Contains(others, r.Kind) {
				others = append(others, r.Kind)
			}
			continue
		}
		for _, cell := range r.Cells {
			cages[cell] = i + 1
		}
		if r.Number != 0 {
			corner := spec.Givens.Cell(slices.Min(app.Map(r.Cells, spec.Givens.Index)))
			labels[corner] = strconv.Itoa(r.Number)
			labelWidth = max(labelWidth, len(labels[corner]))
		}
	}
	if len(cages) > 0 {
		cell := func(c sudoku.Cell) string {
			if !isTaken(c) {
				return fmt.Sprintf("%*s ", labelWidth, ".")
			}
			return fmt.Sprintf("%*s ", labelWidth, labels[c])
		}
		s.Say(message.New("The cages:"))
		s.Print(frame{sudoku.Spec{Givens: spec.Givens}, cages, true, uniform(labelWidth + 1), cell}.String())
	}
	if others != nil {
		s.Say(message.New("Rules that are not drawn here: %s.", app.Joined(others)))
	}
}

// isConnected reports whether cells join up through their sides.
func isConnected(cells []sudoku.Cell) bool {
	reached := []sudoku.Cell{cells[0]}
	for i := 0; i < len(reached); i++ {
		for _, cell := range cells {
			rows, columns := cell.Row-reached[i].Row, cell.Column-reached[i].Column
			if rows*rows+columns*columns == 1 && !slices.Contains(reached, cell) {
				reached = append(reached, cell)
			}
		}
	}
	return len(reached) == len(cells)
}
