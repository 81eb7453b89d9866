package tabular

import (
	"bytes"
	"encoding/binary"
	"strings"

	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/source"
)

// These methods serve the fast path, which has a record only as the bytes of its line.

// IsPlain reports whether a record is no more than the givens in its puzzle's field.
func (t *Table) IsPlain() bool {
	return t.err == nil && t.delimiter != '|' && t.rules < 0 && t.unread == nil
}

// FindPuzzle returns where the puzzle's field starts. It returns -1 if the line may be
// a comment, if that field is not 81 bytes long, or if quotes may hide where it is.
func (t *Table) FindPuzzle(text []byte) int {
	if len(text) < 81 || text[0] == '#' || text[0] == '%' || text[0] == '/' {
		return -1
	}
	quoted := bytes.IndexByte(text, '"') >= 0
	found := -1
	for column, at := 0, 0; at <= len(text) && (quoted || column <= t.puzzle); column++ {
		field, _, _ := bytes.Cut(text[at:], []byte{t.delimiter})
		start, length := at, len(field)
		at += length + 1
		if quoted && bytes.IndexByte(field, '"') >= 0 {
			if length < 2 || field[0] != '"' || bytes.IndexByte(field[1:], '"') != length-2 {
				return -1
			}
			start, length = start+1, length-2
		}
		if column == t.puzzle && length == 81 {
			found = start
		}
	}
	return found
}

// Describe gives a record what the other columns of its line say.
func (t *Table) Describe(r *codec.Record, text []byte) {
	fields, _ := splitFields(source.Decode(text), t.delimiter)
	t.describe(r, fields)
}

// Title returns the title in a line, and is quick if the table has no such column.
func (t *Table) Title(text []byte) string {
	if t.title < 0 {
		return ""
	}
	var r codec.Record
	t.Describe(&r, text)
	return r.Title
}

// AppendFields appends a line's fields as [AppendCSV] would.
func (t *Table) AppendFields(out, text []byte) []byte {
	if t.delimiter == ',' && isSafeCSV(text, len(t.Header)) {
		return append(out, text...)
	}
	fields, _ := splitFields(source.Decode(text), t.delimiter)
	return AppendCSV(out, t.fit(fields)...)
}

// isSafeCSV reports whether a record has that many fields, and none needs quotes,
// an apostrophe or cleaning.
func isSafeCSV(text []byte, fields int) bool {
	if !isPrintableASCII(text) || bytes.IndexByte(text, '"') >= 0 || bytes.IndexByte(text, ';') >= 0 {
		return false
	}
	for more := true; more; fields-- {
		if len(text) > 0 && text[0] != '.' && !lex.IsDigit(text[0]) && strings.IndexByte(" =+-@", text[0]) >= 0 {
			return false
		}
		_, text, more = bytes.Cut(text, []byte{','})
	}
	return fields == 0
}

// isPrintableASCII tests eight bytes at a time. Subtracting a space sets the top bit
// of a control character, and adding 1 that of DEL.
func isPrintableASCII(text []byte) bool {
	const each = 0x0101010101010101 // times a byte, it repeats that in a word
	var all uint64
	for ; len(text) >= 8; text = text[8:] {
		word := binary.LittleEndian.Uint64(text)
		all |= word | (word - ' '*each) | (word + each)
	}
	for _, b := range text {
		all |= uint64(b | (b - ' ') | (b + 1))
	}
	return all&(0x80*each) == 0
}
