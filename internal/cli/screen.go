package cli

import (
	"fmt"
	"os"
	"strings"

	"example.com/sudoku"
)

func wantsColour() bool { return os.Getenv("NO_COLOR") == "" && takesEscapes(os.Stdout) }

// A screen writes an answer for a person to read.
type screen struct{ *question }

func (q *question) newScreen() *screen {
	s := &screen{q}
	s.print("\n")
	if q.Title != "" {
		s.print(printable(q.Title) + "\n")
	}
	return s
}

func (s *screen) print(text string) { s.out = append(s.out, text...) }

func (s *screen) say(m error) { s.print(s.pipeline.words(m) + "\n") }

// A style sets a cell apart: by colour where there is some, else by brackets.
type style struct{ colour, before, after string }

var (
	givenStyle     = style{"1", "[", "]"}
	foundStyle     = style{"36", " ", " "}
	differentStyle = style{"7;33", "*", "*"}
)

func (s *screen) grid(g sudoku.Grid) { s.gridAgainst(g, g) }

// gridAgainst draws a solution, and marks where it differs from another.
func (s *screen) gridAgainst(g, other sudoku.Grid) {
	size := g.Size()
	width := len(s.Symbols.Digit(size, size))
	s.print(boxed(s.puzzle.Spec(), width+2, func(c sudoku.Cell) string {
		style := foundStyle
		if s.Givens.At(c) != 0 {
			style = givenStyle
		} else if g.At(c) != other.At(c) {
			style = differentStyle
		}
		digit := fmt.Sprintf("%*s", width, s.Symbols.Digit(g.At(c), size))
		if s.pipeline.colour {
			return "\x1b[" + style.colour + "m " + digit + " \x1b[0m"
		}
		return style.before + digit + style.after
	}))
}

// junctions is indexed by the lines that meet: 1 up, 2 down, 4 left, 8 right.
var junctions = []rune(" │││─┘┐┤─└┌├─┴┬┼")

// boxed draws cells of the given width, with lines round the boxes or regions.
func boxed(spec sudoku.Spec, width int, cell func(sudoku.Cell) string) string {
	size := spec.Givens.Size()
	region := func(row, column int) int {
		switch {
		case min(row, column) < 1 || max(row, column) > size:
			return -1
		case spec.Regions.Size() > 0:
			return spec.Regions.At(sudoku.Cell{Row: row, Column: column})
		}
		return (row-1)/spec.Box.Rows*size + (column-1)/spec.Box.Columns
	}
	// These return 1 where a line runs above, or to the left of, a cell.
	above := func(row, column int) int { return differ(region(row, column), region(row-1, column)) }
	left := func(row, column int) int { return differ(region(row, column), region(row, column-1)) }
	// A jigsaw needs room for a line between any two cells.
	gap := func(i, side int) bool { return side == 0 || (i-1)%side == 0 }

	var b strings.Builder
	drawRow := func(between func(column int) int, within func(column int) string) {
		for column := 1; column <= size+1; column++ {
			if gap(column, spec.Box.Columns) {
				b.WriteRune(junctions[between(column)])
			}
			if column <= size {
				b.WriteString(within(column))
			}
		}
		b.WriteByte('\n')
	}
	for row := 1; row <= size+1; row++ {
		if gap(row, spec.Box.Rows) {
			drawRow(func(c int) int { return left(row-1, c) | left(row, c)<<1 | above(row, c-1)<<2 | above(row, c)<<3 },
				func(c int) string { return strings.Repeat(string(junctions[4*above(row, c)]), width) })
		}
		if row <= size {
			drawRow(func(c int) int { return left(row, c) }, func(c int) string { return cell(sudoku.Cell{Row: row, Column: c}) })
		}
	}
	return b.String()
}

func differ(a, b int) int {
	if a != b {
		return 1
	}
	return 0
}
