package freetext

import (
	"slices"
	"strings"

	"example.com/sudoku/internal/codec/lex"
)

// A grid from a spreadsheet or a table may have labels, and empty rows and
// columns around it.

func isVoid(field string) bool { return field == "" }

// isEmptyRow reports whether a row is only delimiters.
func isEmptyRow(l *line) bool { return l.Division == lex.ByField && all(l.Cells, isVoid) }

// isLabelRow reports whether a line numbers or letters the columns. One field may be
// empty, above the labels of the rows.
func isLabelRow(l *line) bool {
	labels := without(l.Cells, isVoid)
	return len(labels) >= 4 && len(labels) >= len(l.Cells)-1 && areLabels(labels)
}

// areLabels reports whether cells count up from 0, 1 or A. Numbers may have r or c
// before them, and letters may skip I.
func areLabels(cells []string) bool {
	last := 0
	for i, cell := range cells {
		n, ok := lex.Natural(strings.TrimLeft(cell, "rRcC"))
		if len(cell) == 1 {
			n, ok = lex.Rank(cell[0]), true
		}
		starts := n == 0 || n == 1 || n == lex.Rank('A')
		follows := n == last+1 || cell == "J" && last == lex.Rank('H')
		if !ok || i == 0 && !starts || i > 0 && !follows {
			return false
		}
		last = n
	}
	return true
}

// spareColumns returns the columns that hold labels or nothing, and the highest
// value in the others. It looks only at rows of that width, less any header.
func spareColumns(rows []*line, width int) (spare []int, highest int) {
	rows = without(rows, func(l *line) bool { return len(l.Cells) != width || l == rows[0] && isLabelRow(l) })
	column := make([]string, len(rows))
	for x := range width {
		for y, l := range rows {
			column[y] = l.Cells[x]
		}
		if x == 0 && areLabels(column) || all(column, isVoid) {
			spare = append(spare, x)
			continue
		}
		for _, cell := range column {
			n, _ := lex.Natural(cell)
			if lex.IsLetterCell(cell) {
				n = lex.Rank(cell[0])
			}
			highest = max(highest, n)
		}
	}
	return spare, highest
}

// sizeOfRows returns the common width of rows. But if that is unusual, it returns the
// next usual size below, as long as the rest are spare columns and the values fit.
func sizeOfRows(rows []*line) int {
	width, _ := commonWidth(rows)
	usual := []int{4, 6, 9, 16, 25}
	if at, isUsual := slices.BinarySearch(usual, width); !isUsual && at > 0 {
		size := usual[at-1]
		if spare, highest := spareColumns(rows, width); len(spare) >= width-size && highest <= size {
			return size
		}
	}
	return width
}

// columnsToDrop returns the columns that are no part of the grid, if it is clear which:
// there are just enough to spare, or enough at one edge and none at the other.
func (b *block) columnsToDrop(width int) []int {
	extra := width - b.size
	if extra <= 0 {
		return nil
	}
	spare, _ := spareColumns(b.rows, width)
	switch n := len(spare); {
	case n < extra:
	case n == extra, spare[extra-1] == extra-1 && spare[n-1] != width-1:
		return spare[:extra]
	case spare[n-extra] == b.size && spare[0] != 0:
		return spare[n-extra:]
	}
	return nil
}
