package render

import "slices"

// A line of this width or more goes under the narrower ones.
const broad = 20

func (b *board) broadLine(r shownRule) {
	if r.Style.Width >= broad {
		b.ruleLine(r)
	}
}

func (b *board) narrowLine(r shownRule) {
	if r.Style.Width < broad {
		b.ruleLine(r)
	}
}

func (b *board) ruleLine(r shownRule) {
	points := centres(r.cells)
	lines := [][]point{route(points)}
	if len(points) == 1 {
		lines = [][]point{{points[0].minus(point{25, 0}), points[0].plus(point{25, 0})}}
	} else if hasGaps := len(lines[0]) > len(points); hasGaps && r.Style.Set {
		lines = spanningTree(points)
	}
	st := style{class: r.Name, stroke: ruleColours[r.Style.Colour], width: r.Style.Width}
	if r.Style.Dashed {
		st.dash, st.gap = 11, 22.3 // three to a cell
	}
	b.path(st, lines...)
	if r.Style.Hollow {
		const walls = 13
		b.path(style{class: r.Name, stroke: paper, width: st.width - walls}, lines...)
	}
	if r.Style.Bulb {
		b.circle(style{class: r.Name, fill: st.stroke}, points[0], 37)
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
