// Package links reads the links that hold a whole puzzle, and writes those of f-puzzles.
// Nothing is fetched.
package links

import (
	"errors"
	"net/url"
	"path"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/fault"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/literal"
	"example.com/sudoku/internal/codec/scan"
	"example.com/sudoku/internal/codec/source"
	"example.com/sudoku/internal/lzstring"
	"example.com/sudoku/internal/message"
)

const linkName = "link"

// Link is a link to any site that [parseLink] knows.
var Link = &codec.Codec{
	Name:     linkName,
	IsLine:   func(l *scan.Line) bool { return l.Content() != "" && findLink(l.Unfolded) != "" },
	Read:     read,
	Includes: []string{fpuzzlesName},
}

var (
	errNoPuzzle = message.New(
		"the link holds no puzzle that can be read; expected one from f-puzzles, SudokuPad or SudokuWiki")
	errShortLink = message.New("a short link holds only an ID, not the puzzle; the full link is needed")
)

var linkStarts = strings.Fields("https:// http:// www. sudokupad.app/ f-puzzles.com/ sudokuwiki.org/ fpuzzlesN4 sclN4")

// findLink returns the first link in a line, or "".
//   - It ends at a space, a quote or a closing mark. But spaces in a payload stay, since
//     whatever took that for a query has made them of its pluses.
//   - Beside a puzzle it only says where that is from, and does not count.
func findLink(text string) string {
	at := len(text)
	for _, start := range linkStarts {
		if i := strings.Index(text, start); i >= 0 {
			at = min(at, i)
		}
	}
	link := text[at:]
	if link == "" {
		return ""
	}
	if _, payload, ok := strings.Cut(link, "N4I"); !ok || !lex.Only(payload, lex.Alphabet+lex.Lowercase+"+/= ") {
		link, _, _ = strings.Cut(link, " ")
	}
	if end := strings.IndexAny(link, "\t\"'<>)],;|"); end >= 0 {
		link = link[:end]
	}
	before, _ := lex.FindRun(text[:at])
	after, _ := lex.FindRun(text[at+len(link):])
	if before != "" || len(after) > sudoku.MaxSize && lex.MostlyPlain(after) {
		return ""
	}
	return strings.TrimSpace(link)
}

// read takes a line with a link. One that holds no puzzle is passed over as a credit if it
//   - stands among words,
//   - follows a record that was no link, or
//   - comes before any record, and anything but a link follows it.
func read(d *codec.Decoder) {
	l := d.Next()
	link := findLink(lex.Clean(l.Raw))
	r := codec.Record{Line: l.Number, Format: linkName}
	r.Err = parseLink(&r, link)
	if errors.Is(r.Err, errNoPuzzle) {
		if l.Content() != link || d.Records > 0 && !d.BelowLink {
			return
		}
		if next := d.Peek(0); d.Records == 0 && next != nil && (!next.Is(scan.Claimed) || next.Codec != l.Codec) {
			return
		}
	}
	d.Emit(r)
	d.BelowLink = true
}

// parseLink tells the sites apart. With no host, a link is what follows SudokuPad's.
func parseLink(r *codec.Record, link string) error {
	if unescaped, err := url.PathUnescape(link); err == nil {
		link = unescaped
	}
	link = strings.TrimPrefix(strings.TrimPrefix(link, "https://"), "http://")
	host, rest, _ := strings.Cut(link, "/")
	if !strings.Contains(host, ".") {
		host, rest = "sudokupad.app", link
	}
	host = strings.ToLower(host)
	page, query, _ := strings.Cut(rest, "?")
	parameters := map[string]string{}
	for pair := range strings.SplitSeq(query, "&") {
		name, text, _ := strings.Cut(pair, "=")
		parameters[name], _, _ = strings.Cut(text, "#")
	}
	switch {
	case parameters["load"] != "":
		return parsePayload(r, parameters["load"], false)
	case strings.Contains(host, "sudokupad") || strings.Contains(host, "crackingthecryptic"):
		id := strings.TrimPrefix(strings.TrimPrefix(page, "webapp/"), "sudoku/")
		return parseSudokuPadID(r, parameters["puzzleid"]+id)
	case parameters["id"] != "" && strings.Contains(host, "f-puzzles"), host == "tinyurl.com", host == "bit.ly":
		return errShortLink
	case parameters["bd"] != "":
		return parseSudokuWiki(r, page, parameters["bd"])
	}
	return errNoPuzzle
}

// parseSudokuPadID reads an ID that is the name of a format and a payload in it.
func parseSudokuPadID(r *codec.Record, id string) error {
	if id == "" {
		return errNoPuzzle
	}
	for _, format := range []string{"fpuzzles", "fpuz", "scl", "ctc"} {
		if payload, ok := strings.CutPrefix(id, format); ok && (len(payload) > 32 || strings.HasPrefix(payload, "N4")) {
			return parsePayload(r, payload, format[0] != 'f')
		}
	}
	return errShortLink
}

// parseSudokuWiki reads a board. The page that shows it says which rules apply.
func parseSudokuWiki(r *codec.Record, page, board string) error {
	_, file := path.Split(strings.ToLower(page))
	switch name, _, _ := strings.Cut(file, "."); name {
	case "", "sudoku":
	case "sudokux":
		r.AddRule(sudoku.Diagonal, 0)
	default:
		return fault.UnreadRule(name, linkName)
	}
	return r.SetClassic(lex.Characters(board))
}

// parsePayload reads compressed JSON, in SudokuPad's own format or that of f-puzzles.
func parsePayload(r *codec.Record, payload string, isSudokuPad bool) error {
	text, err := lzstring.Decompress(strings.ReplaceAll(payload, " ", "+"), source.MaxDocument)
	if errors.Is(err, lzstring.ErrTooLarge) {
		return message.New("the link unpacks to more than the limit of %d MiB", source.MaxDocument/source.MiB)
	}
	if err != nil {
		return message.New("the link is damaged or cut short; copy all of it again")
	}
	parser := literal.Parser{Text: text, Shorthand: isSudokuPad}
	doc, err := parser.Parse()
	switch {
	case err != nil:
		return err
	case isSudokuPad:
		return parseSudokuPad(r, doc)
	}
	return parseFPuzzles(r, doc)
}

// unsupportedRules refuses the named rules, if there are any.
func unsupportedRules(names ...string) error {
	if len(names) == 0 {
		return nil
	}
	quoted := make([]error, min(len(names), 10))
	for i := range quoted {
		quoted[i] = message.New("%.40q", names[i])
	}
	return message.New("it uses rules that are not supported: %v", message.List(quoted))
}

func inNoRegion(cell sudoku.Cell) error { return message.New("%v is in no region", cell) }
