package front

import "example.com/sudoku"

// CellAt returns the cell with a number, from 0 in reading order.
func CellAt(index, size int) sudoku.Cell {
	return sudoku.Cell{Row: index/size + 1, Column: index%size + 1}
}

// Indexes is the reverse of CellAt. It never returns nil.
func Indexes(cells []sudoku.Cell, size int) []int {
	indexes := make([]int, len(cells))
	for i, cell := range cells {
		indexes[i] = (cell.Row-1)*size + cell.Column - 1
	}
	return indexes
}
