package cli

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/format"
)

// A frame draws cells with lines round their boxes or regions.
type frame struct {
	spec     sudoku.Spec
	areas    map[sudoku.Cell]int // if not nil, these are outlined instead
	numbered bool
	width    func(column int) int
	cell     func(sudoku.Cell) string // as wide as its column
}

// junctions is indexed by the lines that meet: 1 up, 2 down, 4 left, 8 right.
var junctions = []rune(" │││─┘┐┤─└┌├─┴┬┼")

func (f frame) region(row, column int) int {
	switch size := f.spec.Givens.Size(); {
	case min(row, column) < 1 || max(row, column) > size:
		return -1
	case f.areas != nil:
		return f.areas[sudoku.Cell{Row: row, Column: column}]
	case f.spec.Regions.Size() > 0:
		return f.spec.Regions.At(sudoku.Cell{Row: row, Column: column})
	default:
		return (row-1)/f.spec.Box.Rows*size + (column-1)/f.spec.Box.Columns
	}
}

// above and left return 1 where a line runs along that side of a cell.
func (f frame) above(row, column int) int {
	return differ(f.region(row, column), f.region(row-1, column))
}
func (f frame) left(row, column int) int {
	return differ(f.region(row, column), f.region(row, column-1))
}

func differ(a, b int) int {
	if a != b {
		return 1
	}
	return 0
}

// hasGap reports whether there is room for a line before row or column i. A
// jigsaw, whose box has no sides, needs it everywhere.
func hasGap(i, side int) bool { return side == 0 || (i-1)%side == 0 }

func (f frame) String() string {
	size := f.spec.Givens.Size()
	var b strings.Builder
	draw := func(label string, between func(column int) int, within func(column int) string) {
		var line strings.Builder
		if f.numbered {
			fmt.Fprintf(&line, "%*s ", len(strconv.Itoa(size)), label)
		}
		for column := 1; column <= size+1; column++ {
			if hasGap(column, f.spec.Box.Columns) {
				line.WriteRune(junctions[between(column)])
			}
			if column <= size {
				line.WriteString(within(column))
			}
		}
		b.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	if f.numbered {
		draw("", func(int) int { return 0 }, func(c int) string { return fmt.Sprintf("%*d ", f.width(c)-1, c) })
	}
	for row := 1; row <= size+1; row++ {
		if hasGap(row, f.spec.Box.Rows) {
			draw("", func(c int) int {
				return f.left(row-1, c) | f.left(row, c)<<1 | f.above(row, c-1)<<2 | f.above(row, c)<<3
			},
				func(c int) string { return strings.Repeat(string(junctions[4*f.above(row, c)]), f.width(c)) })
		}
		if row <= size {
			draw(strconv.Itoa(row), func(c int) int { return f.left(row, c) },
				func(c int) string { return f.cell(sudoku.Cell{Row: row, Column: c}) })
		}
	}
	return b.String()
}

// drawGivens draws a puzzle as it would be set.
func drawGivens(spec sudoku.Spec, symbols format.Symbols) string {
	size := spec.Givens.Size()
	width := len(symbols.Digit(size, size))
	return frame{spec: spec, width: func(int) int { return width + 2 }, cell: func(c sudoku.Cell) string {
		return fmt.Sprintf(" %*s ", width, symbols.Digit(spec.Givens.At(c), size))
	}}.String()
}
