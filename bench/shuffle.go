package main

import (
	"bufio"
	"io"
	"iter"
	"math/rand/v2"

	"example.com/sudoku"
)

func newRand(seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, 0))
}

// isomorphs yields n isomorphs of the set's puzzles, in as many passes over the
// set as that takes. Each pass is in random order, so any prefix is a fair
// sample; and for one seed, a smaller n gives a prefix of a larger.
func (s set) isomorphs(seed uint64, n int) iter.Seq[grid] {
	return func(yield func(grid) bool) {
		rng := newRand(seed)
		order := make([]int, len(s.puzzles))
		for i := range n {
			if i%len(order) == 0 {
				permute(rng, order)
			}
			if !yield(isomorph(rng, &s.puzzles[order[i%len(order)]])) {
				return
			}
		}
	}
}

// isomorph returns g with its digits relabelled, its bands, stacks and their
// lines shuffled, and, half the time, transposed.
func isomorph(rng *rand.Rand, g *grid) grid {
	var digits [side]int
	permute(rng, digits[:])
	label := [256]byte{blank: blank}
	for from, to := range digits {
		label['1'+from] = byte('1' + to)
	}
	var rows, cols [side]int
	shuffleLines(rng, rows[:], box)
	shuffleLines(rng, cols[:], box)
	down, across := side, 1
	if rng.IntN(2) == 0 {
		down, across = across, down
	}
	var out grid
	for r, row := range rows {
		for c, col := range cols {
			out[r*side+c] = label[g[row*down+col*across]]
		}
	}
	return out
}

// shuffleLines fills order with rows, or columns, so that bands stay whole.
func shuffleLines(rng *rand.Rand, order []int, bandWidth int) {
	var bands [sudoku.MaxSize / 2]int
	permute(rng, bands[:len(order)/bandWidth])
	for b, band := range bands[:len(order)/bandWidth] {
		lines := order[b*bandWidth:][:bandWidth]
		permute(rng, lines)
		for i := range lines {
			lines[i] += band * bandWidth
		}
	}
}

// permute is rand.Perm in place, since it runs tens of millions of times.
func permute(rng *rand.Rand, p []int) {
	for i := range p {
		j := rng.IntN(i + 1)
		p[i] = p[j]
		p[j] = i
	}
}

// writeGrids writes one grid a line.
func writeGrids(w io.Writer, grids iter.Seq[grid]) error {
	buf := bufio.NewWriterSize(w, 1<<16)
	line := [cells + 1]byte{cells: '\n'}
	for g := range grids {
		copy(line[:], g[:])
		if _, err := buf.Write(line[:]); err != nil {
			return err
		}
	}
	return buf.Flush()
}
