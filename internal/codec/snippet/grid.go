package snippet

import (
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/fault"
	"example.com/sudoku/internal/codec/freetext"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/scan"
)

// A grid is a list that has the shape of a puzzle, though it may be damaged.
type grid struct {
	rows  [][]*node // just one, if nothing shows where they end
	line  int
	named bool // it or its rows have names or types
}

// isCells reports whether a node is a list of cells, with enough for a row.
func (n *node) isCells() bool {
	return len(n.items) >= sudoku.MinSize && !slices.ContainsFunc(n.items, func(item *node) bool { return !item.isCell() })
}

// isPlain reports whether a list of cells is as JSON would have it.
func (n *node) isPlain() bool {
	return !n.named && !slices.ContainsFunc(n.items, func(item *node) bool {
		return !item.quoted && item.text != "null" && !lex.IsNumber(item.text)
	})
}

// asRow returns the cells of a list or of a string, or nil if it is not a row.
func (n *node) asRow() (row []*node) {
	if n.isCells() {
		return n.items
	}
	if !n.quoted || !lex.MostlyPlain(n.text) {
		return nil
	}
	cells, _ := lex.Split(n.text)
	for _, cell := range cells {
		row = append(row, &node{text: cell, line: n.line, quoted: true})
	}
	if len(row) < sudoku.MinSize {
		return nil
	}
	return row
}

// findGrids returns the grids among the items of a list. It also reports whether those are
// all: a string that is a puzzle, or a row outside any grid, must not be dropped.
func findGrids(list *node) (grids []*grid, complete bool) {
	complete = true
	for _, item := range list.items {
		switch g := asGrid(item); {
		case g != nil:
			grids = append(grids, g)
		case item.quoted && scan.IsPuzzle(item.text):
			return nil, false
		case item.isCells() && len(grids) > 0 && len(item.items) == len(grids[0].rows[0]):
			return nil, false
		default:
			inner, all := findGrids(item)
			grids, complete = append(grids, inner...), complete && all
		}
	}
	return grids, complete
}

// asGrid returns a list as a grid, or nil. It is one if it has
//   - too many cells for a row, or the cells of a small puzzle on several lines; or
//   - three rows or more, which are not puzzles themselves. Names and types between the rows
//     are passed over. Numbers there make a row that has lost its brackets.
func asGrid(list *node) *grid {
	g := &grid{line: list.line, named: list.named}
	if list.isCells() {
		g.rows = cutRows(list.items)
		if len(g.rows) < sudoku.MinSize && len(list.items) <= sudoku.MaxSize || !hasNumbers(list.items) {
			return nil
		}
		return g
	}
	var loose []*node
	for _, item := range list.items {
		row := item.asRow()
		switch {
		case len(row) > sudoku.MaxSize, row == nil && len(item.items) > 1 && !hasNumbers(item.items):
			return nil
		case row != nil:
			g.rows, g.named = append(g.rows, row), g.named || item.named
		case len(item.items) > 1:
			g.rows = append(g.rows, item.items)
		case item.text != "" && lex.IsNumber(item.text) && !item.wrapped:
			loose = append(loose, item)
		default:
			g.named = true
		}
	}
	if len(g.rows) < 3 || slices.ContainsFunc(g.rows, isSmallPuzzle) && len(g.rows) != len(g.rows[0]) {
		return nil
	}
	if len(loose) >= sudoku.MinSize {
		return nil
	}
	return g
}

// hasNumbers reports whether some item is a number, or most are cells of one character.
func hasNumbers(items []*node) bool {
	short := 0
	for _, item := range items {
		text := item.cellText()
		if text != "" && lex.IsNumber(text) {
			return true
		}
		if len(text) == 1 {
			short++
		}
	}
	return 2*short > len(items)
}

// cutRows cuts a flat list into rows: at semicolons or bars, or else at the ends of lines.
// It stays whole if most parts differ in length, or if it has the cells of a grid that was
// wrapped at another width.
func cutRows(cells []*node) [][]*node {
	rows := cutWhere(cells, func(i int) bool { return cells[i].parted })
	if len(rows) == 1 || len(rows) > len(cells)/3 {
		rows = cutWhere(cells, func(i int) bool { return cells[i].line != cells[i-1].line })
	}
	width, agree := commonWidth(rows)
	side := lex.Side(len(cells))
	isWrapped := side != 0 && side != width && (width != 9 || side > 9)
	if 2*agree <= len(rows) || width < sudoku.MinSize || isWrapped {
		return [][]*node{cells}
	}
	return rows
}

func cutWhere(cells []*node, startsRow func(int) bool) (rows [][]*node) {
	start := 0
	for i := 1; i <= len(cells); i++ {
		if i == len(cells) || startsRow(i) {
			rows, start = append(rows, cells[start:i]), i
		}
	}
	return rows
}

// commonWidth returns the number of cells that most rows have, and how many have it.
func commonWidth(rows [][]*node) (width, agree int) {
	counts := map[int]int{}
	for _, row := range rows {
		counts[len(row)]++
		if counts[len(row)] > agree {
			width, agree = len(row), counts[len(row)]
		}
	}
	return width, agree
}

func isSmallPuzzle(row []*node) bool { return freetext.AsPuzzle(cellTexts(row)).Fits }

// cellTexts returns the texts of cells. If they have no blank, and one name such as EMPTY
// comes more often than a symbol can, that is their blank.
func cellTexts(cells []*node) []string {
	texts, names := make([]string, len(cells)), map[string]int{}
	for i, cell := range cells {
		texts[i] = cell.cellText()
		if cell.isList {
			texts[i] = "[…]"
		} else if !cell.quoted && lex.IsLetter(cell.text[0]) {
			names[texts[i]]++
		}
	}
	if len(names) != 1 || slices.ContainsFunc(texts, lex.IsEmpty) {
		return texts
	}
	for i, text := range texts {
		if names[text] > lex.Side(len(cells)) {
			texts[i] = "."
		}
	}
	return texts
}

// read returns the puzzle. An error has the line of the row or cell at fault.
func (g *grid) read() codec.Record {
	r := codec.Record{Line: g.line, Format: arrays}
	cells := slices.Concat(g.rows...)
	size := lex.Side(len(cells))
	if len(g.rows) > 1 {
		size, _ = commonWidth(g.rows)
		if i := slices.IndexFunc(g.rows, func(row []*node) bool { return len(row) != size }); i >= 0 {
			r.Line, r.Err = g.rows[i][0].line, fault.Cells(len(g.rows[i]), size)
			return r
		}
	}
	switch {
	case size == 0:
		r.Err = fault.GridCells(len(cells), freetext.NearestSize(len(cells)))
	case len(cells) != size*size:
		r.Err = fault.Rows(len(g.rows), size)
	case fault.CheckSize(size) != nil:
		r.Err = fault.CheckSize(size)
	default:
		r.Err = r.SetCells(cellTexts(cells))
		if r.Err != nil {
			r.Line = cells[r.BadCell].line
		}
	}
	return r
}

// mayBeOther reports whether a grid that cannot be read may be something that another
// codec can read: an array with no names in it, or candidates.
func (g *grid) mayBeOther(first *scan.Line) bool {
	isPlain := first.Is(scan.Claimed) && !g.named && !strings.Contains(first.Raw, "(")
	return isPlain || lex.AreCandidates(cellTexts(slices.Concat(g.rows...)))
}
