package format

import (
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// rowCells returns the cells of a row, which is an array or a string.
func rowCells(v *value) []string {
	if v.shape == quoted {
		cells, _ := split(fold(v.text))
		return cells
	}
	cells := make([]string, len(v.items))
	for i := range v.items {
		cells[i] = cellText(&v.items[i])
	}
	return cells
}

func cellText(v *value) string {
	if v.shape >= array {
		return "[…]"
	}
	text := tidyWord(strings.TrimSpace(fold(v.text)))
	if len(text) > 1 && v.shape == bare {
		return strings.TrimSuffix(text, ".") // as NumPy prints a float
	}
	return text
}

// isListOfPuzzles tells an array of puzzles from an array of rows or of cells.
func (r *Reader) isListOfPuzzles(v *value) bool {
	if len(v.items) == 0 {
		return false
	}
	first := &v.items[0]
	if first.shape == object || first.shape == array && len(first.items) > 0 && (first.items[0].shape >= array || len(first.items[0].text) >= sudoku.MinSize && first.items[0].shape == quoted) {
		return true
	}
	l := &line{cells: rowCells(first)}
	if r.options.Size != 0 {
		return len(l.cells) == r.options.Size*r.options.Size
	}
	fits, _, repeats := fitsSmall(l)
	return len(l.cells) > sudoku.MaxSize && len(l.cells) != len(v.items) || fits && (repeats || len(v.items) < len(l.cells)-1) || len(l.cells) == 81
}

// setArray reads an array of rows, or of all the cells.
func (r *Record) setArray(v *value, start int) {
	var at *value
	cells := rowCells(v)
	if len(v.items) > 0 && (v.items[0].shape == array || v.items[0].shape == quoted && len(v.items[0].text) >= sudoku.MinSize) {
		if cells, at, r.Err = cellsOfRows(v, rowCells); r.Err != nil {
			r.Line = start + int(at.line)
			return
		}
	}
	size := side(len(cells))
	if size == 0 {
		r.Err = message.New("found %d cells; expected %d", len(cells), 81)
		return
	}
	if r.Err = checkSize(size); r.Err != nil {
		return
	}
	if bad, err := r.setCells(cells); err != nil {
		r.Line, r.Err = start+int(v.items[bad*len(v.items)/len(cells)].line), err
	}
}

// cellsOfRows joins the cells of a square array of rows. On an error it returns
// the value at fault.
func cellsOfRows[T any](v *value, cellsOf func(*value) []T) (cells []T, at *value, err error) {
	rows := v.list()
	if len(rows) == 0 {
		return nil, v, v.mismatch(message.New("a list of rows"))
	}
	split := make([][]T, len(rows))
	widths, size := map[int]int{}, len(rows)
	for i := range rows {
		split[i] = cellsOf(&rows[i])
		if widths[len(split[i])]++; widths[len(split[i])] > widths[size] {
			size = len(split[i])
		}
	}
	if err := checkSize(size); err != nil {
		return nil, v, err
	}
	for i, row := range split {
		if len(row) != size {
			return nil, &rows[i], message.New("%v: %v", message.New("row %d", i+1), message.New("found %d cells; expected %d", len(row), size))
		}
		cells = append(cells, row...)
	}
	if len(rows) != size {
		return nil, v, message.New("found %d rows; expected %d", len(rows), size)
	}
	return cells, nil, nil
}

// cellValues returns the values of a square array of arrays.
func cellValues(v *value) ([]value, error) {
	cells, _, err := cellsOfRows(v, (*value).list)
	return cells, err
}

// digitsIn reads a list of digits.
func digitsIn(v *value, size int) (set sudoku.Digits, err error) {
	if !v.isNull() && v.shape != array {
		return 0, v.mismatch(message.New("a list"))
	}
	for i := range v.list() {
		digit, err := v.items[i].number()
		if err != nil {
			return 0, err
		}
		if digit < 1 || digit > size {
			return 0, message.New("found %d; expected 1 to %d", digit, size)
		}
		set |= sudoku.DigitsOf(digit)
	}
	return set, nil
}
