// Package tabular reads and writes tables that have a puzzle to a record: CSV and
// its kin, and Markdown. A sheet with a cell to a field is free text.
package tabular

import (
	"cmp"
	"slices"
	"strings"

	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/freetext"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/scan"
	"example.com/sudoku/internal/codec/source"
	"example.com/sudoku/internal/message"
)

const name = "csv"

// CSV is a table. A file with one column is lines, and one with a cell to a field is a grid.
var CSV = &codec.Codec{
	Name:        name,
	Guess:       start,
	Includes:    []string{freetext.LineFormat, freetext.GridFormat},
	Append:      appendRecord,
	Holds:       codec.AnySize,
	Head:        func(*codec.Record) string { return "puzzle,title,author\n" },
	Placeholder: "invalid,,\n",
}

func appendRecord(out []byte, r *codec.Record) ([]byte, error) {
	return append(AppendCSV(out, freetext.FormatLine(r.Givens), r.Title, r.Author), '\n'), nil
}

// A Table is the section that reads a table's records. It runs to the end of the input.
type Table struct {
	Header []string

	delimiter                    byte
	puzzle, title, author, rules int      // columns; all but the first may be -1
	unread                       []string // columns that may hold rules, until a record has warned of them
	err                          error    // of every record, if it is not clear where the puzzle is
}

// Advance reads a record. It passes over filler, comments and repeats of the header.
func (t *Table) Advance(d *codec.Decoder) bool {
	l := d.Peek(0)
	if l == nil {
		return false
	}
	if l.Cut {
		d.Emit(codec.Record{Line: l.Number, Err: d.SkipLongLine(), Header: t.Header, Fields: t.fit(nil)})
		return true
	}
	fields, lines := t.peekRecord(d, 0)
	d.Skip(lines)
	isComment := scan.IsRemark(l.Raw) && (t.puzzle == 0 || !slices.ContainsFunc(fields, scan.IsPuzzle))
	if !isFiller(l, fields) && !isComment && !slices.Equal(t.fit(fields), t.Header) {
		record := t.parse(d, fields, l.Number)
		size := cmp.Or(record.Size(), d.LineSize)
		d.Emit(record)
		d.LineSize = size
	}
	return true
}

// peekRecord returns the fields of the record that starts i lines ahead, and how many
// lines it takes. A quoted field may span lines, but not one that is a record itself.
func (t *Table) peekRecord(d *codec.Decoder, i int) ([]string, int) {
	text := d.Peek(i).Raw
	fields, open := splitFields(text, t.delimiter)
	for n := 1; open && n < 100 && len(text) < source.MaxLine; n++ {
		l := d.Peek(i + n)
		if l == nil || l.Cut || t.isRecord(l.Raw) {
			break
		}
		text += "\n" + l.Raw
		if !strings.Contains(l.Raw, `"`) {
			continue
		}
		if joined, stillOpen := splitFields(text, t.delimiter); !stillOpen {
			return joined, n + 1
		}
	}
	return fields, 1
}

// isRecord reports whether a line is a whole record, in a table whose header is known.
func (t *Table) isRecord(text string) bool {
	fields, open := splitFields(text, t.delimiter)
	return t.Header != nil && !open && strings.Count(text, `"`)%2 == 0 &&
		t.puzzle < len(fields) && scan.IsPuzzle(fields[t.puzzle])
}

// isFiller reports whether a line of a table is no record: it is empty, a comment
// with no delimiter, or a ruling. Outside Markdown, 81 dashes are a puzzle.
func isFiller(l *scan.Line, fields []string) bool {
	text := strings.TrimSpace(lex.Clean(l.Raw))
	return lex.Filled(fields) == 0 || text == "" || scan.IsRemark(text) && len(fields) == 1 ||
		scan.IsRuling(text) && (len(fields[0]) != 81 || text[0] == '|')
}

// parse reads the puzzle and the rules of a record.
func (t *Table) parse(d *codec.Decoder, fields []string, line int) codec.Record {
	r := freetext.ParseField(d, fieldAt(fields, t.puzzle), line)
	column := t.puzzle
	if r.Err == nil {
		column = t.rules
		r.Err = r.AddNamedRules(fieldAt(fields, column))
	}
	if r.Err != nil {
		r.Err = message.New("column %.30q: %v", t.Header[column], r.Err)
	}
	r.Err = cmp.Or(t.err, r.Err)
	for _, name := range t.unread {
		r.Warn(message.New("the column %.30q was not read, so any rules in it are not followed", name))
	}
	t.unread = nil
	t.describe(&r, fields)
	return r
}

// describe gives a record what the other columns say.
func (t *Table) describe(r *codec.Record, fields []string) {
	r.Title, r.Author = cmp.Or(fieldAt(fields, t.title), r.Title), fieldAt(fields, t.author)
	r.Header, r.Fields = t.Header, t.fit(fields)
	r.Format = name
}

// fit returns a field for each column. Any past the last are joined to it.
func (t *Table) fit(fields []string) []string {
	fitted := make([]string, len(t.Header))
	if n := copy(fitted, fields); lex.Filled(fields[n:]) > 0 {
		fitted[n-1] = strings.Join(fields[n-1:], string(t.delimiter))
	}
	return fitted
}
