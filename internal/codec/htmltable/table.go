package htmltable

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/sheet"
	"example.com/sudoku/internal/message"
)

// maxCells is the limit on the cells of all the tables, which docs/formats.md states.
const maxCells = 500_000

// A table is the elements of the cells of each row, and the row's line.
type table struct {
	rows  [][]*html.Node
	lines []int
	box   sudoku.Box // if each box was a table of its own
}

func newTable(n *html.Node) (t table) {
	for group := range n.ChildNodes() {
		for tr := range group.ChildNodes() {
			if !is(tr, "tr") || isUnseen(tr) {
				continue
			}
			cells := slices.Collect(tr.ChildNodes())
			t.rows = append(t.rows, slices.DeleteFunc(cells, func(td *html.Node) bool { return !is(td, "td th") }))
			t.lines = append(t.lines, cmp.Or(lineOf(tr), lineOf(n)))
		}
	}
	return t
}

// findAll returns the outermost elements below a node that have one of the tags.
func findAll(n *html.Node, tags string) (found []*html.Node) {
	for child := range n.ChildNodes() {
		if is(child, tags) {
			found = append(found, child)
		} else {
			found = append(found, findAll(child, tags)...)
		}
	}
	return found
}

// joinBoxes returns the grid of a table that has a table for each box. The first box gives
// their shape, which must make a square. A later box of another shape leaves a row short or long.
func (t table) joinBoxes() (grid table, ok bool) {
	for band, row := range t.rows {
		for _, td := range row {
			inner := findAll(td, "table")
			if len(inner) != 1 {
				return grid, false
			}
			box := newTable(inner[0])
			if grid.rows == nil {
				if len(box.rows) != len(row) || len(row) < 2 || len(t.rows) < 2 || len(box.rows[0]) != len(t.rows) {
					return grid, false
				}
				grid.box = sudoku.Box{Rows: len(row), Columns: len(t.rows)}
				grid.rows = make([][]*html.Node, len(row)*len(t.rows))
				grid.lines = slices.Repeat(t.lines[:1], len(grid.rows))
			}
			for i, cells := range box.rows {
				y := band*grid.box.Rows + min(i, grid.box.Rows-1)
				grid.rows[y], grid.lines[y] = append(grid.rows[y], cells...), box.lines[i]
			}
		}
	}
	return grid, grid.rows != nil
}

// isLayout reports whether a table only arranges other things. It does if a cell has verbatim
// text, or a table that is more than the pencil marks of a grid's cell.
func (t table) isLayout() bool {
	for _, row := range t.rows {
		for _, td := range row {
			for _, inner := range findAll(td, "table pre") {
				if is(inner, "pre") || min(len(t.rows), len(row)) < sudoku.MinSize || len(newTable(inner).rows) > 3 {
					return true
				}
			}
		}
	}
	return false
}

// addTable makes a part of a table, and reports whether it did.
func (p *page) addTable(n *html.Node) bool {
	t := newTable(n)
	if grid, ok := t.joinBoxes(); ok {
		t = grid
	}
	if t.isLayout() {
		return false
	}
	p.endText(false)
	title := p.heading
	for _, caption := range findAll(n, "caption") {
		title = strings.Join(strings.Fields(contentOf(caption).text), " ")
	}
	p.heading, p.line = "", lineOf(n)
	p.parts = append(p.parts, func() codec.Relay {
		if isCutShort(n) {
			return codec.Only(codec.Record{Line: lineOf(n), Err: errCutShort})
		}
		return p.readTable(t, title)
	})
	return true
}

func (p *page) readTable(t table, title string) codec.Relay {
	if p.cells > maxCells {
		return codec.Only()
	}
	s := p.sheetOf(t)
	if s == nil {
		err := message.New("the table has more than the limit of %d cells", maxCells)
		return codec.Only(codec.Record{Line: t.lines[0], Err: err})
	}
	next := s.Read(p.decoder)
	return func() *codec.Record {
		r := next()
		if r != nil {
			r.Line = t.lines[min(r.Line, len(t.lines))-1]
			if r.Header == nil {
				r.Title = cmp.Or(r.Title, title)
			}
		}
		return r
	}
}

// sheetOf puts each cell in its place, as a browser does. It returns nil past the limit.
func (p *page) sheetOf(t table) *sheet.Sheet {
	s := &sheet.Sheet{Format: name, Complete: true, Box: t.box}
	var contents []content
	var reach []int // for each column, the last row that a cell so far covers
	for y, row := range t.rows {
		x := 0
		add := func(c content, merged bool) {
			s.Cells = append(s.Cells, sheet.Cell{Place: sheet.Place{y + 1, x + 1}, Text: c.text, Merged: merged, Marked: c.marked})
			contents = append(contents, c)
			p.cells++
			x++
		}
		skipCovered := func() {
			for x < len(reach) && reach[x] >= y {
				add(content{}, true)
			}
		}
		for _, td := range row {
			skipCovered()
			width, height := spanOf(td, "colspan"), spanOf(td, "rowspan")
			for c := contentOf(td); width > 0; c = (content{}) {
				reach = append(reach, make([]int, max(0, x+1-len(reach)))...)
				reach[x] = y + height - 1
				add(c, spanOf(td, "colspan")*height > 1)
				width--
			}
			if p.cells > maxCells {
				return nil
			}
		}
		skipCovered()
		if p.cells > maxCells {
			return nil
		}
	}
	markEntries(s.Cells, contents)
	return s
}

func spanOf(td *html.Node, key string) int {
	const widest = 1000 // as in browsers
	text, _ := attribute(td, key)
	n, _ := lex.Natural(strings.TrimSpace(text))
	return min(max(n, 1), widest)
}

// markEntries tells a player's digits from the givens, where a table shows which are which.
//   - If some digits have a class for givens, which no empty cell has, the others are entries.
//   - Otherwise, if some digits cannot be edited, those that can are entries. Labels do not count.
func markEntries(cells []sheet.Cell, contents []content) {
	isDigit := func(c content) bool { return !c.isHeader && !lex.IsEmpty(c.text) && len(lex.Fold(c.text)) <= 2 }
	has := func(test func(content) bool) bool { return slices.ContainsFunc(contents, test) }
	byClass := has(func(c content) bool { return c.isGiven }) && !has(func(c content) bool { return c.isGiven && !isDigit(c) })
	byInput := has(func(c content) bool { return isDigit(c) && !c.editable })
	for i, c := range contents {
		cells[i].Entry = isDigit(c) && (byClass && !c.isGiven || !byClass && byInput && c.editable)
	}
}
