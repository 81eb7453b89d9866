package format

import (
	"slices"
	"strings"
)

// A grid from a spreadsheet or a table may have labels, and empty rows and
// columns around it.

// isEmptyRow reports whether a row is only delimiters.
func isEmptyRow(l *line) bool {
	return l.division == byField && !slices.ContainsFunc(l.cells, func(cell string) bool { return cell != "" })
}

// isLabelRow reports whether a line numbers or letters the columns.
func isLabelRow(l *line) bool {
	labels := slices.DeleteFunc(slices.Clone(l.cells), func(cell string) bool { return cell == "" })
	return len(labels) >= 4 && len(labels) >= len(l.cells)-1 && areLabels(labels)
}

// areLabels reports whether cells count up from 0, 1 or A.
func areLabels(cells []string) bool {
	last := 0
	for i, cell := range cells {
		n, ok := natural(strings.TrimLeft(cell, "rRcC"))
		if len(cell) == 1 {
			n, ok = rank(rune(cell[0])), true
		}
		skipsI := cell == "J" && last == rank('H')
		if !ok || i == 0 && n != 0 && n != 1 && n != 10 || i > 0 && n != last+1 && !skipsI {
			return false
		}
		last = n
	}
	return true
}

// spareColumns returns the columns that hold labels or nothing, and the highest
// value in the others.
func spareColumns(rows []*line, width int) (spare []int, highest int) {
	rows = slices.DeleteFunc(slices.Clone(rows), func(l *line) bool { return len(l.cells) != width || isLabelRow(l) && l == rows[0] })
	column := make([]string, len(rows))
	for c := range width {
		for i, l := range rows {
			column[i] = l.cells[c]
		}
		if c == 0 && areLabels(column) || !slices.ContainsFunc(column, func(cell string) bool { return cell != "" }) {
			spare = append(spare, c)
			continue
		}
		for _, cell := range column {
			if n, ok := natural(cell); ok {
				highest = max(highest, n)
			} else if isLetterCell(cell) {
				highest = max(highest, rank(rune(cell[0])))
			}
		}
	}
	return spare, highest
}

// sizeOfRows is the common width of rows, less spare columns if that leaves a
// far more usual size.
func sizeOfRows(rows []*line) int {
	width, _ := commonWidth(rows)
	for _, size := range []int{25, 16, 9, 6, 4} {
		if size == width {
			break
		}
		if size < width {
			if spare, highest := spareColumns(rows, width); len(spare) >= width-size && highest <= size {
				return size
			}
			break
		}
	}
	return width
}

// columnsToDrop returns the spare columns, if it is clear which of them to drop.
func columnsToDrop(rows []*line, size int) []int {
	width, _ := commonWidth(rows)
	extra := width - size
	if extra <= 0 {
		return nil
	}
	spare, _ := spareColumns(rows, width)
	if len(spare) < extra {
		return nil
	}
	left, right := spare[extra-1] == extra-1, spare[len(spare)-extra] == size
	switch {
	case len(spare) == extra, left && spare[len(spare)-1] != width-1:
		return spare[:extra]
	case right && spare[0] != 0:
		return spare[len(spare)-extra:]
	}
	return nil
}
