package sudoku

import (
	"example.com/sudoku/internal/logic"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/rule"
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
	Arrow        RuleKind = "arrow"         // the first Number cells (1 if 0), as a number, are the sum of the rest
	Thermometer  RuleKind = "thermometer"   // digits rise from the first cell
	WhiteDot     RuleKind = "white-dot"     // two cells side by side differ by 1
	BlackDot     RuleKind = "black-dot"     // of two cells side by side, one is double the other
	XV           RuleKind = "xv"            // two cells side by side add up to Number, 5 or 10
	Whisper      RuleKind = "whisper"       // neighbours on the line differ by at least half the size, rounded up
	Renban       RuleKind = "renban"        // the digits are a run, in any order
	Palindrome   RuleKind = "palindrome"    // the line reads the same from either end
)

// RuleKinds returns every kind of rule.
func RuleKinds() []RuleKind { return convert(rule.Kinds(), exportKind) }

// WholeGrid reports whether k is a known kind that takes no cells.
func (k RuleKind) WholeGrid() bool {
	kind := rule.Lookup(string(k))
	return kind != nil && kind.WholeGrid()
}

// AddsHouses reports whether k is a kind that only adds houses, such as
// diagonals: sets of cells that hold each digit once. See [Puzzle.Houses].
func (k RuleKind) AddsHouses() bool {
	kind := rule.Lookup(string(k))
	return kind != nil && kind.AddsHouses
}

func exportKind(k *rule.Kind) RuleKind { return RuleKind(k.Name) }

func exportRule(r rule.Rule) Rule {
	return Rule{exportKind(r.Kind), convert(r.Cells, exportCell), r.Number}
}

func importRules(rules []Rule) (imported []rule.Rule, err error) {
	for i, r := range rules {
		kind := rule.Lookup(string(r.Kind))
		if kind == nil {
			unknown := message.New("rule %d has the unknown type %.40q", i+1, r.Kind)
			return nil, invalid(BadRule, message.Suggest(unknown, string(r.Kind), rule.Names()))
		}
		imported = append(imported, rule.Rule{Kind: kind, Cells: convert(r.Cells, importCell), Number: r.Number})
	}
	return imported, nil
}

// A House is a set of cells that holds each digit once. [Puzzle.CellsOf] lists them.
type House struct {
	Kind   HouseKind `json:"kind"`
	Number int       `json:"number"`         // from 1, among its kind
	Rule   int       `json:"rule,omitempty"` // the rule that adds an extra house
}

// A HouseKind says where a house comes from.
type HouseKind string

// The kinds of house.
const (
	BoxHouse    HouseKind = "box" // or a jigsaw region
	RowHouse    HouseKind = "row"
	ColumnHouse HouseKind = "column"
	ExtraHouse  HouseKind = "extra"
)

// houseKinds is indexed by [model.HouseKind].
var houseKinds = []HouseKind{BoxHouse, RowHouse, ColumnHouse, ExtraHouse}

// Houses returns the boxes or regions, the rows, the columns, and then any houses
// that rules add.
func (p *Puzzle) Houses() []House {
	return convert(p.model().HousesOf(model.Box, model.Row, model.Column, model.Extra), p.exportHouse)
}

// CellsOf returns the cells of a house, or nil if the puzzle has no such house.
func (p *Puzzle) CellsOf(h House) []Cell {
	for _, house := range p.model().Houses {
		if houseKinds[house.Kind] == h.Kind && house.Number == h.Number {
			return convert(house.Cells, p.Givens().Cell)
		}
	}
	return nil
}

func (p *Puzzle) exportHouse(index int) House {
	if index == logic.None {
		return House{}
	}
	from := p.model().Houses[index]
	h := House{Kind: houseKinds[from.Kind], Number: from.Number}
	if from.Kind == model.Extra {
		h.Rule = ruleNumber(from.Rule)
	}
	return h
}
