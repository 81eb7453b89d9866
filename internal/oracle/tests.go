package oracle

import (
	"cmp"
	"math"
	"regexp"
	"slices"
)

// These return the test of a rule's values once all are known, or nil for another kind.

func (p *Puzzle) lineTest(r Rule) func(v []int) bool {
	last := len(r.Cells) - 1
	isLoop := last > 0 && r.Cells[0] == r.Cells[last]
	once := len(r.Cells) // how many cells it has, with none twice
	if isLoop {
		once--
	}
	switch r.Kind {
	case "arrow":
		return func(v []int) bool {
			bulb := 0
			for _, digit := range v[:max(r.Number, 1)] {
				bulb = 10*bulb + digit
			}
			return bulb == total(v[max(r.Number, 1):])
		}
	case "renban":
		return func(v []int) bool { return different(v) == once && slices.Max(v)-slices.Min(v) == once-1 }
	case "nabner":
		return func(v []int) bool { return everyTwo(v[:once], func(a, b int) bool { return abs(a-b) > 1 }) }
	case "palindrome":
		return func(v []int) bool {
			forward := slices.Clone(v)
			slices.Reverse(v)
			return slices.Equal(v, forward)
		}
	case "between":
		return func(v []int) bool {
			return every(v[1:last], func(digit int) bool { return (digit-v[0])*(digit-v[last]) < 0 })
		}
	case "lockout":
		return func(v []int) bool {
			return abs(v[0]-v[last]) >= cmp.Or(r.Number, p.size/2) &&
				every(v[1:last], func(digit int) bool { return (digit-v[0])*(digit-v[last]) > 0 })
		}
	case "double-arrow":
		return func(v []int) bool { return v[0]+v[last] == total(v[1:last]) }
	case "zipper":
		return zips
	case "region-sum":
		return func(v []int) bool { return different(p.stretchSums(r.Cells[:once], v, isLoop)) == 1 }
	case "sum-line":
		return func(v []int) bool { return splits(v[:once], r.Number, isLoop) }
	case "entropic":
		return func(v []int) bool { return takeTurns(classes(v[:once], p.third), 3, isLoop) }
	case "modular":
		remainder := func(digit int) int { return digit % r.Number }
		return func(v []int) bool { return takeTurns(classes(v[:once], remainder), r.Number, isLoop) }
	case "value-index":
		return func(v []int) bool { return 1+v[1] <= last && v[1+v[1]] == v[0] }
	}
	return nil
}

func zips(v []int) bool {
	var sums []int
	for i := range len(v) / 2 {
		sums = append(sums, v[i]+v[len(v)-1-i])
	}
	if len(v)%2 == 1 {
		sums = append(sums, v[len(v)/2])
	}
	return different(sums) == 1
}

func (p *Puzzle) stretchSums(cells, v []int, isLoop bool) (sums []int) {
	for i, cell := range cells {
		if i == 0 || p.regions[cell] != p.regions[cells[i-1]] {
			sums = append(sums, 0)
		}
		sums[len(sums)-1] += v[i]
	}
	if isLoop && len(sums) > 1 && p.regions[cells[0]] == p.regions[cells[len(cells)-1]] {
		sums[len(sums)-1] += sums[0]
		return sums[1:]
	}
	return sums
}

// splits reports whether a line can be cut into stretches of a sum. A loop may start anywhere.
func splits(v []int, sum int, isLoop bool) bool {
	for start := range v {
		running := 0
		for _, digit := range slices.Concat(v[start:], v[:start]) {
			if running += digit; running == sum {
				running = 0
			}
		}
		if running == 0 || !isLoop {
			return running == 0
		}
	}
	return false
}

// takeTurns reports whether any n in a row differ.
func takeTurns(v []int, n int, isLoop bool) bool {
	n = min(n, len(v))
	if isLoop {
		v = slices.Concat(v, v)
	}
	for i := range len(v) - n + 1 {
		if different(v[i:i+n]) < n {
			return false
		}
	}
	return true
}

// third returns -1 for a low digit, 0 for a middle one and 1 for a high one.
func (p *Puzzle) third(digit int) int {
	switch few := int(math.Round(float64(p.size) / 3)); {
	case digit <= few:
		return -1
	case digit > p.size-few:
		return 1
	}
	return 0
}

func (p *Puzzle) setTest(r Rule) func(v []int) bool {
	switch r.Kind {
	case "cage":
		return func(v []int) bool { return r.Number == 0 || total(v) == r.Number }
	case "little-killer", "xv", "sum":
		return func(v []int) bool {
			for i, weight := range r.Weights {
				v[i] *= weight
			}
			return total(v) == r.Number
		}
	case "quadruple":
		return func(v []int) bool {
			return every(r.Digits, func(digit int) bool { return times(v, digit) >= times(r.Digits, digit) })
		}
	case "counting-circles":
		return func(v []int) bool { return every(v, func(digit int) bool { return times(v, digit) == digit }) }
	case "rellik-cage":
		return func(v []int) bool { return !someMake(v, r.Number) }
	case "equality-cage":
		return func(v []int) bool {
			sides := classes(v, func(digit int) int { return cmp.Compare(2*digit, p.size+1) })
			odd := total(classes(v, func(digit int) int { return digit % 2 }))
			return 2*odd == len(v) && 2*times(sides, -1) == len(v) && 2*times(sides, 1) == len(v)
		}
	case "count-distinct":
		return func(v []int) bool { return v[0] == different(v[1:]) }
	}
	return nil
}

func someMake(v []int, sum int) bool {
	return sum == 0 || len(v) > 0 && (someMake(v[1:], sum) || someMake(v[1:], sum-v[0]))
}

func (*Puzzle) outsideTest(r Rule) func(v []int) bool {
	switch r.Kind {
	case "sandwich", "lunchbox":
		return func(v []int) bool { return filling(v) == r.Number }
	case "x-sum":
		return func(v []int) bool { return total(v[:v[0]]) == r.Number }
	case "skyscraper":
		return func(v []int) bool { return len(v)-len(hidden(v)) == r.Number }
	case "hidden-skyscraper":
		return func(v []int) bool { return slices.Index(hidden(v), r.Number) == 0 }
	case "numbered-room":
		return func(v []int) bool { return v[v[0]-1] == r.Number }
	}
	return nil
}

// filling adds up the values that lie between the least and the greatest.
func filling(v []int) int {
	a, b := slices.Index(v, slices.Min(v)), slices.Index(v, slices.Max(v))
	if a == b {
		return 0
	}
	return total(v[min(a, b)+1 : max(a, b)])
}

// hidden returns the values that are lower than one before them.
func hidden(v []int) (lower []int) {
	for i, value := range v {
		if value < slices.Max(v[:i+1]) {
			lower = append(lower, value)
		}
	}
	return lower
}

func groupTest(r Rule) func(v []int) bool {
	var alike func(a, b []int) bool
	switch r.Kind {
	case "clone":
		alike = slices.Equal
	case "same-digits":
		alike = func(a, b []int) bool {
			return every(a, func(digit int) bool { return times(a, digit) == times(b, digit) })
		}
	case "equal-sums":
		alike = func(a, b []int) bool { return total(a) == total(b) }
	default:
		return nil
	}
	return func(v []int) bool { return everyTwo(cut(v, r.Groups), alike) }
}

// cut parts some values as their cells are parted.
func cut(v []int, groups [][]int) (parts [][]int) {
	for _, group := range groups {
		parts, v = append(parts, v[:len(group)]), v[len(group):]
	}
	return parts
}

func ownTest(r Rule) func(v []int) bool {
	switch r.Kind {
	case "pairs":
		allowed := map[[2]int]bool{}
		for _, pair := range r.Allowed {
			allowed[[2]int(pair)] = true
		}
		return func(v []int) bool {
			for i := 1; i < len(v); i++ {
				if !allowed[[2]int{v[i-1], v[i]}] {
					return false
				}
			}
			return !r.All || everyTwo(v, func(a, b int) bool { return allowed[[2]int{a, b}] })
		}
	case "pattern":
		whole := regexp.MustCompile("^(?i:" + r.Regex + ")$")
		return func(v []int) bool { return whole.MatchString(Text(v)) }
	case "automaton":
		return func(v []int) bool {
			if r.Groups != nil {
				parts := cut(v, r.Groups)
				v = parts[0]
				for _, part := range parts[1:] {
					v = slices.Concat(v, []int{0}, part)
				}
			}
			return slices.ContainsFunc(r.Start, func(state int) bool { return accepts(&r, state, v) })
		}
	}
	return nil
}

func accepts(r *Rule, state int, v []int) bool {
	if len(v) == 0 {
		return slices.Contains(r.Accept, state)
	}
	return slices.ContainsFunc(r.Transitions, func(t Transition) bool {
		return t.From == state && slices.Contains(t.Digits, v[0]) && accepts(r, t.To, v[1:])
	})
}

// addAny tries each option as a puzzle of its own.
func (p *Puzzle) addAny(options [][]Rule) {
	var tests [][]test // by option
	matters := make([]bool, len(p.tests))
	for _, option := range options {
		inner := p.bare()
		for _, r := range option {
			inner.Add(r)
		}
		for cell, peers := range inner.peers {
			matters[cell] = matters[cell] || len(inner.tests[cell])+len(peers) > 0
			if peers != nil {
				differs := func(grid []int) bool { return grid[cell] == 0 || !valuesIn(grid, peers).has(grid[cell]) }
				inner.eachTest = append(inner.eachTest, differs)
			}
		}
		tests = append(tests, inner.eachTest)
	}
	check := func(grid []int) bool {
		return slices.ContainsFunc(tests, func(option []test) bool {
			return !slices.ContainsFunc(option, func(holds test) bool { return !holds(grid) })
		})
	}
	p.eachTest = append(p.eachTest, check)
	for _, cell := range p.cellsWhere(func(row, column int) bool { return matters[row*p.size+column] }) {
		p.tests[cell] = append(p.tests[cell], check)
	}
}

func every(v []int, holds func(int) bool) bool {
	return !slices.ContainsFunc(v, func(value int) bool { return !holds(value) })
}

// everyTwo tests each item with every later one.
func everyTwo[T any](items []T, holds func(a, b T) bool) bool {
	for i, a := range items {
		if slices.ContainsFunc(items[i+1:], func(b T) bool { return !holds(a, b) }) {
			return false
		}
	}
	return true
}

func classes(v []int, classOf func(digit int) int) []int {
	all := make([]int, len(v))
	for i, digit := range v {
		all[i] = classOf(digit)
	}
	return all
}

func times(v []int, value int) (n int) {
	for _, other := range v {
		if other == value {
			n++
		}
	}
	return n
}

// different returns how many different values there are.
func different(v []int) (n int) {
	for i, value := range v {
		if slices.Index(v, value) == i {
			n++
		}
	}
	return n
}
