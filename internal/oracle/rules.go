package oracle

import (
	"cmp"
	"slices"
	"strings"
)

// A Rule has the fields of a rule in a puzzle document, with its cells by number.
type Rule struct {
	Kind   string
	Cells  []int
	Number int

	Groups          [][]int
	Digits, Weights []int
	Name, Regex     string
	Allowed         [][]int
	All             bool
	Start, Accept   []int
	Transitions     []Transition
	Options         [][]Rule
}

// A Transition takes an automaton from one state to another.
type Transition struct {
	From   int
	Digits []int
	To     int
}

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
	p.eachTest = append(p.eachTest, check)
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

// Add adds a rule. The puzzle is then for one goroutine only.
func (p *Puzzle) Add(r Rule) {
	if len(r.Cells) == 2 {
		p.marked[[2]int{slices.Min(r.Cells), slices.Max(r.Cells)}] += r.Kind
	}
	if holds := p.stepTest(r); holds != nil {
		p.eachStep(r.Cells, holds)
		return
	}
	if slices.Contains([]string{"cage", "rellik-cage", "equality-cage", "lunchbox"}, r.Kind) {
		p.addHouse(r.Cells)
	}
	for _, testOf := range []func(Rule) func([]int) bool{p.lineTest, p.setTest, p.outsideTest, groupTest, ownTest} {
		if holds := testOf(r); holds != nil {
			p.whenFilled(slices.Concat(r.Cells, slices.Concat(r.Groups...)), holds)
			return
		}
	}
	switch r.Kind {
	case "extra-region":
		p.addHouse(r.Cells)
	case "even", "odd":
		for _, cell := range r.Cells {
			p.Allow(cell, func(value int) bool { return (value%2 == 0) == (r.Kind == "even") })
		}
	case "minimum", "maximum":
		p.addExtremes(r)
	case "row-index", "column-index":
		p.addIndexes(r)
	case "any":
		p.addAny(r.Options)
	default:
		p.addWholeGrid(r.Kind)
	}
}

// stepTest returns the test of a rule that is about each cell and the next, or nil.
func (p *Puzzle) stepTest(r Rule) func(a, b int) bool {
	switch r.Kind {
	case "thermometer":
		return func(a, b int) bool { return a < b }
	case "slow-thermometer":
		return func(a, b int) bool { return a <= b }
	case "greater-than":
		return func(a, b int) bool { return a > b }
	case "white-dot":
		return func(a, b int) bool { return abs(a-b) == cmp.Or(r.Number, 1) }
	case "black-dot":
		return func(a, b int) bool { return max(a, b) == cmp.Or(r.Number, 2)*min(a, b) }
	case "whisper":
		return func(a, b int) bool { return abs(a-b) >= cmp.Or(r.Number, (p.size+1)/2) }
	}
	return nil
}

func (p *Puzzle) addExtremes(r Rule) {
	p.extremes[r.Kind] = append(p.extremes[r.Kind], r.Cells...)
	for _, cell := range r.Cells {
		isBeside := func(row, column int) bool { return abs(row-cell/p.size)+abs(column-cell%p.size) == 1 }
		for _, beside := range p.cellsWhere(isBeside) {
			p.eachStep([]int{cell, beside}, func(a, b int) bool {
				return r.Kind == "minimum" && a < b || r.Kind == "maximum" && a > b ||
					slices.Contains(p.extremes[r.Kind], beside)
			})
		}
	}
}

func (p *Puzzle) addIndexes(r Rule) {
	for _, cell := range r.Cells {
		row, column := cell/p.size, cell%p.size
		for i := range p.size {
			target, digit := row*p.size+i, column+1
			if r.Kind == "row-index" {
				target, digit = i*p.size+column, row+1
			}
			p.eachStep([]int{cell, target}, func(index, found int) bool { return index != i+1 || found == digit })
		}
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
	case "no-boxes": // which is said by making the board without them
	case "anti-taxicab":
		p.addAntiTaxicab()
	case "global-entropy":
		p.eachSquareHas(p.third)
	case "global-modular":
		p.eachSquareHas(func(digit int) int { return digit % 3 })
	case "dutch-flatmates":
		p.addFlatmates()
	default:
		panic("oracle: unknown rule " + kind)
	}
}

func (p *Puzzle) addAntiTaxicab() {
	for a := range p.size * p.size {
		away := make([][]int, 2*p.size) // by the number of steps
		for b := range p.size * p.size {
			steps := abs(a/p.size-b/p.size) + abs(a%p.size-b%p.size)
			away[steps] = append(away[steps], b)
		}
		p.tests[a] = append(p.tests[a], func(grid []int) bool { return !valuesIn(grid, away[grid[a]]).has(grid[a]) })
	}
}

// eachSquareHas says that each 2×2 has all of three classes.
func (p *Puzzle) eachSquareHas(classOf func(digit int) int) {
	for _, corner := range p.cellsWhere(func(row, column int) bool { return max(row, column) < p.size-1 }) {
		p.whenFilled(square(corner, p.size), func(v []int) bool { return different(classes(v, classOf)) == 3 })
	}
}

func square(corner, size int) []int {
	return []int{corner, corner + 1, corner + size, corner + size + 1}
}

func (p *Puzzle) addFlatmates() {
	for cell := range p.size * p.size {
		cells, wanted := []int{cell}, []int{(p.size + 1) / 2}
		if above := cell - p.size; above >= 0 {
			cells, wanted = append(cells, above), append(wanted, 1)
		}
		if below := cell + p.size; below < p.size*p.size {
			cells, wanted = append(cells, below), append(wanted, p.size)
		}
		p.whenFilled(cells, func(v []int) bool {
			return v[0] != wanted[0] || v[1] == wanted[1] || len(v) == 3 && v[2] == wanted[2]
		})
	}
}
