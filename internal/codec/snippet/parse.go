package snippet

import (
	"strings"
	"unicode/utf8"

	"example.com/sudoku/internal/codec/lex"
)

// Past these limits a statement is left to the other codecs.
const (
	maxDepth  = 12
	maxLength = 256 << 10
)

// A node is a word, a string, or a list between brackets.
type node struct {
	text    string
	line    int
	quoted  bool
	isList  bool
	named   bool // a word comes just before the list's bracket, as in "Array("
	wrapped bool // it had brackets of its own, as the size in "[9]int" has
	parted  bool // a semicolon or a bar comes before it
	items   []*node
}

// A parser builds the lists of one statement, a line at a time. It knows no language,
// only the brackets, strings and comments that most have.
type parser struct {
	open       []*node // the first is the statement itself
	line       int
	length     int
	parted     bool
	commentEnd string // of the comment that it is in
	firstRow   *node  // the first list to close that has cells enough for a row
	hasNumber  bool   // inside brackets
}

func newParser() *parser { return &parser{open: []*node{{isList: true}}} }

func (p *parser) isClosed() bool { return len(p.open) == 1 }

func (p *parser) add(n *node) {
	n.line, n.parted = p.line, p.parted
	p.parted = false
	list := p.open[len(p.open)-1]
	list.items = append(list.items, n)
}

// parseLine takes in a folded line. It returns false if the statement is more than lists:
// it is past a limit, or has a broken string or the key of a field, which may name a rule.
func (p *parser) parseLine(text string, number int) bool {
	p.line = number
	p.length += len(text)
	afterWord := false
	for text != "" && p.length <= maxLength {
		width, isWord := 1, false
		switch c := text[0]; {
		case p.commentEnd != "":
			_, rest, found := strings.Cut(text, p.commentEnd)
			width = len(text) - len(rest)
			if found {
				p.commentEnd = ""
			}
		case strings.HasPrefix(text, "/*"):
			p.commentEnd, width = "*/", 2
		case strings.HasPrefix(text, "(* ") && strings.Contains(text, " *)"):
			p.commentEnd, width = "*)", 2
		case startsComment(text):
			return true
		case c == '[' || c == '{' || c == '(':
			if len(p.open) > maxDepth {
				return false
			}
			list := &node{isList: true, named: afterWord}
			p.add(list)
			p.open = append(p.open, list)
		case c == ']' || c == '}' || c == ')':
			p.closeList()
		case c == ';' || c == '|':
			p.parted = true
		case c == '"' || c == '\'' && !strings.HasPrefix(text, "'("):
			inside, _, closed := strings.Cut(text[1:], text[:1])
			if !closed {
				return false
			}
			p.add(&node{text: inside, quoted: true})
			width = len(inside) + 2
		case strings.HasPrefix(text, "::"): // inside a name, as in "std::array"
			width = 2
		case c == ':' && !p.isClosed():
			return false
		case strings.IndexByte(wordEnds, c) < 0:
			width = strings.IndexAny(text+" ", wordEnds)
			p.addWord(text[:width])
			isWord = true
		}
		text, afterWord = text[width:], isWord
	}
	return p.length <= maxLength
}

const wordEnds = " \t,;:|/&\\@'\"" + lex.Brackets

// startsComment reports whether text starts a comment that runs to the end of its line.
// The # of Lisp's arrays and the % of Ruby's do not.
func startsComment(text string) bool {
	if lex.HasPrefix(text, "#(", "#2A(", "#2a(", "%w") {
		return false
	}
	words, isSemicolon := strings.CutPrefix(text, "; ")
	return lex.HasPrefix(text, "#", "%", "//", "-- ", ";;", "! ") || isSemicolon && lex.HasPrefix(words, "row ", "Row ")
}

// addWord adds a word, unless it only continues a line or wraps a value.
func (p *parser) addWord(word string) {
	if word == "..." || word == "Just" || word == "Some" || word == "qw" {
		return
	}
	p.hasNumber = p.hasNumber || !p.isClosed() && lex.IsDigit(word[0])
	p.add(&node{text: word})
}

// closeList ends the innermost list. A list of just one list is that one, and a value in
// a call of its own, such as Some(5), is the value.
func (p *parser) closeList() {
	if p.isClosed() {
		return
	}
	list := p.open[len(p.open)-1]
	p.open = p.open[:len(p.open)-1]
	if len(list.items) > 0 && lex.OneOf(list.items[0].text, "list vector array") {
		list.items = list.items[1:]
	}
	if len(list.items) == 1 && (list.named || list.items[0].isList) {
		*list = *list.items[0]
		list.wrapped = true
	}
	if p.firstRow == nil && list.isCells() {
		p.firstRow = list
	}
}

// cellText returns a word or a string as the text of a cell.
func (n *node) cellText() string {
	text := strings.TrimSpace(n.text)
	if !n.quoted && len(text) > 1 && (lex.IsDigit(text[0]) || text[0] == '-') {
		for _, suffix := range []string{".", "u8", "i8", "i32", "u32", "usize", "u", "U", "L"} {
			text = strings.TrimSuffix(text, suffix)
		}
	}
	return lex.Tidy(text)
}

// isCell reports whether a node could be one cell: it is a word, or a short string.
func (n *node) isCell() bool { return !n.isList && (!n.quoted || utf8.RuneCountInString(n.text) <= 2) }
