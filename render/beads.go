package render

import (
	"slices"
	"strconv"

	"example.com/sudoku"
	"example.com/sudoku/internal/rule"
)

// A joint is where a line leaves a cell. Beads go there, clear of the digits.
type joint struct {
	at, along point
	isDetour  bool // the line goes on by the grid's lines
}

// stub is half the length of a beaded line of one cell.
const stub = 38

func jointsOf(cells []sudoku.Cell) (joints []joint) {
	points := slices.Compact(centres(cells))
	if len(points) == 1 {
		ends := around(points[0], stub, point{1, 0}, point{-1, 0})
		return []joint{{at: ends[0], along: east.vector()}, {at: ends[1], along: east.vector()}}
	}
	for i, to := range points[1:] {
		from := points[i]
		at, hop := midpoint(from, to), route([]point{from, to})
		if len(hop) > 2 {
			at = hop[1]
		}
		joints = append(joints, joint{at, at.minus(from).unit(), len(hop) > 2})
	}
	return joints
}

// lane is the same for lines that run together, whichever way, but not for two that cross at a corner.
func (j joint) lane() point {
	if j.along.x*j.along.y < 0 {
		return j.at.plus(point{1, 0})
	}
	return j.at
}

// claim returns the place for a bead, which slides along its line if the joint is taken.
func (b *board) claim(j joint) joint {
	shift := 23.0
	if j.along.x != 0 && j.along.y != 0 { // clear of a quadruple
		shift = 36
	}
	crowd := b.crowds[j.at]
	b.crowds[j.at]++
	j.at = j.at.plus(j.along.times(shift * [...]float64{0, -1, 1}[crowd%3]))
	return j
}

// freest returns the index of the joint with least on it, from the middle on, since an end may have a marker.
func (b *board) freest(joints []joint) int {
	middle := (len(joints) - 1) / 2
	order := slices.Concat(joints[middle:], joints[:middle])
	return slices.Index(joints, slices.MinFunc(order, func(p, q joint) int { return b.crowds[p.at] - b.crowds[q.at] }))
}

// beads draws what lies along a line: its beads and its label.
func (b *board) beads(r shownRule) {
	if r.Style.Beads == rule.Unmarked && r.label == "" {
		return
	}
	letter := ""
	if len(r.groups) > 1 {
		letter = b.nextLetter()
	}
	for i, cells := range r.groups {
		joints := jointsOf(cells)
		labelled := b.freest(joints)
		for k, j := range joints {
			switch {
			case b.stopped():
				return
			case k == labelled && r.label != "":
				b.tag(r, b.claim(j).at)
			case r.Style.Colour == rule.Black:
				b.ownBead(r, j, k == 0 && len(cells) > 1)
			case r.Style.Beads != rule.Unmarked:
				b.bead(r, b.claim(j))
			}
		}
		if letter != "" {
			b.fitCorner(r, cells[0], letter+strconv.Itoa(i+1))
		}
	}
}

// ownBead is a dot on a setter's line, far smaller than a black dot. The first has barbs,
// to show which way the line is read. Such lines all look alike, so they may share a dot.
func (b *board) ownBead(r shownRule, j joint, isFirst bool) {
	if j.isDetour {
		j.at = j.at.plus(aside)
	}
	b.circle(style{class: r.Name, fill: ink, stroke: paper, width: 2}, j.at, 6.5)
	if isFirst {
		b.line(style{class: r.Name, stroke: ink, width: 2.6}, chevron(j.at.minus(j.along.times(13)), j.along, 8, 14)...)
	}
}

func (b *board) bead(r shownRule, j joint) {
	colour := ruleColours[r.Style.Colour]
	// In the line's colour, so as not to pass for a white dot.
	solid := style{class: r.Name, fill: colour, stroke: muted, width: 2}
	switch r.Style.Beads {
	case rule.Circle:
		b.circle(solid, j.at, 8)
	case rule.Square:
		b.path(solid, square(j.at, 20).outline())
	case rule.Diamond:
		b.path(solid, diamond(j.at, 13))
	case rule.Triangle:
		b.path(solid, around(j.at, 1, point{0, -15}, point{14, 10}, point{-14, 10}, point{0, -15}))
	case rule.Cross:
		b.circle(style{class: r.Name, fill: colour}, j.at, 12)
		b.path(style{class: r.Name, stroke: muted, width: 2.6},
			around(j.at, 6.5, point{-1, -1}, point{1, 1}), around(j.at, 6.5, point{1, -1}, point{-1, 1}))
	case rule.Tick:
		tooth := func(offset float64) []point {
			return around(j.at.plus(j.along.times(offset)), 15, j.along.turned(), j.along.turned().times(-1))
		}
		b.path(style{class: r.Name, stroke: colour, width: 6}, tooth(-9), tooth(9))
	case rule.Chevron: // solid, unlike a > sign
		head := chevron(j.at, j.along, 20, 20)
		b.line(style{class: r.Name, fill: grey, stroke: paper, width: 1.5}, append(head, head[0])...)
	default:
		b.circle(style{class: r.Name, fill: muted, stroke: paper, width: 2}, j.at, 6.5)
	}
}

// tag writes a line's number on it, in a frame that takes the place of a bead.
func (b *board) tag(r shownRule, at point) {
	const reach = 24
	at.x = min(max(at.x, reach), b.extent().x-reach) // for a line of one cell
	frame := style{class: r.Name, fill: ruleColours[r.Style.Colour], stroke: muted, width: 2}
	switch r.Style.Beads {
	case rule.Square:
		b.path(frame, square(at, 30).outline())
	case rule.Diamond:
		b.path(frame, diamond(at, 23))
	default: // not round, like a dot with a number
		b.path(frame, around(at, 1, point{-11, -14}, point{11, -14}, point{19, 0},
			point{11, 14}, point{-11, 14}, point{-19, 0}, point{-11, -14}))
	}
	b.symbol(style{class: r.Name + "-label", fill: ink, size: 22, face: bold()}, at, r.label, 26)
}
