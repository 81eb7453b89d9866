package cli

import (
	"os"
	"strings"

	"golang.org/x/term"

	linewrap "example.com/sudoku/internal/wrap"
)

// terminalColumns returns the width of the terminal that out is, or else 0.
func terminalColumns(out *output) int {
	if !out.isTerminal() {
		return 0
	}
	columns, _, _ := term.GetSize(int(os.Stdout.Fd()))
	return max(columns, 0)
}

// wrap breaks a line between words, since a terminal would break it even inside a
// cell's name. Later lines start with indent. With no columns, it stays whole.
func wrap(line, indent string, columns int) string {
	if columns == 0 {
		return line
	}
	measure := func(text string) float64 { return float64(columnsOf(text)) }
	return strings.Join(linewrap.Wrapper{Width: float64(columns), Measure: measure, Indent: indent}.Lines(line), "\n")
}

func columnsOf(text string) int { return linewrap.Columns(text) }
