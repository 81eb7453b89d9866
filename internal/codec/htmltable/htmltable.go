// Package htmltable reads the tables of a web page or of a piece of one, and hands each to
// package sheet. It also reads any puzzles in the text between them.
package htmltable

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/fault"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/scan"
	"example.com/sudoku/internal/codec/source"
	"example.com/sudoku/internal/message"
)

const name = "html"

// HTML is a page, or a table among other text.
var HTML = &codec.Codec{Name: name, IsFile: isPage, IsLine: opensTable, Read: read}

const (
	pageTags  = "!doctype !-- html head body meta title style link script div p span section main form center h1 h2 h3 h4"
	tableTags = "table thead tbody tr td"

	formattingTags = "a b big code em font i nobr s small strike strong tt u"
	disguise       = "x-" // before one of those
)

// findTag returns where the first of the tags with one of the names starts, or -1.
func findTag(text, names string) int {
	for at := 0; ; at++ {
		i := strings.IndexByte(text[at:], '<')
		if i < 0 {
			return -1
		}
		at += i
		tag := text[at+1 : min(len(text), at+12)]
		if end := strings.IndexAny(tag, " \t\r\n>"); end >= 0 {
			tag = tag[:end]
		}
		if lex.OneOf(strings.ToLower(tag), names) {
			return at
		}
	}
}

// isPage reports whether a file starts with a tag of HTML, or is XHTML.
func isPage(head string) bool {
	head = strings.ToLower(strings.TrimLeft(head, "\uFEFF \t\r\n"))
	return !strings.Contains(head, "opensudoku") &&
		(findTag(head, pageTags) == 0 || strings.HasPrefix(head, "<?xml") && findTag(head, "html") > 0)
}

// opensTable reports whether a line has a table's tag, other than in a comment, a string of
// JSON or a field beside a puzzle.
func opensTable(l *scan.Line) bool {
	at := findTag(l.Raw, tableTags)
	if at < 0 {
		return false
	}
	before := strings.TrimSpace(l.Raw[:at])
	return !scan.IsRemark(before) && len(lex.Puzzles(before)) == 0
}

// read reads all of a page, or the tables that start on the next line.
func read(d *codec.Decoder) {
	isFile := d.Number == 0
	first := d.Peek(0).Number
	text, closed := take(d, isFile)
	switch hasTable := findTag(text, tableTags) >= 0; {
	case !hasTable:
		// Its lines are read as any are, so a puzzle may be in a script. One past the limit follows them.
		d.Relay(func() codec.Relay { return readText(d, text, first, true) })
	case len(text) > source.MaxDocument:
		d.Abandon(source.ErrLargeDocument)
	default:
		readTables(d, text, first, closed)
	}
}

// take returns the rest of the input, or the lines up to the end of a table, and whether its
// tables or its body are closed. Rows with no table around them end before a line with no tag.
func take(d *codec.Decoder, all bool) (string, bool) {
	var text strings.Builder
	open, hasTable, hasEnd := 0, false, false
	for l := d.Next(); l != nil; l = d.Next() {
		text.WriteString(l.Raw)
		if !l.Cut {
			text.WriteByte('\n')
		}
		lower := strings.ToLower(l.Raw)
		hasTable = hasTable || strings.Contains(lower, "<table")
		hasEnd = hasEnd || strings.Contains(lower, "</body") || strings.Contains(lower, "</html")
		open += strings.Count(lower, "<table") - strings.Count(lower, "</table")
		if text.Len() > source.MaxDocument || !all && !l.Cut && open <= 0 && (hasTable || !hasTag(d.Peek(0))) {
			break
		}
	}
	return text.String(), open <= 0 || hasEnd
}

func hasTag(l *scan.Line) bool { return l != nil && strings.Contains(l.Raw, "<") }

// readTables emits the records of HTML that has a table. If it has none, that is an error.
func readTables(d *codec.Decoder, text string, first int, closed bool) {
	text = withLines(d.Watch(strings.NewReader(text)), first)
	if !closed {
		text += "<!--" + endMark + "-->"
	}
	root, err := html.Parse(d.Watch(strings.NewReader(text)))
	if err != nil {
		d.Fail(first, message.New("the HTML is nested too deeply"))
		return
	}
	for n := range root.Descendants() {
		if n.Type == html.ElementNode {
			n.Data = strings.TrimPrefix(n.Data, disguise)
		}
	}
	p := page{decoder: d, line: first}
	p.walk(root)
	p.endText(false)
	before := d.Records
	d.Relay(append(p.parts, func() codec.Relay {
		switch {
		case d.Records > before:
			return codec.Only()
		case !closed:
			return codec.Only(codec.Record{Line: first, Err: errCutShort})
		}
		return codec.Only(codec.Record{Line: first, Err: message.New(
			"found no puzzle in the HTML's tables; if a script fills them in, copy the grid from the browser")})
	})...)
}

// endMark is a comment that is added to HTML which may be cut short. The parser closes any open
// table without a word, but leaves this inside it.
const endMark = "end of input"

// isCutShort reports whether the input ends inside an element.
func isCutShort(n *html.Node) bool {
	for n.LastChild != nil {
		n = n.LastChild
	}
	return n.Type == html.CommentNode && n.Data == endMark
}

var errCutShort = fault.CutShort(`"</table>"`)

// lineAttribute is added to tags, since the parser keeps no positions.
const lineAttribute = "data-source-line"

// withLines gives tags their lines. It also
//   - opens a table for rows that were copied without one, since the parser would drop their tags;
//   - disguises the tags of formatting, since the parser copies those that are left open into
//     every later paragraph, which can take gigabytes.
func withLines(text io.Reader, line int) string {
	var out strings.Builder
	tokens := html.NewTokenizer(text)
	inTable := false
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		raw := string(tokens.Raw())
		lower, _ := tokens.TagName()
		switch tag := string(lower); {
		case lex.OneOf(tag, formattingTags):
			at := len(raw) - len(strings.TrimLeft(raw, "</"))
			out.WriteString(raw[:at] + disguise + raw[at:])
		case kind == html.StartTagToken && lex.OneOf(tag, "table tr pre textarea p div li"):
			if !inTable && tag == "tr" {
				out.WriteString("<table>")
			}
			inTable = inTable || lex.OneOf(tag, tableTags)
			fmt.Fprintf(&out, `<%s %s="%d" %s`, tag, lineAttribute, line, raw[1+len(tag):])
		default:
			out.WriteString(raw)
		}
		line += strings.Count(raw, "\n")
	}
	return out.String()
}

func lineOf(n *html.Node) int {
	text, _ := attribute(n, lineAttribute)
	line, _ := strconv.Atoi(text)
	return line
}

// readText returns the records of text that starts at a line, with or without the bad ones.
func readText(d *codec.Decoder, text string, first int, withBad bool) codec.Relay {
	inner := d.Nested(text, name)
	return func() *codec.Record {
		for {
			r, err := inner.Decode()
			if err != nil {
				return nil
			}
			r.Line += first - 1
			if d.From.Name == name {
				r.Format = name
			}
			if r.Err == nil || withBad {
				return r
			}
		}
	}
}

// A page gathers the parts of HTML that may hold puzzles.
type page struct {
	decoder *codec.Decoder
	parts   []func() codec.Relay

	heading   string // the last, unless a table has taken it
	inHeading bool
	text      strings.Builder // since the last part
	line      int             // where that starts
	cells     int             // in all the tables so far
}

// walk gathers the parts of a node. A table that only lays out other things is no part itself.
func (p *page) walk(n *html.Node) {
	switch {
	case n.Type == html.TextNode:
		p.text.WriteString(n.Data)
		return
	case isUnseen(n):
		return
	case is(n, "table") && p.addTable(n):
		return
	case is(n, "h1 h2 h3 h4 h5 h6") && !p.inHeading:
		p.inHeading = true
		defer func() { p.inHeading = false }()
		p.heading = strings.Join(strings.Fields(contentOf(n).text), " ")
	case is(n, "br"):
		p.text.WriteByte('\n')
	}
	isVerbatim, isBlock := is(n, "pre textarea"), is(n, "p div li td th h1 h2 h3 h4 h5 h6")
	if isVerbatim {
		p.endText(false)
	}
	if p.text.Len() == 0 {
		p.line = cmp.Or(lineOf(n), p.line)
	}
	for child := range n.ChildNodes() {
		p.walk(child)
	}
	if isVerbatim {
		p.endText(true)
	} else if isBlock && !strings.HasSuffix(p.text.String(), "\n") {
		p.text.WriteByte('\n')
	}
}

// endText makes a part of the text so far. A page's prose has many figures that look like
// damaged puzzles, so those are reported only if the text is set verbatim.
func (p *page) endText(isVerbatim bool) {
	text, line := p.text.String(), p.line
	p.text.Reset()
	if strings.ContainsAny(lex.Fold(text), lex.Digits) {
		p.parts = append(p.parts, func() codec.Relay { return readText(p.decoder, text, line, isVerbatim) })
	}
}
