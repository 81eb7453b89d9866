package render

import (
	"math"
	"slices"

	"example.com/sudoku"
)

// side is that of a cell. The grid's top left corner is the origin.
const side = 100

const (
	thinLine, thickLine, frameLine = 1.6, 6.5, 8

	digitSize = 58
)

// A board draws a figure's grid. This is the one drawing routine of the package.
type board struct {
	*sheet
	*Figure
	spec sudoku.Spec
	size int
	slots

	enclosures map[sudoku.Cell][]int   // the depths of the outlines drawn in a cell
	corners    map[sudoku.Cell]float64 // the width of the labels in its corner
	letters    int                     // how many shapes have been lettered
}

func newBoard(s *sheet, f *Figure, spec sudoku.Spec) *board {
	b := &board{
		sheet: s, Figure: f, spec: spec, size: f.size(),
		enclosures: map[sudoku.Cell][]int{}, corners: map[sudoku.Cell]float64{},
	}
	b.slots = slotsFor(b.spec)
	return b
}

func (b *board) draw() {
	b.drawRules(shading)
	if b.Step != nil {
		b.tintStep()
	}
	b.drawRules(underlay)
	b.drawRules(strokes)
	b.drawGrid()
	b.drawRules(overlay)
	if b.Step != nil {
		b.outlineStep()
	}
	b.drawDigits()
	if b.Step != nil {
		b.markStep()
	}
}

// margin is how far the drawing reaches beyond the grid.
func margin(spec sudoku.Spec) float64 {
	if has(spec, sudoku.LittleKiller) {
		return 85
	}
	return math.Ceil(weight(spec.Givens.Size()) * frameLine / 2)
}

// weight scales the grid's lines: the more cells, the smaller they are printed.
func weight(size int) float64 { return min(math.Sqrt(float64(size)/9), 1.4) }

func has(spec sudoku.Spec, kind sudoku.RuleKind) bool {
	return slices.ContainsFunc(spec.Rules, func(r sudoku.Rule) bool { return r.Kind == kind })
}

func centre(c sudoku.Cell) point {
	return point{(float64(c.Column) - 0.5) * side, (float64(c.Row) - 0.5) * side}
}

func centres(cells []sudoku.Cell) (points []point) {
	for _, c := range cells {
		points = append(points, centre(c))
	}
	return points
}

func (b *board) cell(i int) sudoku.Cell { return sudoku.Cell{Row: i/b.size + 1, Column: i%b.size + 1} }

func (b *board) extent() float64 { return float64(b.size) * side }

func (b *board) fillCells(class string, c *colour, cells []sudoku.Cell) {
	b.path(style{class: class, fill: c}, outline(cells, 0)...)
}

func (b *board) drawGrid() {
	var thin, thick [][]point
	for i := 1; i < b.size; i++ {
		at := float64(i) * side
		thin = append(thin, []point{{at, 0}, {at, b.extent()}}, []point{{0, at}, {b.extent(), at}})
	}
	for _, region := range regions(b.Puzzle) {
		thick = append(thick, outline(region, 0)...)
	}
	lines := muted
	if has(b.spec, sudoku.Cage) {
		lines = grey // so that the cages stand out
	}
	b.path(style{class: "cell-lines", stroke: lines, width: weight(b.size) * thinLine, sharp: true}, thin...)
	b.path(style{class: "box-lines", stroke: ink, width: weight(b.size) * thickLine, sharp: true}, thick...)
	b.path(style{class: "frame", stroke: ink, width: weight(b.size) * frameLine, sharp: true}, rect{0, 0, b.extent(), b.extent()}.outline())
	if b.spec.Regions.Size() > 0 {
		b.letterRegions()
	}
}

// regions returns the cells of each box or jigsaw region.
func regions(p *sudoku.Puzzle) (cells [][]sudoku.Cell) {
	for _, house := range p.Houses()[:p.Givens().Size()] {
		cells = append(cells, p.CellsOf(house))
	}
	return cells
}

// letterRegions says which pieces of a jigsaw belong together, where borders cannot.
func (b *board) letterRegions() {
	for _, region := range regions(b.Puzzle) {
		if parts := pieces(region); len(parts) > 1 {
			letter := b.nextLetter()
			for _, part := range parts {
				b.labelCorner("region-label", part[0], letter)
			}
		}
	}
}

func (b *board) drawDigits() {
	entries := b.Position.Entries.Values()
	for i, given := range b.spec.Givens.Values() {
		switch cell := b.cell(i); {
		case given != 0:
			b.digit(style{class: "given", fill: ink, face: bold()}, cell, given)
		case len(entries) > 0 && entries[i] != 0:
			b.digit(style{class: "entry", fill: muted}, cell, entries[i])
		case !b.isPlaced(cell):
			for _, digit := range b.candidatesOf(i).Values() {
				if c := (sudoku.Candidate{Cell: cell, Digit: digit}); digit <= b.size {
					b.candidate(style{class: "candidate", fill: muted}, c)
				}
			}
		}
	}
}

// candidatesOf returns a cell's marks, or else any limit that the puzzle sets.
func (b *board) candidatesOf(i int) sudoku.Digits {
	switch {
	case len(b.Position.Marks) > 0 && b.Position.Marks[i] != 0:
		return b.Position.Marks[i]
	case isLimited(b.spec, i):
		return b.spec.Candidates[i]
	}
	return 0
}

func isLimited(spec sudoku.Spec, i int) bool {
	return spec.Candidates != nil && len(spec.Candidates[i].Values()) < spec.Givens.Size()
}

func (b *board) digit(st style, cell sudoku.Cell, digit int) {
	at := centre(cell)
	if st.size = digitSize; len(b.Figure.symbol(b.size)) > 1 {
		st.size *= 0.8 // one size for numbers of one and two figures
	}
	if has(b.spec, sudoku.Cage) {
		st.size, at.y = 0.88*st.size, at.y+5 // clear of the sum
	}
	b.sheet.symbol(st, at, b.Figure.symbol(digit), 0.8*side)
}

func (b *board) candidate(st style, c sudoku.Candidate) {
	st.size = 0.8 * b.pitch()
	b.sheet.symbol(st, b.spot(c), b.Figure.symbol(c.Digit), 0.9*b.area.width/float64(b.columns))
}

// slots are the places for candidates within a cell, in reading order.
type slots struct {
	area          rect
	columns, rows int
}

func slotsFor(spec sudoku.Spec) slots {
	size := spec.Givens.Size()
	columns := int(math.Ceil(math.Sqrt(float64(size))))
	s := slots{rect{8, 8, 84, 84}, columns, (size + columns - 1) / columns}
	if has(spec, sudoku.Cage) {
		s.area = rect{14, 30, 72, 58}
	}
	return s
}

// pitch is the side of the largest square that a slot holds.
func (s slots) pitch() float64 {
	return min(s.area.width/float64(s.columns), s.area.height/float64(s.rows), side/3)
}

func (s slots) spot(c sudoku.Candidate) point {
	column, row := float64((c.Digit-1)%s.columns), float64((c.Digit-1)/s.columns)
	return centre(c.Cell).plus(point{
		s.area.x + (column+0.5)*s.area.width/float64(s.columns) - side/2,
		s.area.y + (row+0.5)*s.area.height/float64(s.rows) - side/2,
	})
}
