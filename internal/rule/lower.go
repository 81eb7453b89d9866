package rule

import (
	"slices"

	"example.com/sudoku/internal/model"
)

// Lower adds the primitives of some rules to a model. They must have passed
// [Rule.Check]. A rule on the whole grid counts once, however often it is listed.
func Lower(m *model.Model, rules []Rule) {
	l := lowering{model: m, rules: rules, relations: map[relationTable]*model.Relation{}}
	seen := map[*Kind]bool{}
	for i, r := range rules {
		if r.Kind.WholeGrid() && seen[r.Kind] {
			continue
		}
		seen[r.Kind] = true
		l.Rule = r
		l.index = i
		l.cells = r.indexes()
		r.Kind.lower(&l)
	}
}

func (r Rule) indexes() []int {
	cells := make([]int, len(r.Cells))
	for i, at := range r.Cells {
		cells[i] = r.Board.Index(at)
	}
	return cells
}

// A lowering is what a kind uses to state one rule in primitives.
type lowering struct {
	Rule
	index int   // of the rule
	cells []int // its cells, by number

	model     *model.Model
	rules     []Rule
	relations map[relationTable]*model.Relation
}

// A relationTable is a relation's ForA, in a form that can be a key.
type relationTable [model.MaxSize + 1]model.Digits

// relate tabulates a relation. Equal ones share their memory, as a large grid can
// have thousands of dots.
func (l *lowering) relate(holds func(a, b int) bool) *model.Relation {
	relation := model.Relate(l.Board.MaxDigit, holds)
	var table relationTable
	copy(table[:], relation.ForA)
	if l.relations[table] == nil {
		l.relations[table] = relation
	}
	return l.relations[table]
}

func (l *lowering) add(c model.Constraint) { l.model.Constraints = append(l.model.Constraints, c) }

// limit allows only some digits in the rule's cells.
func (l *lowering) limit(allows func(digit int) bool) {
	allowed := model.Where(l.Board.MaxDigit, allows)
	for _, cell := range l.cells {
		l.add(model.Limit{Rule: l.index, Cell: cell, Allowed: allowed})
	}
}

// distinct makes some cells differ. Enough of them are a house.
func (l *lowering) distinct(cells []int) {
	if len(cells) == l.Board.MaxDigit {
		l.model.Board = l.model.WithHouse(l.index, cells)
	} else if len(cells) > 1 {
		l.add(model.Distinct{Rule: l.index, Cells: cells})
	}
}

func (l *lowering) pair(a, b int, relation *model.Relation) {
	l.add(model.Pair{Rule: l.index, A: a, B: b, Relation: relation})
}

// chain relates each of the rule's cells to the next.
func (l *lowering) chain(related func(a, b int) bool) {
	relation := l.relate(related)
	for i, next := range l.cells[1:] {
		l.pair(l.cells[i], next, relation)
	}
}

// plainSum returns the constraint that the rule's cells add up to a total.
func (l *lowering) plainSum(total int) model.Sum {
	return model.Sum{Rule: l.index, Cells: l.cells, Weights: slices.Repeat([]int{1}, len(l.cells)), Total: total}
}

func move(down, right int) model.Offset { return model.Offset{Down: down, Right: right} }

func distance(a, b int) int { return max(a-b, b-a) }
