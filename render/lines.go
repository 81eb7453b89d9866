package render

import (
	"slices"

	"example.com/sudoku"
)

// Each kind of line differs in form as well as colour, for books in black and white.

func (b *board) thermometer(r sudoku.Rule) {
	b.path(style{class: "thermometer", stroke: silver, width: 26}, route(centres(r.Cells)))
	b.circle(style{class: "thermometer", fill: silver}, centre(r.Cells[0]), 37)
}

func (b *board) whisper(r sudoku.Rule) {
	b.path(style{class: "whisper", stroke: whisperGreen, width: 15}, route(centres(r.Cells)))
}

func (b *board) palindrome(r sudoku.Rule) {
	b.path(style{class: "palindrome", stroke: silver, width: 14, dash: 11, gap: 22.3}, route(centres(r.Cells)))
}

// renban draws a hollow line. The cells come in any order, so each joins the
// nearest that is already on the line.
func (b *board) renban(r sudoku.Rule) {
	points := centres(r.Cells)
	lines := [][]point{route(points)}
	if len(points) == 1 {
		lines = [][]point{{points[0].minus(point{25, 0}), points[0].plus(point{25, 0})}}
	} else if len(lines[0]) > len(points) {
		lines = spanningTree(points)
	}
	b.path(style{class: "renban", stroke: renbanPurple, width: 28}, lines...)
	b.path(style{class: "renban", stroke: paper, width: 15}, lines...)
}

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

func (b *board) arrow(r sudoku.Rule) {
	const radius, width = 40, 4
	points, n := centres(r.Cells), max(r.Number, 1)
	bulb, st := points[:n], style{class: "arrow", stroke: grey, width: width}
	if first := points[n]; bulb[n-1].minus(first).length() > touching {
		// The shaft may leave from any cell of the bulb.
		points[n-1], bulb = slices.MinFunc(bulb, func(p, q point) int {
			return int(p.minus(first).length() - q.minus(first).length())
		}), slices.Clone(bulb)
	}
	shaft := route(points[n-1:])
	last := len(shaft) - 1
	before := shaft[last-1]
	shaft[0], shaft[last] = shaft[0].toward(shaft[1], radius), shaft[last].toward(before, -12)
	b.path(st, shaft)
	b.arrowhead(st, before, shaft[last], 21)
	if n == 1 {
		b.circle(st, bulb[0], radius)
		return
	}
	b.path(style{class: "arrow", stroke: grey, width: 2*radius + width}, route(bulb))
	b.path(style{class: "arrow", stroke: paper, width: 2*radius - width}, route(bulb))
	if step := bulb[n-1].minus(bulb[0]); step.x < 0 || step.y < 0 {
		for i, c := range r.Cells[:n] { // it does not read in the usual direction
			b.labelCorner("arrow-label", c, "×100"[:len("×")+n-i])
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
