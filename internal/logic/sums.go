package logic

import "example.com/sudoku/internal/model"

// An Equation is what a sum says of its empty cells.
type Equation struct {
	Cells, Weights []int
	Total          int
	Filled         int            // what its filled cells come to, with their weights
	Cages          []int          // of an innie or outie: the rules whose totals it takes from its houses'
	Combinations   []model.Digits // the sets of digits that make it, if they are few
}
