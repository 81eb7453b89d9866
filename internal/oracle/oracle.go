// Package oracle is a plain solver for tests to compare the engines with. It
// shares no code with them, and checks each rule as a player would state it.
package oracle

import (
	"math/rand/v2"
	"slices"
)

// A Puzzle is a board and its rules. Cells are numbered in reading order, and a
// grid is one value for each, with 0 for a blank.
type Puzzle struct {
	size                int
	boxRows, boxColumns int
	regions             []int // by cell, or nil if there are no boxes
	houses              [][]int
	peers               [][]int
	tests               [][]test          // by cell
	eachTest            []test            // those on cells, once each
	marked              map[[2]int]string // the kind of dot or letter between two cells
	extremes            map[string][]int  // the minimums, and the maximums
}

// Classic returns a board whose boxes have the given rows and columns.
func Classic(boxRows, boxColumns int) *Puzzle {
	size := boxRows * boxColumns
	regions := make([]int, size*size)
	for cell := range regions {
		regions[cell] = cell/size/boxRows*boxRows + cell%size/boxColumns
	}
	p := Jigsaw(size, regions)
	p.boxRows, p.boxColumns = boxRows, boxColumns
	return p
}

// Jigsaw returns a board on which cell i is in region regions[i], from 0. With no
// regions it is a Latin square.
func Jigsaw(size int, regions []int) *Puzzle {
	p := (&Puzzle{size: size, regions: regions}).bare()
	for i := range size {
		p.addHouse(p.cellsWhere(func(row, _ int) bool { return row == i }))
		p.addHouse(p.cellsWhere(func(_, column int) bool { return column == i }))
		p.addHouse(p.cellsWhere(func(row, column int) bool { return regions != nil && regions[row*size+column] == i }))
	}
	return p
}

// bare returns the same board with no rules, not even those of rows and columns.
func (p *Puzzle) bare() *Puzzle {
	cells := p.size * p.size
	return &Puzzle{
		size: p.size, regions: p.regions, peers: make([][]int, cells), tests: make([][]test, cells),
		marked: map[[2]int]string{}, extremes: map[string][]int{},
	}
}

func (p *Puzzle) cellsWhere(belongs func(row, column int) bool) (cells []int) {
	for cell := range p.size * p.size {
		if belongs(cell/p.size, cell%p.size) {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (p *Puzzle) addHouse(cells []int) {
	if len(cells) == p.size {
		p.houses = append(p.houses, cells)
	}
	for _, a := range cells {
		for _, b := range cells {
			if a != b && !slices.Contains(p.peers[a], b) {
				p.peers[a] = append(p.peers[a], b)
			}
		}
	}
}

// fits reports whether the value that the grid has in a cell breaks no rule.
func (p *Puzzle) fits(grid []int, cell int) bool {
	return !slices.ContainsFunc(p.peers[cell], func(peer int) bool { return grid[peer] == grid[cell] }) && p.passes(grid, cell)
}

// passes is fits for the rules other than those against repeats.
func (p *Puzzle) passes(grid []int, cell int) bool {
	return !slices.ContainsFunc(p.tests[cell], func(holds test) bool { return !holds(grid) })
}

// Consistent reports whether the filled cells of a grid break no rule.
func (p *Puzzle) Consistent(grid []int) bool {
	for cell, value := range grid {
		if value != 0 && !p.fits(grid, cell) {
			return false
		}
	}
	return true
}

// Solves reports whether a grid is full, keeps the givens and breaks no rule.
func (p *Puzzle) Solves(givens, grid []int) bool {
	for cell, value := range grid {
		if value < 1 || value > p.size || givens[cell] != 0 && givens[cell] != value {
			return false
		}
	}
	return len(grid) == len(givens) && p.Consistent(grid)
}

// A move puts a value in a cell.
type move struct{ cell, value int }

// fewestMoves returns the shortest list of moves of which one must be right:
// the values of a cell, or the places of a value in a house. It reports false
// if the grid is full.
func (p *Puzzle) fewestMoves(grid []int) (best []move, open bool) {
	moves := make([]move, 0, p.size)
	consider := func() {
		if !open || len(moves) < len(best) {
			best, open = append(best[:0], moves...), true
		}
		moves = moves[:0]
	}
	legal := make([]valueSet, len(grid))
	for cell := range grid {
		if grid[cell] != 0 {
			continue
		}
		taken := valuesIn(grid, p.peers[cell])
		for value := 1; value <= p.size; value++ {
			if grid[cell] = value; !taken.has(value) && p.passes(grid, cell) {
				legal[cell], moves = legal[cell].with(value), append(moves, move{cell, value})
			}
		}
		grid[cell] = 0
		if consider(); len(best) < 2 {
			return best, true
		}
	}
	for _, house := range p.houses {
		taken := valuesIn(grid, house)
		for value := 1; value <= p.size; value++ {
			if taken.has(value) {
				continue
			}
			for _, cell := range house {
				if legal[cell].has(value) {
					moves = append(moves, move{cell, value})
				}
			}
			consider()
		}
	}
	return best, open
}

// A valueSet has a bit for each value from 1 to 64. Adding a blank does nothing.
type valueSet uint64

func (s valueSet) with(value int) valueSet { return s | 1<<uint(value-1) }
func (s valueSet) has(value int) bool      { return s.with(value) == s }

func valuesIn(grid, cells []int) (set valueSet) {
	for _, cell := range cells {
		set = set.with(grid[cell])
	}
	return set
}

// search visits solutions until told to stop. It may reorder each list of
// moves, or refuse it.
func (p *Puzzle) search(grid []int, accept func([]move) bool, visit func() (more bool)) bool {
	moves, open := p.fewestMoves(grid)
	if !open {
		return visit()
	}
	if !accept(moves) {
		return true
	}
	for _, m := range moves {
		grid[m.cell] = m.value
		if !p.search(grid, accept, visit) {
			return false
		}
		grid[m.cell] = 0
	}
	return true
}

// Count returns the number of solutions, or limit if that is less.
func (p *Puzzle) Count(givens []int, limit int) (n int) {
	if p.Consistent(givens) {
		p.search(slices.Clone(givens), func([]move) bool { return true }, func() bool { n++; return n < limit })
	}
	return n
}

// Solutions returns the solutions, up to a limit.
func (p *Puzzle) Solutions(givens []int, limit int) (all [][]int) {
	if grid := slices.Clone(givens); p.Consistent(grid) {
		p.search(grid, func([]move) bool { return true }, func() bool {
			all = append(all, slices.Clone(grid))
			return len(all) < limit
		})
	}
	return all
}

// Fill returns a random full grid, or nil if some short searches find none.
func (p *Puzzle) Fill(r *rand.Rand) []int {
	grid := make([]int, p.size*p.size)
	for range 20 {
		budget := 4 * len(grid)
		shuffle := func(moves []move) bool {
			r.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
			budget--
			return budget > 0
		}
		if !p.search(grid, shuffle, func() bool { return false }) {
			return grid
		}
	}
	return nil
}
