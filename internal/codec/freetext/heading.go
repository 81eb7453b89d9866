package freetext

import (
	"strings"
	"unicode"

	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/scan"
)

// isTitle reports whether a line has words, and so stands between grids and never in one.
func isTitle(l *line) bool { return l.Is(scan.Prose) && hasWord(l.Text) }

func hasWord(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

// addProse reads words above a puzzle. The first such line is its title, in place of
// any comment. It must have a letter or a digit, and not be part of a table or markup.
func addProse(h *codec.Heading, l *line) {
	text := strings.TrimRight(strings.TrimSpace(lex.Clean(l.Raw)), " "+lex.Delimiters)
	isLayout := isLabelRow(l) || strings.ContainsAny(text, "|<") || strings.HasPrefix(text, "sep=")
	if strings.EqualFold(text, "[Puzzle]") {
		h.InSection = true
	} else if hasWord(text) && !isLayout && (h.Title == "" || h.IsRemark) {
		h.Title, h.IsRemark = text, false
	}
}

// addRemark reads a comment above a puzzle. The first is its title, unless it is a
// Markdown fence or a header of .sdk: # and a capital letter that starts no word.
func addRemark(h *codec.Heading, l *line) {
	text := strings.TrimSpace(l.Raw)
	isHeader := len(text) >= 2 && text[0] == '#' && unicode.IsUpper(rune(text[1])) &&
		(len(text) == 2 || !unicode.IsLower(rune(text[2])))
	switch {
	case isHeader && text[1] == 'A':
		h.Author = strings.TrimSpace(text[2:])
		h.IsRemark = h.IsRemark || h.Title == ""
	case isHeader && text[1] == 'D':
		h.Title, h.IsRemark = strings.TrimSpace(text[2:]), true
	case !isHeader && h.Title == "" && !lex.HasPrefix(text, "```", "~~~"):
		h.Title, h.IsRemark = strings.TrimSpace(strings.TrimLeft(text, "#%/")), true
	}
}
