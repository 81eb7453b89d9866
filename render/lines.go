package render

import (
	"slices"

	"example.com/sudoku"
	"example.com/sudoku/internal/rule"
)

// A line of one of these widths or more goes under the narrower ones.
const broad, broadest = 20, 30

// linesBetween returns a painter of the lines from one width up to another.
func linesBetween(least, limit float64) func(*board, shownRule) {
	return func(b *board, r shownRule) {
		if r.Style.Width < least || r.Style.Width >= limit {
			return
		}
		for _, cells := range r.groups {
			b.ruleLine(r, cells)
		}
	}
}

func (b *board) ruleLine(r shownRule, cells []sudoku.Cell) {
	const walls, bulb = 13, 37
	lines := b.course(r, cells)
	st := style{class: r.Name, stroke: ruleColours[r.Style.Colour], width: b.claimWidth(r, cells)}
	if r.Style.Dashed {
		st.dash, st.gap = 11, 22.3 // three to a cell
	}
	b.path(st, lines...)
	if r.Style.Bulb {
		b.circle(style{class: r.Name, fill: st.stroke}, centre(cells[0]), bulb)
	}
	if r.Style.Hollow {
		b.path(style{class: r.Name, stroke: paper, width: st.width - walls}, lines...)
	}
	if r.Style.Hollow && r.Style.Bulb {
		b.circle(style{class: r.Name, fill: paper}, centre(cells[0]), bulb-walls/2.0)
	}
	if r.Style.Beads == rule.Tick { // the middle of a zipper
		if p, q := cells[(len(cells)-1)/2], cells[len(cells)/2]; isTouching(p, q) {
			b.circle(style{class: r.Name, fill: st.stroke}, midpoint(centre(p), centre(q)), 21)
		}
	}
}

// course returns the strokes of a line.
func (b *board) course(r shownRule, cells []sudoku.Cell) [][]point {
	points := slices.Compact(centres(cells))
	line := route(points)
	switch hasGaps := len(line) > len(points); {
	case len(points) == 1 && r.Style.Beads != rule.Unmarked:
		return b.partedAtDigits(around(points[0], stub, point{-1, 0}, point{}, point{1, 0}), cells)
	case len(points) == 1:
		return [][]point{around(points[0], 25, point{-1, 0}, point{1, 0})}
	case hasGaps && r.Style.Set && isClosed(points):
		return spanningTree(points[1:])
	case hasGaps && r.Style.Set:
		return spanningTree(points)
	case r.Style.Colour == rule.Black:
		return b.partedAtDigits(besideGrid(line, points), cells)
	case r.Style.Marker != rule.Unmarked:
		last := len(line) - 1
		line[0], line[last] = rim(r, line[0], line[1]), rim(r, line[last], line[last-1])
	}
	return [][]point{line}
}

// aside moves a thin black line off the grid's own, where it would be lost.
var aside = point{10, -10}

// besideGrid moves the parts of a route that are not the centres of its cells.
func besideGrid(line, centres []point) []point {
	for i, p := range line {
		if p == centres[0] {
			centres = centres[1:]
		} else {
			line[i] = p.plus(aside)
		}
	}
	return line
}

// partedAtDigits keeps a line from striking through large digits.
func (b *board) partedAtDigits(line []point, cells []sudoku.Cell) (strokes [][]point) {
	clearance := map[point]float64{}
	for _, c := range cells {
		if b.isFilled(c) {
			clearance[centre(c)] = 33
		}
	}
	for i, to := range line[1:] {
		from := line[i]
		strokes = append(strokes, []point{from.toward(to, clearance[from]), to.toward(from, clearance[to])})
	}
	return strokes
}

// claimWidth returns the width of a line. One that beads or ends tell apart grows
// narrower than any that it runs along, so as to hide none.
func (b *board) claimWidth(r shownRule, cells []sudoku.Cell) float64 {
	width, joints := r.Style.Width, jointsOf(cells)
	mayNarrow := !r.Style.Hollow && (r.Style.Beads != rule.Unmarked || r.Style.Marker != rule.Unmarked)
	for _, j := range joints {
		if under, ok := b.narrowest[j.lane()]; ok && mayNarrow {
			width = min(width, max(under-7, 4))
		}
	}
	for _, j := range joints {
		b.narrowest[j.lane()] = width
	}
	return width
}

const endCircle, endDiamond = 41, 47

// rim returns where a line meets the marker on its end.
func rim(r shownRule, end, next point) point {
	radius := float64(endCircle)
	if r.Style.Marker == rule.Diamond {
		along := next.minus(end).unit()
		radius = endDiamond / (max(along.x, -along.x) + max(along.y, -along.y))
	}
	return end.toward(next, radius+r.Style.Width/2-1)
}

func (b *board) lineEnds(r shownRule) {
	for _, at := range centres([]sudoku.Cell{r.cells[0], r.cells[len(r.cells)-1]}) {
		switch r.Style.Marker {
		case rule.Circle:
			b.circle(style{class: r.Name, stroke: silver, width: 7}, at, endCircle-1)
		case rule.DoubleCircle:
			b.circle(style{class: r.Name, stroke: grey, width: 2.6}, at, endCircle+1)
			b.circle(style{class: r.Name, stroke: grey, width: 2.6}, at, endCircle-6)
		case rule.Diamond:
			b.path(style{class: r.Name, stroke: ruleColours[r.Style.Colour], width: 6}, diamond(at, endDiamond-1))
		default:
		}
	}
}

// spanningTree joins each point to the nearest that is already joined.
func spanningTree(points []point) (edges [][]point) {
	for joined := 1; joined < len(points); joined++ {
		from, to := 0, joined
		for i := range joined {
			for j := joined; j < len(points); j++ {
				if points[i].minus(points[j]).length() < points[from].minus(points[to]).length() {
					from, to = i, j
				}
			}
		}
		edges = append(edges, route([]point{points[from], points[to]}))
		points[joined], points[to] = points[to], points[joined]
	}
	return edges
}

func (b *board) arrow(r shownRule) {
	const radius, width = 40, 4
	points, n := centres(r.cells), max(r.number, 1)
	bulb, first := points[:n], points[n]
	start := bulb[n-1]
	if start.minus(first).length() > touching { // the shaft may leave from any cell of the bulb
		nearer := func(p, q point) int { return int(p.minus(first).length() - q.minus(first).length()) }
		start = slices.MinFunc(bulb, nearer)
	}
	shaft := route(append([]point{start}, points[n:]...))
	last := len(shaft) - 1
	before := shaft[last-1]
	shaft[0] = start.toward(shaft[1], radius)
	shaft[last] = shaft[last].toward(before, -12)
	st := style{class: r.Name, stroke: grey, width: width}
	b.path(st, shaft)
	b.arrowhead(st, before, shaft[last], 21)
	if n == 1 {
		b.circle(st, bulb[0], radius)
		return
	}
	b.path(style{class: r.Name, stroke: grey, width: 2*radius + width}, route(bulb))
	b.path(style{class: r.Name, stroke: paper, width: 2*radius - width}, route(bulb))
	if step := bulb[n-1].minus(bulb[0]); step.x < 0 || step.y < 0 {
		for i, c := range r.cells[:n] { // it does not read in the usual direction
			b.labelCorner(r.Name+"-label", c, "×100"[:len("×")+n-i])
		}
	}
}

// touching is no less than the distance between the centres of cells that touch.
const touching = 1.5 * side

func isTouching(a, b sudoku.Cell) bool { return centre(a).minus(centre(b)).length() <= touching }

// route returns a line through the centres of cells. Between two that do not
// touch it follows the grid's lines, so as not to seem to take in others.
func route(points []point) []point {
	line := []point{points[0]}
	for i, to := range points[1:] {
		if from := points[i]; to.minus(from).length() > touching {
			out := point{towardEdge(from.x, to.x), towardEdge(from.y, to.y)}
			in := point{towardEdge(to.x, from.x), towardEdge(to.y, from.y)}
			line = append(line, out, point{in.x, out.y}, in)
		}
		line = append(line, to)
	}
	return slices.Compact(line)
}

// towardEdge returns the coordinate of a cell's edge that faces another cell.
func towardEdge(from, to float64) float64 {
	if to < from || to == from && from > side {
		return from - side/2
	}
	return from + side/2
}
