package sudoku

import (
	"iter"
	"slices"

	"example.com/sudoku/internal/model"
)

// A lowering adds the primitives of rules to a model.
type lowering struct {
	*model.Model
	rules     []Rule
	relations map[relationKey]*model.Relation

	// The rule in hand.
	rule   int
	cells  []int
	number int
}

// A relationKey is all that a rule's relation depends on.
type relationKey struct {
	kind          RuleKind
	cells, number int
}

func (l *lowering) lower(index int) {
	rule := l.rules[index]
	l.rule, l.number, l.cells = index, rule.Number, make([]int, len(rule.Cells))
	for i, cell := range rule.Cells {
		l.cells[i] = cell.index(l.Size)
	}
	rule.Kind.row().lower(l)
}

// relate tabulates the rule's relation, once for all rules like it.
func (l *lowering) relate(holds func(a, b int) bool) *model.Relation {
	key := relationKey{l.rules[l.rule].Kind, len(l.cells), l.number}
	if l.relations[key] == nil {
		l.relations[key] = model.Relate(l.Size, holds)
	}
	return l.relations[key]
}

func (l *lowering) distinct(cells []int) {
	if len(cells) == l.Size {
		l.Houses = append(l.Houses, model.House{Kind: model.Extra, Index: l.rule, Cells: cells})
	} else if len(cells) > 1 {
		l.Distincts = append(l.Distincts, model.Distinct{Rule: l.rule, Cells: cells})
	}
}

func (l *lowering) pair(a, b int, relation *model.Relation) {
	l.Pairs = append(l.Pairs, model.Pair{Rule: l.rule, A: a, B: b, Relation: relation})
}

// sum makes the cells add up to the number.
func (l *lowering) sum(cage bool) {
	l.Sums = append(l.Sums, model.Sum{Rule: l.rule, Cells: l.cells, Weights: ones(len(l.cells)), Total: l.number, Cage: cage})
}

func ones(n int) []int { return slices.Repeat([]int{1}, n) }

func (l *lowering) limit(allowed func(digit int) bool) {
	for _, cell := range l.cells {
		l.Limits = append(l.Limits, model.Limit{Rule: l.rule, Cell: cell, Allowed: model.Where(l.Size, allowed)})
	}
}

// house adds the house whose i-th cell is in the given row and column, from 0.
func (l *lowering) house(at func(i int) (row, column int)) {
	cells := make([]int, l.Size)
	for i := range cells {
		row, column := at(i)
		cells[i] = row*l.Size + column
	}
	l.distinct(cells)
}

func (l *lowering) mainDiagonal() { l.house(func(i int) (int, int) { return i, i }) }

func (l *lowering) antiDiagonal() { l.house(func(i int) (int, int) { return i, l.Size - 1 - i }) }

func (l *lowering) windows() {
	side := l.BoxRows
	for top := 1; top+side < l.Size; top += side + 1 {
		for left := 1; left+side < l.Size; left += side + 1 {
			l.house(func(i int) (int, int) { return top + i/side, left + i%side })
		}
	}
}

func (l *lowering) disjointGroups() {
	for place := range l.Size {
		l.house(func(box int) (int, int) {
			cell := l.Houses[box].Cells[place]
			return cell / l.Size, cell % l.Size
		})
	}
}

type move struct{ down, right int }

func (c Cell) after(m move) Cell { return Cell{c.Row + m.down, c.Column + m.right} }

// pairsAt yields every two cells that are one of the moves apart.
func (l *lowering) pairsAt(moves ...move) iter.Seq2[int, int] {
	return func(yield func(a, b int) bool) {
		for a := range l.Size * l.Size {
			for _, m := range moves {
				if b := cellAt(a, l.Size).after(m); b.within(l.Size) && !yield(a, b.index(l.Size)) {
					return
				}
			}
		}
	}
}

func (l *lowering) differAt(moves ...move) {
	for a, b := range l.pairsAt(moves...) {
		l.distinct([]int{a, b})
	}
}

// forbidUnmarked forbids a relation between cells side by side, unless a rule
// of one of the marking kinds joins them.
func (l *lowering) forbidUnmarked(related func(a, b int) bool, marks ...RuleKind) {
	marked := map[[2]int]bool{}
	for _, rule := range l.rules {
		if slices.Contains(marks, rule.Kind) {
			a, b := rule.Cells[0].index(l.Size), rule.Cells[1].index(l.Size)
			marked[[2]int{min(a, b), max(a, b)}] = true
		}
	}
	unrelated := l.relate(func(a, b int) bool { return !related(a, b) })
	for a, b := range l.pairsAt(move{0, 1}, move{1, 0}) {
		if !marked[[2]int{a, b}] {
			l.pair(a, b, unrelated)
		}
	}
}

// chain relates each cell to the next.
func (l *lowering) chain(related func(a, b int) bool) {
	relation := l.relate(related)
	for i, cell := range l.cells[1:] {
		l.pair(l.cells[i], cell, relation)
	}
}

func (l *lowering) cage() {
	l.distinct(l.cells)
	if l.number != 0 {
		l.sum(true)
	}
}

func (l *lowering) arrow() {
	weights := ones(len(l.cells))
	for i, weight := max(l.number, 1)-1, -1; i >= 0; i, weight = i-1, 10*weight {
		weights[i] = weight
	}
	l.Sums = append(l.Sums, model.Sum{Rule: l.rule, Cells: l.cells, Weights: weights})
}

// renban relies on this: n different digits are a run if no two are n apart.
func (l *lowering) renban() {
	l.distinct(l.cells)
	near := l.relate(func(a, b int) bool { return a != b && distance(a, b) < len(l.cells) })
	for i, a := range l.cells {
		for _, b := range l.cells[i+1:] {
			l.pair(a, b, near)
		}
	}
}

func (l *lowering) palindrome() {
	equal := l.relate(func(a, b int) bool { return a == b })
	for i, cell := range l.cells[:len(l.cells)/2] {
		l.pair(cell, l.cells[len(l.cells)-1-i], equal)
	}
}
