package lex

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A Division is a way to cut text into cells.
type Division uint8

// The divisions.
const (
	ByCharacter Division = iota
	ByWord               // numbers, or groups of candidates
	ByField              // between delimiters, where nothing is a blank
)

// Split cuts text in the first of these ways that gives cells: at a delimiter
// that it has at least three times, unless it has brackets; into words; into characters.
func Split(text string) ([]string, Division) {
	for _, delimiter := range Delimiters {
		if strings.Count(text, string(delimiter)) < 3 || strings.ContainsAny(text, Brackets) {
			continue
		}
		if fields := splitFields(text, delimiter); areCells(fields) {
			return tidyAll(fields), ByField
		}
	}
	if words := Words(text); areCells(words) {
		return tidyAll(words), ByWord
	}
	return SplitRun(text)
}

// SplitRun cuts text into characters, but keeps -1 together where that is the blank.
func SplitRun(text string) ([]string, Division) {
	cells := Characters(text)
	if joined := joinMinusOnes(cells); joined != nil {
		return joined, ByWord
	}
	return cells, ByCharacter
}

// joinMinusOnes makes one cell of each minus and the 1 after it, in a row such as
// "-1-1 3 7-1". It returns nil unless every minus has a 1, and there are more of them
// than the characters could hold as a row or a puzzle whose blank is a dash.
func joinMinusOnes(characters []string) (cells []string) {
	if !slices.Contains(characters, "-") {
		return nil
	}
	for i := 0; i < len(characters); i++ {
		cell := characters[i]
		if cell == "-" {
			i++
			if i == len(characters) || characters[i] != "1" {
				return nil
			}
			cell = MinusOne
		}
		cells = append(cells, cell)
	}
	if len(characters)-len(cells) <= max(1, Side(len(characters))) {
		return nil
	}
	return cells
}

// Characters makes a cell of each character but separators and the corners of frames.
func Characters(text string) []string {
	cells := make([]string, 0, min(len(text), 1<<12))
	keepsPlus := marksEntries(text)
	for i, r := range text {
		if !IsSeparator(r) && (r != '+' || keepsPlus) {
			cells = append(cells, text[i:i+utf8.RuneLen(r)])
		}
	}
	return cells
}

// marksEntries reports whether a plus stands before a digit, as HoDoKu marks an entry, and
// is no corner. Corners cut a row into equal parts.
func marksEntries(text string) (isMarked bool) {
	if !strings.Contains(text, "+") {
		return false
	}
	width, isUneven := 0, false
	for i, part := range strings.Split(text, "+") {
		isMarked = isMarked || i > 0 && part != "" && '1' <= part[0] && part[0] <= '9'
		if n := len(Characters(part)); n > 0 {
			isUneven = isUneven || width > 0 && n != width
			width = n
		}
	}
	return isMarked && isUneven
}

func splitFields(text string, delimiter rune) []string {
	if delimiter == '|' {
		text = trimBars(strings.TrimSpace(text))
	}
	fields := strings.Split(text, string(delimiter))
	for i, field := range fields {
		fields[i] = strings.Trim(field, " \t"+Quotes)
	}
	return fields
}

// trimBars removes the bars that have no cell beside them. In a row padded with
// spaces, a doubled bar is the edge of a box. A last bar is a frame if the row is
// padded or starts with one too.
func trimBars(text string) string {
	padded := strings.Contains(text, "| ")
	if padded {
		text = strings.ReplaceAll(text, "||", "|")
	}
	if inner, ok := strings.CutSuffix(text, "|"); ok && (padded || text[0] == '|') {
		return strings.TrimPrefix(inner, "|")
	}
	return text
}

// areCells reports whether words are better read as a cell each than as rows:
//   - there are at least four,
//   - over three quarters could be cells, which leaves room for damage, and
//   - they are not the rows of a finished grid, which look like candidates out of order.
func areCells(words []string) bool {
	cells, rows := 0, 0
	for _, word := range words {
		if IsCell(Tidy(word), len(words)) {
			cells++
		}
		if len(word) == len(words) && !slices.IsSorted([]byte(word)) {
			rows++
		}
	}
	return len(words) >= 4 && 4*cells > 3*len(words) && rows < len(words) || AreSmallNumbers(words)
}

// AreSmallNumbers reports whether words are a 9×9 row or puzzle of short numbers. Those are
// cells even if many are out of range, as a blank such as 99 or -9 is.
func AreSmallNumbers(words []string) bool {
	return (len(words) == 9 || len(words) == 81) && !slices.ContainsFunc(words, func(word string) bool {
		return word == "" || len(word) > 2 || !IsNumber(strings.TrimPrefix(word, "-"))
	})
}

func tidyAll(words []string) []string {
	for i, word := range words {
		words[i] = Tidy(word)
	}
	return words
}
