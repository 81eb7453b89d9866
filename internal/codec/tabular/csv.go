package tabular

import (
	"strconv"
	"strings"
	"unicode"

	"example.com/sudoku/internal/codec/lex"
)

// splitFields cuts a record at its delimiters, and reports whether it ends inside
// quotes. Unlike encoding/csv, it leaves it to the caller whether to read on: a
// stray quote must not swallow the records below.
func splitFields(text string, delimiter byte) (fields []string, open bool) {
	isMarkdown := delimiter == '|'
	if isMarkdown {
		text = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(text), "|"), "|")
	}
	for more := true; more; {
		quoted, rest, closed := cutQuoted(text)
		if !closed {
			return append(fields, strings.Split(text, string(delimiter))...), true
		}
		var field string
		field, text, more = strings.Cut(rest, string(delimiter))
		if quoted != "" {
			field = quoted + strings.TrimRight(field, " ")
		}
		if isMarkdown {
			field = strings.TrimSpace(field)
		}
		fields = append(fields, field)
	}
	return fields, false
}

// cutQuoted takes the quoted part off the front of a field, if it has one. Inside it,
// two quotes stand for one.
func cutQuoted(text string) (quoted, rest string, closed bool) {
	inside, isQuoted := strings.CutPrefix(strings.TrimLeft(text, " "), `"`)
	if !isQuoted {
		return "", text, true
	}
	for i := 0; i < len(inside); i++ {
		if strings.HasPrefix(inside[i:], `""`) {
			i++
		} else if inside[i] == '"' {
			return strings.ReplaceAll(inside[:i], `""`, `"`), inside[i+1:], true
		}
	}
	return "", "", false
}

// isFormula reports whether a spreadsheet would run a field. It starts with one of
// the signs for that, and is not a plain number.
func isFormula(field string) bool {
	if !strings.ContainsAny(lex.FirstRune(strings.TrimLeft(field, " \n")), "=+-@\t\r＝＋－＠") {
		return false
	}
	_, err := strconv.ParseFloat(field, 64)
	return err != nil || len(field) > 24 || !lex.Only(field, lex.Digits+"+-.eE")
}

// AppendCSV appends fields with commas between. A formula gets an apostrophe before
// it, which makes it text, and a control character becomes U+FFFD.
func AppendCSV(out []byte, fields ...string) []byte {
	for i, field := range fields {
		if i > 0 {
			out = append(out, ',')
		}
		if isFormula(field) {
			field = "'" + field
		}
		field = withoutControls(field)
		// Some spreadsheets also split at semicolons and tabs.
		if strings.ContainsAny(field, ",;\t\"\r\n") {
			field = `"` + strings.ReplaceAll(field, `"`, `""`) + `"`
		}
		out = append(out, field...)
	}
	return out
}

// withoutControls keeps a field from steering a terminal. CSV has no escapes, so all
// that can stay are tabs and line ends.
func withoutControls(field string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\r':
			return '\n'
		case unicode.IsControl(r) && r != '\t' && r != '\n':
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(field, "\r\n", "\n"))
}

// fieldAt returns a field, less the apostrophe before a formula, or "" if there is none.
func fieldAt(fields []string, column int) string {
	if column < 0 || column >= len(fields) {
		return ""
	}
	if rest, ok := strings.CutPrefix(fields[column], "'"); ok && isFormula(rest) {
		return rest
	}
	return fields[column]
}
