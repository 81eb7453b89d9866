package programs

import (
	"bytes"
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

	open          bool   // the root element has started
	damaged       bool   // since the last good tag
	element       string // the innermost
	title, author string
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
		c.recover(d, line, err)
	case xml.StartElement:
		c.element, c.damaged = t.Name.Local, false
		switch {
		case !c.open && c.element != "opensudoku":
			found := message.New("%.20q", "<"+c.element+">")
			giveUp(d, line, message.New("found %v; expected %v", found, "<opensudoku>"))
		case c.element == "folder":
			c.title = attribute(t, "name")
		case c.element == "game":
			r := codec.Record{Line: line, Title: c.title, Author: c.author, Format: openSudokuName}
			r.Err = parseGame(&r, attribute(t, "data"))
			d.Emit(r)
		}
		c.open = true
	case xml.CharData:
		switch c.element {
		case "name":
			c.title = strings.TrimSpace(string(t))
		case "author":
			c.author = strings.TrimSpace(string(t))
		}
	case xml.EndElement:
		c.element = ""
		if t.Name.Local == "opensudoku" {
			d.Section = nil
			d.PutBack(c.in.line, c.in.rest(0))
		}
	}
	return true
}

// recover reports a fault, and goes on from the next tag if there can be one.
func (c *collection) recover(d *codec.Decoder, line int, err error) {
	switch {
	case errors.Is(err, source.ErrLargeDocument):
		giveUp(d, line, err)
	case c.in.rest(0) == "" && d.Peek(0) == nil:
		d.Section = nil
		d.Fail(line, fault.CutShort("</opensudoku>"))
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

// parseGame reads 81 digits, or a version line and then, for each cell, its value,
// its notes and whether it is editable, each ended by a bar.
func parseGame(r *codec.Record, data string) error {
	rest, saved := strings.CutPrefix(strings.TrimSpace(data), "version:")
	if !saved {
		return r.SetClassic(lex.Characters(lex.Fold(strings.Join(strings.Fields(data), ""))))
	}
	number, rest := cutNumber(strings.TrimSpace(rest))
	version, _ := lex.Natural(number)
	fields := strings.Split(strings.TrimSuffix(strings.TrimSpace(rest), "|"), "|")
	each := max(len(fields)/81, 3) // later versions have two kinds of notes
	if len(fields) != 81*each {
		return fault.Cells(len(fields)/each, 81)
	}
	givens, entries := make([]string, 81), make([]int, 81)
	marks := make([]sudoku.Digits, 81)
	for i, cell := range slices.Collect(slices.Chunk(fields, each)) {
		digit, ok := lex.Natural(cell[0])
		if !ok || digit > 9 {
			return r.Reject(cell[0], i, 9)
		}
		if cell[each-1] == "0" {
			givens[i] = cell[0]
		} else {
			entries[i] = digit
		}
		for _, notes := range cell[1 : each-1] {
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
	return fmt.Sprintf("  <%s>%s</%[1]s>\n", name, &escaped)
}

func appendGame(out []byte, r *codec.Record) ([]byte, error) {
	return append(freetext.AppendZeroed(append(out, `  <game data="`...), r.Givens), "\"/>\n"...), nil
}
