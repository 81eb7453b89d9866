package programs

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/fault"
	"example.com/sudoku/internal/codec/freetext"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/scan"
	"example.com/sudoku/internal/codec/source"
	"example.com/sudoku/internal/message"
)

const openSudokuName = "opensudoku"

// OpenSudoku is the XML of the Android app: a collection, or an export of games in progress.
var OpenSudoku = &codec.Codec{
	Name:   openSudokuName,
	Magic:  []string{"<?xml", "<opensudoku"},
	Read:   startCollection,
	Append: appendGame,
	Head:   collectionHead,
	Tail:   "</opensudoku>\n",
}

// A collection is the section that reads an OpenSudoku file, a token at a time.
type collection struct {
	in      byteReader
	decoder *xml.Decoder

	root          string // once it has started
	damaged       bool   // since the last good tag
	element       string // the innermost
	title, author string

	game   *codec.Record // the last one, held back until all that may bear on it has been seen
	inGame bool
	unread codec.Unread // outside the games, and so perhaps about all that follow
	own    codec.Unread // in the last game, or after it
}

// elements has the attributes of each element. They are read, or do not bear on the answer.
var elements = map[string]string{
	"opensudoku":  "version",
	"opensudoku2": "version",
	"folder":      "name created",
	"game": "data cells_data created state time last_played note user_note command_stack mistake_counter" +
		" hint_usage rating_level rating_value original_values suid solution folder_id",
	"name": "", "author": "", "description": "", "comment": "", "created": "", "source": "", "sourceURL": "",
	"level": "",
}

// A byteReader gives a decoder lines a byte at a time, so that nothing is read ahead.
type byteReader struct {
	io.Reader // nil: encoding/xml asks for one, but calls only ReadByte

	lines  *scan.Scanner
	line   *scan.Line
	at     int // in the line, whose end counts as one more byte
	budget int // bytes left for this token
}

// ReadByte returns the next byte, or [source.ErrLargeDocument] once the budget is spent.
func (b *byteReader) ReadByte() (byte, error) {
	b.budget--
	if b.budget < 0 {
		return 0, source.ErrLargeDocument
	}
	for b.at >= len(b.line.Raw) {
		if b.at == len(b.line.Raw) && !b.line.Cut {
			b.at++
			return '\n', nil
		}
		next := b.lines.Next()
		if next == nil {
			return 0, io.EOF
		}
		b.line, b.at = next, 0
	}
	b.at++
	return b.line.Raw[b.at-1], nil
}

// rest returns what is left of the line, after going back so many bytes.
func (b *byteReader) rest(back int) string {
	return b.line.Raw[min(max(b.at-back, 0), len(b.line.Raw)):]
}

func startCollection(d *codec.Decoder) {
	c := &collection{in: byteReader{lines: &d.Scanner, line: d.Next()}}
	c.restart()
	d.Section = c
}

func (c *collection) restart() {
	c.decoder = xml.NewDecoder(&c.in)
	c.decoder.Strict = false
	c.decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is decoded already
}

// Advance reads a token. Raw tokens keep no stack, so nesting costs nothing.
func (c *collection) Advance(d *codec.Decoder) bool {
	c.in.budget = source.MaxDocument
	line := c.in.line.Number
	token, err := c.decoder.RawToken()
	switch t := token.(type) {
	case nil:
		c.flush(d)
		c.recover(d, line, err)
	case xml.StartElement:
		c.start(d, t, line)
	case xml.CharData:
		c.text(strings.TrimSpace(string(t)))
	case xml.EndElement:
		c.element = ""
		c.inGame = c.inGame && t.Name.Local != "game"
		if isRoot(t.Name.Local) {
			c.flush(d)
			d.Section = nil
			d.PutBack(c.in.line, c.in.rest(0))
		}
	}
	return true
}

func isRoot(element string) bool { return element == "opensudoku" || element == "opensudoku2" }

func (c *collection) start(d *codec.Decoder, tag xml.StartElement, line int) {
	c.element, c.damaged = tag.Name.Local, false
	c.root = cmp.Or(c.root, c.element)
	switch {
	case !isRoot(c.root):
		found := message.New("%.20q", "<"+c.element+">")
		giveUp(d, line, message.New("found %v; expected %v", found, "<opensudoku>"))
	case c.element == "folder":
		c.flush(d)
		c.title = attribute(tag, "name")
	case c.element == "game":
		c.flush(d)
		c.inGame, c.own = true, slices.Clone(c.unread)
		c.game = &codec.Record{Line: line, Title: c.title, Author: c.author, Format: openSudokuName}
		c.game.Err = c.parseCells(tag)
	}
	attributes, known := elements[c.element]
	if !known {
		c.pass(c.element)
		return
	}
	for _, a := range tag.Attr {
		isXML := a.Name.Local == "xmlns" || lex.OneOf(a.Name.Space, "xml xmlns xsi")
		if a.Value != "" && !isXML && !lex.OneOf(a.Name.Local, attributes) {
			c.pass(c.element + "." + a.Name.Local)
		}
	}
}

// parseCells reads a game from the first attribute that holds its cells. The others repeat it.
func (c *collection) parseCells(game xml.StartElement) error {
	old, current := attribute(game, "data"), attribute(game, "cells_data")
	original := attribute(game, "original_values")
	err := parseGame(c.game, cmp.Or(old, current, original))
	if old != "" && current != "" && old != current {
		c.pass("game.cells_data")
	}
	if original != "" && strings.ReplaceAll(original, "0", ".") != c.game.Givens.String() && err == nil {
		c.pass("game.original_values")
	}
	return err
}

func (c *collection) text(text string) {
	switch {
	case c.element == "name":
		c.title = text
	case c.element == "author":
		c.author = text
	case text == "":
	case c.element == "game":
		c.pass(text)
	case lex.OneOf(c.element, "description comment level") && codec.NamesVariant(text):
		c.pass(c.element)
	}
}

// pass notes something that was not read.
func (c *collection) pass(name string) {
	c.own.Add(name)
	if !c.inGame {
		c.unread.Add(name)
	}
}

// flush emits the game that was held back, if there is one.
func (c *collection) flush(d *codec.Decoder) {
	if c.game != nil {
		c.game.WarnOfFields(c.own...)
		d.Emit(*c.game)
	}
	c.game, c.inGame = nil, false
}

// recover reports a fault, and goes on from the next tag if there can be one.
func (c *collection) recover(d *codec.Decoder, line int, err error) {
	switch {
	case errors.Is(err, source.ErrLargeDocument):
		giveUp(d, line, err)
	case c.in.rest(0) == "" && d.Peek(0) == nil:
		d.Section = nil
		d.Fail(line, fault.CutShort("</"+cmp.Or(c.root, openSudokuName)+">"))
	default:
		if !c.damaged {
			d.Fail(line, message.New("the XML is malformed"))
		}
		if c.in.at > 0 && strings.HasPrefix(c.in.rest(1), "<game") {
			c.in.at-- // the tag that showed the fault is sound itself
		}
		c.damaged = true
		c.restart()
	}
}

// giveUp ends the input with a fault.
func giveUp(d *codec.Decoder, line int, err error) {
	d.Section = nil
	d.Fail(line, err)
	d.Abandon(nil)
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// parseGame reads 81 digits, or a version line and then fields that each end with a bar.
// For each cell they are:
//   - its value and its notes,
//   - from version 4, a second kind of notes,
//   - from version 5, a colour, and
//   - whether it is editable.
func parseGame(r *codec.Record, data string) error {
	rest, saved := strings.CutPrefix(strings.TrimSpace(data), "version:")
	if !saved {
		return r.SetClassic(lex.Characters(lex.Fold(strings.Join(strings.Fields(data), ""))))
	}
	number, rest := cutNumber(strings.TrimSpace(rest))
	version, _ := lex.Natural(number)
	fields := strings.Split(strings.TrimSuffix(strings.TrimSpace(rest), "|"), "|")
	if filled := strings.FieldsFunc(strings.TrimSpace(rest), isBar); len(filled) >= 3*81 && len(filled)%81 == 0 {
		fields = filled // version 2 doubles the bar after notes
	}
	each := max(len(fields)/81, 3)
	if len(fields) != 81*each {
		return fault.Cells(len(fields)/each, 81)
	}
	if version > 5 || each > 5 {
		r.Warn(message.New("its cells are in version %d, of which only the digits and notes were read", version))
	}
	givens, entries := make([]string, 81), make([]int, 81)
	marks := make([]sudoku.Digits, 81)
	for i, cell := range slices.Collect(slices.Chunk(fields, each)) {
		digit, ok := lex.Natural(cell[0])
		if !ok || digit > 9 {
			return r.Reject(cell[0], i, 9)
		}
		switch editable := cell[each-1]; editable {
		case "0":
			givens[i] = cell[0]
		case "1":
			entries[i] = digit
		default:
			found := message.New("found %v; expected %v", message.New("%.20q", editable), "0, 1")
			return message.New("%v: %v", codec.CellAt(i, 9), found)
		}
		for _, notes := range cell[1:min(each-1, 3)] {
			set, ok := parseNotes(notes, version)
			if !ok {
				return message.New("%v has the notes %.20q; expected digits from 1 to 9", codec.CellAt(i, 9), notes)
			}
			marks[i] |= set
		}
	}
	if err := r.SetGivens(givens); err != nil {
		return err
	}
	return r.SetPosition(entries, marks)
}

func isBar(r rune) bool { return r == '|' }

// parseNotes reads digits with commas, or - for none. After version 1, a number has a
// bit for each digit.
func parseNotes(notes string, version int) (set sudoku.Digits, ok bool) {
	if bits, isNumber := lex.Natural(notes); version > 1 && isNumber {
		return sudoku.Digits(bits), bits < 1<<9
	}
	set = lex.Candidates(strings.ReplaceAll(notes, ",", ""), 9)
	return set, set != 0 || notes == "-" || notes == ""
}

func collectionHead(first *codec.Record) string {
	return xml.Header + "<opensudoku>\n" + textElement("name", first.Title) + textElement("author", first.Author)
}

// textElement returns a line with an element, or "" if it has no text.
func textElement(name, text string) string {
	if text == "" {
		return ""
	}
	var escaped bytes.Buffer
	xml.Escape(&escaped, []byte(text))
	return fmt.Sprintf("  <%s>%s</%[1]s>\n", name, escapeControls(escaped.String(), "&#x%X;"))
}

func appendGame(out []byte, r *codec.Record) ([]byte, error) {
	return append(freetext.AppendZeroed(append(out, `  <game data="`...), r.Givens), "\"/>\n"...), nil
}
