package format

import (
	"strconv"
	"strings"
)

// splitFields cuts a record at its delimiters, and reports whether it ends inside
// quotes. Unlike encoding/csv, it leaves it to the caller whether to read on: a
// stray quote must not swallow the records below.
func splitFields(text string, delimiter byte) (fields []string, open bool) {
	if delimiter == '|' { // a Markdown table
		text = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(text), "|"), "|")
	}
	for {
		var field strings.Builder
		if rest, quoted := strings.CutPrefix(strings.TrimLeft(text, " "), `"`); quoted {
			for quoted {
				var part string
				var closed bool
				if part, rest, closed = strings.Cut(rest, `"`); !closed {
					return append(fields, strings.Split(text, string(delimiter))...), true
				}
				field.WriteString(part)
				if rest, quoted = strings.CutPrefix(rest, `"`); quoted {
					field.WriteByte('"')
				}
			}
			text = rest
		}
		tail, rest, more := strings.Cut(text, string(delimiter))
		if field.Len() > 0 {
			tail = field.String() + strings.TrimRight(tail, " ")
		}
		if delimiter == '|' {
			tail = strings.TrimSpace(tail)
		}
		if fields, text = append(fields, tail), rest; !more {
			return fields, false
		}
	}
}

// formulaStarts are what makes a spreadsheet run a field.
const formulaStarts = "=+-@\t\r＝＋－＠"

func isFormula(field string) bool {
	if first := firstRune(strings.TrimLeft(field, " \n")); first == "" || !strings.Contains(formulaStarts, first) {
		return false
	}
	_, err := strconv.ParseFloat(field, 64)
	return err != nil || len(field) > 24 || !only(field, decimalDigits+"+-.eE")
}

// AppendCSV appends fields with commas between, and no line end. A field that a
// spreadsheet would run as a formula gets an apostrophe before it, which makes
// it text. A [Reader] takes that off puzzles, titles and authors.
func AppendCSV(out []byte, fields ...string) []byte {
	for i, field := range fields {
		if i > 0 {
			out = append(out, ',')
		}
		if isFormula(field) {
			field = "'" + field
		}
		// Some spreadsheets also split at semicolons and tabs.
		if strings.ContainsAny(field, ",;\t\"\r\n") {
			field = `"` + strings.ReplaceAll(field, `"`, `""`) + `"`
		}
		out = append(out, field...)
	}
	return out
}

func unguard(field string) string {
	if rest, ok := strings.CutPrefix(field, "'"); ok && isFormula(rest) {
		return rest
	}
	return field
}

func appendCSV(out []byte, r *Record) ([]byte, error) {
	text, err := appendLine(nil, r)
	return append(AppendCSV(out, string(text[:len(text)-1]), r.Title, r.Author), '\n'), err
}
