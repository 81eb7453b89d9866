package app

import (
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/format"
)

// labelColumns are the names of a table's columns that identify a puzzle, or remark on it.
var labelColumns = []string{"id", "#", "no", "no.", "number", "name", "comment", "note", "番号", "名前", "コメント", "備考"}

// IsLabel reports whether a table's column may have an ID or a comment. A table with
// no header has its columns named column1 and so on.
func IsLabel(column string) bool {
	column = strings.ToLower(strings.TrimSpace(column))
	return slices.Contains(labelColumns, column) || strings.TrimRight(column, "0123456789") == "column"
}

// TitleOf returns what an answer repeats of its record: the title, and any ID or
// comment in a table. A solution beside the puzzle is neither.
func TitleOf(r *format.Record) string {
	var parts []string
	for i, column := range r.Header {
		if field := strings.TrimSpace(r.Fields[i]); IsLabel(column) && field != r.Title {
			if _, err := sudoku.ParseGrid(field); err != nil {
				parts = append(parts, field)
			}
		}
	}
	return strings.TrimSpace(strings.Join(append(parts, r.Title), " "))
}
