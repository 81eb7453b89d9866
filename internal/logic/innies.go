package logic

import (
	"fmt"
	"math/bits"
	"slices"

	"example.com/sudoku/internal/model"
)

// longestInnies bounds the cells of an implied sum, unless they lie in one house.
const longestInnies = 8

// impliedSums returns the innies and outies, those of the fewest houses first.
// An area of whole houses has a known total. Taking cages away from it leaves the
// cells inside that they miss, less the cells outside that they reach.
func impliedSums(m *model.Model) (implied []*knownSum) {
	var cages []model.Sum
	listed := map[string]bool{}
	for sum := range model.All[model.Sum](m) {
		if sum.Cage {
			cages = append(cages, sum)
			listed[fmt.Sprint(slices.Sorted(slices.Values(sum.Cells)))] = true
		}
	}
	if len(cages) == 0 {
		return nil
	}
	inArea, weights := make([]int, len(m.Givens)), make([]int, len(m.Givens))
	for _, area := range areas(m) {
		clear(inArea)
		for _, house := range area {
			for _, cell := range m.Houses[house].Cells {
				inArea[cell] = 1
			}
		}
		for _, takes := range cageChoices {
			copy(weights, inArea)
			sum := &knownSum{Sum: model.Sum{Rule: None, Total: len(area) * m.HouseTotal()}, houses: area}
			for _, cage := range cages {
				inside := 0
				for _, cell := range cage.Cells {
					inside += inArea[cell]
				}
				if takes(inside, len(cage.Cells)) {
					sum.subtract(cage, weights)
				}
			}
			sum.setTerms(weights)
			inOneHouse := len(area) == 1 && len(sum.Cells) < m.MaxDigit && !slices.Contains(sum.Weights, -1)
			if len(sum.cages) == 0 || len(sum.Cells) == 0 || len(sum.Cells) > longestInnies && !inOneHouse {
				continue
			}
			if key := fmt.Sprint(sum.Cells); !listed[key] {
				implied, listed[key] = append(implied, sum), true
			}
		}
	}
	return implied
}

// cageChoices say which cages to take from an area: to leave innies, outies, or fewest of both.
var cageChoices = [...]func(inside, cells int) bool{
	func(inside, cells int) bool { return inside == cells },
	func(inside, _ int) bool { return inside > 0 },
	func(inside, cells int) bool { return 2*inside > cells },
}

func (k *knownSum) subtract(cage model.Sum, weights []int) {
	k.cages, k.Total = append(k.cages, cage.Rule), k.Total-cage.Total
	for _, cell := range cage.Cells {
		weights[cell]--
	}
}

// setTerms takes a weight for each cell. Outies alone are turned round, to add up.
func (k *knownSum) setTerms(weights []int) {
	sign := 1
	if slices.Max(weights) <= 0 {
		sign = -1
	}
	k.Total *= sign
	for cell, weight := range weights {
		if weight != 0 {
			k.Cells, k.Weights = append(k.Cells, cell), append(k.Weights, sign*weight)
		}
	}
}

// areas returns single houses, runs of lines, and groups of boxes.
func areas(m *model.Model) (found [][]int) {
	const mostBoxes = 4
	n, longest := m.MaxDigit, 2
	if n <= 16 {
		longest = n - 1
	}
	for house := range m.Houses {
		found = append(found, []int{house})
	}
	for _, first := range [...]int{n, 2 * n} {
		for from := first; from < first+n; from++ {
			run := []int{from}
			for line := from + 1; line < min(first+n, from+longest); line++ {
				run = append(slices.Clip(run), line)
				found = append(found, run)
			}
		}
	}
	for boxes := uint(0); n <= 9 && boxes < 1<<n; boxes++ {
		if count := bits.OnesCount(boxes); 1 < count && count <= mostBoxes {
			found = append(found, slices.Collect(slots(boxes).all()))
		}
	}
	slices.SortStableFunc(found, func(a, b []int) int { return len(a) - len(b) })
	return found
}
