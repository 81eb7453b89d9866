package jsondata

import (
	"cmp"
	"slices"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/fault"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/literal"
	"example.com/sudoku/internal/message"
)

// The names of the fields of a cell that is an object, and the words in those of its flags.
const (
	digitNames  = "value val v digit number num"
	rowNames    = "row r y rowIndex row_index"
	columnNames = "column col c x colIndex col_index columnIndex column_index"
	indexNames  = "index idx position pos"
	areaNames   = "box block region"

	givenWords  = "given fixed clue initial original prefilled preset readonly read locked disabled immutable"
	entryWords  = "editable mutable modifiable"
	shownWords  = "visible revealed shown"
	hiddenWords = "hidden masked"
	screenWords = "selected highlighted focused active valid invalid error conflict correct"
)

// A cell is what an object says of one.
type cell struct {
	text    string
	isGiven bool // by its flag
	isEntry bool // likewise
	hasFlag bool // for a given, whether true or false

	row, column, index, area string // or ""
}

// isCellObject reports whether an object has a digit, or is empty, and is not a puzzle with a number.
func isCellObject(v *literal.Value) bool {
	found := !v.HasItems()
	for _, field := range v.All() {
		if r, _ := roleOf(field.Key); len(field.Text) >= lex.MinRun && r != note || field.HasItems() && r <= unknown {
			return false
		}
		isDigit := isOneOf(field.Key, digitNames) && isSymbol(&field)
		found = found || isDigit || isOneOf(field.Key, rowNames) && isSymbol(&field) || isFlag(&field) && hasWord(field.Key, givenWords)
	}
	return found
}

func isFlag(v *literal.Value) bool { return v.Is(literal.Bare) && isOneOf(v.Text, "true false") }

// hasCellObjects reports whether an array is of cells, or of rows of them, and some are objects.
func hasCellObjects(v *literal.Value) bool {
	for i, item := range v.List() {
		if item.Len() > sudoku.MaxSize { // which is no row
			break
		}
		if item.Is(literal.Object) && item.HasItems() {
			return isCellObject(&item)
		}
		for _, inner := range item.List() {
			if inner.HasItems() {
				return inner.Is(literal.Object) && isCellObject(&inner)
			}
		}
		if i > mostCells || len(item.Text) >= lex.MinRun {
			break
		}
	}
	return false
}

// parseCell reads a cell. The setting accounts for any fields that it does not know.
func (s *setting) parseCell(v literal.Value) (c cell) {
	if !v.Is(literal.Object) {
		return cell{text: v.CellText()}
	}
	isHidden, given := false, ""
	for _, field := range v.All() {
		isTrue := field.IsSet() && !isOneOf(field.Text, "0 false")
		switch key := field.Key; {
		case isOneOf(key, digitNames) && c.text == "":
			c.text = field.CellText()
		case isOneOf(key, digitNames), hasWord(key, "solution answer "+screenWords):
		case isOneOf(key, rowNames):
			c.row = field.CellText()
		case isOneOf(key, columnNames):
			c.column = field.CellText()
		case isOneOf(key, indexNames) && !field.HasItems():
			c.index = field.CellText()
		case isOneOf(key, areaNames) && !field.HasItems():
			c.area = field.CellText()
		case hasWord(key, givenWords):
			c.isGiven, c.hasFlag = isTrue, true
			if isTrue && !isFlag(&field) {
				given = field.CellText()
			}
		case hasWord(key, entryWords):
			c.isEntry = isTrue
		case hasWord(key, shownWords), hasWord(key, hiddenWords):
			isHidden = isTrue == hasWord(key, hiddenWords)
		default:
			s.account(field, false)
		}
	}
	if given != "" && (given != "1" || lex.IsEmpty(c.text)) { // 1 beside a digit is a flag
		c.text = given
	}
	if isHidden { // the digit is the solution's
		c.text = ""
	}
	return c
}

// parseCells reads an array for which hasCellObjects is true. If any cell has a flag for givens,
// the digits without it are a player's.
func (s *setting) parseCells(r *codec.Record, v *literal.Value) error {
	s.unread = slices.Clone(s.unread)
	cells, err := s.listCells(v)
	if err == nil {
		cells, err = arrange(cells, s.size)
	}
	if err != nil {
		return err
	}
	hasFlags := slices.ContainsFunc(cells, func(c cell) bool { return c.hasFlag })
	givens, entries, areas := make([]string, len(cells)), make([]string, len(cells)), make([]string, len(cells))
	for i, c := range cells {
		if c.isEntry || hasFlags && !c.isGiven {
			entries[i] = c.text
		} else {
			givens[i] = c.text
		}
		areas[i] = c.area
	}
	if err := r.SetCells(givens); err != nil {
		return err
	}
	if lex.Filled(areas) > 0 {
		if err := r.SetAreas(codec.Renumber(areas)); err != nil {
			return err
		}
	}
	return r.SetEntries(entries)
}

// listCells returns the cells of an array of them, or of rows of them.
func (s *setting) listCells(v *literal.Value) ([]cell, error) {
	cellsOf := func(list *literal.Value) []cell {
		cells := make([]cell, list.Len())
		for i, item := range list.List() {
			cells[i] = s.parseCell(item)
		}
		return cells
	}
	if startsWithRow(v) {
		cells, _, err := literal.JoinRows(v, cellsOf)
		return cells, err
	}
	if v.Len() > mostCells {
		return nil, fault.Cells(v.Len(), 81)
	}
	return cellsOf(v), nil
}

// arrange puts cells in reading order. The size is 0 unless the input or the user states it.
func arrange(cells []cell, size int) ([]cell, error) {
	if slices.ContainsFunc(cells, func(c cell) bool { return c.row != "" && c.column != "" }) {
		return place(cells, size)
	}
	first, isIndexed := lex.Natural(cells[0].index)
	for i, c := range cells {
		if index, _ := lex.Natural(c.index); isIndexed && index != first+i {
			return nil, message.New("the cells are not in the order of their indices")
		}
	}
	if lex.Side(len(cells)) == 0 {
		return nil, fault.Cells(len(cells), 81)
	}
	return cells, fault.CheckSize(lex.Side(len(cells)))
}

// place puts cells where their rows and columns say. Those count from 0 if any is 0, and from 1
// if any is the size. Blanks may be left out, but then all of them must be.
func place(cells []cell, size int) ([]cell, error) {
	places := make([]sudoku.Cell, len(cells))
	lowest, highest := sudoku.MaxSize, 0
	for i, c := range cells {
		row, hasRow := lex.Natural(c.row)
		column, hasColumn := lex.Natural(c.column)
		if !hasRow || !hasColumn {
			return nil, message.New("item %d has no row and column, as others have", i+1)
		}
		places[i] = sudoku.Cell{Row: row, Column: column}
		lowest, highest = min(lowest, row, column), max(highest, row, column)
	}
	span := highest - lowest + 1
	switch {
	case len(cells) == span*span:
		size = span
	case slices.ContainsFunc(cells, func(c cell) bool { return lex.IsEmpty(c.text) }), len(cells) <= span && size == 0:
		return nil, fault.Cells(len(cells), span*span)
	case size == 0 && span != 9:
		return nil, message.New("only some cells are listed, so the size is not clear; give it with --size")
	}
	size = cmp.Or(size, span)
	if err := fault.CheckSize(size); err != nil {
		return nil, err
	}
	if lowest > 0 && highest < size {
		return nil, message.New("it is not clear whether the rows and columns count from 0 or from 1")
	}
	var empty codec.Record
	empty.Givens, _ = sudoku.NewGrid(make([]int, size*size)) // the size is sound
	grid, seen := make([]cell, size*size), make([]bool, size*size)
	shift := 1 - min(lowest, 1)
	for i, at := range places {
		index, err := empty.Place(sudoku.Cell{Row: at.Row + shift, Column: at.Column + shift}, seen)
		if err != nil {
			return nil, err
		}
		grid[index] = cells[i]
	}
	return grid, nil
}
