package jsondata

import (
	"cmp"
	"slices"
	"strings"

	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/fault"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/literal"
	"example.com/sudoku/internal/message"
)

// A setting is what the objects around a value, which are another program's, say of its puzzles.
type setting struct {
	field    string         // the innermost that holds the value
	expected bool           // some field around it is named as puzzles are
	columns  *literal.Value // the names of the items of each row, if the value is a table's data

	title, author string
	size          int
	named         string // the names of whole-grid rules
	prose         string // rules in words
	unread        codec.Unread
	variant       string // a field around the value, whose name is a variant's
	refused       string // a field that holds rules
}

// fields goes through an object, or through a row of a table as if it were one.
type fields struct{ values, names literal.Cursor }

func (f *fields) next() (literal.Value, bool) {
	v, ok := f.values.Next()
	if name, isNamed := f.names.Next(); isNamed {
		v.Key = name.Text
	}
	return v, ok
}

// open starts on the fields that rank best, and accounts for the others. It returns false
// if none holds a puzzle.
func (s setting) open(d *codec.Decoder, all fields, columns *literal.Value) bool {
	rankOf := func(field literal.Value) int {
		if columns != nil && field.Key == "data" {
			return 0
		}
		return rank(field, s.expected, searchDepth)
	}
	best, count, isOne := noRank, 0, false
	each := all
	for field, ok := each.next(); ok; field, ok = each.next() {
		if r := rankOf(field); r < best {
			best, count = r, 1
			isOne = field.Is(literal.Quoted) || isGrid(&field)
		} else if r == best {
			count++
		}
	}
	if best == noRank {
		return false
	}
	inner := s
	inner.unread, inner.columns = slices.Clone(s.unread), columns
	inner.expected = s.expected || best < 2*int(unknown)
	each = all
	for field, ok := each.next(); ok; field, ok = each.next() {
		if rankOf(field) != best {
			inner.account(field, isOne && count == 1)
		}
	}
	isChosen := func(field literal.Value) bool { return rankOf(field) == best }
	d.Section = &items{fields: all, isChosen: isChosen, setting: inner, outer: d.Section}
	return true
}

// tableColumns returns the names of the columns, if an object is a table with a puzzle to a
// row, in the form that pandas calls split.
func tableColumns(v *literal.Value) *literal.Value {
	isForPuzzles := func(name literal.Value) bool {
		r, _ := roleOf(name.Text)
		return r < unknown
	}
	if columns := v.Get("columns"); columns.Any(isForPuzzles) && v.Get("data").At(0).Is(literal.Array) {
		return columns
	}
	return nil
}

// account obeys a field, or knows that it cannot change the solutions, or notes that it was
// not read. Beside several puzzles, a list of rules may have an item for each, so it is not obeyed.
func (s *setting) account(field literal.Value, besideOne bool) {
	r, _ := roleOf(field.Key)
	isText := field.Is(literal.Quoted)
	switch {
	case r == solution, saysNothing(field):
	case r == rules, r == variant:
		s.addRules(field, r, besideOne)
	case (r == details || r == note) && field.Is(literal.Object):
		for _, inner := range field.All() {
			if inner.HasItems() || !lex.IsNumber(inner.Key) { // which would be a row of a table's column
				s.account(inner, besideOne)
			}
		}
	case isText && isOneOf(field.Key, "title name"):
		s.title = field.Text
	case isText && isOneOf(field.Key, "author creator"):
		s.author = field.Text
	case r == note && hasWord(field.Key, "size"):
		s.size, _ = lex.Natural(field.Text)
	case r == note && (!field.HasItems() || isColumn(&field)):
	case r < unknown && len(field.Text) < lex.MinRun && lex.IsNumber(field.Text) && !field.HasItems(): // as of the clues
	default:
		s.unread.Add(field.Key)
	}
}

// isColumn reports whether a field is a list of numbers or strings under a name of one word,
// as a table's IDs are.
func isColumn(field *literal.Value) bool {
	_, rest := cutWord(field.Key)
	return rest == "" && !field.Any(func(v literal.Value) bool { return v.HasItems() })
}

// saysNothing reports whether all that a value holds is null, false, zero or a word for no rules.
// In a list, zero may be a cell.
func saysNothing(v literal.Value) bool {
	for _, item := range v.All() {
		if !saysNothing(item) || v.Is(literal.Array) && item.Text == "0" {
			return false
		}
	}
	return !v.IsSet() || v.HasItems() || isOneOf(v.Text, "0 false none classic standard normal")
}

// addRules obeys the names of whole-grid rules. Failing that, a sentence gets a warning, as
// does a type of puzzle that names no rule. Anything else is refused.
func (s *setting) addRules(field literal.Value, r role, besideOne bool) {
	const longest = 400
	text := field.Text
	if besideOne && field.Len() <= 16 && !field.Any(func(v literal.Value) bool { return !v.Is(literal.Quoted) }) {
		for _, item := range field.List() {
			text += " " + item.Text
		}
	}
	switch {
	case text != "" && len(s.named)+len(text) <= longest && new(codec.Record).AddNamedRules(text) == nil:
		s.named += " " + text
	case r == variant && !namesRule(field):
		s.unread.Add(field.Key)
	case r == rules && hasWord(field.Key, "rule rules ruleset") && strings.Count(field.Text, " ") > 3:
		s.prose = text[:min(len(text), longest)]
	default:
		s.refused = cmp.Or(s.refused, field.Key)
	}
}

func namesRule(v literal.Value) bool {
	for _, item := range v.All() {
		if namesRule(item) {
			return true
		}
	}
	r, _ := roleOf(v.Text)
	return r == rules || codec.NamesVariant(v.Text)
}

func errRules(field string) error {
	return message.New("the field %.40q may change the solutions, and cannot be read; a puzzle document can hold rules", field)
}

// emit gives a record what the setting says, and emits it.
func (s *setting) emit(d *codec.Decoder, r codec.Record) {
	r.Title, r.Author = cmp.Or(r.Title, s.title), cmp.Or(r.Author, s.author)
	switch {
	case s.refused != "":
		r.Err = errRules(s.refused)
	case r.Err != nil && s.field != "":
		r.Err = fault.InField(s.field, r.Err)
	case r.Err == nil && s.named != "":
		r.Err = r.AddNamedRules(s.named)
	}
	if r.Err == nil {
		r.WarnOfRuleText(s.prose)
		if s.variant != "" && d.IsNews(s.variant) {
			r.Warn(message.New("the name %.40q may stand for rules, which are not followed", s.variant))
		}
		for _, name := range s.unread {
			if d.IsNews(name) {
				r.Warn(message.New("the field %.40q is not read, here or below, so any rules in it are not followed", name))
			}
		}
	}
	d.Emit(r)
}
