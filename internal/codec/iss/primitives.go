package iss

import (
	"cmp"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/model"
)

// primitives writes all that a rule lowers to. It reports false if some of it is too large.
func (w writer) primitives(index int) (string, bool) {
	var text strings.Builder
	for _, house := range w.model.Houses {
		if house.Kind == model.Extra && house.Rule == index {
			text.WriteString(item("AllDifferent", w.cells(house.Cells...)))
		}
	}
	name := nameID(cmp.Or(w.Rules[index].Name, string(w.Rules[index].Kind)))
	var last *model.Relation
	for _, c := range w.model.Constraints {
		if c.Source() != index {
			continue
		}
		pair, isPair := c.(model.Pair)
		if isPair && pair.Relation == last { // one more for the same item
			text.WriteString(item("", "", w.cells(pair.A, pair.B))[1:])
			continue
		}
		last = pair.Relation
		more, ok := w.primitive(c, name)
		if !ok {
			return "", false
		}
		text.WriteString(more)
	}
	return text.String(), true
}

func (w writer) primitive(c model.Constraint, name string) (text string, ok bool) {
	switch c := c.(type) {
	case model.Limit:
		return item("", valueID(w.Givens.Cell(c.Cell), sudoku.Digits(c.Allowed))), true
	case model.Distinct:
		return item("AllDifferent", w.cells(c.Cells...)), true
	case model.Pair:
		key := w.pairKey(func(a, b int) bool { return c.ForA[a].Has(b) })
		return item("Pair", key, name, w.cells(c.A, c.B)), true
	case model.Sum:
		return sum(c.Total, w.cells(c.Cells...), c.Weights)
	case model.Diagram:
		return w.diagram(c.Graph, w.cells(c.Cells...), name)
	case model.Choice:
		return w.choice(c, name)
	}
	return "", false
}

func (w writer) choice(c model.Choice, name string) (text string, ok bool) {
	for _, option := range c.Options {
		text += item("And")
		for _, part := range option {
			var cells []sudoku.Cell
			for _, at := range part.At {
				cells = append(cells, w.Givens.Cell(c.Cells[at]))
			}
			more, ok := w.diagram(part.Graph, cells, name)
			if !ok {
				return "", false
			}
			text += more
		}
		text += item("End")
	}
	return item("Or") + text + item("End"), true
}

// diagram writes a graph as the automaton that it is.
func (w writer) diagram(g *model.Graph, cells []sudoku.Cell, name string) (text string, ok bool) {
	r := sudoku.Rule{Start: []int{int(g.Root())}, Accept: []int{0}}
	for node := range g.Root() + 1 {
		for _, edge := range g.EdgesOf(node) {
			digits := sudoku.Digits(edge.Digits).Values()
			r.Transitions = append(r.Transitions, sudoku.Transition{From: int(node), Digits: digits, To: int(edge.To)})
		}
	}
	key, ok := encodeNFA(r, w.Size())
	return item("NFA", key, name, cells), ok
}

func (w writer) cells(indexes ...int) (cells []sudoku.Cell) {
	for _, i := range indexes {
		cells = append(cells, w.Givens.Cell(i))
	}
	return cells
}
