package render

import (
	"math/bits"
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/puzzle"
	"example.com/sudoku/internal/rule"
)

// A layer is a stage of drawing, so that no rule hides a finer one.
type layer int

const (
	shading  layer = iota // under a step's tints
	underlay              // broad shapes
	strokes               // narrow ones, still under the grid's lines
	overlay               // over those lines
)

// painters draw each shape of rule, from back to front.
var painters = []struct {
	layer layer
	shape rule.Shape
	draw  func(*board, shownRule)
}{
	{shading, rule.ShadedHouses, (*board).shadeHouses},
	{shading, rule.Region, (*board).shadeRegion},
	{underlay, rule.CellMark, (*board).cellMarks},
	{underlay, rule.Line, (*board).broadLine},
	{strokes, rule.Line, (*board).narrowLine},
	{strokes, rule.HouseLines, (*board).houseLines},
	{strokes, rule.Arrow, (*board).arrow},
	{overlay, rule.Cage, (*board).cage},
	{overlay, rule.Region, (*board).encloseRegion},
	{overlay, rule.OutsideClue, (*board).outsideClue},
	{overlay, rule.EdgeMark, (*board).edgeMark},
}

var ruleColours = map[rule.Colour]*colour{
	rule.Grey: silver, rule.Green: whisperGreen, rule.Purple: renbanPurple, rule.White: paper, rule.Black: ink,
}

func (b *board) drawRules(l layer) {
	for _, painter := range painters {
		for _, r := range b.shown {
			if painter.layer == l && painter.shape == r.Style.Shape && !b.stopped() {
				painter.draw(b, r)
			}
		}
	}
}

// housesOf returns the cells of the houses that a rule on the whole grid adds.
func (b *board) housesOf(r shownRule) (houses [][]sudoku.Cell) {
	rules := (*puzzle.Puzzle)(b.Puzzle).Rules()
	for _, house := range b.model.HousesOf(model.Extra) {
		if rules[b.model.Houses[house].Rule].Kind == r.Kind {
			houses = append(houses, b.cellsOf(house))
		}
	}
	return houses
}

func (b *board) houseLines(r shownRule) {
	for _, house := range b.housesOf(r) {
		points := centres(house)
		beyond := points[1].minus(points[0]).times(0.5)
		st := style{class: "diagonal", stroke: silver, width: 4.5}
		b.line(st, points[0].minus(beyond), points[len(points)-1].plus(beyond))
	}
}

func (b *board) shadeHouses(r shownRule) {
	for _, house := range b.housesOf(r) {
		b.fillCells(r.Name, shade, house)
	}
}

func (b *board) shadeRegion(r shownRule) { b.fillCells(r.Name, shade, r.cells) }

func (b *board) encloseRegion(r shownRule) {
	b.enclose(style{class: r.Name, stroke: grey, width: 2, sharp: true}, r.cells, r.label)
}

func (b *board) cage(r shownRule) {
	b.enclose(style{class: r.Name, stroke: ink, width: 1.6, dash: 5, gap: 8, sharp: true}, r.cells, r.label)
}

// enclose draws a line just inside some cells, and breaks it for a label. Lines
// that share a cell lie at different depths. Cells in several pieces get a
// letter on each.
func (b *board) enclose(st style, cells []sudoku.Cell, label string) {
	var taken uint64
	for _, c := range cells {
		taken |= b.depths[c]
	}
	depth := bits.TrailingZeros64(^taken)
	for _, c := range cells {
		b.depths[c] |= 1 << depth
	}
	parts, letter := pieces(cells), ""
	if len(parts) > 1 {
		letter = b.nextLetter()
	}
	for _, part := range parts {
		loops := outline(part, float64(10+6*(depth%5)))
		label = strings.TrimSpace(letter + " " + label)
		if label != "" {
			end, loop := b.labelCorner(st.class+"-label", part[0], label), loops[0]
			loop[0].x = min(max(loop[0].x, end.x+3), loop[1].x)
			loop[len(loop)-1].y = max(loop[0].y, end.y+6)
		}
		b.path(st, loops...)
		label = ""
	}
}

// labelCorner writes at a cell's top left, after any label that is there. It
// returns the end of the baseline.
func (b *board) labelCorner(class string, c sudoku.Cell, label string) point {
	st := style{class: class, fill: ink, size: 26, face: regular()}
	at := centre(c).plus(point{7 + b.corners[c] - side/2, 28 - side/2})
	width := b.measure(st, label)
	b.text(st, at, label)
	b.corners[c] += width + 10
	return at.plus(point{width, 0})
}

// nextLetter returns a to z, then aa to zz, and so on.
func (b *board) nextLetter() string {
	n := b.letters
	b.letters++
	return strings.Repeat(string(rune('a'+n%26)), 1+n/26)
}

func (b *board) cellMarks(r shownRule) {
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

func (b *board) edgeMark(r shownRule) {
	at := b.onEdge(r)
	if r.label == "" {
		b.circle(style{class: r.Name, fill: ruleColours[r.Style.Colour], stroke: ink, width: 2.5}, at, 11)
		return
	}
	b.circle(style{class: r.Name, fill: paper}, at, 19)
	b.symbol(style{class: r.Name, fill: ink, size: 34, face: bold()}, at, r.label, side)
}

// onEdge returns the place for a mark between two cells. Marks of different
// kinds on one edge stand side by side.
func (b *board) onEdge(r shownRule) point {
	pair := inReadingOrder(r.cells)
	var kinds []*rule.Kind
	for _, other := range (*puzzle.Puzzle)(b.Puzzle).Rules() {
		has := func(c sudoku.Cell) bool { return slices.Contains(other.Cells, model.Coord(c)) }
		isHere := other.Kind.Style.Shape == rule.EdgeMark && has(pair[0]) && has(pair[1])
		if isHere && !slices.Contains(kinds, other.Kind) {
			kinds = append(kinds, other.Kind)
		}
	}
	from, to := centre(pair[0]), centre(pair[1])
	shift := 30 * (float64(slices.Index(kinds, r.Kind)) - float64(len(kinds)-1)/2)
	return from.toward(to, side/2).plus(to.minus(from).unit().turned().times(shift))
}

// outsideClue puts the label outside the grid, with an arrow along its cells.
func (b *board) outsideClue(r shownRule) {
	outside, along := approach(r.cells)
	scale := 1.0
	for _, other := range b.shown {
		if other.Style.Shape != rule.OutsideClue {
			continue
		}
		if from, h := approach(other.cells); from == outside && h != along {
			scale = 0.58 // two clues share the place
		}
	}
	corner := centre(outside).plus(along.vector().times(side / 2))
	before := func(distance float64) point { return corner.minus(along.vector().times(5 + scale*distance)) }
	st := style{class: r.Name, stroke: ink, width: 2.8}
	b.line(st, before(21), before(3))
	b.arrowhead(st, before(21), before(3), 11*scale)
	b.symbol(style{class: r.Name, fill: ink, size: 36 * scale}, before(44), r.label, 64*scale)
}

// approach returns the cell off the grid from which a straight line comes, and its heading.
func approach(cells []sudoku.Cell) (sudoku.Cell, heading) {
	first := cells[0]
	h := heading{1, -1} // for one cell, which is a corner
	switch {
	case len(cells) > 1:
		h = heading{cells[1].Column - first.Column, cells[1].Row - first.Row}
	case first.Row != first.Column:
		h = heading{1, 1}
	}
	return heading{-h.right, -h.down}.from(first), h
}
