package jsondata

import (
	"cmp"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/fault"
	"example.com/sudoku/internal/codec/freetext"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/literal"
)

// startsWithRow reports whether an array's first item is a row rather than a cell.
func startsWithRow(items []literal.Value) bool {
	return len(items) > 0 &&
		(items[0].Is(literal.Array) || items[0].Is(literal.Quoted) && len(items[0].Text) >= sudoku.MinSize)
}

// rowCells returns the cells of a row, which is an array or a string.
func rowCells(v *literal.Value) []string {
	if v.Is(literal.Quoted) {
		cells, _ := lex.Split(lex.Fold(v.Text))
		return cells
	}
	cells := make([]string, len(v.Items))
	for i := range cells {
		cells[i] = v.Items[i].CellText()
	}
	return cells
}

// holdsPuzzles tells an array of puzzles from one of rows or cells, by its first item.
// size is 0 unless the user gave it. The item is a puzzle if
//   - it is an object, or an array of objects or of rows;
//   - with a size, it has as many cells as a puzzle;
//   - with none, it has 81 cells, or too many for a row in an array that is not square,
//     or it could be a small puzzle and either repeats a digit or has too few fellows
//     to be a row.
func holdsPuzzles(v *literal.Value, size int) bool {
	if len(v.Items) == 0 {
		return false
	}
	first := &v.Items[0]
	inner := first.List()
	if first.Is(literal.Object) || startsWithRow(inner) || len(inner) > 0 && inner[0].Is(literal.Object) {
		return true
	}
	cells := rowCells(first)
	width, height := len(cells), len(v.Items)
	if size != 0 {
		return width == size*size
	}
	trial := freetext.AsPuzzle(cells)
	return width == 81 || width > sudoku.MaxSize && width != height || trial.Repeats || trial.Fits && height < width-1
}

// parseArray reads an array of rows, or of all the cells.
func parseArray(r *codec.Record, v *literal.Value) error {
	cells, inRows := rowCells(v), startsWithRow(v.Items)
	if inRows {
		joined, at, err := literal.JoinRows(v, rowCells)
		if err != nil {
			r.Line = int(at.Line)
			return err
		}
		cells = joined
	}
	size := lex.Side(len(cells))
	if size == 0 {
		return fault.Cells(len(cells), 81)
	}
	if size > sudoku.MaxSize {
		return fault.CheckSize(size)
	}
	err := r.SetCells(cells)
	if err != nil && inRows {
		r.Line = int(v.Items[codec.CellAt(r.BadCell, size).Row-1].Line)
	} else if err != nil {
		r.Line = int(v.Items[r.BadCell].Line)
	}
	return err
}

// parseLine reads an array on a line that nothing shows to be JSON but the user's word.
// The cells of a small puzzle look like a row of a large one.
func parseLine(r *codec.Record, text string) error {
	parser := literal.Parser{Text: text, Line: r.Line}
	v, err := parser.Parse()
	if err := cmp.Or(err, v.Expect(literal.Array)); err != nil {
		return err
	}
	return parseArray(r, v)
}
