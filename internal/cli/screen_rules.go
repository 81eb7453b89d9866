package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"example.com/sudoku"
	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
)

// draw draws a grid. Before a puzzle's first come the rules that no grid shows.
func (s *screen) draw(f frame) {
	if !s.rulesShown {
		s.rulesShown = true
		s.showRules(f.spec)
	}
	s.print(f.String())
}

// showRules draws the cages in a grid of their own, since their lines would hide
// those of the boxes, and names the other rules.
func (s *screen) showRules(spec sudoku.Spec) {
	cages := cageMap{areas: map[sudoku.Cell]int{}, labels: map[sudoku.Cell]string{}}
	var others []sudoku.RuleKind
	for i, rule := range spec.Rules {
		if !cages.add(i+1, rule) && !slices.Contains(others, rule.Kind) {
			others = append(others, rule.Kind)
		}
	}
	if len(cages.areas) > 0 {
		s.say(message.New("The cages:"))
		s.print(cages.frame(spec.Givens).String())
	}
	if others != nil {
		s.say(message.New("Rules that are not drawn here: %s.", front.Joined(others)))
	}
}

// A cageMap is the cages that outlines can show.
type cageMap struct {
	areas  map[sudoku.Cell]int
	labels map[sudoku.Cell]string
}

// add takes a cage that is in one piece and overlaps no other.
func (m cageMap) add(number int, rule sudoku.Rule) bool {
	if rule.Kind != sudoku.Cage || !isConnected(rule.Cells) || slices.ContainsFunc(rule.Cells, func(c sudoku.Cell) bool { return m.areas[c] != 0 }) {
		return false
	}
	for _, cell := range rule.Cells {
		m.areas[cell] = number
	}
	if rule.Number != 0 {
		corner := slices.MinFunc(rule.Cells, func(a, b sudoku.Cell) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) })
		m.labels[corner] = strconv.Itoa(rule.Number)
	}
	return true
}

func (m cageMap) frame(givens sudoku.Grid) frame {
	width := 2
	for _, label := range m.labels {
		width = max(width, len(label))
	}
	return frame{spec: sudoku.Spec{Givens: givens}, areas: m.areas, numbered: true, width: func(int) int { return width + 1 }, cell: func(c sudoku.Cell) string {
		if m.areas[c] == 0 {
			return fmt.Sprintf("%*s ", width, ".")
		}
		return fmt.Sprintf("%*s ", width, m.labels[c])
	}}
}

func isConnected(cells []sudoku.Cell) bool {
	reached := []sudoku.Cell{cells[0]}
	for i := 0; i < len(reached); i++ {
		for _, cell := range cells {
			down, across := cell.Row-reached[i].Row, cell.Column-reached[i].Column
			if down*down+across*across == 1 && !slices.Contains(reached, cell) {
				reached = append(reached, cell)
			}
		}
	}
	return len(reached) == len(cells)
}
