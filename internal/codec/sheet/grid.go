package sheet

import (
	"cmp"
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/fault"
	"example.com/sudoku/internal/codec/freetext"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/scan"
	"example.com/sudoku/internal/message"
)

// readArea reads an area that cannot be split. If no window covers it, it is
//  1. a grid whose highest digits are not given, if it is a square of a usual size;
//  2. a damaged grid, if it has several rows and columns, and about enough of either;
//  3. otherwise other numbers, which are passed over.
func (f *finder) readArea(a area, size int) {
	rows, columns := a.used(row), a.used(column)
	height, width := span(rows), span(columns)
	windows := f.windows(a, size)
	if windows == nil && height == width && height > size && slices.Contains(usualSizes, height) {
		size = height
		windows = f.windows(a, size)
	}
	isNear := func(n int) bool { return n >= size-min(mostEmpty, size/4) && n <= size+mostEmpty }
	switch {
	case len(windows) == 1 && f.isCertain(windows[0], a):
		f.take(a, f.readWindow(windows[0]))
	case len(windows) > 0:
		f.take(a, f.choose(windows))
	case size > 6 && min(len(rows), len(columns)) > 1 && (isNear(height) || isNear(width) || min(height, width) > size),
		isNear(height) && isNear(width) && min(height, width) >= sudoku.MinSize:
		f.take(a, f.misshapen(rows, columns, size))
	}
}

// take keeps the record of an area.
func (f *finder) take(a area, record codec.Record) {
	for _, m := range a.cells {
		f.taken[m.Place] = true
	}
	f.records = append(f.records, record)
}

// misshapen returns the error for a grid with too many or too few rows or columns.
func (f *finder) misshapen(rows, columns []int, size int) codec.Record {
	r := codec.Record{Line: rows[0]}
	r.Err = message.New("the digits span %d×%d cells; expected %d×%[3]d", span(rows), span(columns), size)
	if !f.Complete {
		return r
	}
	width := func(y int) int { return len(f.between(y, 1, last(columns)+size)) }
	usual := max(size, min(width(rows[0]), width(last(rows))))
	for y := rows[0]; y <= last(rows); y++ {
		if width(y) != usual {
			r.Line, r.Err = y, fault.Cells(width(y), usual)
			break
		}
	}
	return r
}

// readWindow returns the puzzle in a window. An error sets the record's line to its cell's row.
func (f *finder) readWindow(w window) codec.Record {
	places := w.places()
	var l scan.Line
	l.Number, l.Division = w[row][0], lex.ByField
	l.Cells = make([]string, len(places))
	entries := make([]string, len(places))
	marked := false
	for i, p := range places {
		c := cmp.Or(f.at(p), new(Cell))
		switch {
		case c.Merged:
			return codec.Record{Line: p[row], Err: message.New("the grid has merged cells; expected a cell for each digit")}
		case c.Unknown:
			return codec.Record{Line: p[row], Err: unknown(c)}
		case c.Entry:
			entries[i] = c.symbol()
		default:
			l.Cells[i] = c.symbol()
		}
		marked = marked || c.Marked
	}
	r := freetext.ParseLine(f.decoder.Nested("", f.decoder.From.Name), &l)
	if r.Err == nil && lex.Filled(entries) > 0 {
		r.Err = r.SetEntries(entries)
	}
	if r.Err != nil {
		r.Line = places[r.BadCell][row]
	}
	if marked {
		r.Warn(message.New("the small print in its cells, such as pencil marks, was left out"))
	}
	r.Format, r.Title = f.Format, f.titleAbove(w)
	r.Box = cmp.Or(r.Box, f.Box)
	return r
}

// titleAbove returns the nearest row of words above a window, past any labels or empty rows.
func (f *finder) titleAbove(w window) string {
	const reach = 3
	for y := w[row][0] - 1; y >= max(1, w[row][0]-reach); y-- {
		cells := filter(f.between(y, w[column][0]-1, last(w[column])), Cell.isFilled)
		if slices.ContainsFunc(cells, func(c Cell) bool { return f.taken[c.Place] }) {
			break
		}
		if len(cells) >= sudoku.MinSize || !slices.ContainsFunc(cells, Cell.isWord) {
			continue
		}
		var words []string
		for _, c := range cells {
			words = append(words, strings.Fields(c.Text)...)
		}
		return strings.Join(words, " ")
	}
	return ""
}

func unknown(c *Cell) error {
	return message.New("%s has a formula that was saved without its value; save the workbook from a spreadsheet", name(c.Place))
}
