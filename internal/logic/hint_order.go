package logic

import (
	"slices"

	"example.com/sudoku/internal/model"
)

type hintRow struct {
	technique *Technique
	rests     premise
	largest   int // the largest grid on which it is quick enough
}

const anySize = model.MaxSize

// hintOrder is the order in which hints try techniques: what a person finds
// easiest comes first.
var hintOrder = []hintRow{
	{fullHouse, restsOnNothing, anySize},
	{hiddenSingleInBox, restsOnHouses, anySize},
	{hiddenSingleInLine, restsOnHouses, anySize},
	{nakedSingle, restsOnCells, anySize},
	{pointing, restsOnHouses, anySize},
	{claiming, restsOnHouses, anySize},
	{nakedPair, restsOnCells, anySize},
	{hiddenPair, restsOnHouses, anySize},
	{nakedTriple, restsOnCells, anySize},
	{hiddenTriple, restsOnHouses, anySize},
	{xWing, restsOnHouses, anySize},
}

// HintTechniques returns the names of the techniques that hints use, easiest first.
func HintTechniques() (names []string) {
	for _, row := range hintOrder {
		if !slices.Contains(names, row.technique.Name) {
			names = append(names, row.technique.Name)
		}
	}
	return append(names, trial.Name)
}
