package format

import (
	"cmp"
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// In a spaced grid the blanks are spaces, so a digit's column is known only by
// where it stands, and rows may have been trimmed.

// spacedDigits returns how many digits a line has, or -1 if it is no spaced row.
func spacedDigits(l *line) int {
	if role := l.is(); role != row && role != prose && role != empty || l.division == byField || !only(l.text, " |123456789") {
		return -1
	}
	return len(characters(l.text))
}

// spacedRows returns the rows of a spaced grid that starts at the next line, and
// how many lines they take.
func (r *Reader) spacedRows(size int) (rows []*line, end int) {
	var counts []int
	gaps := 0 // empty lines, which may be rows or may part the bands
	for i := 0; len(rows) < size || gaps > 0 && len(rows)-gaps < size && spacedDigits(r.in.peek(i)) > 0; i++ {
		l := r.in.peek(i)
		if i > 0 && l.is() == ruling {
			continue
		}
		n := spacedDigits(l)
		if n < 0 || n > size || i == 0 && (n == size || l.role == empty) {
			break
		}
		if rows, end = append(rows, l), i+1; l.role == empty {
			gaps++
			continue
		}
		if counts = append(counts, n); len(counts) == n && n >= sudoku.MinSize && slices.Min(counts) == slices.Max(counts) && !strings.Contains(strings.TrimSpace(l.text), "   ") {
			return nil, 0 // a small finished grid
		}
	}
	if len(rows) == size+2 && gaps == 2 && rows[3].role == empty && rows[7].role == empty {
		rows = slices.DeleteFunc(rows, func(l *line) bool { return l.role == empty })
	}
	sparse := slices.DeleteFunc(counts, func(n int) bool { return n == size })
	if len(sparse) < 3 || 2*len(sparse) < len(rows)-gaps || !slices.ContainsFunc(rows, func(l *line) bool { return strings.Contains(l.text, " ") }) {
		return nil, 0
	}
	return rows, end
}

// readSpacedGrid reports whether the next lines were a spaced grid.
func (r *Reader) readSpacedGrid() bool {
	size := cmp.Or(r.options.Size, 9)
	if size > 9 {
		return false
	}
	rows, end := r.spacedRows(size)
	if rows == nil {
		return false
	}
	if r.options.Size == 0 {
		for _, small := range []int{4, 6} {
			if len(rows) >= small && !slices.ContainsFunc(rows[small:], func(l *line) bool { return l.role != empty }) &&
				!slices.ContainsFunc(rows, func(l *line) bool { return strings.ContainsAny(l.text, decimalDigits[small+1:]) }) {
				size, rows = small, rows[:small]
				break
			}
		}
	}
	if len(rows) == size-1 && rows[0].number == 2 && r.records == 0 && r.heading.title == "" {
		rows = slices.Insert(rows, 0, &line{number: 1}) // the input began with a row of blanks
	}
	for len(rows) >= size && spacedDigits(r.in.glance(end)) > 0 && len(rows) <= size {
		if spacedDigits(r.in.glance(end+1)) > 0 {
			break // the next grid
		}
		rows, end = append(rows, r.in.peek(end)), end+1
	}
	r.in.skip(end)
	r.emit(spacedRecord(rows, size))
	return true
}

func spacedRecord(rows []*line, size int) *Record {
	record := &Record{Line: rows[0].number, format: Grid}
	if len(rows) != size {
		record.Err = message.New("found %d rows; expected %d", len(rows), size)
		return record
	}
	columnOf := spacedColumns(rows, size)
	cells := make([]string, size*size)
	for i, l := range rows {
		for at, char := range l.text {
			if !isDigit(char) {
				continue
			}
			column := columnOf(at)
			if column < 0 || column >= size || cells[i*size+column] != "" {
				record.Line, record.Err = l.number, message.New("the digits do not line up in %d columns; write . for each blank", size)
				return record
			}
			cells[i*size+column] = string(char)
		}
	}
	if at, err := record.setCells(cells); err != nil {
		record.Line, record.Err = rows[at/size].number, err
	}
	if stacks := len(strings.Split(strings.Trim(strings.TrimSpace(rows[0].text), "|"), "|")); stacks > 1 && stacks < size && size%stacks == 0 {
		record.Box = sudoku.Box{Rows: stacks, Columns: size / stacks}
	}
	return record
}

// spacedColumns returns a function from a place in a row to its column, or to -1.
func spacedColumns(rows []*line, size int) func(at int) int {
	var places, bars []int
	for _, l := range rows {
		for at, char := range l.text {
			if isDigit(char) {
				places = append(places, at)
			} else if char == '|' {
				bars = append(bars, at)
			}
		}
	}
	slices.Sort(places)
	slices.Sort(bars)
	places, bars = slices.Compact(places), slices.Compact(bars)
	switch {
	case len(places) == size:
		return func(at int) int { return slices.Index(places, at) }
	case len(places) == 0 || len(bars) == 0 && places[len(places)-1] < size:
		return func(at int) int { return at }
	case len(bars) == 0 && !slices.ContainsFunc(places, func(at int) bool { return at%2 != places[0]%2 }):
		return func(at int) int { return at / 2 }
	case size == 9 && (len(bars) == 2 || len(bars) == 4):
		inner := bars[len(bars)/2-1:]
		width := inner[1] - inner[0]
		return func(at int) int {
			if at -= inner[0] - width; at < 1 || at%width == 0 {
				return -1
			}
			return at/width*3 + (at%width-1)*3/(width-1)
		}
	}
	return func(int) int { return -1 }
}
