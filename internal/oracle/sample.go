package oracle

import (
	"math/rand/v2"
	"strings"
)

// Keep returns a grid with all but some random clues blanked.
func Keep(r *rand.Rand, grid []int, clues int) []int {
	givens := make([]int, len(grid))
	for _, cell := range r.Perm(len(grid))[:clues] {
		givens[cell] = grid[cell]
	}
	return givens
}

// Scatter adds up to the given number of random clues that break no rule,
// though they may well leave no solution.
func (p *Puzzle) Scatter(r *rand.Rand, givens []int, clues int) []int {
	for _, cell := range r.Perm(len(givens)) {
		if givens[cell] != 0 || clues == 0 {
			continue
		}
		if givens[cell] = 1 + r.IntN(p.size); p.fits(givens, cell) {
			clues--
		} else {
			givens[cell] = 0
		}
	}
	return givens
}

const symbols = ".123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Text writes a grid of size 35 or less on one line.
func Text(grid []int) string {
	text := make([]byte, len(grid))
	for cell, value := range grid {
		text[cell] = symbols[value]
	}
	return string(text)
}

// Values reads what Text writes.
func Values(text string) []int {
	grid := make([]int, len(text))
	for cell := range grid {
		grid[cell] = max(0, strings.IndexByte(symbols, text[cell]))
	}
	return grid
}
