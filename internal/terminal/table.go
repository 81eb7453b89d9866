package terminal

import (
	"strings"

	"example.com/sudoku/internal/wrap"
)

// Table lines up rows, with no line end after the last. The first columns are
// words, and the rest are numbers, set to the right.
func Table(rows [][]string, wordColumns int) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, text := range row {
			widths[i] = max(widths[i], wrap.Columns(text))
		}
	}
	var lines []string
	for _, row := range rows {
		var cells []string
		for i, text := range row {
			if space := strings.Repeat(" ", widths[i]-wrap.Columns(text)); i < wordColumns {
				cells = append(cells, text+space)
			} else {
				cells = append(cells, space+text)
			}
		}
		lines = append(lines, strings.Join(cells, "  "))
	}
	return strings.Join(lines, "\n")
}
