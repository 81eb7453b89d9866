package format

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/model"
)

func cellAt(index, size int) sudoku.Cell {
	return sudoku.Cell{Row: index/size + 1, Column: index%size + 1}
}

func indexOf(c sudoku.Cell, size int) int { return (c.Row-1)*size + c.Column - 1 }

func onGrid(c sudoku.Cell, size int) bool {
	return min(c.Row, c.Column) >= 1 && max(c.Row, c.Column) <= size
}

func allDigits(size int) sudoku.Digits { return 1<<size - 1 }

// parseCell reads a name such as r9c7, in either case.
func parseCell(name string) (sudoku.Cell, error) {
	rest, isRow := strings.CutPrefix(strings.ToLower(name), "r")
	row, column, _ := strings.Cut(rest, "c")
	r, rowOK := natural(row)
	c, columnOK := natural(column)
	if !isRow || !rowOK || !columnOK {
		return sudoku.Cell{}, message.New("found %.20q; expected a cell such as r9c7", name)
	}
	return sudoku.Cell{Row: r, Column: c}, nil
}

// natural reads a number that is only digits.
func natural(text string) (int, bool) {
	if text == "" || len(text) > 9 || !only(text, decimalDigits) {
		return 0, false
	}
	n, err := strconv.Atoi(text)
	return n, err == nil
}

// side returns the size of the grid with that many cells, or 0 if there is none.
func side(cells int) int {
	if n := int(math.Sqrt(float64(cells))); n >= sudoku.MinSize && n*n == cells {
		return n
	}
	return 0
}

func checkSize(size int) error {
	if size < sudoku.MinSize || size > sudoku.MaxSize {
		return message.New("the size is %d; expected %d to %d", size, sudoku.MinSize, sudoku.MaxSize)
	}
	return nil
}

// usualBox is the squarest with no more rows than columns. For a prime size it
// is a row.
func usualBox(size int) sudoku.Box {
	rows, columns := model.UsualBox(size)
	return sudoku.Box{Rows: rows, Columns: columns}
}

func boxOf(s *sudoku.Spec) sudoku.Box {
	if s.Box == (sudoku.Box{}) {
		return usualBox(s.Givens.Size())
	}
	return s.Box
}

// boxNumbers returns the box of each cell, from 1.
func boxNumbers(box sudoku.Box) []int {
	size := box.Rows * box.Columns
	numbers := make([]int, size*size)
	for i := range numbers {
		numbers[i] = i/size/box.Rows*box.Rows + i%size/box.Columns + 1
	}
	return numbers
}

// renumber numbers labels from 1 in the order they first appear, and returns
// how many there are.
func renumber[T comparable](labels []T) ([]int, int) {
	numbers, seen := make([]int, len(labels)), map[T]int{}
	for i, label := range labels {
		if seen[label] == 0 {
			seen[label] = len(seen) + 1
		}
		numbers[i] = seen[label]
	}
	return numbers, len(seen)
}

func regionsOf[T comparable](labels []T, size int) (sudoku.Grid, error) {
	numbers, count := renumber(labels)
	switch {
	case len(labels) != size*size:
		return sudoku.Grid{}, message.New("the regions cover %d cells; expected %d", len(labels), size*size)
	case count > size:
		return sudoku.Grid{}, message.New("found %d regions; expected %d", count, size)
	}
	return sudoku.NewGrid(numbers)
}

// setAreas gives the record boxes if the areas are boxes, and regions if not.
func (r *Record) setAreas(areas []int) (err error) {
	size := r.Givens.Size()
	numbers, _ := renumber(areas)
	for rows := 2; rows < size; rows++ {
		if box := (sudoku.Box{Rows: rows, Columns: size / rows}); size%rows == 0 && slices.Equal(numbers, boxNumbers(box)) {
			r.Box = box
			return nil
		}
	}
	r.Regions, err = regionsOf(areas, size)
	return err
}
