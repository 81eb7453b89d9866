// Package lex cuts text into the cells of a puzzle. Its functions see one string
// at a time, and know nothing of files or formats.
//
// Most expect text that has been through [Fold]. A cell is the text of one
// place in a grid. A run is a word that holds a whole puzzle, a character to a cell.
package lex

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/sudoku"
)

// Characters, by the part they play.
const (
	Digits     = "0123456789"
	Lowercase  = "abcdefghijklmnopqrstuvwxyz"
	Alphabet   = Digits + "ABCDEFGHIJKLMNOPQRSTUVWXYZ" // in the order of [Rank]
	Blanks     = ".-_*?"
	Quotes     = "\"'`"
	Brackets   = "[]{}()"
	Delimiters = "\t,;|"                                  // between the fields of a table
	Separators = " \n!/" + Delimiters + Quotes + Brackets // between cells
)

// Only reports whether every character of text is in the set.
func Only(text, set string) bool { return strings.Trim(text, set) == "" }

// OneOf reports whether a word is in a list that has spaces between words.
func OneOf(word, list string) bool {
	for listed := range strings.FieldsSeq(list) {
		if listed == word {
			return true
		}
	}
	return false
}

// HasPrefix reports whether text starts with any of the prefixes.
func HasPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// FirstRune returns the first character of text, or "".
func FirstRune(text string) string {
	for _, r := range text {
		return string(r)
	}
	return ""
}

// IsDigit reports whether c is an ASCII digit.
func IsDigit[C byte | rune](c C) bool { return '0' <= c && c <= '9' }

// IsLetter reports whether c is an ASCII letter.
func IsLetter[C byte | rune](c C) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// Rank returns the place of a character in the [Alphabet], in either case, or -1.
func Rank[C byte | rune](c C) int {
	switch {
	case IsDigit(c):
		return int(c - '0')
	case IsLetter(c):
		return int(c|0x20-'a') + 10
	}
	return -1
}

// IsSeparator reports whether r is one of the [Separators]. It tests for the
// commonest characters first.
func IsSeparator(r rune) bool { return r != '.' && !IsDigit(r) && strings.ContainsRune(Separators, r) }

// Words returns what lies between separators.
func Words(text string) []string { return strings.FieldsFunc(text, IsSeparator) }

// IsPlain reports whether a 9×9 grid may hold the character.
func IsPlain(r rune) bool { return IsDigit(r) || r|0x20 == 'x' || strings.ContainsRune(Blanks, r) }

// MostlyPlain reports whether over half of the text, separators aside, is plain.
func MostlyPlain(text string) bool {
	balance := 0
	for _, r := range text {
		if IsPlain(r) {
			balance++
		} else if !IsSeparator(r) {
			balance--
		}
	}
	return balance > 0
}

// IsNumber reports whether text has nothing but digits.
func IsNumber(text string) bool { return Only(text, Digits) }

// Natural reads a number of one to nine digits.
func Natural(text string) (int, bool) {
	if text == "" || len(text) > 9 || !IsNumber(text) {
		return 0, false
	}
	n, err := strconv.Atoi(text)
	return n, err == nil
}

// Side returns the size of the grid that has so many cells, or 0 if there is none.
func Side(cells int) int {
	if n := int(math.Sqrt(float64(cells))); n >= sudoku.MinSize && n*n == cells {
		return n
	}
	return 0
}
