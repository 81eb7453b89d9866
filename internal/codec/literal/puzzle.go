package literal

import (
	"cmp"
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec/fault"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/message"
)

// CellText returns the value as the text of a cell.
func (v *Value) CellText() string {
	if v.Shape >= Array {
		return "[…]"
	}
	text := lex.Tidy(strings.TrimSpace(lex.Fold(v.Text)))
	if len(text) > 1 && v.Is(Bare) {
		return strings.TrimSuffix(text, ".") // as NumPy prints a float
	}
	return text
}

// JoinRows joins the cells of a square array of rows. Its size is the length that
// most rows have. On an error it returns the value at fault.
func JoinRows[Cell any](v *Value, cellsOf func(*Value) []Cell) ([]Cell, *Value, error) {
	const tooMany = 2 * sudoku.MaxSize // so many rows or cells are not worth cutting out
	size := v.Len()
	if size == 0 {
		return nil, v, v.Mismatch(message.New("a list of rows"))
	}
	if size > tooMany {
		return nil, v, fault.CheckSize(size)
	}
	rows, votes := make([][]Cell, size), map[int]int{}
	for i, row := range v.List() {
		if row.Len() > tooMany || len(row.Text) > 8*tooMany {
			return nil, v.At(i), inRow(i, message.New("it is too long for a row"))
		}
		rows[i] = cellsOf(&row)
		width := len(rows[i])
		votes[width]++
		if votes[width] > votes[size] {
			size = width
		}
	}
	if err := fault.CheckSize(size); err != nil {
		return nil, v, err
	}
	for i, row := range rows {
		if len(row) != size {
			return nil, v.At(i), inRow(i, fault.Cells(len(row), size))
		}
	}
	if len(rows) != size {
		return nil, v, fault.Rows(len(rows), size)
	}
	return slices.Concat(rows...), nil, nil
}

func inRow(index int, err error) error {
	return message.New("%v: %v", message.New("row %d", index+1), err)
}

// Square returns the items of a square array of arrays, in reading order.
func (v *Value) Square() ([]Value, error) {
	cells, _, err := JoinRows(v, func(row *Value) []Value {
		items := make([]Value, row.Len())
		for i, item := range row.List() {
			items[i] = item
		}
		return items
	})
	return cells, err
}

// Digits reads a list of digits. Null is an empty one.
func (v *Value) Digits(maxDigit int) (set sudoku.Digits, err error) {
	if v.IsNull() {
		return 0, nil
	}
	for _, item := range v.List() {
		digit, err := item.Number()
		if err != nil {
			return 0, err
		}
		if digit < 1 || digit > maxDigit {
			return 0, message.New("found %d; expected 1 to %d", digit, maxDigit)
		}
		set |= sudoku.DigitsOf(digit)
	}
	return set, v.Expect(Array)
}

// Pair reads a list of two numbers, for which it is given a description.
func (v *Value) Pair(expected error) (first, second int, err error) {
	if v.Len() != 2 {
		return 0, 0, v.Mismatch(expected)
	}
	first, err = v.At(0).Number()
	second, secondErr := v.At(1).Number()
	return first, second, cmp.Or(err, secondErr)
}

// mostCells is how many cells the largest grid has.
const mostCells = sudoku.MaxSize * sudoku.MaxSize

// Cells reads a list of the names of cells.
func (v *Value) Cells() (cells []sudoku.Cell, err error) {
	if v.Len() > mostCells {
		return nil, message.New("found %d cells; expected at most %d", v.Len(), mostCells)
	}
	cells = slices.Grow(cells, v.Len())
	for _, name := range v.List() {
		cell, err := ParseCell(name.Text)
		if err != nil {
			return nil, err
		}
		cells = append(cells, cell)
	}
	return cells, v.Expect(Array)
}

// ParseCell reads a name such as r9c7, in either case. The cell may be off any grid.
func ParseCell(name string) (cell sudoku.Cell, err error) {
	rest, isRow := strings.CutPrefix(strings.ToLower(name), "r")
	row, column, _ := strings.Cut(rest, "c")
	var rowOK, columnOK bool
	cell.Row, rowOK = lex.Natural(row)
	cell.Column, columnOK = lex.Natural(column)
	if !isRow || !rowOK || !columnOK {
		err = message.New("found %.20q; expected a cell such as r9c7", name)
	}
	return cell, err
}
