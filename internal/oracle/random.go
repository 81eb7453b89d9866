package oracle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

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
func (p *Puzzle) RandomRule(r *rand.Rand, kind string, grid []int) (rule Rule, kept bool) {
	d, alone := drawer{Rand: r, size: p.size, grid: grid}, p.bare()
	for try := range 2000 {
		if try%100 == 0 { // and no sooner, or nearly all that are kept would be short
			d.length, d.isOdd = 2+r.IntN(min(p.size-1, 5)), r.IntN(3) == 0
		}
		rule = d.draw(kind)
		clear(alone.peers)
		clear(alone.tests)
		alone.eachTest = nil
		clear(alone.extremes)
		if alone.Add(rule); alone.Consistent(grid) {
			return rule, true
		}
	}
	return rule, false
}

// A drawer makes up well-formed rules, which a grid has a fair chance of keeping.
type drawer struct {
	*rand.Rand
	size   int
	grid   []int
	length int  // of a line
	isOdd  bool // it should be a loop, have an optional number, or repeat a cell
	depth  int  // in options
}

func (d drawer) walk(n int) []int { return walk(d.Rand, d.size, n) }
func (d drawer) digit() int       { return 1 + d.IntN(d.size) }
func (d drawer) anyCell() int     { return d.IntN(len(d.grid)) }

func (d drawer) values(cells []int) (values []int) {
	for _, cell := range cells {
		values = append(values, d.grid[cell])
	}
	return values
}

// holding returns a random cell that has a digit.
func (d drawer) holding(digit int) int {
	row := d.IntN(d.size) * d.size
	return row + slices.Index(d.grid[row:], digit)
}

func isOneOf(kind, kinds string) bool { return slices.Contains(strings.Fields(kinds), kind) }

func (d drawer) draw(kind string) Rule {
	rule := Rule{Kind: kind, Cells: d.cells(kind)}
	rule.Number = d.number(kind, d.values(rule.Cells))
	switch kind {
	case "quadruple":
		rule.Digits = d.values(rule.Cells)[:1+d.IntN(4)]
	case "sum":
		if d.isOdd {
			rule.Number = 0
			for _, value := range d.values(rule.Cells) {
				weight := []int{-10, -2, -1, -1, 1, 1, 3}[d.IntN(7)]
				rule.Weights = append(rule.Weights, weight)
				rule.Number += weight * value
			}
		}
	case "clone", "same-digits", "equal-sums":
		rule.Cells, rule.Groups = nil, d.groups(kind)
	case "pairs", "pattern", "automaton", "any":
		d.fillOwn(&rule)
	}
	return rule
}

func (d drawer) cells(kind string) []int {
	line := d.walk(d.length)
	switch kind {
	case "extra-region":
		line = make([]int, d.size)
		for _, cell := range d.Perm(len(d.grid)) {
			line[d.grid[cell]-1] = cell
		}
	case "little-killer":
		line = nil
		step := 2*d.IntN(2) - 1
		for row, column := 0, d.IntN(d.size); column >= 0 && column < d.size; row, column = row+1, column+step {
			line = append(line, row*d.size+column)
		}
	case "sandwich", "x-sum", "skyscraper", "hidden-skyscraper", "numbered-room":
		line = d.wholeLine()
	case "arrow":
		if d.size <= 9 && d.isOdd {
			line = d.walk(8)
		}
	case "white-dot", "black-dot", "xv", "greater-than":
		line = line[:2]
	case "palindrome":
		line = d.walk(5)
	case "between", "double-arrow", "zipper", "value-index", "region-sum":
		line = d.walk(d.length + 1)
	case "minimum", "maximum", "row-index", "column-index", "lunchbox", "sum", "sum-line":
		line = line[:len(line)-d.IntN(2)]
	case "counting-circles":
		line = nil
		for _, digit := range d.Perm(min(d.size, 6))[:1+d.length/2] {
			for _, row := range d.Perm(d.size)[:digit+1] {
				line = append(line, row*d.size+slices.Index(d.grid[row*d.size:], digit+1))
			}
		}
	case "quadruple":
		line = square(d.IntN(d.size-1)*d.size+d.IntN(d.size-1), d.size)
		d.Shuffle(4, func(i, j int) { line[i], line[j] = line[j], line[i] })
	case "pairs", "pattern", "automaton":
		if d.isOdd {
			line = slices.Insert(line, d.IntN(len(line)+1), line[d.IntN(len(line))])
		}
	}
	if d.isOdd && len(line) > 2 && isOneOf(kind, "whisper renban nabner double-arrow zipper region-sum sum-line entropic modular") {
		line = append(line, line[0])
	}
	return line
}

func (d drawer) wholeLine() (line []int) {
	first, step := d.IntN(d.size), d.size
	if d.IntN(2) == 0 {
		first, step = first*d.size, 1
	}
	for i := range d.size {
		line = append(line, first+i*step)
	}
	if d.IntN(2) == 0 {
		slices.Reverse(line)
	}
	return line
}

func (d drawer) number(kind string, values []int) int {
	switch kind {
	case "cage":
		return total(values) * min(d.IntN(5), 1)
	case "little-killer", "sum":
		return total(values)
	case "arrow":
		if d.size <= 9 && d.isOdd {
			return min(2, len(values)-1)
		}
	case "xv":
		return 5 + 5*d.IntN(2)
	case "white-dot", "whisper", "lockout":
		return d.IntN(d.size) * d.IntN(2)
	case "black-dot":
		return (2 + d.IntN(d.size-1)) * d.IntN(2)
	case "modular":
		return 2 + d.length%3
	case "sum-line", "rellik-cage":
		return 1 + d.IntN(2*d.size)
	case "sandwich", "lunchbox":
		return filling(values)
	case "x-sum":
		return total(values[:values[0]])
	case "skyscraper", "hidden-skyscraper", "numbered-room":
		return d.digit()
	}
	return 0
}

// groups may share cells with each other.
func (d drawer) groups(kind string) [][]int {
	groups := [][]int{d.walk(d.length)[d.IntN(2):]}
	for range 1 + d.IntN(2) {
		var group []int
		for _, digit := range d.values(groups[0]) {
			cell := d.holding(digit)
			for slices.Contains(group, cell) {
				cell = d.holding(digit)
			}
			group = append(group, cell)
		}
		switch kind {
		case "same-digits":
			d.Shuffle(len(group), func(i, j int) { group[i], group[j] = group[j], group[i] })
		case "equal-sums":
			group = d.walk(1 + d.IntN(d.length))
		}
		groups = append(groups, group)
	}
	return groups
}

// fillOwn makes up a setter's own rule.
func (d drawer) fillOwn(rule *Rule) {
	rule.Name = []string{"", "ABC", "A.B~C 100%"}[d.IntN(3)]
	switch rule.Kind {
	case "pairs":
		rule.All, rule.Allowed = d.IntN(2) == 0, [][]int{{d.digit(), d.digit()}}
		for range d.size * d.size * 2 / 3 {
			a, b := d.digit(), d.digit()
			rule.Allowed = append(rule.Allowed, []int{a, b})
			if d.length > 3 {
				rule.Allowed = append(rule.Allowed, []int{b, a})
			}
		}
	case "pattern":
		rule.Regex = d.regex(3)
	case "automaton":
		d.fillAutomaton(rule)
	case "any":
		rule.Cells, rule.Options = nil, d.options()
	}
}

func (d drawer) regex(depth int) string {
	low, high := symbols[1+d.IntN(d.size/2)], symbols[d.size-d.IntN(d.size/2)]
	if depth == 0 {
		return []string{".", string(low), fmt.Sprintf("[%c-%c]", low, high), fmt.Sprintf("[^%c%c]", low, high)}[d.IntN(4)]
	}
	forms := []string{"%s%s", "%s%s", "(%s|%s)", "(%s)*%s", "(%s)+%s", "%s(%s)?", "(%s){1,2}%s", "(%s|)%s"}
	return fmt.Sprintf(forms[d.IntN(len(forms))], d.regex(d.IntN(depth)), d.regex(depth-1))
}

func (d drawer) fillAutomaton(rule *Rule) {
	state := func() int { return []int{0, 1, 2, 70}[d.IntN(4)] }
	rule.Start, rule.Accept = []int{state(), state()}, []int{state(), state()}
	for range 9 {
		t := Transition{From: state(), To: state()}
		t.Digits = d.Perm(d.size + 1)[:d.size/2]
		rule.Transitions = append(rule.Transitions, t)
	}
	if d.IntN(3) == 0 {
		rule.Cells, rule.Groups = nil, [][]int{rule.Cells, {d.anyCell()}}
	}
}

// innerKinds are all that an option can have.
var innerKinds = strings.Fields(`any any any any extra-region even odd cage little-killer arrow thermometer white-dot black-dot xv
	greater-than whisper renban palindrome slow-thermometer nabner between lockout double-arrow zipper sum-line entropic
	modular minimum maximum quadruple row-index column-index counting-circles value-index clone same-digits equal-sums sum
	rellik-cage equality-cage lunchbox count-distinct sandwich x-sum skyscraper hidden-skyscraper numbered-room pairs
	pattern automaton`)

func (d drawer) options() [][]Rule {
	kinds := innerKinds
	if d.depth++; d.depth > 2 {
		kinds = kinds[4:]
	}
	options := make([][]Rule, 2+d.IntN(2))
	for i := range options {
		for range 1 + d.IntN(2) {
			options[i] = append(options[i], d.draw(kinds[d.IntN(len(kinds))]))
		}
	}
	return options
}
