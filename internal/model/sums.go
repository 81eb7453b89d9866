package model

import "slices"

// Combinations returns the sets of n of the digits that add up to total. It
// reports false if there are more than limit, or they are too hard to list.
func Combinations(digits Digits, n, total, limit int) (sets []Digits, ok bool) {
	values := slices.Collect(digits.All())
	sums := make([]int, len(values)+1) // of the values before each
	for i, value := range values {
		sums[i+1] = sums[i] + value
	}
	steps := 256 * (limit + 1)
	var extend func(set Digits, from, n, total int) bool
	extend = func(set Digits, from, n, total int) bool {
		end := len(values)
		switch steps--; {
		case from+n > end || total < sums[from+n]-sums[from] || total > sums[end]-sums[end-n]:
			return true
		case n == 0:
			sets = append(sets, set)
			return len(sets) <= limit
		}
		return steps > 0 && extend(set|Only(values[from]), from+1, n-1, total-values[from]) && extend(set, from+1, n, total)
	}
	ok = extend(0, 0, n, total)
	return sets, ok
}

// HouseTotal returns the sum of the digits in any house.
func (b *Board) HouseTotal() int { return b.Size * (b.Size + 1) / 2 }

// LeftoverCages returns, for each house that has whole cages in it, the cage of
// the cells that they leave over.
func (m *Model) LeftoverCages() (implied []Sum) {
	if len(m.Sums) == 0 {
		return nil
	}
	free := make([]bool, len(m.Givens))
	isTaken := func(cell int) bool { return !free[cell] }
	for _, house := range m.Houses {
		for _, cell := range house.Cells {
			free[cell] = true
		}
		rest := Sum{Total: m.HouseTotal(), Cage: true}
		for _, sum := range m.Sums {
			if sum.Cage && !slices.ContainsFunc(sum.Cells, isTaken) {
				rest.Rule, rest.Total = sum.Rule, rest.Total-sum.Total
				for _, cell := range sum.Cells {
					free[cell] = false
				}
			}
		}
		for _, cell := range house.Cells {
			if free[cell] {
				free[cell], rest.Cells, rest.Weights = false, append(rest.Cells, cell), append(rest.Weights, 1)
			}
		}
		if 0 < len(rest.Cells) && len(rest.Cells) < m.Size {
			implied = append(implied, rest)
		}
	}
	return implied
}

// AreaSums returns the short sums that players call innies and outies. An area
// of whole houses has a known total. Taking away the cages that lie mostly in it
// leaves a few cells inside, less a few outside.
func (m *Model) AreaSums() (implied []Sum) {
	const maxCells = 5
	if !slices.ContainsFunc(m.Sums, func(s Sum) bool { return s.Cage }) {
		return nil
	}
	weights := make([]int, len(m.Givens))
	for _, area := range m.areas() {
		clear(weights)
		for _, house := range area {
			for _, cell := range house.Cells {
				weights[cell] = 1
			}
		}
		rest := Sum{Total: len(area) * m.HouseTotal()}
		for _, sum := range m.Sums {
			if !sum.Cage || !mostlyIn(sum.Cells, weights) {
				continue
			}
			rest.Rule, rest.Total = sum.Rule, rest.Total-sum.Total
			for _, cell := range sum.Cells {
				weights[cell]--
			}
		}
		for cell := 0; cell < len(weights) && len(rest.Cells) <= maxCells; cell++ {
			if weights[cell] != 0 {
				rest.Cells, rest.Weights = append(rest.Cells, cell), append(rest.Weights, weights[cell])
			}
		}
		known := slices.ContainsFunc(implied, func(s Sum) bool { return slices.Equal(s.Cells, rest.Cells) })
		if 0 < len(rest.Cells) && len(rest.Cells) <= maxCells && !known {
			implied = append(implied, rest)
		}
	}
	return implied
}

func mostlyIn(cells, weights []int) bool {
	inside := 0
	for _, cell := range cells {
		inside += weights[cell]
	}
	return 2*inside > len(cells)
}

// areas returns runs of rows, runs of columns, boxes, and pairs of boxes. On a
// large grid the pairs and the longer runs are too many, and seldom of use.
func (b *Board) areas() (areas [][]House) {
	const small = 12
	n, longest := b.Size, 2
	if n <= small {
		longest = n - 1
	}
	for _, lines := range [][]House{b.Houses[n : 2*n], b.Houses[2*n : 3*n]} {
		for from := range n {
			for to := from + 1; to <= min(from+longest, n); to++ {
				areas = append(areas, lines[from:to])
			}
		}
	}
	for i, box := range b.Houses[:n] {
		areas = append(areas, []House{box})
		for j := 0; j < i && n <= small; j++ {
			areas = append(areas, []House{box, b.Houses[j]})
		}
	}
	return areas
}
