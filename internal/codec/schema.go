package codec

import (
	"slices"
	"strings"

	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/literal"
	"example.com/sudoku/internal/message"
)

// A Schema lists the fields of an object that a reader of another program's format accounts
// for: it obeys them, or knows that they cannot change the solutions. Each key is names with
// spaces between, or * for any name. Its value is the schema of any objects in those fields, in
// lists or not.
type Schema map[string]Schema

// Reported is the schema of a field that its reader warns of or refuses as a whole.
var Reported = Schema{"**": nil}

// Lists reports whether the schema has a field by name.
func (s Schema) Lists(name string) bool {
	for names := range s {
		if lex.OneOf(name, names) {
			return true
		}
	}
	return false
}

func (s Schema) find(name string) (inner Schema, known bool) {
	for names, inner := range s {
		if lex.OneOf(name, names) {
			return inner, true
		}
	}
	inner, known = s["*"]
	return inner, known
}

// Unread is the names of things that a reader has passed over. Only the first few are kept.
type Unread []string

const mostUnread = 10

// Add adds a name, unless it is there.
func (u *Unread) Add(name string) {
	if len(*u) < mostUnread && !slices.Contains(*u, name) {
		*u = append(*u, name)
	}
}

// AddUnknown adds the path of each field of a value, at any depth, that is not in its schema.
// A field that is null or empty says nothing, but one that is false may turn a rule off.
func (u *Unread) AddUnknown(v *literal.Value, schema Schema, prefix string) {
	if v != nil {
		u.addUnknown(*v, schema, prefix)
	}
}

// addUnknown takes a copy, since a pointer would put each item of a long list on the heap.
func (u *Unread) addUnknown(v literal.Value, schema Schema, prefix string) {
	if _, reported := schema["**"]; reported {
		return
	}
	for _, item := range v.All() {
		if v.Is(literal.Array) {
			u.addUnknown(item, schema, prefix)
			continue
		}
		inner, known := schema.find(item.Key)
		name := item.Key[:min(len(item.Key), 200)] // more than is shown, and still cheap to join
		switch {
		case known && item.HasItems():
			u.addUnknown(item, inner, prefix+name+".")
		case !known && len(*u) < mostUnread && (item.IsSet() || item.IsFalse()):
			u.Add(prefix + name)
		}
	}
}

// WarnOfFields warns that the named fields were not read.
func (r *Record) WarnOfFields(names ...string) {
	for _, name := range names {
		r.Warn(message.New("the field %.40q was left out", name))
	}
}

// WarnOfLostGivens warns of the first cell that has text, but was not read as a given. It is for
// a format that has another way to write a blank.
func (r *Record) WarnOfLostGivens(cells []string) {
	for i, given := range r.Givens.Values() {
		if given == 0 && strings.TrimSpace(cells[i]) != "" {
			r.Warn(message.New("%v holds %.20q, which was read as a blank", r.Givens.Cell(i), cells[i]))
			return
		}
	}
}

// WarnOfUnknownFields warns of the fields of a document that are not in its schema.
func (r *Record) WarnOfUnknownFields(doc *literal.Value, schema Schema) {
	var unread Unread
	unread.AddUnknown(doc, schema, "")
	r.WarnOfFields(unread...)
}
