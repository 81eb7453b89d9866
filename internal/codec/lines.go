package codec

import (
	"slices"

	"example.com/sudoku"
)

// DistinctCells returns each of some cells once, where it first comes.
func DistinctCells(cells []sudoku.Cell) []sudoku.Cell {
	seen := map[sudoku.Cell]bool{}
	return slices.DeleteFunc(slices.Clone(cells), func(cell sudoku.Cell) bool {
		repeated := seen[cell]
		seen[cell] = true
		return repeated
	})
}

// IsLoop reports whether a line ends on its first cell, and repeats no other.
func IsLoop(cells []sudoku.Cell) bool {
	last := len(cells) - 1
	return last > 2 && cells[0] == cells[last] && len(DistinctCells(cells)) == last
}

// SimpleLines is for a rule that relates each cell only to the next. It cuts a line that
// crosses itself into its steps.
func SimpleLines(cells []sudoku.Cell) (lines [][]sudoku.Cell) {
	if IsLoop(cells) || len(DistinctCells(cells)) == len(cells) {
		return [][]sudoku.Cell{cells}
	}
	for i := range cells[1:] {
		lines = append(lines, []sudoku.Cell{cells[i], cells[i+1]})
	}
	return lines
}

// JoinDiagonals makes one rule of the two diagonals, if the record has both.
func (r *Record) JoinDiagonals() {
	if main, anti := r.FindRule(sudoku.MainDiagonal), r.FindRule(sudoku.AntiDiagonal); main >= 0 && anti >= 0 {
		r.Rules[main].Kind = sudoku.Diagonal
		r.Rules = slices.Delete(r.Rules, anti, anti+1)
	}
}
