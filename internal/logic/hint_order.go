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
	{sumRemainder, restsOnSum, anySize},
	{hiddenSingleInLine, restsOnHouses, anySize},
	{nakedSingle, restsOnCells, anySize},
	{singleInnie, restsOnSum, anySize},
	{pairWithFilled, restsOnNothing, anySize},
	{cageByTotal, restsOnSum, anySize},
	{pointing, restsOnHouses, anySize},
	{claiming, restsOnHouses, anySize},
	{pairWithEmpty, restsOnCells, anySize},
	{cageByFit, restsOnSum, anySize},
	{sumBounds, restsOnSum, anySize},
	{nakedPair, restsOnCells, anySize},
	{hiddenPair, restsOnHouses, anySize},
	{cageRequires, restsOnSum, anySize},
	{shortInnies, restsOnSum, anySize},
	{sumCombination, restsOnSum, anySize},
	{nakedTriple, restsOnCells, anySize},
	{hiddenTriple, restsOnHouses, anySize},
	{xWing, restsOnHouses, anySize},
	{skyscraper, restsOnNothing, anySize},
	{twoStringKite, restsOnNothing, anySize},
	{xyWing, restsOnCells, anySize},
	{playersRectangle, restsOnRectangle, 36},
	{bug, restsOnGrid, anySize},
	{swordfish, restsOnHouses, 36},
	{xyzWing, restsOnCells, anySize},
	{wWing, restsOnNothing, anySize},
	{emptyRectangle, restsOnHouses, anySize},
	{turbotFish, restsOnNothing, anySize},
	{nakedQuad, restsOnCells, 36},
	{hiddenQuad, restsOnHouses, 36},
	{longInnies, restsOnSum, anySize},
	{finnedXWing, restsOnHouses, 25},
	{sashimiXWing, restsOnHouses, 25},
	{simpleColouring, restsOnHouses, anySize},
	{hiddenRectangle, restsOnRectangle, 36},
	{jellyfish, restsOnHouses, 25},
	{finnedSwordfish, restsOnHouses, 16},
	{sashimiSwordfish, restsOnHouses, 16},
	{multiColouring, restsOnHouses, 25},
	{xChain, restsOnNothing, 36},
	{xyChain, restsOnNothing, 36},
	{finnedJellyfish, restsOnHouses, 12},
	{sashimiJellyfish, restsOnHouses, 12},
	{alternatingChain, restsOnNothing, 36},
	{alsXZ, restsOnCells, largestALSGrid},
	{nishio, restsOnAlternatives, 16},
	{multipleChain, restsOnAlternatives, 16},
	{dynamicChain, restsOnAlternatives, 16},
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
