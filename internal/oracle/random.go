package oracle

import (
	"math/rand/v2"
	"slices"
)

// A Rule is what [Puzzle.Add] takes.
type Rule struct {
	Kind   string
	Cells  []int
	Number int
}

// Regions returns random regions, numbered from 0, that a full Latin square
// keeps. They need not be connected.
func Regions(r *rand.Rand, size int, square []int) []int {
	regions := make([]int, len(square))
	for cell := range regions {
		regions[cell] = cell / size
	}
	for range 4 * len(square) {
		if a, b := r.IntN(len(square)), r.IntN(len(square)); square[a] == square[b] {
			regions[a], regions[b] = regions[b], regions[a]
		}
	}
	return regions
}

// walk returns a random line of up to n cells, each beside the last.
func walk(r *rand.Rand, size, n int) []int {
	line := []int{r.IntN(size * size)}
	for tries := 0; len(line) < n && tries < 50; tries++ {
		last, step := line[len(line)-1], [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}[r.IntN(4)]
		row, column := last/size+step[0], last%size+step[1]
		if min(row, column) >= 0 && max(row, column) < size && !slices.Contains(line, row*size+column) {
			line = append(line, row*size+column)
		}
	}
	return line
}

// RandomRule returns a rule on cells of the given kind. If it can find one that
// a full grid keeps, it returns that and true.
func RandomRule(r *rand.Rand, kind string, size int, grid []int) (rule Rule, kept bool) {
	alone := &Puzzle{size: size, peers: make([][]int, len(grid)), tests: make([][]test, len(grid)), marked: map[[2]int]string{}}
	for range 2000 {
		rule = drawRule(r, kind, size, grid)
		clear(alone.peers)
		clear(alone.tests)
		if alone.Add(kind, rule.Cells, rule.Number); alone.Consistent(grid) {
			return rule, true
		}
	}
	return rule, false
}

func drawRule(r *rand.Rand, kind string, size int, grid []int) Rule {
	rule := Rule{Kind: kind, Cells: walk(r, size, 2+r.IntN(min(size-1, 5)))}
	sum := func() (n int) {
		for _, cell := range rule.Cells {
			n += grid[cell]
		}
		return n
	}
	switch kind {
	case "extra-region":
		rule.Cells = make([]int, size)
		for _, cell := range r.Perm(len(grid)) {
			rule.Cells[grid[cell]-1] = cell
		}
	case "cage":
		rule.Number = sum() * min(r.IntN(5), 1)
	case "little-killer":
		rule.Cells = nil
		step := 2*r.IntN(2) - 1
		for row, column := 0, r.IntN(size); column >= 0 && column < size; row, column = row+1, column+step {
			rule.Cells = append(rule.Cells, row*size+column)
		}
		rule.Number = sum()
	case "arrow":
		if size <= 9 && r.IntN(2) == 0 {
			rule.Cells = walk(r, size, 8)
			rule.Number = min(2, len(rule.Cells)-1)
		}
	case "white-dot", "black-dot":
		rule.Cells = rule.Cells[:2]
	case "xv":
		rule.Cells, rule.Number = rule.Cells[:2], 5+5*r.IntN(2)
	case "palindrome":
		rule.Cells = walk(r, size, 5)
	}
	return rule
}
