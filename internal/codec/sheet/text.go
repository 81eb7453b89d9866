package sheet

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/fault"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/scan"
	"example.com/sudoku/internal/message"
)

// maxFields is the limit on a table's rows times its columns, which docs/formats.md states.
const maxFields = 4_000_000

// rows yields the cells of each row that has any.
func (s *Sheet) rows() iter.Seq[[]Cell] { return rowsOf(s.Cells) }

func rowsOf(cells []Cell) iter.Seq[[]Cell] {
	return func(yield func([]Cell) bool) {
		for start, end := 0, 0; start < len(cells); start = end {
			for end < len(cells) && cells[end].Place[row] == cells[start].Place[row] {
				end++
			}
			if !yield(cells[start:end]) {
				return
			}
		}
	}
}

// holdsPuzzle reports whether a cell has a whole puzzle, or what is left of one.
func holdsPuzzle(c Cell) bool { return c.Rounded || scan.IsPuzzle(c.Text) }

// readText reads the cells that are in no grid as a CSV of them is read. Most sheets have notes
// and other figures, so a fault is reported only if the sheet
//   - has a cell with a puzzle, or
//   - has no grid, and has either one column or a column for each cell of a puzzle.
func (f *finder) readText() codec.Relay {
	cells := filter(f.Cells, func(c Cell) bool { return c.isFilled() && !f.taken[c.Place] })
	hasPuzzle := slices.ContainsFunc(cells, holdsPuzzle)
	if len(cells) == 0 || len(f.records) > 0 && !hasPuzzle {
		return codec.Only()
	}
	byColumn := func(a, b Cell) int { return a.Place[column] - b.Place[column] }
	left, right := slices.MinFunc(cells, byColumn).Place[column], slices.MaxFunc(cells, byColumn).Place[column]
	isList, isWide := left == right, right-left >= sudoku.MaxSize
	width := right
	if isWide { // its last columns may be blanks
		width = max(f.Width, slices.MaxFunc(f.Cells, byColumn).Place[column])
	}
	text, lines := f.asText(cells, isList, width)
	if lines == nil {
		return codec.Only(codec.Record{Line: 1, Err: message.New("the table has more than the limit of %d cells", maxFields)})
	}
	inner := f.decoder.Nested(text, f.Format)
	return func() *codec.Record {
		for {
			r, err := inner.Decode()
			if err != nil {
				return nil
			}
			r.Line, r.Format = lines[min(max(r.Line, 1), len(lines))-1], f.Format
			f.checkRounding(r)
			if r.Err == nil && (r.Size() > 6 || r.Header != nil || isList || hasPuzzle) ||
				r.Err != nil && (hasPuzzle || isWide || isList && !f.Complete) {
				return r
			}
		}
	}
}

// asText returns cells as CSV or, if they are a list in one column, as they are. It also returns
// the row of each line, or nil if there are too many fields.
func (f *finder) asText(cells []Cell, isList bool, width int) (string, []int) {
	var text strings.Builder
	var lines []int
	fields := make([]string, width)
	if isList {
		fields = fields[:1]
	}
	previous := 0
	for cells := range rowsOf(cells) {
		y := cells[0].Place[row]
		for empty := max(previous+1, y-sudoku.MinSize); empty < y; empty++ {
			text.WriteString(strings.Repeat(",", len(fields)-1) + "\n")
			lines = append(lines, empty)
		}
		clear(fields)
		for _, c := range cells {
			if isList {
				fields[0] = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(c.Text)
			} else {
				fields[c.Place[column]-1] = quote(c.Text)
			}
		}
		line := strings.Join(fields, ",") + "\n"
		text.WriteString(line)
		lines = append(lines, slices.Repeat([]int{y}, strings.Count(line, "\n"))...)
		previous = y
		if len(lines)*len(fields) > maxFields || text.Len() > 16*maxFields {
			return "", nil
		}
	}
	return text.String(), lines
}

var inQuotes = strings.NewReplacer(`"`, `""`, "\r\n", " ", "\r", " ", "\n", " ")

// quote returns a field of CSV that takes one line.
func quote(text string) string {
	if !strings.ContainsAny(text, lex.Delimiters+"\"\r\n") {
		return text
	}
	return `"` + inQuotes.Replace(text) + `"`
}

// checkRounding blames a rounded number in a record's row for any fault. It also refuses a
// finished grid beside one, which must be the lost puzzle's solution.
func (f *finder) checkRounding(r *codec.Record) {
	cells := f.between(r.Line, 1, cmp.Or(len(r.Header), 1<<20))
	isRounded := slices.ContainsFunc(cells, func(c Cell) bool { return c.Rounded })
	if isRounded && (r.Err != nil || !slices.Contains(r.Givens.Values(), 0)) {
		r.Err = fault.ErrRounded
	}
}
