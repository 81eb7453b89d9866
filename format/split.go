package format

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A division is a way to cut text into cells.
type division int

const (
	byCharacter division = iota
	byWord               // numbers, or groups of candidates
	byField              // between delimiters, where nothing is a blank
)

// split cuts folded text into cells, in the way that suits it.
func split(text string) ([]string, division) {
	if cells := fieldCells(text); cells != nil {
		return cells, byField
	}
	if words := strings.FieldsFunc(text, isSeparator); areCells(words) {
		return tidy(words), byWord
	}
	return characters(text), byCharacter
}

func characters(text string) []string {
	cells := make([]string, 0, min(len(text), 1<<12))
	for i, r := range text {
		if !isSeparator(r) && r != '+' {
			cells = append(cells, text[i:i+utf8.RuneLen(r)])
		}
	}
	return cells
}

func fieldCells(text string) []string {
	for _, delimiter := range delimiters {
		if strings.Count(text, string(delimiter)) < 3 || strings.ContainsAny(text, brackets) {
			continue
		}
		fields := strings.Split(text, string(delimiter))
		if delimiter == '|' {
			fields = barFields(text)
		}
		for i, field := range fields {
			fields[i] = strings.Trim(field, " \t"+quotes)
		}
		if areCells(fields) {
			return tidy(fields)
		}
	}
	return nil
}

// barFields returns what lies between bars, less a frame and doubled bars.
func barFields(text string) []string {
	text = strings.TrimSpace(text)
	if strings.Contains(text, "| ") {
		text = strings.ReplaceAll(text, "||", "|")
	}
	if strings.HasSuffix(text, "|") && (text[0] == '|' || len(text) > 1 && strings.Contains(text, "| ")) {
		text = strings.TrimPrefix(text[:len(text)-1], "|")
	}
	return strings.Split(text, "|")
}

// areCells reports whether words are better read as a cell each than as runs of
// cells. A few may be damaged.
func areCells(words []string) bool {
	good, shuffled := 0, 0
	for _, word := range words {
		if isCell(tidyWord(word), len(words)) {
			good++
		}
		// A finished grid in runs has the look of candidates, but not their order.
		if len(word) == len(words) && !slices.IsSorted([]byte(word)) {
			shuffled++
		}
	}
	return len(words) >= 4 && 4*good > 3*len(words) && shuffled < len(words)
}

func isCell(word string, among int) bool {
	if utf8.RuneCountInString(word) <= 1 || among > 9 && len(word) <= 3 && (isBlank(word) || only(word, decimalDigits)) {
		return true
	}
	_, ok := candidatesIn(strings.TrimLeft(word, entryMarks), min(among, len(alphabet)-1))
	return ok && (among <= 25 || only(word, decimalDigits+entryMarks))
}

func tidy(words []string) []string {
	for i, word := range words {
		words[i] = tidyWord(word)
	}
	return words
}

// tidyWord undoes what programs make of numbers and of missing values.
func tidyWord(word string) string {
	if len(word) < 2 {
		return word
	}
	if whole, ok := strings.CutSuffix(word, ".0"); ok && len(whole) <= 2 && whole != "" && only(whole, decimalDigits) {
		return whole
	}
	switch word {
	case "null", "NULL", "None", "nil", "NaN", "nan", "NA", "&nbsp":
		return ""
	}
	if inner, ok := strings.CutPrefix(word, "**"); ok && !isBlank(word) { // Markdown's bold
		return strings.TrimSuffix(inner, "**")
	}
	return word
}

// mostlyPlain reports whether over half of the text is digits and blanks.
func mostlyPlain(text string) bool {
	balance := 0
	for _, r := range text {
		if isPlainRune(r) {
			balance++
		} else if !isSeparator(r) {
			balance--
		}
	}
	return balance > 0
}

// isLettered reports whether cells could be a row whose symbols include letters:
// they are in range and do not repeat, but for a slip or two.
func isLettered(cells []string) bool {
	var seen uint64
	slips := 0
	for _, cell := range cells {
		if isBlank(cell) || cell == "0" || cell == "x" || cell == "X" {
			continue
		}
		at := rank(rune(cell[0]))
		if len(cell) > 1 || at < 0 || at-10 >= len(cells) || seen>>at&1 != 0 {
			slips++
		} else {
			seen |= 1 << at
		}
	}
	return slips <= filled(cells)/12
}
