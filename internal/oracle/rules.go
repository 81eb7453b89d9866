package oracle

import (
	"slices"
	"strings"
)

// A test reports whether a grid, which may have blanks, can still keep a rule.
type test func(grid []int) bool

// whenFilled adds a test of the values in some cells, once none is blank.
func (p *Puzzle) whenFilled(cells []int, holds func(values []int) bool) {
	values := make([]int, len(cells))
	check := func(grid []int) bool {
		for i, cell := range cells {
			if values[i] = grid[cell]; values[i] == 0 {
				return true
			}
		}
		return holds(values)
	}
	for _, cell := range cells {
		p.tests[cell] = append(p.tests[cell], check)
	}
}

func (p *Puzzle) eachStep(line []int, holds func(a, b int) bool) {
	for i := 1; i < len(line); i++ {
		p.whenFilled(line[i-1:i+1], func(v []int) bool { return holds(v[0], v[1]) })
	}
}

// eachPair calls do with every two cells that are so many rows and columns apart.
func (p *Puzzle) eachPair(rows, columns int, do func(pair []int)) {
	for a := range p.size * p.size {
		for b := range a {
			down, across := abs(a/p.size-b/p.size), abs(a%p.size-b%p.size)
			if down == rows && across == columns || down == columns && across == rows {
				do([]int{b, a})
			}
		}
	}
}

// unlessMarked forbids something of neighbours that have none of some marks.
func (p *Puzzle) unlessMarked(forbidden func(a, b int) bool, marks ...string) {
	p.eachPair(0, 1, func(pair []int) {
		p.eachStep(pair, func(a, b int) bool {
			return !forbidden(a, b) || slices.ContainsFunc(marks, func(mark string) bool {
				return strings.Contains(p.marked[[2]int(pair)], mark)
			})
		})
	})
}

func abs(n int) int { return max(n, -n) }

func total(values []int) (sum int) {
	for _, value := range values {
		sum += value
	}
	return sum
}

func oneApart(a, b int) bool   { return abs(a-b) == 1 }
func oneIsTwice(a, b int) bool { return max(a, b) == 2*min(a, b) }

// Allow lets a cell hold only the values that pass a test.
func (p *Puzzle) Allow(cell int, allowed func(value int) bool) {
	p.whenFilled([]int{cell}, func(v []int) bool { return allowed(v[0]) })
}

// Add adds a rule, named as in a puzzle document. The puzzle is then for one
// goroutine only.
func (p *Puzzle) Add(kind string, cells []int, number int) {
	if len(cells) == 0 {
		p.addWholeGrid(kind)
		return
	}
	if len(cells) == 2 {
		p.marked[[2]int{slices.Min(cells), slices.Max(cells)}] += kind
	}
	switch kind {
	case "extra-region":
		p.addHouse(cells)
	case "even", "odd":
		for _, cell := range cells {
			p.Allow(cell, func(value int) bool { return (value%2 == 0) == (kind == "even") })
		}
	case "cage":
		p.addHouse(cells)
		p.whenFilled(cells, func(v []int) bool { return number == 0 || total(v) == number })
	case "little-killer", "xv":
		p.whenFilled(cells, func(v []int) bool { return total(v) == number })
	case "arrow":
		p.whenFilled(cells, func(v []int) bool {
			bulb := 0
			for _, digit := range v[:max(number, 1)] {
				bulb = 10*bulb + digit
			}
			return bulb == total(v[max(number, 1):])
		})
	case "thermometer":
		p.eachStep(cells, func(a, b int) bool { return a < b })
	case "white-dot":
		p.eachStep(cells, oneApart)
	case "black-dot":
		p.eachStep(cells, oneIsTwice)
	case "whisper":
		p.eachStep(cells, func(a, b int) bool { return abs(a-b) >= (p.size+1)/2 })
	case "renban":
		p.whenFilled(cells, func(v []int) bool {
			slices.Sort(v)
			for i := range v {
				if v[i] != v[0]+i {
					return false
				}
			}
			return true
		})
	case "palindrome":
		p.whenFilled(cells, func(v []int) bool {
			forward := slices.Clone(v)
			slices.Reverse(v)
			return slices.Equal(v, forward)
		})
	default:
		panic("oracle: unknown rule " + kind)
	}
}

func (p *Puzzle) addWholeGrid(kind string) {
	switch kind {
	case "diagonal":
		p.addWholeGrid("main-diagonal")
		p.addWholeGrid("anti-diagonal")
	case "main-diagonal":
		p.addHouse(p.cellsWhere(func(row, column int) bool { return row == column }))
	case "anti-diagonal":
		p.addHouse(p.cellsWhere(func(row, column int) bool { return row+column == p.size-1 }))
	case "windoku":
		period := p.boxRows + 1
		for window := range (p.boxRows - 1) * (p.boxRows - 1) {
			p.addHouse(p.cellsWhere(func(row, column int) bool {
				return row%period != 0 && column%period != 0 && row/period*(p.boxRows-1)+column/period == window
			}))
		}
	case "disjoint":
		for place := range p.size {
			p.addHouse(p.cellsWhere(func(row, column int) bool { return row%p.boxRows*p.boxColumns+column%p.boxColumns == place }))
		}
	case "anti-knight":
		p.eachPair(1, 2, p.addHouse)
	case "anti-king":
		p.eachPair(1, 1, p.addHouse)
	case "non-consecutive":
		p.unlessMarked(oneApart)
	case "all-white-dots":
		p.unlessMarked(oneApart, "white-dot", "black-dot")
	case "all-black-dots":
		p.unlessMarked(oneIsTwice, "white-dot", "black-dot")
	case "all-xv":
		p.unlessMarked(func(a, b int) bool { return a+b == 5 || a+b == 10 }, "xv")
	default:
		panic("oracle: unknown rule " + kind)
	}
}
