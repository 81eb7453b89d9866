package jsondata

import (
	"strings"

	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/literal"
	"example.com/sudoku/internal/codec/scan"
	"example.com/sudoku/internal/codec/source"
	"example.com/sudoku/internal/message"
)

// A framer finds where a value ends, by counting brackets outside strings.
type framer struct {
	first    *scan.Line // which the value starts
	inList   bool       // the value is an item of a list of puzzles
	indented bool       // some later line of it was

	depth   int
	quote   byte // that opened the string which it is in, or 0
	escaped bool
}

// frame takes the text of the value that starts the next line. So that a damaged value
// does not swallow the records below, it also ends
//   - where the next record plainly starts,
//   - with its first line, if that ends inside a string, which cannot span lines.
func frame(d *codec.Decoder) (string, error) {
	f := framer{first: d.Peek(0), inList: d.Section != nil}
	var text strings.Builder
	var err error
	length := 0
	for l := f.first; l != nil && !f.startsRecord(l); l = d.Peek(0) {
		d.Skip(1)
		end, done := f.scan(l.Raw)
		if done && l == f.first { // which needs no copy
			return strings.TrimSpace(l.Raw[:end]), f.finish(d, l, l.Raw[end:])
		}
		if done && !f.inList && lostItsBracket(l.Raw[:end], l.Raw[end:]) {
			f.depth = 1 // which keeps the rows below with it
			end, done = len(l.Raw), false
		}
		length += end + 1
		d.LimitSkipping(length)
		if length <= source.MaxDocument {
			text.Grow(end + 1) // which doubles the room, where writing would add only a quarter
			text.WriteString(l.Raw[:end])
		}
		if done {
			err = f.finish(d, l, l.Raw[end:])
			break
		}
		if !l.Cut && (f.depth == 0 || f.quote != 0 && l == f.first) {
			break
		}
		if !l.Cut && length <= source.MaxDocument {
			text.WriteByte('\n')
			f.quote, f.escaped = 0, false
		}
		f.indented = f.indented || l != f.first && lex.HasPrefix(l.Raw, " ", "\t")
		if l != f.first {
			d.Recycle(l)
		}
	}
	if length > source.MaxDocument {
		err = source.ErrLargeDocument
	}
	return strings.TrimSpace(text.String()), err
}

// finish deals with the rest of the value's last line. Code or a comment is dropped,
// but not what looks like more of the value's fields.
func (f *framer) finish(d *codec.Decoder, l *scan.Line, rest string) error {
	if f.inList {
		d.PutBack(l, rest)
		return nil
	}
	kept := keepNextValue(d, l, rest)
	hasField := strings.Contains(rest, `":`) && !literal.StartsComment(strings.TrimSpace(rest))
	if hasField && !kept && f.first.Raw[0] == '{' {
		return message.New("a field follows the closing brace")
	}
	return nil
}

// scan returns how much of a line belongs to the value, and whether that is all.
func (f *framer) scan(text string) (int, bool) {
	for i := range len(text) {
		switch c := text[i]; {
		case f.escaped:
			f.escaped = false
		case f.quote != 0:
			f.escaped = c == '\\'
			if c == f.quote {
				f.quote = 0
			}
		case c == '"' || c == '\'':
			f.quote = c
		case c == '[' || c == '{' || c == '(':
			f.depth++
		case f.depth == 0 && i > 0 && (c == ',' || c == ']'): // the end of an item of a list
			return i, true
		case c == ']' || c == '}' || c == ')':
			f.depth--
			if f.depth <= 0 {
				return i + 1, true
			}
		case literal.StartsComment(text[i:]):
			return len(text), false
		}
	}
	return len(text), false
}

// lostItsBracket reports whether what closed a value is rather a row of it that was
// never opened: it has a row's commas, no other bracket, and a comma after it.
func lostItsBracket(text, rest string) bool {
	return strings.TrimSpace(rest) == "," && strings.Count(text, ",") >= 3 &&
		!strings.ContainsAny(text[:len(text)-1], lex.Brackets)
}

// startsRecord reports whether a later line cannot be part of the value. It cannot if
//   - both it and the value start as puzzle documents,
//   - outside a list, it opens with the value's bracket at the margin, and either the
//     value's lines were indented or both open with "[[", or
//   - it starts with a link or a 9×9 line.
func (f *framer) startsRecord(l *scan.Line) bool {
	first, text := f.first.Raw, strings.TrimLeft(l.Raw, " \t")
	switch {
	case l.Number == f.first.Number || text == "":
		return false
	case text[0] == '{' && first[0] == '{' && strings.Contains(text[:min(len(text), 1<<14)], `"givens"`):
		return true
	case l.Raw[0] == first[0] && !f.inList:
		return f.indented || strings.HasPrefix(l.Raw, "[[") && strings.HasPrefix(first, "[[")
	}
	return lex.HasPrefix(l.Raw, "http://", "https://") || len(l.Raw) >= 81 && lex.Only(l.Raw[:81], lex.Digits+".")
}
