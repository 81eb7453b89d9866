package render

import (
	"slices"
	"strconv"
	"strings"

	"example.com/sudoku"
)

// A layer is a stage of drawing, so that no rule hides a finer one.
type layer int

const (
	shading  layer = iota // under a step's tints
	underlay              // broad shapes
	strokes               // narrow ones, still under the grid's lines
	overlay               // over those lines
)

// A ruleRow draws some or all of a kind of rule.
type ruleRow struct {
	kind  sudoku.RuleKind
	layer layer
	draw  func(*board, sudoku.Rule) // nil if setters only state the rule in words
}

var ruleTable = []ruleRow{
	{kind: sudoku.Disjoint},
	{kind: sudoku.AntiKnight},
	{kind: sudoku.AntiKing},
	{kind: sudoku.NonConsecutive},
	{kind: sudoku.AllWhiteDots},
	{kind: sudoku.AllBlackDots},
	{kind: sudoku.AllXV},

	{sudoku.Windoku, shading, (*board).shadeWindows},
	{sudoku.ExtraRegion, shading, (*board).shadeRegion},
	{sudoku.Even, underlay, (*board).parity},
	{sudoku.Odd, underlay, (*board).parity},
	{sudoku.Thermometer, underlay, (*board).thermometer},
	{sudoku.Renban, underlay, (*board).renban},
	{sudoku.Whisper, strokes, (*board).whisper},
	{sudoku.Palindrome, strokes, (*board).palindrome},
	{sudoku.Diagonal, strokes, (*board).diagonals},
	{sudoku.MainDiagonal, strokes, (*board).diagonals},
	{sudoku.AntiDiagonal, strokes, (*board).diagonals},
	{sudoku.Arrow, strokes, (*board).arrow},
	{sudoku.Cage, overlay, (*board).cage},
	{sudoku.ExtraRegion, overlay, (*board).encloseRegion},
	{sudoku.LittleKiller, overlay, (*board).littleKiller},
	{sudoku.WhiteDot, overlay, (*board).dot},
	{sudoku.BlackDot, overlay, (*board).dot},
	{sudoku.XV, overlay, (*board).xv},
}

func (b *board) drawRules(l layer) {
	for _, row := range ruleTable {
		if row.layer != l || row.draw == nil {
			continue
		}
		for _, rule := range b.spec.Rules {
			if rule.Kind == row.kind {
				row.draw(b, rule)
			}
		}
	}
}

func (b *board) diagonals(r sudoku.Rule) {
	st, end := style{class: "diagonal", stroke: silver, width: 4.5}, b.extent()
	if r.Kind != sudoku.AntiDiagonal {
		b.line(st, point{0, 0}, point{end, end})
	}
	if r.Kind != sudoku.MainDiagonal {
		b.line(st, point{end, 0}, point{0, end})
	}
}

func (b *board) shadeWindows(sudoku.Rule) {
	width := b.spec.Box.Rows
	for top := 1; top+width < b.size; top += width + 1 {
		for left := 1; left+width < b.size; left += width + 1 {
			window := rect{float64(left) * side, float64(top) * side, float64(width) * side, float64(width) * side}
			b.path(style{class: "windoku", fill: shade}, window.outline())
		}
	}
}

func (b *board) shadeRegion(r sudoku.Rule) { b.fillCells("extra-region", shade, r.Cells) }

func (b *board) encloseRegion(r sudoku.Rule) {
	b.enclose(style{class: "extra-region", stroke: grey, width: 2, sharp: true}, r.Cells, "")
}

func (b *board) cage(r sudoku.Rule) {
	sum := ""
	if r.Number != 0 {
		sum = strconv.Itoa(r.Number)
	}
	b.enclose(style{class: "cage", stroke: ink, width: 1.6, dash: 5, gap: 8, sharp: true}, r.Cells, sum)
}

// enclose draws a line just inside some cells, and breaks it for a label. Lines
// that share a cell lie at different depths. Cells in several pieces get a
// letter on each.
func (b *board) enclose(st style, cells []sudoku.Cell, label string) {
	depth := 0
	for slices.ContainsFunc(cells, func(c sudoku.Cell) bool { return slices.Contains(b.enclosures[c], depth) }) {
		depth++
	}
	for _, c := range cells {
		b.enclosures[c] = append(b.enclosures[c], depth)
	}
	parts, letter := pieces(cells), ""
	if len(parts) > 1 {
		letter = b.nextLetter()
	}
	for _, part := range parts {
		loops := outline(part, float64(10+6*(depth%5)))
		if label = strings.TrimSpace(letter + " " + label); label != "" {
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

// parity draws a square for an even digit, and a circle for an odd one.
func (b *board) parity(r sudoku.Rule) {
	st, radius := style{class: string(r.Kind), fill: silver}, 39.0
	if has(b.spec, sudoku.Thermometer) { // which would merge with it, or pass for it
		st.fill, st.stroke, st.width, st.sharp, radius = shade, grey, 2, true, 44
	}
	for _, at := range centres(r.Cells) {
		if r.Kind == sudoku.Even {
			b.path(st, square(at, 1.9*radius).outline())
		} else {
			b.circle(st, at, radius)
		}
	}
}

// onEdge returns the place for a mark between two cells. Marks of different
// kinds on one edge stand side by side.
func (b *board) onEdge(r sudoku.Rule) point {
	pair, kinds := inReadingOrder(r.Cells), []sudoku.RuleKind{}
	for _, other := range b.spec.Rules {
		isMark := other.Kind == sudoku.WhiteDot || other.Kind == sudoku.BlackDot || other.Kind == sudoku.XV
		if isMark && slices.Contains(other.Cells, pair[0]) && slices.Contains(other.Cells, pair[1]) && !slices.Contains(kinds, other.Kind) {
			kinds = append(kinds, other.Kind)
		}
	}
	from, to := centre(pair[0]), centre(pair[1])
	shift := 30 * (float64(slices.Index(kinds, r.Kind)) - float64(len(kinds)-1)/2)
	return from.toward(to, side/2).plus(to.minus(from).unit().turned().times(shift))
}

func (b *board) dot(r sudoku.Rule) {
	st := style{class: string(r.Kind), fill: paper, stroke: ink, width: 2.5}
	if r.Kind == sudoku.BlackDot {
		st.fill = ink
	}
	b.circle(st, b.onEdge(r), 11)
}

func (b *board) xv(r sudoku.Rule) {
	at, letter := b.onEdge(r), "X"
	if r.Number == 5 {
		letter = "V"
	}
	b.circle(style{class: "xv", fill: paper}, at, 19)
	b.sheet.symbol(style{class: "xv", fill: ink, size: 34, face: bold()}, at, letter, side)
}

// littleKiller puts the sum outside the grid, with an arrow along its diagonal.
func (b *board) littleKiller(r sudoku.Rule) {
	outside, along := b.approach(r)
	scale := 1.0
	for _, other := range b.spec.Rules {
		if other.Kind != sudoku.LittleKiller {
			continue
		}
		if from, h := b.approach(other); from == outside && h != along {
			scale = 0.58 // two sums share the place
		}
	}
	corner := centre(outside).plus(along.vector().times(side / 2))
	before := func(distance float64) point { return corner.minus(along.vector().times(5 + scale*distance)) }
	st := style{class: "little-killer", stroke: ink, width: 2.8}
	b.line(st, before(21), before(3))
	b.arrowhead(st, before(21), before(3), 11*scale)
	b.sheet.symbol(style{class: "little-killer", fill: ink, size: 36 * scale}, before(44), strconv.Itoa(r.Number), 64*scale)
}

// approach returns the cell off the grid from which a diagonal comes, and its heading.
func (b *board) approach(r sudoku.Rule) (sudoku.Cell, heading) {
	first := r.Cells[0]
	h := heading{1, -1} // for one cell, which is a corner
	switch {
	case len(r.Cells) > 1:
		h = heading{r.Cells[1].Column - first.Column, r.Cells[1].Row - first.Row}
	case first.Row != first.Column:
		h = heading{1, 1}
	}
	return heading{-h.right, -h.down}.from(first), h
}
