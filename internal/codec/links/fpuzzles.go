package links

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/fault"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/literal"
	"example.com/sudoku/internal/message"
)

const fpuzzlesName = "fpuzzles"

// FPuzzles is the JSON of f-puzzles.com. It is written as a link, and read from one too.
var FPuzzles = &codec.Codec{
	Name:     fpuzzlesName,
	IsObject: isFPuzzles,
	ParseObject: func(r *codec.Record, doc *literal.Value) error {
		if !isFPuzzles(doc) { // other programs have a "grid" too, whose cells would all be taken for blanks
			return fault.MissingField("size")
		}
		return parseFPuzzles(r, doc)
	},
	Includes: []string{linkName},
	Append:   appendFPuzzles,
	Holds:    codec.Everything,
}

func isFPuzzles(doc *literal.Value) bool { return doc.Get("grid") != nil && doc.Get("size") != nil }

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
}

// The fields that are neither constraints nor rules in words.
const (
	otherFields = "size grid title author solution" +
		" highlightConflicts disabledlogic truecandidatesoptions successMessage"
	drawnFields = "line text circle rectangle cage fogofwar foglight"
)

// errOtherValue is for a rule that we have, but not with that number.
var errOtherValue = errors.New("other value")

// parseFPuzzles obeys each field, knows that it cannot matter, or says that it was not read.
func parseFPuzzles(r *codec.Record, doc *literal.Value) error {
	r.Title, r.Author = doc.Get("title").String(), doc.Get("author").String()
	drawings, err := parseFGrid(r, doc.Get("grid"))
	if size, noSize := doc.Get("size").Number(); err == nil && noSize == nil && size != r.Size() {
		err = fault.Rows(r.Size(), size)
	}
	if err != nil {
		return fault.InField("grid", err)
	}
	var unsupported []string
	for _, field := range doc.Items {
		switch name := field.Key; {
		case !field.IsSet(), lex.OneOf(name, otherFields):
		case name == "ruleset":
			r.WarnOfRuleText(field.Text)
		case lex.OneOf(name, drawnFields):
			if slices.ContainsFunc(field.Items, isOwnDrawing) {
				drawings = append(drawings, name)
			}
		case name == "negative" && field.Is(literal.Array):
			for _, item := range field.Items {
				if c := findConstraint(item.Text, true); c != nil {
					r.AddRule(c.kind, 0)
				} else {
					unsupported = append(unsupported, "negative "+item.Text)
				}
			}
		case findConstraint(name, false) == nil:
			unsupported = append(unsupported, name)
		default:
			err := findConstraint(name, false).parse(r, &field)
			if errors.Is(err, errOtherValue) {
				unsupported = append(unsupported, name+" with another value")
			} else if err != nil {
				return fault.InField(name, err)
			}
		}
	}
	mergeRules(r)
	r.WarnOfDrawings(drawings...)
	return unsupportedRules(unsupported...)
}

// isOwnDrawing reports whether a drawing is more than the picture of a constraint.
func isOwnDrawing(v literal.Value) bool { return !v.Get("fromConstraint", "isNewConstraint").IsSet() }

func findConstraint(name string, isNegative bool) *constraint {
	for i, c := range constraints {
		if c.name == name && isNegative == (c.form == negative) {
			return &constraints[i]
		}
	}
	return nil
}

func hasDots(r *codec.Record) bool { return r.FindRule(sudoku.WhiteDot, sudoku.BlackDot) >= 0 }

// mergeRules renames the rules whose meaning depends on others.
func mergeRules(r *codec.Record) {
	if i := r.FindRule(sudoku.NonConsecutive); i >= 0 && hasDots(r) {
		r.Rules[i].Kind = sudoku.AllWhiteDots
	}
	if main, anti := r.FindRule(sudoku.MainDiagonal), r.FindRule(sudoku.AntiDiagonal); main >= 0 && anti >= 0 {
		r.Rules[main].Kind = sudoku.Diagonal
		r.Rules = slices.Delete(r.Rules, anti, anti+1)
	}
}

// parseFGrid reads the rows of cells, and names any drawings in them.
func parseFGrid(r *codec.Record, grid *literal.Value) (drawings []string, err error) {
	cells, err := grid.Square()
	if err != nil {
		return nil, err
	}
	size := lex.Side(len(cells))
	givens, entries := make([]int, len(cells)), make([]int, len(cells))
	marks, areas := make([]sudoku.Digits, len(cells)), codec.BoxNumbers(codec.UsualBox(size))
	r.Candidates = make([]sudoku.Digits, len(cells))
	for i, cell := range cells {
		var valueErr, regionErr error
		if v := cell.Get("value"); v.IsSet() && cell.Get("given").IsSet() {
			givens[i], valueErr = v.Number()
		} else if v.IsSet() {
			entries[i], valueErr = v.Number()
		}
		if v := cell.Get("region"); v != nil {
			if v.IsNull() {
				return nil, inNoRegion(codec.CellAt(i, size))
			}
			areas[i], regionErr = v.Number()
			areas[i]++
		}
		allowed, allowedErr := cell.Get("givenPencilMarks").Digits(size)
		centre, centreErr := cell.Get("centerPencilMarks").Digits(size)
		corner, cornerErr := cell.Get("cornerPencilMarks").Digits(size)
		if err := cmp.Or(valueErr, regionErr, allowedErr, centreErr, cornerErr); err != nil {
			return nil, message.New("%v: %v", codec.CellAt(i, size), err)
		}
		r.Candidates[i], marks[i] = cmp.Or(allowed, codec.UpTo(size)), centre|corner
		if cell.Get("c").IsSet() || cell.Get("cArray").IsSet() {
			drawings = []string{"colours"}
		}
	}
	r.Givens, err = sudoku.NewGrid(givens)
	if err != nil {
		return nil, err
	}
	return drawings, cmp.Or(r.SetAreas(areas), r.SetPosition(entries, marks))
}

// parse adds the rules of the constraint's field.
func (c *constraint) parse(r *codec.Record, field *literal.Value) (err error) {
	if c.form == flag {
		r.AddRule(c.kind, 0)
		return nil
	}
	for _, item := range field.List() {
		switch c.form {
		case oneCell:
			var cell sudoku.Cell
			cell, err = literal.ParseCell(item.Get("cell").String())
			r.AddRule(c.kind, 0, cell)
		case cellGroup:
			err = c.parseCells(r, &item)
		default:
			err = c.parseLines(r, &item)
		}
		if err != nil {
			return err
		}
	}
	return field.Expect(literal.Array)
}

// parseCells reads cells and their clue. A clue that is no number draws a warning, and
// drops a rule that needs one.
func (c *constraint) parseCells(r *codec.Record, item *literal.Value) error {
	cells, err := item.Get("cells").Cells()
	if err != nil {
		return err
	}
	kind, clue := c.kind, strings.ToUpper(strings.TrimSpace(item.Get("value").String()))
	number, _ := lex.Natural(clue)
	switch kind {
	case sudoku.WhiteDot, sudoku.BlackDot:
		if clue != "" && (kind == sudoku.WhiteDot && number != 1 || kind == sudoku.BlackDot && number != 2) {
			return errOtherValue
		}
		number = 0
	case sudoku.XV:
		number = map[string]int{"V": 5, "X": 10}[clue]
	case sudoku.ExtraRegion:
		number = 0
		if len(cells) < r.Size() {
			kind = sudoku.Cage
		}
	}
	needsNumber := kind == sudoku.XV || kind == sudoku.LittleKiller
	if number == 0 && (needsNumber || c.kind == sudoku.Cage && clue != "") {
		r.Warn(message.New("the clue %.20q of a %s was not read", clue, c.name))
	}
	if number != 0 || !needsNumber {
		r.AddRule(kind, number, cells...)
	}
	return nil
}

// parseLines reads a line and its branches. Each is a rule, but those of a renban are one.
func (c *constraint) parseLines(r *codec.Record, item *literal.Value) error {
	if v := item.Get("value"); v.IsSet() {
		if gap, _ := v.Number(); c.kind != sudoku.Whisper || gap != (r.Size()+1)/2 {
			return errOtherValue
		}
	}
	var renban []sudoku.Cell
	for _, branch := range item.Get("lines").List() {
		cells, err := branch.Cells()
		switch {
		case err != nil:
		case c.kind == sudoku.Renban:
			renban = append(renban, cells...)
		case len(cells) < 2:
		case c.kind == sudoku.Arrow:
			err = addArrow(r, item, cells[1:]) // a line starts in the bulb
		case c.kind == sudoku.Whisper && len(distinct(cells)) < len(cells): // a loop
			for i := range cells[1:] {
				r.AddRule(c.kind, 0, cells[i], cells[i+1])
			}
		default:
			r.AddRule(c.kind, 0, cells...)
		}
		if err != nil {
			return err
		}
	}
	if len(renban) > 0 {
		r.AddRule(c.kind, 0, distinct(renban)...)
	}
	return nil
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

func distinct(cells []sudoku.Cell) []sudoku.Cell {
	seen := map[sudoku.Cell]bool{}
	return slices.DeleteFunc(slices.Clone(cells), func(cell sudoku.Cell) bool {
		repeated := seen[cell]
		seen[cell] = true
		return repeated
	})
}
