package model

import "slices"

// A Transform is a turn or a reflection of a canvas.
type Transform int

// The transforms. A quarter turn and a transposition need a square canvas.
const (
	QuarterTurn Transform = iota
	HalfTurn
	Mirror // left to right
	Transpose
)

// Image returns where a transform takes a cell.
func (c Canvas) Image(cell int, t Transform) int {
	near := c.Coord(cell)
	far := Coord{c.Height + 1 - near.Row, c.Width + 1 - near.Column}
	images := [...]Coord{
		QuarterTurn: {near.Column, far.Row},
		HalfTurn:    far,
		Mirror:      {near.Row, far.Column},
		Transpose:   {near.Column, near.Row},
	}
	return c.Index(images[t])
}

// Orbits divides the cells into the sets that some transforms move among
// themselves. The sets, and the cells of each, are in order.
func (c Canvas) Orbits(transforms []Transform) (orbits [][]int) {
	for cell := range c.Area() {
		orbit := []int{cell}
		for i := 0; i < len(orbit); i++ {
			for _, t := range transforms {
				if image := c.Image(orbit[i], t); !slices.Contains(orbit, image) {
					orbit = append(orbit, image)
				}
			}
		}
		slices.Sort(orbit)
		if orbit[0] == cell {
			orbits = append(orbits, orbit)
		}
	}
	return orbits
}
