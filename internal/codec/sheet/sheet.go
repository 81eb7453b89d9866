// Package sheet finds the puzzles in rows and columns of cells, whether those come from a
// workbook or from an HTML table.
//
// Grids are found by where the digits lie, in three stages:
//
//  1. Areas. The cells that hold symbols are split at gaps and titles (area.go).
//  2. Windows. Each area is covered by a square of rows and columns. There may be a choice
//     of them, since a grid's first or last row may be empty (window.go).
//  3. A grid. The window's cells become a puzzle (grid.go).
//
// What is left, such as a table with a puzzle to a row, is read as a CSV of it is (text.go).
package sheet

import (
	"cmp"
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/lex"
)

// An axis is an index of a [Place].
const (
	row = iota
	column
)

// A Place is a row and a column, each from 1.
type Place [2]int

func (p Place) compare(q Place) int { return cmp.Or(p[row]-q[row], p[column]-q[column]) }

// A Cell is one that the file has stored. If it is empty, it has a border or the like.
type Cell struct {
	Place
	Text string

	Merged  bool // it is part of a larger cell
	Rounded bool // it was stored as a number with more digits than a spreadsheet keeps
	Unknown bool // it is a formula that was saved without its value
	Entry   bool // the player filled it in
	Marked  bool // it has small print, such as pencil marks, which is not in its Text
}

// A Sheet is what its file says of some rows and columns.
type Sheet struct {
	Format string
	Cells  []Cell // in reading order
	Box    sudoku.Box

	// Complete says that the file stores empty cells too, so a grid that lacks one is damaged.
	Complete bool

	// Width is the number of columns in use, if the file says that more are than it stores.
	Width int
}

// Read returns the records of a sheet: its grids, and then any others. Their lines are rows.
func (s *Sheet) Read(d *codec.Decoder) codec.Relay {
	f := finder{Sheet: s, decoder: d, taken: map[Place]bool{}}
	f.findGrids()
	grids, others := codec.Only(f.records...), f.readText()
	return func() *codec.Record {
		if record := grids(); record != nil {
			return record
		}
		return others()
	}
}

// A finder is the state of the search for a sheet's grids.
type finder struct {
	*Sheet
	decoder *codec.Decoder
	records []codec.Record
	taken   map[Place]bool // the cells that records came from
}

// isLarge reports whether a sheet takes long enough to search that a time limit applies.
func (s *Sheet) isLarge() bool { return len(s.Cells) > 1000 }

// at returns the cell at a place, or nil if none is stored.
func (s *Sheet) at(p Place) *Cell {
	if cells := s.between(p[row], p[column], p[column]); len(cells) > 0 {
		return &cells[0]
	}
	return nil
}

// between returns the cells of a row from one column to another.
func (s *Sheet) between(y, left, right int) []Cell {
	index := func(x int) int {
		i, _ := slices.BinarySearchFunc(s.Cells, Place{y, x}, func(c Cell, p Place) int { return c.compare(p) })
		return i
	}
	return s.Cells[index(left):index(right+1)]
}

// symbol returns the text as a grid's cell would have it.
func (c *Cell) symbol() string { return lex.Tidy(strings.TrimSpace(lex.Fold(lex.Clean(c.Text)))) }

func (c Cell) isFilled() bool { return strings.TrimSpace(c.Text) != "" }

// isSymbol reports whether some grid could hold the cell: a character, a blank or a number.
func (c Cell) isSymbol() bool {
	if len(c.Text) > 40 || !c.isFilled() {
		return false
	}
	text := c.symbol()
	_, isNumber := lex.Natural(strings.TrimPrefix(text, "-"))
	return isNumber || len(text) == 1 || lex.IsBlank(text)
}

func (c Cell) isWord() bool { return c.isFilled() && !c.isSymbol() }

// filter returns a copy of the items that pass a test.
func filter[T any](items []T, test func(T) bool) (kept []T) {
	for _, item := range items {
		if test(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
