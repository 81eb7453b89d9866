package format

import (
	"cmp"
	"strings"
	"unicode"
)

// A heading is what the lines above a puzzle say of it.
type heading struct {
	title, author string
	isRemark      bool // the title was marked as a comment
	inSection     bool // under "[Puzzle]"
}

func (h *heading) addProse(l *line) {
	switch text := strings.TrimRight(strings.TrimSpace(clean(l.raw)), " "+delimiters); {
	case strings.EqualFold(text, "[Puzzle]"):
		h.inSection = true
	case strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) &&
		!isLabelRow(l) && !strings.ContainsAny(text, "|<") && !strings.HasPrefix(text, "sep=") && (h.title == "" || h.isRemark):
		h.title, h.isRemark = text, false
	}
}

// addRemark reads a comment. In .sdk, a capital letter after '#' names a header.
func (h *heading) addRemark(l *line) {
	text := strings.TrimSpace(l.raw)
	isHeader := len(text) >= 2 && text[0] == '#' && unicode.IsUpper(rune(text[1])) && (len(text) == 2 || !unicode.IsLower(rune(text[2])))
	switch {
	case isHeader && text[1] == 'A':
		h.author, h.isRemark = strings.TrimSpace(text[2:]), h.title == "" || h.isRemark
	case isHeader && text[1] == 'D':
		h.title, h.isRemark = strings.TrimSpace(text[2:]), true
	case !isHeader && h.title == "" && !hasAnyPrefix(text, "```", "~~~"):
		h.title, h.isRemark = strings.TrimSpace(strings.TrimLeft(text, "#%/")), true
	}
}

func (h *heading) apply(record *Record) {
	record.Title, record.Author = cmp.Or(record.Title, h.title), cmp.Or(record.Author, h.author)
}
