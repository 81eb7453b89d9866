package lex

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Clean removes a terminal's colour codes and what cannot be seen, and undoes the
// ellipsis that a word processor makes of three blanks.
func Clean(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf || r == '\x1A' || r == '\x1B' }) {
		return text
	}
	var b strings.Builder
	inCode := false
	for i, r := range text {
		switch {
		case inCode:
			inCode = !IsLetter(r)
		case strings.HasPrefix(text[i:], "\x1B["):
			inCode = true
		case r == '…':
			b.WriteString("...")
		case r != '\x1A' && !unicode.Is(unicode.Cf, r):
			b.WriteRune(r)
		}
	}
	return b.String()
}

// Fold replaces each character by the ASCII one that plays the same part in a
// grid, if there is one. The number of characters stays the same.
func Fold(text string) string { return strings.Map(foldRune, text) }

func foldRune(r rune) rune {
	switch {
	case r == '\f' || r == '\v':
		return ' '
	case r < utf8.RuneSelf:
		return r
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case unicode.IsSpace(r):
		return ' '
	case strings.ContainsRune("・･·•∙⋅。□■▢◻○◯〇●×", r):
		return '.'
	case strings.ContainsRune("‐‑‒–—―−ーｰ", r):
		return '-'
	case strings.ContainsRune("│┃║┆┇┊┋╎╏¦‖", r):
		return '|'
	case '─' <= r && r <= '╿':
		return '+'
	case strings.ContainsRune("“”‘’", r):
		return '"'
	case r == '、':
		return ','
	}
	return r
}
