package cli

import (
	"os"
	"strings"

	"golang.org/x/term"
	"golang.org/x/text/width"
)

// terminalColumns returns the width of the terminal that out is, or else 0.
func terminalColumns(out *output) int {
	if !out.isTerminal() {
		return 0
	}
	columns, _, _ := term.GetSize(int(os.Stdout.Fd()))
	return max(columns, 0)
}

// wrap breaks a line between words, since a terminal would break it even inside a
// cell's name. Later lines start with indent. With no columns, it stays whole.
func wrap(line, indent string, columns int) string {
	if columns == 0 {
		return line
	}
	var lines []string
	var current string
	for _, word := range unbreakables(line) {
		if strings.TrimSpace(current) != "" && columnsOf(strings.TrimRight(current+word, " ")) > columns {
			lines, current = append(lines, strings.TrimRight(current, " ")), indent
		}
		current += word
	}
	return strings.Join(append(lines, current), "\n")
}

// unbreakables cuts a line after its spaces, and beside Japanese characters
// except where that would part punctuation from its word.
func unbreakables(line string) (words []string) {
	start, last := 0, ' '
	for i, r := range line {
		japanese := columnsOf(string(last)) > 1 || columnsOf(string(r)) > 1
		if i > 0 && (last == ' ' || japanese) && !strings.ContainsRune(" :、。・ー）」", r) && !strings.ContainsRune("（「", last) {
			words, start = append(words, line[start:i]), i
		}
		last = r
	}
	return append(words, line[start:])
}

// columnsOf returns how wide text is on a terminal, where Japanese is double.
func columnsOf(text string) (n int) {
	for _, r := range text {
		n++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			n++
		}
	}
	return n
}
