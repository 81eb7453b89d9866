package cli

import (
	"fmt"
	"os"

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

func (s *screen) say(m error) { s.paragraph(s.pipeline.words(m), "") }

// paragraph writes a line of prose, wrapped to fit a terminal.
func (s *screen) paragraph(line, indent string) {
	s.print(wrap(line, indent, s.pipeline.textWidth) + "\n")
}

func (s *screen) paint(colour, text string) string {
	if !s.pipeline.colour || colour == "" {
		return text
	}
	return "\x1b[" + colour + "m" + text + "\x1b[0m"
}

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
	s.draw(frame{spec: s.puzzle.Spec(), width: func(int) int { return width + 2 }, cell: func(c sudoku.Cell) string {
		style := foundStyle
		if s.Givens.At(c) != 0 {
			style = givenStyle
		} else if g.At(c) != other.At(c) {
			style = differentStyle
		}
		return s.styled(style, fmt.Sprintf("%*s", width, s.Symbols.Digit(g.At(c), size)))
	}})
}

// styled returns a cell's text, one column wider on each side.
func (s *screen) styled(style style, text string) string {
	if s.pipeline.colour {
		return s.paint(style.colour, " "+text+" ")
	}
	return style.before + text + style.after
}
