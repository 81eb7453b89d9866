package rule

import (
	"fmt"
	"slices"

	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/model"
)

// DeepestOption is how many options a rule may lie within.
const DeepestOption = 8

// ErrTooDeep refuses a rule that lies within more.
var ErrTooDeep = message.New("options lie within options more than %d deep", DeepestOption)

// mostParts bounds a choice, once the choices within its options are multiplied out.
const mostParts = 4096

func checkOptions(r Rule) *message.Message {
	for i, option := range r.Options {
		if len(option) == 0 {
			return message.New("option %d has no rules", i+1)
		}
		for j := range option {
			inner := &option[j]
			inner.Board = r.Board
			problem := inner.Check()
			if inner.Kind.WholeGrid() {
				problem = message.New("it covers the whole grid, and an option takes only rules on cells")
			}
			if problem != nil {
				return message.New("option %d (%s): %v", i+1, inner.Kind.Name, problem)
			}
		}
	}
	return nil
}

// lowerAny lowers each option apart, and turns all that it comes to into diagrams.
func lowerAny(l *lowering) {
	choice := model.Choice{Rule: l.index, Cells: l.indexesOf(l.Places())}
	slices.Sort(choice.Cells)
	choice.Cells = slices.Compact(choice.Cells)
	parts := 0
	for _, option := range l.Options {
		inner := *l
		inner.model, inner.rules, inner.inOption = &model.Model{Board: l.Board}, option, true
		for _, r := range option {
			inner.lower(r)
		}
		inner.Rule = Rule{Kind: l.Kind, Board: l.Board}
		ways := [][]model.Part{nil}
		for _, c := range slices.Clone(inner.model.Constraints) {
			if l.tooLarge {
				return
			}
			ways = inner.combine(ways, inner.optionsOf(c, &choice))
		}
		choice.Options = append(choice.Options, ways...)
		parts += len(slices.Concat(ways...))
	}
	l.tooLarge = l.tooLarge || parts > mostParts
	l.add(choice)
}

// combine returns every way to follow one of some lists of parts by one of some others.
func (l *lowering) combine(firsts, seconds [][]model.Part) (ways [][]model.Part) {
	parts := 0
	for _, first := range firsts {
		for _, second := range seconds {
			parts += len(first) + len(second) + 1
			if parts > mostParts {
				l.tooLarge = true
				return nil
			}
			ways = append(ways, slices.Concat(first, second))
		}
	}
	return ways
}

// optionsOf states a constraint as options of a choice, to which it adds any cells that it lacks.
func (l *lowering) optionsOf(c model.Constraint, choice *model.Choice) (options [][]model.Part) {
	partOf := func(cells []int, graph *model.Graph) model.Part {
		part := model.Part{Graph: graph}
		for _, cell := range cells {
			if !slices.Contains(choice.Cells, cell) {
				choice.Cells = append(choice.Cells, cell)
			}
			part.At = append(part.At, slices.Index(choice.Cells, cell))
		}
		return part
	}
	inner, isChoice := c.(model.Choice)
	if !isChoice {
		diagram := l.diagramOf(c)
		return [][]model.Part{{partOf(diagram.Cells, diagram.Graph)}}
	}
	for _, option := range inner.Options {
		var parts []model.Part
		for _, part := range option {
			var cells []int
			for _, at := range part.At {
				cells = append(cells, inner.Cells[at])
			}
			parts = append(parts, partOf(cells, part.Graph))
		}
		options = append(options, parts)
	}
	return options
}

// diagramOf returns a diagram that says what a constraint does, unless that is too large.
func (l *lowering) diagramOf(c model.Constraint) model.Diagram {
	var m machine[int64]
	switch c := c.(type) {
	case model.Diagram:
		return c
	case model.Limit:
		m = machine[int64]{cells: []int{c.Cell}, clue: c.Allowed}
		m.step = func(_ int64, _, digit int) (int64, bool) { return 0, c.Allowed.Has(digit) }
	case model.Pair:
		m = machine[int64]{cells: []int{c.A, c.B}, clue: c.Relation}
		m.step = func(first int64, i, digit int) (int64, bool) { return int64(digit), i == 0 || c.ForA[first].Has(digit) }
	case model.Distinct:
		m = machine[int64]{cells: c.Cells}
		m.step = func(used int64, _, digit int) (int64, bool) {
			return used | int64(model.Only(digit)), !model.Digits(used).Has(digit)
		}
	case model.Sum:
		m = machine[int64]{cells: c.Cells, distinct: c.Cage, clue: fmt.Sprint(c.Total, c.Weights)}
		m.step = func(total int64, i, digit int) (int64, bool) { return total + int64(c.Weights[i]*digit), true }
		m.accept = func(total int64) bool { return total == int64(c.Total) }
	default:
		panic(fmt.Sprintf("rule: %T cannot be part of an option", c))
	}
	l.model.Constraints = nil
	m.add(l)
	if l.tooLarge {
		return model.Diagram{}
	}
	return l.model.Constraints[0].(model.Diagram)
}
