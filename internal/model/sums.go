package model

import "slices"

// Combinations returns the sets of n of the digits that add up to total. It
// reports false if there are more than limit, or they are too hard to list.
func Combinations(digits Digits, n, total, limit int) (sets []Digits, ok bool) {
	values := slices.Collect(digits.All())
	end := len(values)
	sums := make([]int, end+1) // of the values before each
	for i, value := range values {
		sums[i+1] = sums[i] + value
	}
	steps := 256 * (limit + 1)

	// extend adds n more of values[from:] to a set, so that they add up to total.
	var extend func(set Digits, from, n, total int) bool
	extend = func(set Digits, from, n, total int) bool {
		steps--
		if from+n > end || total < sums[from+n]-sums[from] || total > sums[end]-sums[end-n] {
			return true
		}
		if n == 0 {
			sets = append(sets, set)
			return len(sets) <= limit
		}
		return steps > 0 &&
			extend(set|Only(values[from]), from+1, n-1, total-values[from]) &&
			extend(set, from+1, n, total)
	}
	ok = extend(0, 0, n, total)
	return sets, ok
}

// Cages returns the sums that are cages.
func (m *Model) Cages() []Sum {
	return slices.DeleteFunc(slices.Collect(All[Sum](m)), func(s Sum) bool { return !s.Cage })
}

// LeftoverCages returns, for each house that has whole cages in it, the cage of
// the cells that they leave over.
func (m *Model) LeftoverCages() (implied []Sum) {
	cages := m.Cages()
	if len(cages) == 0 {
		return nil
	}
	free := make([]bool, m.Area())
	isTaken := func(cell int) bool { return !free[cell] }
	for _, house := range m.Houses {
		fill(free, house.Cells, true)
		rest := Sum{Total: m.HouseTotal(), Cage: true}
		for _, cage := range cages {
			if !slices.ContainsFunc(cage.Cells, isTaken) {
				rest.Rule = cage.Rule
				rest.Total -= cage.Total
				fill(free, cage.Cells, false)
			}
		}
		rest.Cells = slices.DeleteFunc(slices.Clone(house.Cells), isTaken)
		rest.Weights = slices.Repeat([]int{1}, len(rest.Cells))
		fill(free, rest.Cells, false)
		if 0 < len(rest.Cells) && len(rest.Cells) < len(house.Cells) {
			implied = append(implied, rest)
		}
	}
	return implied
}

func fill[T any](byCell []T, cells []int, value T) {
	for _, cell := range cells {
		byCell[cell] = value
	}
}

// AreaSums returns the sums of up to so many cells that players call innies and outies.
// An area of whole houses has a known total. Taking away the cages that lie mostly in it
// leaves a few cells inside, less a few outside.
func (m *Model) AreaSums(maxCells int) (implied []Sum) {
	cages := m.Cages()
	if len(cages) == 0 {
		return nil
	}
	weights := make([]int, m.Area())
	for _, area := range m.areas() {
		clear(weights)
		for _, house := range area {
			fill(weights, m.Houses[house].Cells, 1)
		}
		rest := Sum{Total: len(area) * m.HouseTotal()}
		for _, cage := range cages {
			if !mostlyIn(cage.Cells, weights) {
				continue
			}
			rest.Rule = cage.Rule
			rest.Total -= cage.Total
			for _, cell := range cage.Cells {
				weights[cell]--
			}
		}
		for cell := 0; cell < len(weights) && len(rest.Cells) <= maxCells; cell++ {
			if weights[cell] != 0 {
				rest.Cells = append(rest.Cells, cell)
				rest.Weights = append(rest.Weights, weights[cell])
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

// AllAreas returns some sets of houses that share no cell, from the smallest: each house,
// some runs and pairs of them, and each whole grid.
func (b *Board) AllAreas() [][]int {
	areas := b.areas()
	for _, house := range b.HousesOf(Extra) {
		areas = append(areas, []int{house})
	}
	for _, grid := range b.Grids {
		areas = append(areas, grid.Rows)
	}
	slices.SortStableFunc(areas, func(a, b []int) int { return len(a) - len(b) })
	return areas
}

// areas returns runs of rows, runs of columns, boxes, and pairs of boxes. On a
// large grid the pairs and the longer runs are too many, and seldom of use.
func (b *Board) areas() (areas [][]int) {
	const small = 12
	longest := 2
	if b.MaxDigit <= small {
		longest = b.MaxDigit - 1
	}
	for _, grid := range b.Grids {
		for _, lines := range [][]int{grid.Rows, grid.Columns} {
			for from := range lines {
				for to := from + 1; to <= min(from+longest, len(lines)); to++ {
					areas = append(areas, lines[from:to])
				}
			}
		}
		for i, box := range grid.Boxes {
			areas = append(areas, []int{box})
			for j := 0; j < i && b.MaxDigit <= small; j++ {
				areas = append(areas, []int{box, grid.Boxes[j]})
			}
		}
	}
	return areas
}
