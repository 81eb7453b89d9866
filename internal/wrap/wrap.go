// Package wrap breaks text into lines, for a terminal or for a drawing.
package wrap

import (
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Columns returns how wide text is on a terminal, where Japanese is double.
func Columns(text string) int { return uniseg.StringWidth(text) }

// A Wrapper fits text to a width, in whatever unit its Measure uses.
type Wrapper struct {
	Width   float64
	Measure func(text string) float64

	Indent     string // starts every line but the first
	SplitWords bool   // cut a word that is wider than a line, rather than let it stick out
}

// Lines breaks one paragraph where Unicode's line breaking algorithm allows, but
// never inside a run of ASCII such as "X-wing" or "--font". Empty text has no lines.
func (w Wrapper) Lines(text string) (lines []string) {
	line := ""
	for text != "" {
		word := firstWord(text)
		text = text[len(word):]
		if strings.TrimSpace(line) != "" && !w.fits(line+word) {
			lines = append(lines, strings.TrimRight(line, " "))
			line = w.Indent
		}
		line += word
		for w.SplitWords && line == word && !w.fits(word) {
			head := w.longestPrefix(word)
			lines = append(lines, head)
			word = strings.TrimLeft(word[len(head):], " ")
			line = word
		}
	}
	if line != "" {
		lines = append(lines, line)
	}
	return lines
}

func (w Wrapper) fits(line string) bool {
	return line == "" || w.Measure(strings.TrimRight(line, " ")) <= w.Width
}

// longestPrefix returns as many characters as fit on a line, and at least one.
func (w Wrapper) longestPrefix(word string) string {
	end := 0
	for characters := uniseg.NewGraphemes(word); characters.Next(); {
		_, next := characters.Positions()
		if end > 0 && !w.fits(word[:next]) {
			break
		}
		end = next
	}
	return word[:end]
}

// firstWord returns text up to the first place where a line may end.
func firstWord(text string) string {
	rest, state := text, -1
	for {
		_, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		end := len(text) - len(rest)
		if rest == "" || text[end-1] == ' ' || max(text[end-1], text[end]) >= utf8.RuneSelf {
			return text[:end]
		}
	}
}
