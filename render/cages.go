package render

import (
	"cmp"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/rule"
)

func (b *board) encloseRegion(r shownRule) {
	b.enclose(style{class: r.Name, stroke: grey, width: 2, sharp: true}, r.cells, r.label)
}

func (b *board) cage(r shownRule) {
	b.enclose(style{class: r.Name, stroke: ink, width: 1.6, dash: 5, gap: 8, sharp: true}, r.cells, r.label)
}

// enclose draws a line just inside some cells, and breaks it for a label. Cells
// in several pieces get a letter on each.
func (b *board) enclose(st style, cells []sudoku.Cell, label string) {
	inset := b.claimInset(cells)
	parts, letter := pieces(cells), ""
	if len(parts) > 1 {
		letter = b.nextLetter()
	}
	for _, part := range parts {
		loops := outline(part, inset)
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

// claimInset returns how far inside some cells their line runs. Lines that share a
// cell lie at different depths.
func (b *board) claimInset(cells []sudoku.Cell) float64 {
	var taken uint64
	for _, c := range cells {
		taken |= b.depths[c]
	}
	depth := bits.TrailingZeros64(^taken)
	for _, c := range cells {
		b.depths[c] |= 1 << depth
	}
	return float64(10 + 6*(depth%5))
}

func (b *board) dottedOutlines(r shownRule) {
	st := style{class: r.Name, stroke: ink, width: 3, dash: 0.5, gap: 7.5}
	for _, group := range r.groups {
		if b.stopped() {
			return
		}
		b.path(st, outline(group, b.claimInset(group))...)
		for c := range setOf(group) {
			b.dotted[c]++
		}
	}
	if r.Style.Marker == rule.Circle {
		b.circle(style{class: r.Name, stroke: muted, width: 2.5}, centre(r.cells[0]).plus(point{0, 5}), 31)
	}
}

// labelOutlines comes once all are drawn, so that none strikes through a label.
func (b *board) labelOutlines(r shownRule) {
	switch {
	case len(r.groups) == 1:
		b.labelOutline(r)
	case r.needsCellNumbers():
		b.numberCells(r)
	default:
		b.labelGroups(r)
	}
}

// labelOutline writes the label of a rule that has no groups, and its weights. If one
// of them falls in another outline too, a letter in every cell says whose it is.
func (b *board) labelOutline(r shownRule) {
	parts := pieces(r.cells)
	texts := map[sudoku.Cell]string{b.headOf(parts[0]): r.label}
	for i, weight := range r.weights {
		if weight != 1 {
			texts[r.cells[i]] += " ×" + strconv.Itoa(weight)
		}
	}
	isInDoubt := func(c sudoku.Cell) bool { return texts[c] != "" && b.dotted[c] > 1 }
	// The words of an "any" list its cells.
	lettersAll := !r.Takes("options") && slices.ContainsFunc(r.cells, isInDoubt)
	letter := ""
	if lettersAll || len(parts) > 1 {
		letter = b.nextLetter()
	}
	for _, part := range parts {
		head := b.headOf(part)
		for _, c := range part {
			text := strings.TrimSpace(texts[c])
			if lettersAll || c == head {
				text = letter + text
			}
			b.fitCorner(r, c, text)
		}
	}
}

// headOf returns the cell for an outline's label: the first that is in the fewest
// outlines, and then has least in its corner.
func (b *board) headOf(cells []sudoku.Cell) sudoku.Cell {
	return slices.MinFunc(inReadingOrder(cells), func(p, q sudoku.Cell) int {
		return cmp.Or(b.dotted[p]-b.dotted[q], cmp.Compare(b.corners[p], b.corners[q]))
	})
}

// labelGroups marks each piece of each group. A number ties together those of one group.
func (b *board) labelGroups(r shownRule) {
	label := b.nextLetter() + r.label
	if !b.viewerSetsText {
		label = strings.ReplaceAll(label, "~", "～") // the bundled font's ~ is a mere accent
	}
	for i, group := range r.groups {
		if b.stopped() {
			return
		}
		parts, text := pieces(group), label
		if len(parts) > 1 {
			text += "(" + strconv.Itoa(i+1) + ")"
		}
		for _, part := range parts {
			b.fitCorner(r, b.headOf(part), text)
		}
	}
}

func (b *board) numberCells(r shownRule) {
	letter := b.nextLetter()
	for _, group := range r.groups {
		for i, c := range group {
			b.fitCorner(r, c, letter+strconv.Itoa(i+1)+r.label)
		}
	}
}

// needsCellNumbers reports whether the rule is a clone whose outlines do not show
// which cell goes with which.
func (r shownRule) needsCellNumbers() bool {
	if r.Name != string(sudoku.Clone) {
		return false
	}
	first := r.groups[0]
	for _, group := range r.groups {
		shift := heading{group[0].Column - first[0].Column, group[0].Row - first[0].Row}
		if !slices.EqualFunc(first, group, func(a, b sudoku.Cell) bool { return shift.from(a) == b }) {
			return true
		}
	}
	return isSplit(first)
}

// hasSplitGroup reports whether [board.labelGroups] numbers any pieces.
func (r shownRule) hasSplitGroup() bool {
	return r.Style.Shape == rule.Outline && len(r.groups) > 1 && !r.needsCellNumbers() && slices.ContainsFunc(r.groups, isSplit)
}
