package format

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// An fRule is the field of f-puzzles for a kind of rule, and how it lists cells.
type fRule struct {
	name   string
	kind   sudoku.RuleKind
	layout string // "cell", "cells" or "lines"; "" for a switch
}

var fRules = []fRule{
	{"diagonal-", sudoku.MainDiagonal, ""},
	{"diagonal+", sudoku.AntiDiagonal, ""},
	{"disjointgroups", sudoku.Disjoint, ""},
	{"antiknight", sudoku.AntiKnight, ""},
	{"antiking", sudoku.AntiKing, ""},
	{"nonconsecutive", sudoku.NonConsecutive, ""},
	{"even", sudoku.Even, "cell"},
	{"odd", sudoku.Odd, "cell"},
	{"extraregion", sudoku.ExtraRegion, "cells"},
	{"killercage", sudoku.Cage, "cells"},
	{"littlekillersum", sudoku.LittleKiller, "cells"},
	{"difference", sudoku.WhiteDot, "cells"},
	{"ratio", sudoku.BlackDot, "cells"},
	{"xv", sudoku.XV, "cells"},
	{"arrow", sudoku.Arrow, "lines"},
	{"thermometer", sudoku.Thermometer, "lines"},
	{"whispers", sudoku.Whisper, "lines"},
	{"renban", sudoku.Renban, "lines"},
	{"palindrome", sudoku.Palindrome, "lines"},
}

// fNegatives are the rules that the field "negative" lists.
var fNegatives = []fRule{{"difference", sudoku.AllWhiteDots, ""}, {"ratio", sudoku.AllBlackDots, ""}, {"xv", sudoku.AllXV, ""}}

func fRuleNamed(rules []fRule, name string) *fRule {
	if i := slices.IndexFunc(rules, func(f fRule) bool { return f.name == name }); i >= 0 {
		return &rules[i]
	}
	return nil
}

// errOtherValue is for a rule that we have, but not with that number.
var errOtherValue = errors.New("other value")

func (r *Record) setFPuzzles(doc *value) error {
	r.Title, r.Author = doc.get("title").string(), doc.get("author").string()
	drawings, err := r.setFGrid(doc.get("grid"))
	if err != nil {
		return inField("grid", err)
	}
	if size, err := doc.get("size").number(); err == nil && size != r.Givens.Size() {
		return inField("grid", message.New("found %d rows; expected %d", r.Givens.Size(), size))
	}
	var unsupported []string
	for i := range doc.items {
		field := &doc.items[i]
		rule := fRuleNamed(fRules, field.key)
		switch {
		case !field.isSet(), oneOf(field.key, "size grid title author solution highlightConflicts disabledlogic truecandidatesoptions successMessage"):
		case field.key == "ruleset":
			r.warnOfRuleText(field.text)
		case oneOf(field.key, "line text circle rectangle cage fogofwar foglight"):
			if slices.ContainsFunc(field.items, func(v value) bool { return !v.get("fromConstraint", "isNewConstraint").isSet() }) {
				drawings = append(drawings, field.key)
			}
		case field.key == "negative" && field.shape == array:
			for _, name := range field.items {
				if rule := fRuleNamed(fNegatives, name.text); rule != nil {
					r.addRule(rule.kind, 0)
				} else {
					unsupported = append(unsupported, "negative "+name.text)
				}
			}
		case rule == nil:
			unsupported = append(unsupported, field.key)
		default:
			if err := r.addFRules(rule, field); errors.Is(err, errOtherValue) {
				unsupported = append(unsupported, field.key+" with another value")
			} else if err != nil {
				return inField(field.key, err)
			}
		}
	}
	r.mergeFRules()
	r.warnOfDrawings(drawings)
	return unsupportedRules(unsupported)
}

func ruleIndex(rules []sudoku.Rule, kinds ...sudoku.RuleKind) int {
	return slices.IndexFunc(rules, func(rule sudoku.Rule) bool { return slices.Contains(kinds, rule.Kind) })
}

func hasDots(rules []sudoku.Rule) bool {
	return ruleIndex(rules, sudoku.WhiteDot, sudoku.BlackDot) >= 0
}

// mergeFRules names the rules whose meaning depends on others.
func (r *Record) mergeFRules() {
	if i := ruleIndex(r.Rules, sudoku.NonConsecutive); i >= 0 && hasDots(r.Rules) {
		r.Rules[i].Kind = sudoku.AllWhiteDots
	}
	if main, anti := ruleIndex(r.Rules, sudoku.MainDiagonal), ruleIndex(r.Rules, sudoku.AntiDiagonal); main >= 0 && anti >= 0 {
		r.Rules[main].Kind = sudoku.Diagonal
		r.Rules = slices.Delete(r.Rules, anti, anti+1)
	}
}

func (r *Record) setFGrid(grid *value) (drawings []string, err error) {
	cells, err := cellValues(grid)
	if err != nil {
		return nil, err
	}
	size := side(len(cells))
	givens, entries := make([]int, len(cells)), make([]int, len(cells))
	marks, areas := make([]sudoku.Digits, len(cells)), boxNumbers(usualBox(size))
	r.Candidates = make([]sudoku.Digits, len(cells))
	for i := range cells {
		cell := &cells[i]
		var errs [5]error
		if v := cell.get("value"); v.isSet() && cell.get("given").isSet() {
			givens[i], errs[0] = v.number()
		} else if v.isSet() {
			entries[i], errs[0] = v.number()
		}
		if v := cell.get("region"); v != nil && v.isNull() {
			return nil, message.New("%v is in no region", cellAt(i, size))
		} else if v != nil {
			areas[i], errs[1] = v.number()
			areas[i]++
		}
		var corner sudoku.Digits
		r.Candidates[i], errs[2] = digitsIn(cell.get("givenPencilMarks"), size)
		marks[i], errs[3] = digitsIn(cell.get("centerPencilMarks"), size)
		corner, errs[4] = digitsIn(cell.get("cornerPencilMarks"), size)
		if err := cmp.Or(errs[:]...); err != nil {
			return nil, message.New("%v: %v", cellAt(i, size), err)
		}
		r.Candidates[i], marks[i] = cmp.Or(r.Candidates[i], allDigits(size)), marks[i]|corner
		if cell.get("c").isSet() || cell.get("cArray").isSet() {
			drawings = []string{"colours"}
		}
	}
	if r.Givens, err = sudoku.NewGrid(givens); err != nil {
		return nil, err
	}
	return drawings, cmp.Or(r.setAreas(areas), r.setPosition(entries, marks))
}

func (r *Record) addFRules(f *fRule, field *value) error {
	if f.layout == "" {
		r.addRule(f.kind, 0)
		return nil
	}
	if field.shape != array {
		return field.mismatch(message.New("a list"))
	}
	for i := range field.items {
		item := &field.items[i]
		var err error
		switch f.layout {
		case "cell":
			var cell sudoku.Cell
			cell, err = parseCell(item.get("cell").string())
			r.addRule(f.kind, 0, cell)
		case "cells":
			err = r.addFCells(f, item)
		default:
			err = r.addFLines(f.kind, item)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *Record) addFCells(f *fRule, item *value) error {
	cells, err := cellsIn(item.get("cells"))
	if err != nil {
		return err
	}
	label := strings.ToUpper(strings.TrimSpace(item.get("value").string()))
	kind := f.kind
	number, _ := natural(label)
	switch kind {
	case sudoku.WhiteDot, sudoku.BlackDot:
		if label != "" && (kind == sudoku.WhiteDot && number != 1 || kind == sudoku.BlackDot && number != 2) {
			return errOtherValue
		}
		number = 0
	case sudoku.XV:
		number = map[string]int{"V": 5, "X": 10}[label]
	case sudoku.ExtraRegion:
		if number = 0; len(cells) < r.Givens.Size() {
			kind = sudoku.Cage
		}
	}
	needsNumber := kind == sudoku.XV || kind == sudoku.LittleKiller
	if number == 0 && (needsNumber || f.kind == sudoku.Cage && label != "") {
		r.warn(message.New("the clue %.20q of a %s was not read", label, f.name))
	}
	if number != 0 || !needsNumber {
		r.addRule(kind, number, cells...)
	}
	return nil
}

func (r *Record) addFLines(kind sudoku.RuleKind, item *value) error {
	if v := item.get("value"); v.isSet() {
		if n, _ := v.number(); kind != sudoku.Whisper || n != (r.Givens.Size()+1)/2 {
			return errOtherValue
		}
	}
	lines := item.get("lines").list()
	var whole []sudoku.Cell
	for i := range lines {
		cells, err := cellsIn(&lines[i])
		switch {
		case err != nil:
			return err
		case kind == sudoku.Renban: // its branches are one set
			whole = append(whole, cells...)
		case len(cells) < 2:
		case kind == sudoku.Arrow:
			bulb, err := cellsIn(item.get("cells"))
			if err != nil {
				return err
			}
			if len(bulb) == 0 || len(bulb) > 3 {
				return errOtherValue
			}
			number := len(bulb)
			if number == 1 {
				number = 0
			}
			r.addRule(kind, number, append(bulb, cells[1:]...)...) // a line starts in the bulb
		case kind == sudoku.Whisper && len(distinct(cells)) < len(cells): // a loop
			for i := range cells[1:] {
				r.addRule(kind, 0, cells[i], cells[i+1])
			}
		default:
			r.addRule(kind, 0, cells...)
		}
	}
	if len(whole) > 0 {
		r.addRule(kind, 0, distinct(whole)...)
	}
	return nil
}

func distinct(cells []sudoku.Cell) (unique []sudoku.Cell) {
	seen := map[sudoku.Cell]bool{}
	for _, cell := range cells {
		if !seen[cell] {
			seen[cell], unique = true, append(unique, cell)
		}
	}
	return unique
}
