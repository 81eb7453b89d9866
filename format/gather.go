package format

import (
	"slices"
	"strings"

	"example.com/sudoku/internal/message"
)

const maxLeadingBlankRows = 8

// A draft is the lines that seem to make one grid. They are not yet taken.
type draft struct {
	lines []*line // from the next line of input on
	end   int     // how many of them belong to the grid
	rows  []*line
	size  int
	err   error
}

// gather finds the rows of the grid that starts at the next line. A damaged grid
// ends where the next one starts, as far as gaps, frames and titles show that.
func (r *Reader) gather() *draft {
	d := new(draft)
	gap, usualGap := 0, 0
	for d.size == 0 || len(d.rows) < d.size {
		l := r.in.peek(len(d.lines))
		role := l.is()
		switch {
		case role == row && gap > usualGap && usualGap > 0, len(d.rows) == 0 && len(d.lines) > maxLeadingBlankRows:
			return d
		case role == row || role == ruling && l.cells != nil:
			if gap > 0 {
				gap, usualGap = 0, gap
			}
		case len(d.rows) == 0:
			return d
		case role == empty || role == prose || role == remark || isSecondRuling(l, d.lines):
			gap++
		case role != ruling:
			return d
		}
		d.add(l, r.options.Size)
	}
	r.settleEnd(d)
	return d
}

// isSecondRuling reports whether two rulings meet, as the frames of two grids do.
func isSecondRuling(l *line, above []*line) bool {
	return l.is() == ruling && len(above) > 0 && above[len(above)-1].role == ruling && above[len(above)-1].cells == nil
}

func (d *draft) add(l *line, size int) {
	d.lines = append(d.lines, l)
	if l.cells == nil {
		return
	}
	d.rows = rowsAmong(d.lines)
	if len(d.rows) > 0 {
		d.end = slices.Index(d.lines, d.rows[len(d.rows)-1]) + 1
		if d.size = size; size == 0 {
			d.size = sizeOfRows(d.rows)
		}
	}
}

// rowsAmong counts a ruling as a row if it looks just like a row of blanks.
func rowsAmong(lines []*line) []*line {
	rows := slices.DeleteFunc(slices.Clone(lines), func(l *line) bool { return l.role != row })
	return slices.DeleteFunc(slices.Clone(lines), func(l *line) bool {
		return l.role != row && (l.cells == nil || !slices.ContainsFunc(rows, func(other *line) bool {
			return len(other.cells) == len(l.cells) && slices.Contains(other.cells, l.cells[0]) && !isEmptyRow(other) &&
				strings.Count(other.text, "|") == strings.Count(l.text, "|") && (other.division == byCharacter) == (l.division == byCharacter)
		}))
	})
}

// commonWidth returns the number of cells that most rows have, and how many have it.
func commonWidth(rows []*line) (width, agree int) {
	counts := map[int]int{}
	for _, l := range rows {
		n := len(l.cells)
		if counts[n]++; counts[n] > agree || counts[n] == agree && width != 9 {
			width, agree = n, counts[n]
		}
	}
	return width, agree
}

// paragraphs returns the number of rows in each run that no gap breaks.
func (d *draft) paragraphs() []int {
	var lengths []int
	open := false
	for i, l := range d.lines[:d.end] {
		if slices.Contains(d.rows, l) {
			if !open {
				lengths, open = append(lengths, 0), true
			}
			lengths[len(lengths)-1]++
		} else if l.role != ruling || isSecondRuling(l, d.lines[:i]) {
			open = false
		}
	}
	return lengths
}

// settleEnd looks at what directly follows a grid that has enough rows. It waits
// for that only if the grid is in doubt.
func (r *Reader) settleEnd(d *draft) {
	paragraphs := d.paragraphs()
	uneven := slices.Min(paragraphs) != slices.Max(paragraphs)
	look := r.in.glance
	if first := d.rows[0]; uneven || isEmptyRow(first) || d.isMisfit(first) || isLabelRow(first) && first.division != byCharacter && d.firstRowClashes() {
		look = r.in.peek
	}
	more := *d
	more.lines = slices.Clone(d.lines)
	for len(more.rows) < len(d.rows)+d.size {
		l := look(len(more.lines))
		if l.is() == row && isEmptyRow(l) && len(more.rows) == d.size && isEmptyRow(d.rows[0]) {
			d.err = message.New("empty rows lie both above and below the grid, so either may be part of it; delete the one that is not")
			d.end = len(more.lines) + 1
			return
		}
		if l.is() != row && l.is() != ruling || l.role == row && isEmptyRow(l) || isSecondRuling(l, more.lines) {
			break
		}
		if fits, _, repeats := fitsSmall(l); fits && repeats {
			break
		}
		more.add(l, d.size)
	}
	extra, last := len(more.rows)-len(d.rows), paragraphs[len(paragraphs)-1]
	switch {
	case extra == 0:
	case len(paragraphs) > 1 && (last+extra >= d.size || uneven && extra >= last):
		d.rows = d.rows[:len(d.rows)-last] // the last paragraph starts the next grid
		d.end = slices.Index(d.lines, d.rows[len(d.rows)-1]) + 1
	case extra <= d.size/2:
		*d = more
		d.dropSpareRows()
	}
}

// dropSpareRows removes rows that are no part of the grid, if it is clear which.
func (d *draft) dropSpareRows() {
	extra := len(d.rows) - d.size
	var spare []int
	for i := range d.rows {
		if d.isSpare(i) {
			spare = append(spare, i)
		}
	}
	if len(spare) != extra && (len(spare) < extra || spare[extra-1] != extra-1) {
		return
	}
	for _, i := range slices.Backward(spare[:extra]) {
		d.rows = slices.Delete(d.rows, i, i+1)
	}
}

func (d *draft) isSpare(i int) bool {
	l := d.rows[i]
	return l.role == ruling || isEmptyRow(l) || i == 0 && (isLabelRow(l) || d.isMisfit(l))
}

// isMisfit reports whether a line is unlike the rows, as a title with digits is.
func (d *draft) isMisfit(l *line) bool {
	width, _ := commonWidth(d.rows)
	return len(l.cells) != width || width == 9 && slices.ContainsFunc(l.cells, isLetterCell) && !slices.ContainsFunc(d.rows[1].cells, isLetterCell)
}

func isLetterCell(cell string) bool { return len(cell) == 1 && !isPlainRune(rune(cell[0])) }

func (d *draft) firstRowClashes() bool {
	return slices.ContainsFunc(d.rows[1:], func(l *line) bool {
		for i, cell := range l.cells[:min(len(l.cells), len(d.rows[0].cells))] {
			if cell == d.rows[0].cells[i] {
				return true
			}
		}
		return false
	})
}
