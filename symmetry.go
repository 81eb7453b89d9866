package sudoku

import "slices"

// A Symmetry is a way in which the cells of the givens match themselves. Its
// value is its name on the command line.
type Symmetry string

// The symmetries.
const (
	NoSymmetry       Symmetry = "none"
	DiagonalSymmetry Symmetry = "diagonal"  // about the diagonal from the top left
	MirrorSymmetry   Symmetry = "mirror"    // left to right
	HalfTurn         Symmetry = "rotate180" // as in most newspapers
	QuarterTurn      Symmetry = "rotate90"
	FullSymmetry     Symmetry = "full" // every turn and reflection of the square
)

// Symmetries returns them all. Each comes before those that it implies, and
// [NoSymmetry] is last.
func Symmetries() []Symmetry {
	return []Symmetry{FullSymmetry, QuarterTurn, HalfTurn, MirrorSymmetry, DiagonalSymmetry, NoSymmetry}
}

// images returns where a symmetry's turns and reflections take a cell.
func (s Symmetry) images(c Cell, size int) []Cell {
	row, column, farRow, farColumn := c.Row, c.Column, size+1-c.Row, size+1-c.Column
	all := []Cell{
		c, {farRow, farColumn}, {column, farRow}, {farColumn, row},
		{row, farColumn}, {column, row}, {farRow, column}, {farColumn, farRow},
	}
	switch s {
	case FullSymmetry:
		return all
	case QuarterTurn:
		return all[:4]
	case HalfTurn:
		return all[:2]
	case MirrorSymmetry:
		return []Cell{c, all[4]}
	case DiagonalSymmetry:
		return []Cell{c, all[5]}
	}
	return all[:1]
}

// orbits divides the cells into the sets that must be given or blank together.
func (s Symmetry) orbits(size int) (orbits [][]int) {
	for cell := range size * size {
		orbit := convert(s.images(cellAt(cell, size), size), func(c Cell) int { return c.index(size) })
		if slices.Sort(orbit); orbit[0] == cell {
			orbits = append(orbits, slices.Compact(orbit))
		}
	}
	return orbits
}

func (s Symmetry) holds(size int, given func(cell int) bool) bool {
	return !slices.ContainsFunc(s.orbits(size), func(orbit []int) bool {
		return slices.ContainsFunc(orbit, func(cell int) bool { return given(cell) != given(orbit[0]) })
	})
}
