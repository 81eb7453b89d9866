package format

import (
	"errors"
	"net/url"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/lzstring"
	"example.com/sudoku/internal/message"
)

// findLink returns the link in a line, unless a puzzle comes before it.
func findLink(text string) string {
	at := -1
	for _, start := range []string{"https://", "http://", "www.", "sudokupad.app/", "f-puzzles.com/", "sudokuwiki.org/", "fpuzzlesN4", "sclN4"} {
		if i := strings.Index(text, start); i >= 0 && (at < 0 || i < at) {
			at = i
		}
	}
	if at < 0 {
		return ""
	}
	if run, _ := longRun(text[:at]); run != "" {
		return ""
	}
	link := text[at:]
	// Whatever took a payload for a query has turned its pluses into spaces.
	if _, payload, ok := strings.Cut(link, "N4I"); !ok || !only(payload, alphabet+strings.ToLower(alphabet)+"+/= ") {
		link, _, _ = strings.Cut(link, " ")
	}
	if end := strings.IndexAny(link, "\t\"'<>)],;|"); end >= 0 {
		link = link[:end]
	}
	if run, _ := longRun(text[at+len(link):]); len(run) > sudoku.MaxSize && mostlyPlain(run) {
		return "" // it only says where that puzzle is from
	}
	return strings.TrimSpace(link)
}

var errNoPuzzleInLink = message.New("the link holds no puzzle that can be read; expected one from f-puzzles, SudokuPad or SudokuWiki")

func (r *Reader) readLink(l *line) {
	r.in.skip(1)
	link := findLink(clean(l.raw))
	record := &Record{Line: l.number, format: Link}
	record.Err = record.setLink(link)
	if errors.Is(record.Err, errNoPuzzleInLink) {
		// Among words, or beside a puzzle of another kind, it is a credit.
		if strings.TrimSpace(l.text) != link || r.records > 0 && !r.belowLink {
			return
		}
		if next := r.in.peek(0).is(); r.records == 0 && next != endOfInput && next != address {
			return
		}
	}
	r.emit(record)
	r.belowLink = true
}

func (r *Record) setLink(link string) error {
	if unescaped, err := url.PathUnescape(link); err == nil {
		link = unescaped
	}
	link = strings.TrimPrefix(strings.TrimPrefix(link, "https://"), "http://")
	host, rest, _ := strings.Cut(link, "/")
	if !strings.Contains(host, ".") {
		host, rest = "sudokupad.app", link
	}
	host = strings.ToLower(host)
	path, query, _ := strings.Cut(rest, "?")
	parameters := map[string]string{}
	for pair := range strings.SplitSeq(query, "&") {
		name, text, _ := strings.Cut(pair, "=")
		parameters[name], _, _ = strings.Cut(text, "#")
	}
	switch {
	case parameters["load"] != "":
		return r.setPayload(parameters["load"], false)
	case strings.Contains(host, "sudokupad") || strings.Contains(host, "crackingthecryptic"):
		return r.setSudokuPadID(parameters["puzzleid"] + strings.TrimPrefix(strings.TrimPrefix(path, "webapp/"), "sudoku/"))
	case parameters["id"] != "" && strings.Contains(host, "f-puzzles"), host == "tinyurl.com", host == "bit.ly":
		return errShortLink
	case parameters["bd"] != "":
		return r.setSudokuWiki(path, parameters["bd"])
	}
	return errNoPuzzleInLink
}

var errShortLink = message.New("a short link holds only an ID, not the puzzle; the full link is needed")

func (r *Record) setSudokuPadID(id string) error {
	if id == "" {
		return errNoPuzzleInLink
	}
	for _, prefix := range []string{"fpuzzles", "fpuz", "scl", "ctc"} {
		if payload, ok := strings.CutPrefix(id, prefix); ok && (len(payload) > 32 || strings.HasPrefix(payload, "N4")) {
			return r.setPayload(payload, prefix[0] != 'f')
		}
	}
	return errShortLink
}

// setSudokuWiki reads a board. The page that shows it says which rules apply.
func (r *Record) setSudokuWiki(page, board string) error {
	switch name, _, _ := strings.Cut(strings.ToLower(page[strings.LastIndex(page, "/")+1:]), "."); name {
	case "", "sudoku":
	case "sudokux":
		r.addRule(sudoku.Diagonal, 0)
	default:
		return unreadRule(name, Link)
	}
	cells := characters(board)
	if len(cells) != 81 {
		return message.New("found %d cells; expected %d", len(cells), 81)
	}
	_, err := r.setCells(cells)
	return err
}

func (r *Record) setPayload(payload string, isSudokuPad bool) error {
	text, err := lzstring.Decompress(strings.ReplaceAll(payload, " ", "+"), maxDocument)
	if errors.Is(err, lzstring.ErrTooLarge) {
		return message.New("the link unpacks to more than the limit of %d MiB", maxDocument/mebibyte)
	}
	if err != nil {
		return message.New("the link is damaged or cut short; copy all of it again")
	}
	doc, _, err := parseValue(text, isSudokuPad)
	switch {
	case err != nil:
		return err
	case isSudokuPad:
		return r.setSudokuPad(doc)
	}
	return r.setFPuzzles(doc)
}

func (r *Record) warnOfDrawings(names []string) {
	if len(names) > 0 {
		r.warn(message.New("it has drawings that were not read as rules: %s", strings.Join(names, ", ")))
	}
}

func unsupportedRules(names []string) error {
	if len(names) == 0 {
		return nil
	}
	quoted := make([]*message.Message, min(len(names), 10))
	for i := range quoted {
		quoted[i] = message.New("%.40q", names[i])
	}
	return message.New("it uses rules that are not supported: %v", message.List(quoted))
}
