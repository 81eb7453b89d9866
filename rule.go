package sudoku

import (
	"slices"

	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/model"
)

// A Rule is a constraint beyond rows, columns and boxes. Its kind says what its
// cells and number mean.
type Rule struct {
	Kind   RuleKind
	Cells  []Cell
	Number int
}

// A RuleKind is a kind of rule. Its value is its name in a puzzle document.
// Later versions may add more.
type RuleKind string

// Rules on the whole grid. They take no cells and no number.
const (
	Diagonal       RuleKind = "diagonal"        // both long diagonals hold each digit once
	MainDiagonal   RuleKind = "main-diagonal"   // only the one from the top left does
	AntiDiagonal   RuleKind = "anti-diagonal"   // only the one from the top right does
	Windoku        RuleKind = "windoku"         // so do box-sized windows from r2c2 on, one cell apart
	Disjoint       RuleKind = "disjoint"        // so do the cells at the same place in each box
	AntiKnight     RuleKind = "anti-knight"     // cells a knight's move apart differ
	AntiKing       RuleKind = "anti-king"       // cells a king's move apart differ
	NonConsecutive RuleKind = "non-consecutive" // cells side by side do not differ by 1
	AllWhiteDots   RuleKind = "all-white-dots"  // cells side by side with no dot do not differ by 1
	AllBlackDots   RuleKind = "all-black-dots"  // of cells side by side with no dot, neither is double the other
	AllXV          RuleKind = "all-xv"          // cells side by side with no X or V add up to neither 5 nor 10
)

// Rules on cells. They take no number unless one is mentioned.
const (
	ExtraRegion  RuleKind = "extra-region"  // as many cells as a row, holding each digit once
	Even         RuleKind = "even"          // the cells hold even digits
	Odd          RuleKind = "odd"           // the cells hold odd digits
	Cage         RuleKind = "cage"          // no digit repeats, and they add up to Number unless it is 0
	LittleKiller RuleKind = "little-killer" // a diagonal from edge to edge adds up to Number
	Arrow        RuleKind = "arrow"         // the first Number cells (1 if 0), read as a number, are the sum of the rest
	Thermometer  RuleKind = "thermometer"   // digits rise from the first cell
	WhiteDot     RuleKind = "white-dot"     // two cells side by side differ by 1
	BlackDot     RuleKind = "black-dot"     // of two cells side by side, one is double the other
	XV           RuleKind = "xv"            // two cells side by side add up to Number, 5 or 10
	Whisper      RuleKind = "whisper"       // neighbours on the line differ by at least half the size, rounded up
	Renban       RuleKind = "renban"        // the digits are a run, in any order
	Palindrome   RuleKind = "palindrome"    // the line reads the same from either end
)

// RuleKinds returns every kind of rule.
func RuleKinds() []RuleKind {
	kinds := make([]RuleKind, len(ruleTable))
	for i, row := range ruleTable {
		kinds[i] = row.kind
	}
	return kinds
}

// WholeGrid reports whether k is a known kind that takes no cells.
func (k RuleKind) WholeGrid() bool {
	row := k.row()
	return row != nil && row.cells == nil
}

// AddsHouses reports whether k is a kind that only adds houses, such as
// diagonals: sets of cells that hold each digit once. See [Puzzle.Houses].
func (k RuleKind) AddsHouses() bool {
	return slices.Contains([]RuleKind{Diagonal, MainDiagonal, AntiDiagonal, Windoku, Disjoint, ExtraRegion}, k)
}

// A ruleRow is all that the engines need to know of a kind of rule.
type ruleRow struct {
	kind  RuleKind
	cells check // nil if it takes none
	more  check // of its number or of the board; if nil, it takes no number
	lower func(*lowering)
}

var ruleTable = []ruleRow{
	{Diagonal, nil, nil, func(l *lowering) { l.mainDiagonal(); l.antiDiagonal() }},
	{MainDiagonal, nil, nil, (*lowering).mainDiagonal},
	{AntiDiagonal, nil, nil, (*lowering).antiDiagonal},
	{Windoku, nil, needsSquareBoxes, (*lowering).windows},
	{Disjoint, nil, needsBoxes, (*lowering).disjointGroups},
	{AntiKnight, nil, nil, func(l *lowering) { l.differAt(move{1, -2}, move{1, 2}, move{2, -1}, move{2, 1}) }},
	{AntiKing, nil, nil, func(l *lowering) { l.differAt(move{1, -1}, move{1, 1}) }},
	{NonConsecutive, nil, nil, func(l *lowering) { l.forbidUnmarked(consecutive) }},
	{AllWhiteDots, nil, nil, func(l *lowering) { l.forbidUnmarked(consecutive, WhiteDot, BlackDot) }},
	{AllBlackDots, nil, nil, func(l *lowering) { l.forbidUnmarked(double, WhiteDot, BlackDot) }},
	{AllXV, nil, nil, func(l *lowering) { l.forbidUnmarked(fiveOrTen, XV) }},

	{ExtraRegion, wholeHouse, nil, func(l *lowering) { l.distinct(l.cells) }},
	{Even, atLeast(1), nil, func(l *lowering) { l.limit(func(digit int) bool { return digit%2 == 0 }) }},
	{Odd, atLeast(1), nil, func(l *lowering) { l.limit(func(digit int) bool { return digit%2 == 1 }) }},
	{Cage, withinHouse, sumFrom(0), (*lowering).cage},
	{LittleKiller, wholeDiagonal, sumFrom(1), func(l *lowering) { l.sum(false) }},
	{Arrow, atLeast(2), bulbFits, (*lowering).arrow},
	{Thermometer, atLeast(2), nil, func(l *lowering) { l.chain(func(a, b int) bool { return a < b }) }},
	{WhiteDot, sideBySide, nil, func(l *lowering) { l.chain(consecutive) }},
	{BlackDot, sideBySide, nil, func(l *lowering) { l.chain(double) }},
	{XV, sideBySide, xOrV, func(l *lowering) { l.chain(func(a, b int) bool { return a+b == l.number }) }},
	{Whisper, atLeast(2), nil, func(l *lowering) { l.chain(func(a, b int) bool { return 2*distance(a, b) >= l.Size }) }},
	{Renban, withinHouse, nil, (*lowering).renban},
	{Palindrome, atLeast(2), nil, (*lowering).palindrome},
}

func (k RuleKind) row() *ruleRow {
	for i := range ruleTable {
		if ruleTable[i].kind == k {
			return &ruleTable[i]
		}
	}
	return nil
}

func distance(a, b int) int     { return max(a-b, b-a) }
func consecutive(a, b int) bool { return distance(a, b) == 1 }
func double(a, b int) bool      { return a == 2*b || b == 2*a }
func fiveOrTen(a, b int) bool   { return a+b == 5 || a+b == 10 }

// maxRuleRows bounds the memory that rules can take. Together they may list as
// many cells as so many rows have, which allows a dot between all neighbours.
const maxRuleRows = 4 * MaxSize

// lowerRules checks the rules, and adds their primitives to the model.
func (p *Puzzle) lowerRules() error {
	if len(p.rules) == 0 {
		return nil
	}
	cells := 0
	for _, rule := range p.rules {
		cells += len(rule.Cells)
	}
	if most := maxRuleRows * p.model.Size; cells > most {
		return invalid(BadRule, message.New("the rules list %d cells in all; expected at most %d", cells, most))
	}
	for i, rule := range p.rules {
		row := rule.Kind.row()
		if row == nil {
			return invalid(BadRule, message.New("rule %d has the unknown type %.40q", i+1, rule.Kind))
		}
		if problem := row.check(rule, &p.model.Board); problem != nil {
			return invalid(BadRule, message.New("%v: %v", p.ruleName(i), problem), rule.Cells...)
		}
	}
	var wholeGrid []RuleKind
	l := lowering{Model: &p.model, rules: p.rules, relations: map[relationKey]*model.Relation{}}
	for i, rule := range p.rules {
		if slices.Contains(wholeGrid, rule.Kind) {
			continue
		}
		if rule.Kind.WholeGrid() {
			wholeGrid = append(wholeGrid, rule.Kind)
		}
		l.lower(i)
	}
	return nil
}
