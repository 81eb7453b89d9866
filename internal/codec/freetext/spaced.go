package freetext

import (
	"cmp"
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/fault"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/scan"
	"example.com/sudoku/internal/message"
)

// In a spaced grid the blanks are spaces, so a digit's column is known only by
// where it stands, and rows may have been trimmed. It is at most 9×9.

// spacedDigits returns how many digits a line has, or -1 if it is no spaced row.
func spacedDigits(l *line) int {
	if !l.Is(scan.Row, scan.Prose, scan.Empty) || l.Division == lex.ByField || !lex.Only(l.Text, " |123456789") {
		return -1
	}
	return len(lex.Characters(l.Text))
}

func hasBar(l *line) bool { return strings.Contains(l.Text, "|") }

// isBarredRow reports whether a line could be a row of a spaced grid that has bars.
func isBarredRow(l *line) bool { return spacedDigits(l) >= 0 && hasBar(l) }

func isEmpty(l *line) bool { return l.Is(scan.Empty) }

// gatherSpaced returns the spaced grid that starts at the next line, or nil.
//   - Unless the user gave the size, it is 4×4 or 6×6 if its rows and digits allow.
//   - If it lacks a row, and the input began with one empty line, that was the row.
//   - A small one is rather a damaged grid if a row with other blanks follows.
//   - One more row by itself is counted in, so that the grid is reported as too tall.
func gatherSpaced(d *codec.Decoder) *block {
	b := spacedRows(&d.Scanner, cmp.Or(d.Size, 9))
	if b == nil {
		return nil
	}
	for _, size := range []int{4, 6} {
		inRange := func(l *line) bool { return !strings.ContainsAny(l.Text, lex.Digits[size+1:]) }
		if d.Size == 0 && len(b.rows) >= size && all(b.rows[size:], isEmpty) && all(b.rows, inRange) {
			b.size, b.rows = size, b.rows[:size]
		}
	}
	if len(b.rows) == b.size-1 && b.rows[0].Number == 2 && d.StartsEmpty && !hasBar(b.rows[0]) {
		b.rows = slices.Insert(b.rows, 0, new(line))
		b.rows[0].Number = 1
	}
	below := d.TryPeek(b.end)
	if b.size < 9 && below.Is(scan.Row) && spacedDigits(below) < 0 && len(below.Cells) == b.size {
		return nil
	}
	if len(b.rows) == b.size && spacedDigits(d.TryPeek(b.end)) > 0 && spacedDigits(d.TryPeek(b.end+1)) <= 0 {
		b.rows = append(b.rows, d.Peek(b.end))
		b.end++
	}
	return b
}

// spacedRows takes lines of digits, spaces and bars as rows, and passes over rulings.
// Empty lines are rows, unless rows have bars or two only part the bands. It returns nil if
//   - the first line is empty, or is a full row with no bars,
//   - the first rows are a small finished grid,
//   - under three rows, or under half, lack a digit, or
//   - no row has a space.
func spacedRows(s *scan.Scanner, size int) *block {
	if size > 9 {
		return nil
	}
	var rows []*line
	var counts []int // of the digits in each row that is not empty
	end, band := 0, 0
	for i := 0; len(rows) < size || len(counts) < size && spacedDigits(s.Peek(i)) > 0; i++ {
		l := s.Peek(i)
		if i > 0 && (isRuling(l) || isEmpty(l) && hasBar(rows[0])) {
			if band == 0 && len(rows) <= 3 && isEmpty(l) {
				band = len(rows)
			}
			if endsSpacedGrid(s, i, len(rows)%cmp.Or(band, 3) == 0) {
				break
			}
			continue
		}
		n := spacedDigits(l)
		if n < 0 || n > size || i == 0 && (n == size && !hasBar(l) || isEmpty(l)) {
			break
		}
		rows = append(rows, l)
		end = i + 1
		if isEmpty(l) {
			continue
		}
		counts = append(counts, n)
		isSquare := n >= sudoku.MinSize && len(counts) == n && slices.Min(counts) == slices.Max(counts)
		if isSquare && !strings.Contains(strings.TrimSpace(l.Text), "   ") {
			return nil
		}
	}
	gaps := len(rows) - len(counts)
	if gaps == 2 && len(counts) == size && size >= 6 && isEmpty(rows[3]) && isEmpty(rows[7]) {
		rows = without(rows, isEmpty)
	}
	sparse := len(without(counts, func(n int) bool { return n == size }))
	hasSpace := slices.ContainsFunc(rows, func(l *line) bool { return strings.Contains(l.Text, " ") })
	if sparse < 3 || 2*sparse < len(rows)-gaps || !hasSpace {
		return nil
	}
	b := &block{rows: rows, end: end, size: size, spaced: true}
	for i := range end {
		b.lines = append(b.lines, s.Peek(i))
	}
	return b
}

// endsSpacedGrid reports whether a ruling or an empty line is the end of a grid. Between bands
// it is not. Elsewhere an empty line is, and so is a ruling with another just before it.
func endsSpacedGrid(s *scan.Scanner, at int, endsBand bool) bool {
	return !endsBand && (isEmpty(s.Peek(at)) || s.Peek(at-1).Is(scan.Ruling, scan.Empty) && hasBar(s.Peek(0)))
}

// readSpaced returns the puzzle of a block of spaced rows.
func (b *block) readSpaced() codec.Record {
	r := codec.Record{Line: b.rows[0].Number, Format: GridFormat}
	if len(b.rows) != b.size {
		r.Err = fault.Rows(len(b.rows), b.size)
		return r
	}
	columnOf := b.spacedColumns()
	var cells []string
	for _, l := range b.rows {
		row := make([]string, b.size)
		for at, char := range l.Text {
			if !lex.IsDigit(char) {
				continue
			}
			column := columnOf(at)
			if column < 0 || column >= b.size || row[column] != "" {
				r.Line = l.Number
				r.Err = message.New("the digits do not line up in %d columns; write . for each blank", b.size)
				return r
			}
			row[column] = string(char)
		}
		cells = append(cells, row...)
	}
	r.Err = b.locate(&r, r.SetGivens(cells))
	if stacks := strings.Count(strings.Trim(strings.TrimSpace(b.rows[0].Text), "|"), "|") + 1; b.dividedBy(stacks) {
		r.Box = sudoku.Box{Rows: stacks, Columns: b.size / stacks}
	}
	return r
}

// spacedColumns returns a function from a place in a row to its column, or to -1.
// The bars must line up. It uses the first of these that holds:
//  1. Digits stand in just as many places as there are columns.
//  2. With no bars, they stand within that many places, or in every other place.
//  3. At 9×9, the bars between the stacks give the width of three cells.
func (b *block) spacedColumns() func(at int) int {
	places, bars := b.placesOf(lex.Digits), b.placesOf("|")
	switch {
	case all(b.rows, func(l *line) bool { return strings.Count(l.Text, "|") < len(bars) }):
	case len(places) == b.size:
		return func(at int) int { return slices.Index(places, at) }
	case len(bars) == 0 && all(places, func(at int) bool { return at < b.size }):
		return func(at int) int { return at }
	case len(bars) == 0 && all(places, func(at int) bool { return at%2 == places[0]%2 }):
		return func(at int) int { return at / 2 }
	case b.size == 9 && (len(bars) == 2 || len(bars) == 4):
		inner := bars[len(bars)/2-1:]
		width := inner[1] - inner[0]
		return func(at int) int {
			at -= inner[0] - width // so that a left frame would be at 0
			if at < 1 || at%width == 0 {
				return -1
			}
			return at/width*3 + (at%width-1)*3/(width-1)
		}
	}
	return func(int) int { return -1 }
}

// placesOf returns, in order, the places at which some row has one of the characters.
func (b *block) placesOf(set string) (places []int) {
	for _, l := range b.rows {
		for at, char := range l.Text {
			if strings.ContainsRune(set, char) {
				places = append(places, at)
			}
		}
	}
	slices.Sort(places)
	return slices.Compact(places)
}
