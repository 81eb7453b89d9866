package render

import (
	"cmp"
	"slices"

	"example.com/sudoku"
)

// A heading is a step to a cell's neighbour.
type heading struct{ right, down int }

var (
	east     = heading{1, 0}
	headings = []heading{east, {0, 1}, {-1, 0}, {0, -1}}
)

func (h heading) clockwise() heading     { return heading{-h.down, h.right} }
func (h heading) anticlockwise() heading { return heading{h.down, -h.right} }
func (h heading) vector() point          { return point{float64(h.right), float64(h.down)} }

func (h heading) from(c sudoku.Cell) sudoku.Cell {
	return sudoku.Cell{Row: c.Row + h.down, Column: c.Column + h.right}
}

func inReadingOrder(cells []sudoku.Cell) []sudoku.Cell {
	return slices.SortedFunc(slices.Values(cells), func(a, b sudoku.Cell) int {
		return cmp.Or(a.Row-b.Row, a.Column-b.Column)
	})
}

func setOf(cells []sudoku.Cell) map[sudoku.Cell]bool {
	set := make(map[sudoku.Cell]bool, len(cells))
	for _, c := range cells {
		set[c] = true
	}
	return set
}

// outline returns the closed borders of some cells, moved inward by an inset.
// Outer ones run clockwise, and holes the other way. The first starts at the
// top left corner of the first cell in reading order.
func outline(cells []sudoku.Cell, inset float64) (loops [][]point) {
	inside, walked := setOf(cells), map[sudoku.Cell]bool{}
	for _, start := range inReadingOrder(cells) {
		if walked[start] || inside[east.anticlockwise().from(start)] {
			continue
		}
		// Walk along the border with the outside on the left.
		var corners []point
		for c, h := start, east; ; {
			if h == east {
				walked[c] = true
			}
			left, ahead := h.anticlockwise(), h.from(c)
			edge := centre(c).plus(left.vector().times(side/2 - inset))
			switch {
			case !inside[ahead]:
				corners = append(corners, edge.plus(h.vector().times(side/2-inset)))
				h = h.clockwise()
			case inside[left.from(ahead)]:
				corners = append(corners, edge.plus(h.vector().times(side/2+inset)))
				c, h = left.from(ahead), left
			default:
				c = ahead
			}
			if c == start && h == east {
				break
			}
		}
		loops = append(loops, slices.Insert(corners, 0, corners[len(corners)-1]))
	}
	return loops
}

// pieces splits cells into those that are joined side to side. Each piece starts
// with its first cell in reading order.
func pieces(cells []sudoku.Cell) (parts [][]sudoku.Cell) {
	left := setOf(cells)
	for _, first := range inReadingOrder(cells) {
		if !left[first] {
			continue
		}
		delete(left, first)
		part := []sudoku.Cell{first}
		for i := 0; i < len(part); i++ {
			for _, h := range headings {
				if next := h.from(part[i]); left[next] {
					delete(left, next)
					part = append(part, next)
				}
			}
		}
		parts = append(parts, part)
	}
	return parts
}

func isSplit(cells []sudoku.Cell) bool { return len(pieces(cells)) > 1 }
