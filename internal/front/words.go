package front

import (
	"strconv"
	"strings"

	"example.com/sudoku/internal/message"
)

// Grouped writes a number with commas between its thousands.
func Grouped(n uint64) string {
	text := strconv.FormatUint(n, 10)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// CountSentence says how many solutions a puzzle has.
func CountSentence(n uint64, limited bool) error {
	switch {
	case limited && n == 1:
		return message.New("This puzzle has at least one solution.")
	case limited:
		return message.New("This puzzle has at least %s solutions.", Grouped(n))
	case n == 0:
		return message.New("This puzzle has no solution.")
	case n == 1:
		return message.New("This puzzle has exactly one solution.")
	}
	return message.New("This puzzle has %s solutions.", Grouped(n))
}

// Strings returns words as plain strings.
func Strings[T ~string](words []T) (texts []string) {
	for _, word := range words {
		texts = append(texts, string(word))
	}
	return texts
}

// Joined lists the words that an option takes.
func Joined[T ~string](words []T) string { return strings.Join(Strings(words), ", ") }
