package jsondata

import (
	"cmp"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/fault"
	"example.com/sudoku/internal/codec/freetext"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/literal"
	"example.com/sudoku/internal/message"
)

// Bounds on what is cut into cells, which takes many times its size. No puzzle comes near them.
const (
	mostCells   = 2 * sudoku.MaxSize * sudoku.MaxSize
	longestLine = 32 << 10
)

// startsWithRow reports whether an array's first item is a row rather than a cell.
func startsWithRow(v *literal.Value) bool {
	first := v.At(0)
	return first.Is(literal.Array) || first.Is(literal.Quoted) && len(first.Text) >= sudoku.MinSize
}

// rowCells returns the cells of a row, which is an array or a string.
func rowCells(v *literal.Value) []string {
	if v.Is(literal.Quoted) {
		cells, _ := lex.Split(lex.Fold(v.Text))
		return cells
	}
	cells := make([]string, 0, v.Len())
	for _, item := range v.List() {
		cells = append(cells, item.CellText())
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
	first := v.At(0)
	if first == nil {
		return false
	}
	if first.Is(literal.Object) || startsWithRow(first) || first.At(0).Is(literal.Object) {
		return true
	}
	if first.Len() > mostCells || len(first.Text) > longestLine {
		return true
	}
	cells := rowCells(first)
	width, height := len(cells), v.Len()
	if size != 0 {
		return width == size*size
	}
	trial := freetext.AsPuzzle(cells)
	return width == 81 || width > sudoku.MaxSize && width != height || trial.Repeats || trial.Fits && height < width-1
}

// parseArray reads an array of rows, or of all the cells.
func parseArray(r *codec.Record, v *literal.Value) error {
	var cells []string
	inRows := startsWithRow(v)
	switch {
	case inRows:
		joined, at, err := literal.JoinRows(v, rowCells)
		if err != nil {
			r.Line = int(at.Line)
			return err
		}
		cells = joined
	case v.Len() > mostCells:
		return fault.Cells(v.Len(), 81)
	default:
		cells = rowCells(v)
	}
	size := lex.Side(len(cells))
	if size == 0 {
		return fault.Cells(len(cells), 81)
	}
	if size > sudoku.MaxSize {
		return fault.CheckSize(size)
	}
	if countsFromZero(cells, size) {
		r.Warn(message.New("0 was taken for a symbol, since null is the blank and there is no %d", size))
		for i := range cells {
			cells[i] = cmp.Or(cells[i], lex.MinusOne)
		}
	}
	err := r.SetCells(cells)
	if err != nil && inRows {
		r.Line = int(v.At(codec.CellAt(r.BadCell, size).Row - 1).Line)
	} else if err != nil {
		r.Line = int(v.At(r.BadCell).Line)
	}
	return err
}

// countsFromZero reports whether an array of up to 9×9 has the digits from 0, as some libraries
// write them. It has if null is the only other blank, and is far commoner than 0, and the highest
// digit is missing. Larger grids need no such rule, since 0 may be a symbol in any of them.
func countsFromZero(cells []string, size int) bool {
	counts := map[string]int{}
	for _, cell := range cells {
		if size > 9 || cell != "" && (len(cell) > 1 || !strings.Contains(lex.Digits[:size], cell)) {
			return false
		}
		counts[cell]++
	}
	return 0 < counts["0"] && counts["0"] <= size && counts[""] > 2*size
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
