package cli

import (
	"fmt"
	"slices"
	"strings"

	"example.com/sudoku/format"
)

func (t *task) csvHeader(input []string) []string {
	names := slices.Clone(input)
	if input == nil {
		names = []string{"puzzle"}
	}
	for _, column := range append([]string{"status"}, t.columns...) {
		name := column
		for n := 2; slices.ContainsFunc(names, func(taken string) bool { return strings.EqualFold(taken, name) }); n++ {
			name = fmt.Sprintf("%s_%d", column, n)
		}
		names = append(names, name)
	}
	return names
}

func appendCSV(out []byte, row []string) []byte {
	return append(format.AppendCSV(out, row...), '\n')
}
