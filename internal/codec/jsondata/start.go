package jsondata

import (
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/literal"
	"example.com/sudoku/internal/codec/scan"
)

// valueStart returns where a line opens JSON or an array from source code, or -1.
// That is near its start, and not in a comment or after a puzzle.
func valueStart(text string) int {
	for at := range min(len(text), 200) {
		if c := text[at]; c != '[' && c != '{' && c != '(' {
			continue
		}
		before := strings.TrimSpace(text[:at])
		if run, _ := lex.FindRun(before); run != "" || scan.IsRemark(strings.TrimLeft(text, " \t")) {
			return -1
		}
		if opensValue(before, text[at], strings.TrimLeft(text[at+1:min(len(text), at+1024)], " \t")) {
			return at
		}
	}
	return -1
}

// opensValue reports whether a bracket opens a value, given the text on each side.
// It stands in code if it starts the line, or follows = or (. The first of these
// rules that applies decides.
//  1. A parenthesis before nothing or another bracket is a call, and does not.
//  2. With only brackets or a comment after it, it does if it stands in code.
//  3. A brace with only brackets before it on the line does, if a key or the closing brace follows.
//  4. It does not unless the first item starts as a cell: a digit, quote, dot or null.
//  5. It does if that item is inside more brackets.
//  6. A flat list does if it stands in code, and is more than a row of a grid.
func opensValue(before string, opener byte, after string) bool {
	inCode := before == "" || strings.Contains(before, "=") || strings.HasSuffix(before, "(")
	item := strings.TrimLeft(after, "[{( \t")
	isBrace := opener == '{' || opener == '[' && strings.Contains(after[:len(after)-len(item)], "{")
	switch {
	case opener == '(' && (after == "" || lex.HasPrefix(after, "[", "{")):
		return false
	case item == "" || literal.StartsComment(item):
		return inCode
	case isBrace && before == "" && !lex.IsDigit(item[0]) && (strings.Contains(item, ":") || item[0] == '}'):
		return true
	case !lex.IsDigit(item[0]) && !lex.HasPrefix(item, `"`, "'", ".", "null", "None", "nil", "vec!"):
		return false
	}
	return item != after || inCode && isMoreThanRow(after, literal.Closer(opener), before != "")
}

// isMoreThanRow reports whether a flat list is data. A lone row in brackets is not,
// and is read as any other row is. A list is data if it
//   - starts with a string, and that is a key or as long as a row,
//   - is still open, and its line ends in a comma,
//   - has too many items for a row, or
//   - has a row of plain cells, and is still open or has code before it.
func isMoreThanRow(text, closer string, afterCode bool) bool {
	inside, _, closed := strings.Cut(text, closer)
	items := lex.Words(inside)
	if len(items) == 0 {
		return false
	}
	return lex.HasPrefix(text, `"`, "'") && (strings.Contains(inside, ":") || len(items[0]) >= sudoku.MinSize) ||
		!closed && strings.HasSuffix(strings.TrimSpace(text), ",") ||
		len(items) > sudoku.MaxSize ||
		len(items) >= sudoku.MinSize && (!closed || afterCode) && lex.MostlyPlain(inside)
}

// opensList reports whether the next line starts an array of grids, of strings as long as a
// 9×9 line, or of objects other than cells. It looks no further than it must.
func opensList(s *scan.Scanner) bool {
	start := "" // less white space
	for i := 0; i == 0 || len(start) < 3 && start[0] == '[' && !strings.Contains(start, "]"); i++ {
		l := s.Peek(i)
		if l == nil {
			break
		}
		start += strings.Join(strings.Fields(l.Raw[:min(len(l.Raw), 256)]), "")
	}
	return strings.HasPrefix(start, "[{") && !opensCells(s) || strings.HasPrefix(start, "[[[") ||
		strings.HasPrefix(start, `["`) && len(start) > 82 && !strings.Contains(start[2:80], `"`)
}

// opensCells reports whether the first object of the array that starts the next line, empty
// ones aside, is a cell.
func opensCells(s *scan.Scanner) bool {
	const most = 1024
	text := ""
	for i := 0; len(text) < most && s.Peek(i) != nil; i++ {
		raw := s.Peek(i).Raw
		text += strings.Join(strings.Fields(raw[:min(len(raw), most)]), "")
		first := strings.TrimPrefix(text, "[")
		for strings.HasPrefix(first, "{}") {
			first = strings.TrimPrefix(first[2:], ",")
		}
		var f framer
		if end, done := f.scan(first); done {
			parser := literal.Parser{Text: first[:end]}
			v, err := parser.Parse()
			return err == nil && v.Is(literal.Object) && isCellObject(v)
		}
	}
	return false
}
