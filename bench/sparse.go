package main

import "math/rand/v2"

const minClues, maxClues = 12, 22

// sparseGrid returns a grid of a few random clues that do not clash. The rare
// ones with no solution are what drive a search into its worst case.
func sparseGrid(rng *rand.Rand) grid {
	var g grid
	for i := range g {
		g[i] = blank
	}
	var rows, cols, boxes [side]uint16 // the digits in each
	for left := minClues + rng.IntN(maxClues-minClues+1); left > 0; {
		r, c, digit := rng.IntN(side), rng.IntN(side), rng.IntN(side)
		b, bit := r/box*box+c/box, uint16(1)<<digit
		if g[r*side+c] != blank || (rows[r]|cols[c]|boxes[b])&bit != 0 {
			continue
		}
		g[r*side+c] = byte('1' + digit)
		rows[r] |= bit
		cols[c] |= bit
		boxes[b] |= bit
		left--
	}
	return g
}
