package front

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/sudoku"
	"example.com/sudoku/format"
	"example.com/sudoku/internal/message"
)

// WholeGridRules returns the rules that an option can add.
func WholeGridRules() []sudoku.RuleKind {
	return slices.DeleteFunc(sudoku.RuleKinds(), func(k sudoku.RuleKind) bool { return !k.WholeGrid() })
}

// AddRules adds the whole-grid rules that a record lacks.
func AddRules(record *format.Record, kinds []sudoku.RuleKind) {
	for _, kind := range kinds {
		if !slices.ContainsFunc(record.Rules, func(r sudoku.Rule) bool { return r.Kind == kind }) {
			record.Rules = append(record.Rules, sudoku.Rule{Kind: kind})
		}
	}
}

// ParseBox reads a shape such as 2x3.
func ParseBox(text string) (box sudoku.Box, err error) {
	rows, columns, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	box.Rows, _ = strconv.Atoi(rows) // what is no number is out of range
	box.Columns, _ = strconv.Atoi(columns)
	if min(box.Rows, box.Columns) < 2 || box.Rows > sudoku.MaxSize/box.Columns {
		return box, message.New("expected rows and columns, such as 2x3, of 2 or more and with at most %d cells", sudoku.MaxSize)
	}
	return box, nil
}

// ParseTimeout reads a time such as 500ms.
func ParseTimeout(text string) (time.Duration, error) {
	timeout, err := time.ParseDuration(text)
	if err != nil || timeout < 0 {
		return 0, message.New("expected a time with its unit, such as 500ms, 10s or 2m")
	}
	return timeout, nil
}
