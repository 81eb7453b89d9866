package links

import (
	"cmp"
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/literal"
	"example.com/sudoku/internal/message"
)

// A constraint is how f-puzzles says one of our kinds of rule.
type constraint struct {
	name string // of its field
	kind sudoku.RuleKind
	form form
}

// A form is what a constraint's field holds.
type form int

const (
	flag      form = iota // true
	negative              // nothing: the field "negative" lists its name
	oneCell               // a list of items that each have a "cell"
	cellGroup             // or "cells"
	lineGroup             // or "lines"
	outside               // or a "cell" off the grid, beside a row or column
)

// A rule that is not here is refused by name, both in reading and in writing.
var constraints = []constraint{
	{"diagonal-", sudoku.MainDiagonal, flag},
	{"diagonal+", sudoku.AntiDiagonal, flag},
	{"disjointgroups", sudoku.Disjoint, flag},
	{"antiknight", sudoku.AntiKnight, flag},
	{"antiking", sudoku.AntiKing, flag},
	{"nonconsecutive", sudoku.NonConsecutive, flag},
	{"difference", sudoku.AllWhiteDots, negative},
	{"ratio", sudoku.AllBlackDots, negative},
	{"xv", sudoku.AllXV, negative},
	{"even", sudoku.Even, oneCell},
	{"odd", sudoku.Odd, oneCell},
	{"extraregion", sudoku.ExtraRegion, cellGroup},
	{"killercage", sudoku.Cage, cellGroup},
	{"littlekillersum", sudoku.LittleKiller, cellGroup},
	{"difference", sudoku.WhiteDot, cellGroup},
	{"ratio", sudoku.BlackDot, cellGroup},
	{"xv", sudoku.XV, cellGroup},
	{"arrow", sudoku.Arrow, lineGroup},
	{"thermometer", sudoku.Thermometer, lineGroup},
	{"whispers", sudoku.Whisper, lineGroup},
	{"renban", sudoku.Renban, lineGroup},
	{"palindrome", sudoku.Palindrome, lineGroup},
	{"slowthermometer", sudoku.SlowThermometer, lineGroup},
	{"betweenline", sudoku.Between, lineGroup},
	{"lockout", sudoku.Lockout, lineGroup},
	{"doublearrow", sudoku.DoubleArrow, lineGroup},
	{"zipperline", sudoku.Zipper, lineGroup},
	{"regionsumline", sudoku.RegionSum, lineGroup},
	{"entropicline", sudoku.Entropic, lineGroup},
	{"modularline", sudoku.Modular, lineGroup},
	{"nabner", sudoku.Nabner, lineGroup},
	{"minimum", sudoku.Minimum, oneCell},
	{"maximum", sudoku.Maximum, oneCell},
	{"quadruple", sudoku.Quadruple, cellGroup},
	{"clone", sudoku.Clone, cellGroup},
	{"rowindexer", sudoku.RowIndex, cellGroup},
	{"columnindexer", sudoku.ColumnIndex, cellGroup},
	{"sandwichsum", sudoku.Sandwich, outside},
	{"xsum", sudoku.XSum, outside},
	{"skyscraper", sudoku.Skyscraper, outside},
}

// fields returns the names of the fields that each of the constraint's items may have.
func (c *constraint) fields() string {
	switch c.kind {
	case sudoku.LittleKiller:
		return "cells value cell direction"
	case sudoku.ExtraRegion, sudoku.RowIndex, sudoku.ColumnIndex:
		return "cells"
	case sudoku.Quadruple:
		return "cells values"
	case sudoku.Clone:
		return "cells cloneCells"
	case sudoku.Arrow:
		return "lines value cells"
	}
	return map[form]string{oneCell: "cell", cellGroup: "cells value", lineGroup: "lines value", outside: "cell value"}[c.form]
}

func findConstraint(name string, isNegative bool) *constraint {
	for i, c := range constraints {
		if c.name == name && isNegative == (c.form == negative) {
			return &constraints[i]
		}
	}
	return nil
}

// parse adds the rules of the constraint's field.
func (c *constraint) parse(p *reading, field *literal.Value) (err error) {
	if c.form == flag {
		p.AddRule(c.kind, 0)
		return nil
	}
	for _, item := range field.List() {
		if err := item.Expect(literal.Object); err != nil && !item.IsNull() {
			return err
		}
		switch c.form {
		case oneCell:
			var cell sudoku.Cell
			cell, err = literal.ParseCell(item.Get("cell").String())
			p.AddRule(c.kind, 0, cell)
		case cellGroup:
			err = c.parseCells(p, &item)
		case outside:
			err = c.parseOutside(p.Record, &item)
		default:
			err = c.parseLines(p.Record, &item)
		}
		if err != nil {
			return err
		}
	}
	return field.Expect(literal.Array)
}

// parseCells reads cells and their clue. A clue that is no number draws a warning, and
// drops a rule that needs one.
func (c *constraint) parseCells(p *reading, item *literal.Value) error {
	cells, err := item.Get("cells").Cells()
	if c.kind == sudoku.LittleKiller && item.Get("direction").IsSet() {
		aimed, aimErr := aimedCells(p.Givens, item)
		if !item.Get("cells").IsSet() {
			cells, err = aimed, aimErr
		} else if len(aimed) != len(cells) || len(codec.DistinctCells(slices.Concat(aimed, cells))) != len(cells) {
			p.unread.Add(c.name + ".direction")
		}
	}
	if err != nil {
		return err
	}
	if item.Get("value").HasItems() {
		return errOtherValue
	}
	kind, clue := c.kind, strings.ToUpper(strings.TrimSpace(item.Get("value").String()))
	number, _ := lex.Natural(clue)
	switch kind {
	case sudoku.Quadruple:
		return addQuadruple(p.Record, cells, item.Get("values"))
	case sudoku.Clone:
		copies, err := item.Get("cloneCells").Cells()
		p.Rules = append(p.Rules, sudoku.Rule{Kind: kind, Groups: [][]sudoku.Cell{cells, copies}})
		return err
	case sudoku.RowIndex, sudoku.ColumnIndex:
		number = 0
	case sudoku.WhiteDot, sudoku.BlackDot:
		if clue != "" && number == 0 {
			return errOtherValue
		}
		if number == usualNumber(kind, p.Size()) {
			number = 0
		}
	case sudoku.XV:
		number = map[string]int{"V": 5, "X": 10}[clue]
	case sudoku.ExtraRegion:
		number = 0
		if len(cells) < p.Size() {
			kind = sudoku.Cage
		}
	}
	needsNumber := kind == sudoku.XV || kind == sudoku.LittleKiller
	if number == 0 && (needsNumber || c.kind == sudoku.Cage && clue != "") {
		warnOfClue(p.Record, clue, c.name)
	}
	if number != 0 || !needsNumber {
		p.AddRule(kind, number, cells...)
	}
	return nil
}

// addQuadruple passes over a circle with nothing in it.
func addQuadruple(r *codec.Record, cells []sudoku.Cell, values *literal.Value) error {
	if !values.IsSet() {
		return nil
	}
	rule := sudoku.Rule{Kind: sudoku.Quadruple, Cells: cells}
	for _, value := range values.List() {
		digit, err := value.Number()
		if err != nil {
			return err
		}
		rule.Digits = append(rule.Digits, digit)
	}
	r.Rules = append(r.Rules, rule)
	return values.Expect(literal.Array)
}

// parseOutside reads a clue beside a row or column. One that is no number draws a warning.
func (c *constraint) parseOutside(r *codec.Record, item *literal.Value) error {
	from, err := literal.ParseCell(item.Get("cell").String())
	if err != nil {
		return err
	}
	clue := strings.TrimSpace(item.Get("value").String())
	if !lex.IsNumber(clue) {
		warnOfClue(r, clue, c.name)
		return nil
	}
	inward := map[int]int{0: 1, r.Size() + 1: -1}
	down, right := inward[from.Row], inward[from.Column]
	if (down == 0) == (right == 0) {
		return message.New("expected the cells of a whole row or column, in order from the clue")
	}
	number, _ := lex.Natural(clue)
	r.AddRule(c.kind, number, cellsBeyond(r.Givens, from, down, right)...)
	return nil
}

// cellsBeyond returns the cells to which a step leads, from off the grid to its far edge.
func cellsBeyond(grid sudoku.Grid, cell sudoku.Cell, down, right int) (cells []sudoku.Cell) {
	for {
		cell = sudoku.Cell{Row: cell.Row + down, Column: cell.Column + right}
		if !grid.Contains(cell) {
			return cells
		}
		cells = append(cells, cell)
	}
}

// aimedCells returns the cells that a little killer points at, from its place outside the grid.
func aimedCells(grid sudoku.Grid, item *literal.Value) (cells []sudoku.Cell, err error) {
	cell, err := literal.ParseCell(item.Get("cell").String())
	direction := strings.ToUpper(item.Get("direction").Text)
	if err != nil {
		return nil, err
	}
	if !lex.OneOf(direction, "UL UR DL DR") {
		return nil, message.New("found %v; expected %v", message.New("%.20q", direction), "UL, UR, DL, DR")
	}
	down, right := strings.IndexByte("U D", direction[0])-1, strings.IndexByte("L R", direction[1])-1
	return cellsBeyond(grid, cell, down, right), nil
}

// parseLines reads a line and its branches, each of which is a rule.
func (c *constraint) parseLines(r *codec.Record, item *literal.Value) error {
	number := usualNumber(c.kind, r.Size())
	if v := item.Get("value"); v.IsSet() {
		number, _ = v.Number()
		if c.kind != sudoku.Whisper || number < 1 {
			return errOtherValue
		}
	}
	lines := item.Get("lines")
	if lines.IsSet() && !lines.Is(literal.Array) {
		return lines.Expect(literal.Array)
	}
	for _, branch := range lines.List() {
		cells, err := branch.Cells()
		switch {
		case err != nil, len(cells) < 2:
		case c.kind == sudoku.Arrow:
			err = addArrow(r, item, cells[1:]) // a line starts in the bulb
		default:
			addLine(r, c.kind, number, cells)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// usualNumber returns the number that a kind has where f-puzzles shows none, or 0.
func usualNumber(kind sudoku.RuleKind, size int) int {
	return map[sudoku.RuleKind]int{
		sudoku.WhiteDot: 1, sudoku.BlackDot: 2, sudoku.Modular: 3, sudoku.Whisper: (size + 1) / 2, sudoku.Lockout: size / 2,
	}[kind]
}

// addLine adds a rule along a line, which may cross itself.
func addLine(r *codec.Record, kind sudoku.RuleKind, number int, cells []sudoku.Cell) {
	if kind != sudoku.Modular && number == usualNumber(kind, r.Size()) {
		number = 0
	}
	switch {
	case kind == sudoku.Renban || kind == sudoku.Nabner:
		r.AddRule(kind, 0, codec.DistinctCells(cells)...)
	case kind == sudoku.Whisper || kind == sudoku.SlowThermometer && !codec.IsLoop(cells):
		for _, line := range codec.SimpleLines(cells) {
			r.AddRule(kind, number, line...)
		}
	case len(cells) > 2 || kind != sudoku.Between && kind != sudoku.Zipper: // shorter ones say nothing
		r.AddRule(kind, number, cells...)
	}
}

func addArrow(r *codec.Record, item *literal.Value, shaft []sudoku.Cell) error {
	bulb, err := item.Get("cells").Cells()
	switch len(bulb) {
	case 1:
		r.AddRule(sudoku.Arrow, 0, append(bulb, shaft...)...)
	case 2, 3:
		r.AddRule(sudoku.Arrow, len(bulb), append(bulb, shaft...)...)
	default:
		return cmp.Or(err, errOtherValue)
	}
	return nil
}
