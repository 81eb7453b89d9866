package format

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// An openSudoku is an XML document under way. It feeds its decoder a byte at a
// time, so that nothing is read ahead.
type openSudoku struct {
	in      *input
	decoder *xml.Decoder

	line   *line
	at     int // in the line
	budget int // bytes left for this token

	open          bool   // the root element has started
	damaged       bool   // since the last good tag
	element       string // the innermost
	title, author string
}

var errTokenTooLarge = errors.New("token too large")

func newOpenSudoku(in *input) *openSudoku {
	x := &openSudoku{in: in, line: in.next()}
	x.restart()
	return x
}

func (x *openSudoku) restart() {
	x.decoder = xml.NewDecoder(x)
	x.decoder.Strict = false
	x.decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is decoded already
}

func (x *openSudoku) ReadByte() (byte, error) {
	if x.budget--; x.budget < 0 {
		return 0, errTokenTooLarge
	}
	for x.at >= len(x.line.raw) {
		if x.at == len(x.line.raw) && !x.line.cut {
			x.at++
			return '\n', nil
		}
		next := x.in.next()
		if next == nil {
			return 0, io.EOF
		}
		x.line, x.at = next, 0
	}
	x.at++
	return x.line.raw[x.at-1], nil
}

func (x *openSudoku) Read(p []byte) (n int, err error) {
	if len(p) > 0 {
		if p[0], err = x.ReadByte(); err == nil {
			n = 1
		}
	}
	return n, err
}

// advanceXML reads a token. Raw tokens keep no stack, so nesting costs nothing.
func (r *Reader) advanceXML() {
	x := r.xml
	x.budget = maxDocument
	start := x.line.number
	token, err := x.decoder.RawToken()
	if err != nil {
		r.recoverXML(start, err)
		return
	}
	switch t := token.(type) {
	case xml.StartElement:
		x.element, x.damaged = t.Name.Local, false
		switch {
		case !x.open && x.element != "opensudoku":
			r.emit(failed(start, message.New("found %v; expected %v", message.New("%.20q", "<"+x.element+">"), "<opensudoku>")))
			r.xml = nil
			r.in.abandon(nil)
		case x.element == "folder":
			x.title = attribute(t, "name")
		case x.element == "game":
			record := &Record{Line: start, Title: x.title, Author: x.author, format: OpenSudoku}
			record.Err = record.setGame(attribute(t, "data"))
			r.emit(record)
		}
		x.open = true
	case xml.CharData:
		switch x.element {
		case "name":
			x.title = strings.TrimSpace(string(t))
		case "author":
			x.author = strings.TrimSpace(string(t))
		}
	case xml.EndElement:
		if x.element = ""; t.Name.Local == "opensudoku" {
			r.xml = nil
			r.in.putBack(x.line, x.line.raw[min(x.at, len(x.line.raw)):])
		}
	}
}

// recoverXML reports a fault, and goes on from the next tag.
func (r *Reader) recoverXML(line int, err error) {
	x := r.xml
	switch {
	case errors.Is(err, errTokenTooLarge):
		r.emit(failed(line, message.New("the document is larger than the limit of %d MiB", maxDocument/mebibyte)))
		r.xml = nil
		r.in.abandon(nil)
	case x.at >= len(x.line.raw) && r.in.peek(0) == nil:
		r.emit(failed(line, message.New("the document is cut short; expected %v", "</opensudoku>")))
		r.xml = nil
	default:
		if !x.damaged {
			r.emit(failed(line, message.New("the XML is malformed")))
		}
		if x.at > 0 && x.at <= len(x.line.raw) && strings.HasPrefix(x.line.raw[x.at-1:], "<game") {
			x.at-- // the tag that showed the fault is sound itself
		}
		x.damaged = true
		x.restart()
	}
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// setGame reads 81 digits, or a version line and then, for each cell, its value,
// its notes and whether it is editable, each ended by a bar.
func (r *Record) setGame(data string) error {
	rest, saved := strings.CutPrefix(strings.TrimSpace(data), "version:")
	if !saved {
		cells := characters(fold(strings.Join(strings.Fields(data), "")))
		if len(cells) != 81 {
			return message.New("found %d cells; expected %d", len(cells), 81)
		}
		_, err := r.setCells(cells)
		return err
	}
	version, rest := cutNumber(strings.TrimSpace(rest))
	fields := strings.Split(strings.TrimSuffix(strings.TrimSpace(rest), "|"), "|")
	each := max(len(fields)/81, 3) // later versions have two kinds of notes
	if len(fields) != 81*each {
		return message.New("found %d cells; expected %d", len(fields)/each, 81)
	}
	givens, entries, marks := make([]string, 81), make([]int, 81), make([]sudoku.Digits, 81)
	for i := range givens {
		cell := fields[i*each:][:each]
		digit, ok := natural(cell[0])
		if !ok || digit > 9 {
			return badCell(cell[0], i, 9, Standard)
		}
		if cell[each-1] == "0" {
			givens[i] = cell[0]
		} else {
			entries[i] = digit
		}
		for _, notes := range cell[1 : each-1] {
			set, ok := candidatesIn(strings.ReplaceAll(notes, ",", ""), 9)
			if bits, isNumber := natural(notes); version > 1 && isNumber {
				set, ok = sudoku.Digits(bits), bits < 1<<9
			}
			if marks[i] |= set; !ok && notes != "-" && notes != "" {
				return message.New("%v has the notes %.20q; expected digits from 1 to 9", cellAt(i, 9), notes)
			}
		}
	}
	if _, err := r.setCells(givens); err != nil {
		return err
	}
	return r.setPosition(entries, marks)
}

func openSudokuHead(first *Record) string {
	var head strings.Builder
	head.WriteString(xml.Header + "<opensudoku>\n")
	for _, field := range [][2]string{{"name", first.Title}, {"author", first.Author}} {
		if field[1] != "" {
			head.WriteString("  <" + field[0] + ">")
			_ = xml.EscapeText(&head, []byte(field[1])) // a Builder cannot fail
			head.WriteString("</" + field[0] + ">\n")
		}
	}
	return head.String()
}

func appendGame(out []byte, r *Record) ([]byte, error) {
	return append(appendZeroed(append(out, `  <game data="`...), r.Givens), "\"/>\n"...), nil
}
