// Package codec says what a format is, and runs a table of them. The table itself
// is in package format, and each family of formats has a package below this folder.
//
// Bytes become lines (source), and each line gets a role and cells (scan, lex). A
// [Decoder] hands the next line to the [Codec] that recognises it, whose parser
// takes the lines that it needs and emits a [Record] for each puzzle.
package codec

import (
	"example.com/sudoku/internal/codec/literal"
	"example.com/sudoku/internal/codec/scan"
)

// A Codec is a row of the table of formats. It sets only the fields that it needs,
// and does not change.
type Codec struct {
	// Name is the format's name in a flag. A codec with none cannot be asked for.
	Name string

	// A format with a signature is known by how its file starts, by how a line starts,
	// or by any test of one line, in that order. Read then takes as much input as it
	// needs. Without Read, Parse is given the content of that line alone. If the user
	// names the format, Parse is also tried on the lines that lack its signature.
	IsFile func(head string) bool
	Magic  []string
	IsLine func(*scan.Line) bool
	Parse  func(r *Record, content string) error
	Read   func(*Decoder)

	// ParseField reads a field of a table, or a string of JSON, that passes IsLine.
	ParseField func(*Decoder, *Record, *scan.Line) error

	// A format that is a JSON object is known by its fields, and is read wherever
	// JSON has a place for a puzzle.
	IsObject    func(*literal.Value) bool
	ParseObject func(*Record, *literal.Value) error

	// Guess is for a format that no one line gives away. It looks ahead from a line
	// that no codec has claimed, and either takes input or returns false.
	Guess func(*Decoder) bool

	// Ahead is like Guess, but is asked before any codec's claim. It is for text whose
	// first line would pass for another format's.
	Ahead func(*Decoder) bool

	// Layout and Includes matter when the user names the format. They say how to
	// parse free text, and which other formats' puzzles are then welcome too.
	Layout   Layout
	Includes []string

	// Append writes a sound puzzle that has no more than the format Holds.
	Append func(out []byte, r *Record) ([]byte, error)
	Holds  Feature

	// Flatten, if not nil, fits a record from a pencil-mark format to this one, and
	// returns warnings of what that loses.
	Flatten func(*Record) []error

	Head          func(first *Record) string // before all records
	Between, Tail string
	Placeholder   string // in place of a record that was refused
	OnePerFile    bool   // a second puzzle draws a warning
	NoSecond      error  // if not nil, a second puzzle is refused with it
}

// Readable reports whether the user may name the codec as the format of an input.
func (c *Codec) Readable() bool {
	return c.Name != "" && (c.Parse != nil || c.Read != nil || c.ParseObject != nil || c.Guess != nil || c.Layout != 0)
}

// Writable reports whether the format can be written.
func (c *Codec) Writable() bool { return c.Append != nil }

// A Layout says which parser reads free text. If it is zero, the text decides.
type Layout int

// The layouts.
const (
	PuzzlePerLine Layout = iota + 1
	PlacesPerLine        // a puzzle to a line, with a place for each candidate
	RowPerLine
	MarkedRows // a row to a line, whose candidates are a player's
)
