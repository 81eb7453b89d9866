package render

import (
	"slices"

	"example.com/sudoku"
	"example.com/sudoku/internal/rule"
)

// A markedCell is a cell that has some kind of mark.
type markedCell struct {
	kind *rule.Kind
	cell sudoku.Cell
}

const quadrupleRadius = 26

// surveyMarks notes where the marks lie, so that each can allow for the others.
func (b *board) surveyMarks() {
	for _, r := range b.rules() {
		switch cells := cellsAt(r.Cells); r.Kind.Style.Shape {
		case rule.CellMark:
			for _, c := range cells {
				b.marked[markedCell{r.Kind, c}] = true
			}
		case rule.EdgeMark:
			at := meeting(cells)
			b.crowds[at] = 1
			if !slices.Contains(b.edges[at], r.Kind) {
				b.edges[at] = append(b.edges[at], r.Kind)
			}
		case rule.Corner:
			at := meeting(cells)
			b.crowds[at] = 1
			b.quadruples[at] = union(b.quadruples[at], r.Digits)
			b.corners[inReadingOrder(cells)[3]] = quadrupleRadius - 4
		default:
		}
	}
}

// meeting returns the middle of the side or the corner that some cells share.
func meeting(cells []sudoku.Cell) point {
	cells = inReadingOrder(cells)
	return midpoint(centre(cells[0]), centre(cells[len(cells)-1]))
}

// union has each digit as often as either list does, in order.
func union(digits, others []int) []int {
	all := slices.Clone(others)
	left := slices.Clone(others)
	for _, digit := range digits {
		if i := slices.Index(left, digit); i >= 0 {
			left = slices.Delete(left, i, i+1)
		} else {
			all = append(all, digit)
		}
	}
	slices.Sort(all)
	return all
}

func (b *board) greyMarks(r shownRule) {
	if r.Style.Marker != rule.Unmarked {
		return
	}
	st, radius := style{class: r.Name, fill: silver}, 39.0
	// A plain mark would merge with a line's bulb, or pass for one.
	if slices.ContainsFunc(b.shown, func(other shownRule) bool { return other.Style.Bulb }) {
		st, radius = style{class: r.Name, fill: shade, stroke: grey, width: 2, sharp: true}, 44
	}
	for _, at := range centres(r.cells) {
		if r.Style.Square {
			b.path(st, square(at, 1.9*radius).outline())
		} else {
			b.circle(st, at, radius)
		}
	}
}

func (b *board) cellMarkers(r shownRule) {
	letter := ""
	if r.isCircles() && b.hasSetsOfCircles() {
		letter = b.nextLetter()
	}
	for _, c := range r.cells {
		switch r.Style.Marker {
		case rule.Circle:
			b.circle(style{class: r.Name, stroke: muted, width: 3, dash: 12, gap: 9.99}, centre(c), 42) // twelve dashes
			b.fitCorner(r, c, letter)
		case rule.Inward:
			b.chevrons(r, c, -1)
		case rule.Outward:
			b.chevrons(r, c, 1)
		case rule.RowBars:
			b.bars(r, c, east.vector())
		case rule.ColumnBars:
			b.bars(r, c, east.clockwise().vector())
		default:
		}
	}
}

// chevrons go on the sides that face unmarked cells. They point out, or with a sign of -1 in.
func (b *board) chevrons(r shownRule, c sudoku.Cell, sign float64) {
	var lines [][]point
	for _, h := range headings {
		if next := h.from(c); b.Puzzle.Givens().Contains(next) && !b.marked[markedCell{r.Kind, next}] {
			lines = append(lines, chevron(centre(c).plus(h.vector().times(39)), h.vector().times(sign), 9, 24))
		}
	}
	b.path(style{class: r.Name, stroke: muted, width: 3.2}, lines...)
}

func (b *board) bars(r shownRule, c sudoku.Cell, along point) {
	bar := func(offset float64) []point {
		return around(centre(c).plus(along.turned().times(offset)), 25, along, along.times(-1))
	}
	b.path(style{class: r.Name, stroke: grey, width: 4.5}, bar(-41), bar(41))
}

func (b *board) edgeMark(r shownRule) {
	at := b.onEdge(r)
	dot := style{class: r.Name, fill: ruleColours[r.Style.Colour], stroke: ink, width: 2.5}
	switch {
	case r.Style.Marker == rule.Chevron:
		sign := chevron(at, centre(r.cells[1]).minus(centre(r.cells[0])).unit(), 17, 26)
		b.line(style{class: r.Name, fill: paper, stroke: paper, width: 12}, sign...)
		b.line(style{class: r.Name, stroke: ink, width: 4}, sign...)
	case r.label == "":
		b.circle(dot, at, 11)
	case r.Style.Colour == rule.Unpainted:
		b.circle(style{class: r.Name, fill: paper}, at, 19)
		b.symbol(style{class: r.Name, fill: ink, size: 34, face: bold()}, at, r.label, side)
	default:
		number := style{class: r.Name + "-label", fill: ink, size: 22, face: bold()}
		if dot.fill == ink {
			number.fill = paper
		}
		b.circle(dot, at, 14.5)
		b.symbol(number, at, r.label, 23)
	}
}

// onEdge returns the place for a mark between two cells. Marks of different
// kinds on one edge stand side by side.
func (b *board) onEdge(r shownRule) point {
	pair, kinds := inReadingOrder(r.cells), b.edges[meeting(r.cells)]
	from, to := centre(pair[0]), centre(pair[1])
	shift := 30 * (float64(slices.Index(kinds, r.Kind)) - float64(len(kinds)-1)/2)
	return from.toward(to, side/2).plus(to.minus(from).unit().turned().times(shift))
}

// quadruple draws one circle for all the rules on its corner.
func (b *board) quadruple(r shownRule) {
	at := meeting(r.cells)
	digits := b.quadruples[at]
	if digits == nil {
		return
	}
	delete(b.quadruples, at)
	b.circle(style{class: r.Name, fill: paper, stroke: ink, width: 2.2}, at, quadrupleRadius)
	rows := [][]int{digits}
	if len(digits) > 2 {
		half := (len(digits) + 1) / 2
		rows = [][]int{digits[:half], digits[half:]}
	}
	st := style{class: r.Name + "-label", fill: ink, size: 21}
	for i, row := range rows {
		pitch := 36 / float64(max(len(row), 2))
		for j, digit := range row {
			offset := point{pitch * (float64(j) - float64(len(row)-1)/2), 20 * (float64(i) - float64(len(rows)-1)/2)}
			b.symbol(st, at.plus(offset), b.digitText(digit), pitch-1)
		}
	}
}
