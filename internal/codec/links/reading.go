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

// A reading is a record that is being read from a site's JSON, with what it has had to leave out.
type reading struct {
	*codec.Record
	notes       []note
	unsupported codec.Unread // rules, for which it will be refused
	drawings    codec.Unread
	unread      codec.Unread // fields
}

// finish reports what was left out.
func (p *reading) finish(doc *literal.Value, schema codec.Schema) error {
	p.unread.AddUnknown(doc, schema, "")
	p.WarnOfFields(p.unread...)
	if len(p.unsupported) == 0 {
		p.WarnOfDrawings(p.drawings...) // which may otherwise only be pictures of those rules
		return nil
	}
	quoted := make([]error, len(p.unsupported))
	for i, name := range p.unsupported {
		quoted[i] = message.New("%.40q", name)
	}
	return message.New("it uses rules that are not supported: %v", message.List(quoted))
}

// mergeRules renames the rules whose meaning depends on others, and drops the second of a rule
// that a document states in two ways.
func mergeRules(r *codec.Record) {
	type statement struct {
		kind sudoku.RuleKind
		cell sudoku.Cell
	}
	seen, withDots := map[statement]bool{}, hasDots(r)
	var merged []sudoku.Rule
	for _, rule := range r.Rules {
		if rule.Kind == sudoku.NonConsecutive && withDots {
			rule.Kind = sudoku.AllWhiteDots
		}
		s := statement{kind: rule.Kind}
		if len(rule.Cells) == 1 {
			s.cell = rule.Cells[0]
		}
		if len(rule.Cells) > 1 || rule.Number != 0 || rule.Groups != nil {
			merged = append(merged, rule)
		} else if !seen[s] {
			merged, seen[s] = append(merged, rule), true
		}
	}
	r.Rules = merged
	r.JoinDiagonals()
}

func hasDots(r *codec.Record) bool { return r.FindRule(sudoku.WhiteDot, sudoku.BlackDot) >= 0 }

// hasOtherRatios reports whether all black dots are shown, and some have another ratio than 2.
// To f-puzzles that forbids each such ratio, and to us only doubles.
func hasOtherRatios(r *codec.Record) bool {
	isOther := func(rule sudoku.Rule) bool { return rule.Kind == sudoku.BlackDot && rule.Number > 2 }
	return r.FindRule(sudoku.AllBlackDots) >= 0 && slices.ContainsFunc(r.Rules, isOther)
}

// warnOfClue warns of a clue that is no number, unless there are many warnings already.
func warnOfClue(r *codec.Record, clue, rule string) {
	if len(r.Warnings) < 10 {
		r.Warn(message.New("the clue %.20q of a %s was not read", clue, rule))
	}
}

// givenZero refuses a given 0, which SudokuPad shows as a digit.
func givenZero(cell sudoku.Cell) error {
	return message.New("%v has the given 0; expected digits from 1", cell)
}

// isOn reports whether JavaScript would take a value for true, and it is not empty.
func isOn(v *literal.Value) bool { return v.IsSet() && (v.Text != "0" || v.Is(literal.Quoted)) }

// textOf returns a string, or the strings of a list.
func textOf(v *literal.Value) string {
	if !v.HasItems() {
		return v.String()
	}
	var text strings.Builder
	for i, item := range v.All() {
		if i > 0 {
			text.WriteByte(' ')
		}
		text.WriteString(textOf(&item))
	}
	return text.String()
}

// cellObjects returns the cells of a grid, each of which must be an object or nothing.
func cellObjects(grid *literal.Value) ([]literal.Value, error) {
	cells, err := grid.Square()
	for i := range cells {
		if err := cells[i].Expect(literal.Object); err != nil && !cells[i].IsNull() {
			return nil, message.New("%v: %v", codec.CellAt(i, lex.Side(len(cells))), err)
		}
	}
	return cells, err
}

func inNoRegion(cell sudoku.Cell) error { return message.New("%v is in no region", cell) }

// A note is an item of SudokuPad's metadata, which a link of f-puzzles may carry too.
type note struct{ name, text string }

var notesSchema = codec.Schema{
	"title t author rules antiknight antiking nonconsecutive norowcol bgimage": nil,

	"solution source msgcorrect msgincorrect msgvalid msginvalid msgunknown": nil,
	"customstyle foganim bgimageopacity bgimagetarget":                       nil,
}

func (p *reading) addMetadata(metadata *literal.Value) {
	if metadata.Is(literal.Object) {
		for _, field := range metadata.All() {
			if isOn(&field) {
				p.notes = append(p.notes, note{field.Key, textOf(&field)})
			}
		}
	} else if metadata.IsSet() {
		p.unread.Add("metadata")
	}
}

// addNote takes a cage's label as a note, and reports whether it is of the form "name: text".
func (p *reading) addNote(label string) bool {
	name, text, isNote := strings.Cut(label, ":")
	if isNote && !notesSchema.Lists(name) {
		p.unread.Add(name)
	}
	if isNote {
		p.notes = append(p.notes, note{name, strings.TrimSpace(text)})
	}
	return isNote
}

// parseNotes obeys the notes, and returns the rules in words.
func (p *reading) parseNotes() string {
	var rules []string
	for _, n := range p.notes {
		if n.text == "" || n.text == "false" {
			continue
		}
		switch n.name {
		case "title", "t":
			p.Title = cmp.Or(p.Title, n.text)
		case "author":
			p.Author = cmp.Or(p.Author, n.text)
		case "rules":
			rules = append(rules, n.text)
		case "antiknight", "antiking", "nonconsecutive":
			p.AddRule(findConstraint(n.name, false).kind, 0)
		case "norowcol":
			p.unsupported.Add(n.name)
		case "bgimage":
			p.drawings.Add(n.name)
		}
	}
	text := strings.Join(rules, " ")
	p.WarnOfRuleText(text)
	return text
}

// Fog only hides clues for a while, so it cannot change the solutions.

func isFogLight(label string) bool { return label == "FOW" || strings.EqualFold(label, "foglight") }

var triggerSchema = codec.Schema{"trigger effect": {"type cell cells ce": nil}}

// checkTriggers notes any effect of a digit but the lifting of fog.
func (p *reading) checkTriggers(triggers *literal.Value) {
	isOther := func(item literal.Value) bool { return item.Get("effect").Get("type").String() != "foglight" }
	if !triggers.Is(literal.Array) || triggers.Any(isOther) {
		p.unread.Add(triggers.Key)
	}
}
