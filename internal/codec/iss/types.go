package iss

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/fault"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/model"
)

// A form is how a type's arguments are laid out.
type form int

const (
	flag     form = iota // there are none
	plain                // cells
	numbered             // a number, then cells
	edges                // cells, of which each two that touch are a rule
	twoSided             // a row or column, and a number for each end
)

// A twin is a type that means just what one of our kinds does.
type twin struct {
	name   string
	kind   sudoku.RuleKind
	form   form
	fewest int // cells, below which it says nothing
}

var twins = []twin{
	{"AntiKnight", sudoku.AntiKnight, flag, 0},
	{"AntiKing", sudoku.AntiKing, flag, 0},
	{"AntiTaxicab", sudoku.AntiTaxicab, flag, 0},
	{"AntiConsecutive", sudoku.NonConsecutive, flag, 0},
	{"DisjointSets", sudoku.Disjoint, flag, 0},
	{"Windoku", sudoku.Windoku, flag, 0},
	{"NoBoxes", sudoku.NoBoxes, flag, 0},
	{"StrictXV", sudoku.AllXV, flag, 0},
	{"GlobalEntropy", sudoku.GlobalEntropy, flag, 0},
	{"GlobalMod", sudoku.GlobalModular, flag, 0},
	{"DutchFlatmates", sudoku.DutchFlatmates, flag, 0},
	{"Thermo", sudoku.Thermometer, plain, 2},
	{"Renban", sudoku.Renban, plain, 2},
	{"Palindrome", sudoku.Palindrome, plain, 2},
	{"Between", sudoku.Between, plain, 3},
	{"Zipper", sudoku.Zipper, plain, 3},
	{"Entropic", sudoku.Entropic, plain, 2},
	{"RegionSumLine", sudoku.RegionSum, plain, 2},
	{"EqualityCage", sudoku.EqualityCage, plain, 0},
	{"CountingCircles", sudoku.CountingCircles, plain, 0},
	{"CountDistinct", sudoku.CountDistinct, plain, 0},
	{"ValueIndexing", sudoku.ValueIndex, plain, 0},
	{"Lockout", sudoku.Lockout, numbered, 0},
	{"Modular", sudoku.Modular, numbered, 2},
	{"Lunchbox", sudoku.Lunchbox, numbered, 0},
	{"RellikCage", sudoku.RellikCage, numbered, 0},
	{"WhiteDot", sudoku.WhiteDot, edges, 0},
	{"BlackDot", sudoku.BlackDot, edges, 0},
	{"GreaterThan", sudoku.GreaterThan, edges, 0},
	{"XSum", sudoku.XSum, twoSided, 0},
	{"Skyscraper", sudoku.Skyscraper, twoSided, 0},
	{"HiddenSkyscraper", sudoku.HiddenSkyscraper, twoSided, 0},
	{"NumberedRoom", sudoku.NumberedRoom, twoSided, 0},
}

// readers has a function for each type that can be read. Any other is refused by name.
var readers = func() map[string]func(*parser) {
	all := map[string]func(*parser){
		"":               (*parser).givens,
		"Given":          (*parser).givens,
		"AllDifferent":   func(p *parser) { p.cage(0) },
		"Cage":           func(p *parser) { p.cage(p.number(cmp.Or(p.take(), "0"))) },
		"Sum":            (*parser).sum,
		"Arrow":          func(p *parser) { p.arrow(1) },
		"PillArrow":      func(p *parser) { p.arrow(p.number(p.take())) },
		"DoubleArrow":    (*parser).doubleArrow,
		"EqualSum":       (*parser).equalSums,
		"LittleKiller":   (*parser).littleKiller,
		"Sandwich":       func(p *parser) { p.add(sudoku.Sandwich, p.number(p.take()), p.line(p.take())) },
		"SumLine":        (*parser).sumLine,
		"Whisper":        (*parser).whisper,
		"X":              func(p *parser) { p.edges(sudoku.XV, 10) },
		"V":              func(p *parser) { p.edges(sudoku.XV, 5) },
		"Diagonal":       func(p *parser) { p.add(p.either("-1", sudoku.MainDiagonal, "1", sudoku.AntiDiagonal), 0, nil) },
		"Indexing":       func(p *parser) { p.add(p.either("R", sudoku.RowIndex, "C", sudoku.ColumnIndex), 0, p.cells()) },
		"Quad":           (*parser).quadruple,
		"SameValues":     (*parser).sameValues,
		"StrictKropki":   (*parser).strictKropki,
		"Jigsaw":         (*parser).jigsaw,
		"RegionSize":     (*parser).regionSize,
		"Pair":           func(p *parser) { p.pairs(p.take(), false) },
		"PairX":          func(p *parser) { p.pairs(p.take(), true) },
		"Binary":         func(p *parser) { p.pairs(swapSigns.Replace(p.take()), false) },
		"BinaryX":        func(p *parser) { p.pairs(swapSigns.Replace(p.take()), true) },
		"Regex":          (*parser).regex,
		"NFA":            (*parser).automata,
		"LookAndSay":     (*parser).lookAndSay,
		"ContainExact":   func(p *parser) { p.contain(true) },
		"ContainAtLeast": func(p *parser) { p.contain(false) },

		// These change nothing on a square grid.
		"SearchPriority":   func(p *parser) { p.takeAll() },
		"RegionSameValues": func(*parser) {},
	}
	for _, t := range twins {
		all[t.name] = t.read
	}
	return all
}()

func (t twin) read(p *parser) {
	number := 0
	switch t.form {
	case flag:
		p.add(t.kind, 0, nil)
	case edges:
		p.edges(t.kind, 0)
	case twoSided:
		cells := p.line(p.take())
		for range 2 {
			if clue := p.take(); clue != "" {
				p.add(t.kind, p.number(clue), slices.Clone(cells))
			}
			slices.Reverse(cells)
		}
		if p.rules == nil {
			p.fail(message.New("found %v; expected %v", message.New("nothing"), message.New("a whole number")))
		}
	case numbered:
		number = p.number(p.take())
		if number == 0 && t.kind == sudoku.Lockout { // which we would take for the usual gap
			p.fail(message.New("it cannot be %.40s", "0"))
		}
		fallthrough
	case plain:
		cells := p.cells()
		if len(cells) >= t.fewest {
			p.add(t.kind, number, cells)
		}
		switch {
		case t.kind == sudoku.Renban, t.kind == sudoku.RegionSum, t.kind == sudoku.Modular && len(cells) <= number:
			p.refuseLoop()
		case t.kind == sudoku.Lunchbox && len(cells) == 1: // which ISS can never fill, and we can
			p.fail(message.New("found %d cells; expected at least %d", 1, 2))
		}
	}
}

// refuseLoop is for a line that would mean something else to us if it ended on its first cell.
func (p *parser) refuseLoop() {
	for _, r := range p.rules {
		if last := len(r.Cells) - 1; last > 0 && r.Cells[0] == r.Cells[last] {
			p.fail(message.New("%v is repeated", r.Cells[0]))
		}
	}
}

func (p *parser) either(first string, ifFirst sudoku.RuleKind, second string, ifSecond sudoku.RuleKind) sudoku.RuleKind {
	arg := p.take()
	if arg == first {
		return ifFirst
	}
	if arg != second {
		p.fail(message.New("found %v; expected %v", message.New("%.20q", arg), first+", "+second))
	}
	return ifSecond
}

func (p *parser) givens() {
	for _, arg := range p.takeAll() {
		id, values, _ := strings.Cut(arg, "_")
		digits := p.digits(strings.FieldsFunc(values, func(c rune) bool { return c == '_' }))
		p.rules = append(p.rules, sudoku.Rule{Kind: given, Cells: []sudoku.Cell{p.cell(id)}, Digits: digits})
	}
}

func (p *parser) strictKropki() {
	p.add(sudoku.AllWhiteDots, 0, nil)
	p.add(sudoku.AllBlackDots, 0, nil)
}

func (p *parser) jigsaw() {
	if len(p.args) == 2 { // the first is the shape, in old links
		p.take()
	}
	if p.layout != "" {
		p.fail(message.New("%v is repeated", "Jigsaw"))
	}
	p.layout = p.take()
}

func (p *parser) regionSize() {
	if size := p.take(); size != strconv.Itoa(p.size) {
		p.fail(fault.UnreadRule("RegionSize~"+size, name))
	}
}

func (p *parser) edges(kind sudoku.RuleKind, number int) {
	cells := codec.DistinctCells(p.cells())
	for i, a := range cells {
		for _, b := range cells[i+1:] {
			if rows, columns := a.Row-b.Row, a.Column-b.Column; rows*rows+columns*columns == 1 {
				p.add(kind, number, []sudoku.Cell{a, b})
			}
		}
	}
	if p.rules == nil {
		p.fail(message.New("%v and %v do not touch; expected cells side by side", cells[0], cells[len(cells)-1]))
	}
}

// ray returns the cells from one to the edge of the grid.
func ray(size int, from sudoku.Cell, down, right int) (cells []sudoku.Cell) {
	for _, cell := range model.Square(size).Line(model.Coord(from), model.Offset{Down: down, Right: right}) {
		cells = append(cells, codec.CellAt(cell, size))
	}
	return cells
}

// line reads a name such as R5 or C12, and returns its cells from the top or the left.
func (p *parser) line(id string) []sudoku.Cell {
	n, _ := lex.Natural(strings.TrimLeft(id, "RC"))
	switch {
	case n < 1 || n > p.size:
	case id[0] == 'R':
		return ray(p.size, sudoku.Cell{Row: n, Column: 1}, 0, 1)
	case id[0] == 'C':
		return ray(p.size, sudoku.Cell{Row: 1, Column: n}, 1, 0)
	}
	p.fail(message.New("found %v; expected %v", message.New("%.20q", id), "R1, C1"))
	return nil
}

// diagonalFrom returns the little killer that is named by its first cell, or nil.
// Each side of the grid sends its diagonals one way.
func diagonalFrom(size int, first sudoku.Cell) []sudoku.Cell {
	switch {
	case first.Column == 1 && first.Row < size:
		return ray(size, first, 1, 1)
	case first.Row == 1:
		return ray(size, first, 1, -1)
	case first.Column == size && first.Row < size:
		return ray(size, first, -1, -1)
	case first.Row == size && 1 < first.Column && first.Column < size:
		return ray(size, first, -1, 1)
	}
	return nil
}

func (p *parser) littleKiller() {
	sum := p.number(p.take())
	p.add(sudoku.LittleKiller, sum, diagonalFrom(p.size, p.cell(p.take())))
}

func hasRepeats(cells []sudoku.Cell) bool { return len(codec.DistinctCells(cells)) < len(cells) }

// cage counts a cell in the sum as often as it is listed.
func (p *parser) cage(sum int) {
	cells := p.cells()
	distinct := codec.DistinctCells(cells)
	if sum != 0 && len(distinct) < len(cells) {
		p.addSum(sum, cells, nil)
		sum = 0
	}
	if sum == 0 && len(distinct) == p.size {
		p.add(sudoku.ExtraRegion, 0, distinct)
	} else {
		p.add(sudoku.Cage, sum, distinct)
	}
}

// addSum takes cells that may repeat, and the weights of the first so many.
func (p *parser) addSum(total int, cells []sudoku.Cell, weights []int) {
	byCell := map[sudoku.Cell]int{}
	for i, cell := range cells {
		if i < len(weights) {
			byCell[cell] += weights[i]
		} else {
			byCell[cell]++
		}
	}
	sum := sudoku.Rule{Kind: sudoku.WeightedSum, Number: total}
	for _, cell := range codec.DistinctCells(cells) {
		if byCell[cell] != 0 {
			sum.Cells = append(sum.Cells, cell)
			sum.Weights = append(sum.Weights, byCell[cell])
		}
	}
	if !slices.ContainsFunc(sum.Weights, func(weight int) bool { return weight != 1 }) {
		sum.Weights = nil
	}
	p.rules = append(p.rules, sum)
}

// sum reads a total, which may go on as "_=_2_-1" with a weight for each cell.
func (p *parser) sum() {
	total, list, isWeighted := strings.Cut(p.take(), "_=_")
	cells := p.cells()
	var weights []int
	if isWeighted {
		for text := range strings.SplitSeq(list, "_") {
			weights = append(weights, p.number(text))
		}
		if len(weights) != len(cells) {
			p.fail(message.New("found %d weights; expected one for each of the %d cells", len(weights), len(cells)))
		}
	}
	p.addSum(p.number(total), cells, weights)
}

// arrow reads a bulb in reading order, however it is listed.
func (p *parser) arrow(bulb int) {
	cells := p.cells()
	if bulb < 1 || bulb > min(3, len(cells)-1) {
		p.fail(message.New("the bulb has %d cells; expected 1 to %d", bulb, min(3, len(cells)-1)))
		return
	}
	slices.SortFunc(cells[:bulb], func(a, b sudoku.Cell) int { return model.Coord(a).Compare(model.Coord(b)) })
	switch {
	case hasRepeats(cells) && (bulb == 1 || p.size <= 9):
		p.addSum(0, cells, []int{-100, -10, -1}[3-bulb:])
	case bulb == 1:
		p.add(sudoku.Arrow, 0, cells)
	default:
		p.add(sudoku.Arrow, bulb, cells)
	}
}

func (p *parser) doubleArrow() {
	cells := p.cells()
	if last := len(cells) - 1; last > 1 && hasRepeats(cells) {
		p.addSum(0, slices.Concat(cells[last:], cells[:last]), []int{-1, -1})
	} else {
		p.add(sudoku.DoubleArrow, 0, cells)
	}
}

// segments cuts some arguments at each "-".
func (p *parser) segments(args []string) [][]sudoku.Cell {
	groups := [][]sudoku.Cell{nil}
	for _, arg := range args {
		if arg == "-" {
			groups = append(groups, nil)
		} else {
			groups[len(groups)-1] = append(groups[len(groups)-1], p.cell(arg))
		}
	}
	return groups
}

func (p *parser) equalSums() {
	if groups := p.segments(p.takeAll()); len(groups) > 1 {
		p.rules = append(p.rules, sudoku.Rule{Kind: sudoku.EqualSums, Groups: groups})
	}
}

func (p *parser) sameValues() {
	sets, cells := p.number(p.take()), p.cells()
	if sets < 2 || len(cells)%sets != 0 {
		p.fail(message.New("expected at least 2 groups, with a cell in each"))
		return
	}
	r := sudoku.Rule{Kind: sudoku.SameDigits, Groups: slices.Collect(slices.Chunk(cells, len(cells)/sets))}
	if sets == len(cells) {
		r.Kind = sudoku.Clone
	}
	p.rules = append(p.rules, r)
}

func (p *parser) sumLine() {
	sum := p.number(p.take())
	isLoop := len(p.args) > 0 && p.args[len(p.args)-1] == "LOOP"
	if isLoop {
		p.args = p.args[:len(p.args)-1]
	}
	cells := p.cells()
	p.add(sudoku.SumLine, sum, cells)
	p.refuseLoop()
	if isLoop && len(cells) > 2 { // a shorter loop is no different from a line
		p.rules[0].Cells = append(p.rules[0].Cells, cells[0])
	}
}

// whisper reads a line that may cross itself. Old links leave out its difference.
func (p *parser) whisper() {
	gap := 5
	if len(p.args) > 0 && lex.IsNumber(p.args[0]) {
		gap = p.number(p.take())
	}
	cells := p.cells()
	if gap == 0 || len(cells) < 2 {
		return
	}
	if gap == (p.size+1)/2 {
		gap = 0
	}
	for _, line := range codec.SimpleLines(cells) {
		p.add(sudoku.Whisper, gap, line)
	}
}

func (p *parser) quadruple() {
	at := p.cell(p.take())
	r := sudoku.Rule{Kind: sudoku.Quadruple, Digits: p.digits(p.takeAll())}
	for i := range 4 {
		r.Cells = append(r.Cells, sudoku.Cell{Row: at.Row + i/2, Column: at.Column + i%2})
	}
	p.rules = append(p.rules, r)
}
