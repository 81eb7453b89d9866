package format

import (
	"slices"
	"strings"
)

// Characters, after folding, by the part they play.
const (
	decimalDigits = "0123456789"
	blanks        = ".-_*?"
	quotes        = "\"'`"
	brackets      = "[]{}()"
	delimiters    = "\t,;|"
	separators    = " \n!/" + delimiters + quotes + brackets
)

func only(text, set string) bool { return strings.Trim(text, set) == "" }

// oneOf reports whether a word is in a list that has spaces between words.
func oneOf(word, list string) bool { return slices.Contains(strings.Fields(list), word) }

func isDigit(r rune) bool     { return '0' <= r && r <= '9' }
func isLetter(r rune) bool    { return 'a' <= r|0x20 && r|0x20 <= 'z' }
func isSeparator(r rune) bool { return r != '.' && !isDigit(r) && strings.ContainsRune(separators, r) }

// isBlank leaves out 0 and x, which are symbols in some grids.
func isBlank(cell string) bool { return only(cell, blanks) }

// isPlainRune reports whether a 9×9 grid may hold the character.
func isPlainRune(r rune) bool { return isDigit(r) || r|0x20 == 'x' || strings.ContainsRune(blanks, r) }

// rank returns the place of a character among 0-9 and A-Z, or -1.
func rank(r rune) int {
	switch {
	case isDigit(r):
		return int(r - '0')
	case isLetter(r):
		return int(r|0x20-'a') + 10
	}
	return -1
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}
