// Package snippet finds grids in source code, where the lists that hold them stand among
// types, calls and other arguments:
//
//	val start = Array(Array(0, 0, 3, 7), Array(…
//	start = array2d(1..9, 1..9, [_, 6, _, …
//
// A statement is parsed into nested lists (parse.go), and those with the shape of a grid
// are taken (grid.go). JSON, and whatever has no such list, is left to the other codecs.
package snippet

import (
	"slices"
	"strings"

	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/scan"
)

// arrays is the format that a grid in source code is said to be in.
const arrays = "json"

// Code reads a statement that holds grids.
var Code = &codec.Codec{Ahead: read}

// read takes the statement that starts at the next line, if it has grids. A damaged one
// is left to the parser of arrays if that has claimed it and no row is in a call.
func read(d *codec.Decoder) bool {
	first := d.Peek(0)
	if !d.Accepts(arrays) {
		return false
	}
	if isLogic(d) {
		first.SetProse()
		return false
	}
	if !mayStart(d, first) {
		return false
	}
	statement, lines := parseStatement(&d.Scanner)
	isRow := lines == 1 && first.Is(scan.Row) && lex.HasPrefix(strings.TrimSpace(first.Raw), "[", "{", "(")
	if statement == nil || isRow {
		return false
	}
	grids, complete := findGrids(statement)
	if len(grids) == 0 && lines == 1 && first.Is(scan.Claimed) {
		grids, lines = gatherStatements(&d.Scanner)
	}
	if len(grids) == 0 || !complete {
		return false
	}
	records := make([]codec.Record, len(grids))
	for i, g := range grids {
		records[i] = g.read()
		if records[i].Err != nil && g.mayBeOther(first) {
			return false
		}
	}
	d.Skip(lines)
	for _, r := range records {
		d.Emit(r)
	}
	return true
}

// mayStart reports whether a line may start a statement with a grid. It has a bracket, and
//   - is no comment, sound puzzle on a line, or record of a format other than arrays;
//   - is claimed as an array, or has code before its bracket, or starts as Lisp does.
func mayStart(d *codec.Decoder, l *scan.Line) bool {
	at := strings.IndexAny(l.Raw, "[{(")
	switch {
	case at < 0 || l.Cut:
		return false
	case l.Is(scan.Claimed):
		return isArray(d, l)
	case l.Is(scan.OneLine) && lex.Side(len(l.Cells)) != 0:
		return false
	}
	before, after := strings.TrimSpace(l.Raw[:at]), strings.TrimSpace(l.Raw[at+1:])
	if before == "" {
		return lex.HasPrefix(after, "[", "{", "(", "|", "def", "set") || strings.HasSuffix(after, ",")
	}
	isCall := lex.IsLetter(l.Raw[at-1]) && lex.IsLetter(before[0])
	return !l.Is(scan.Remark) && (isCall || after == "" || strings.ContainsAny(l.Raw, "=<") || lex.HasPrefix(after, "["))
}

// parseStatement parses lines until their brackets close, and returns how many there were.
// It returns nil, without waiting for more, if
//   - the statement is JSON: it starts with a bracket, and its first row is plain;
//   - the bracket opens a block of code or is prose, since no number follows in four lines,
//     or another assignment or a frame does.
func parseStatement(s *scan.Scanner) (statement *node, lines int) {
	p := newParser()
	bare := s.Peek(0).Is(scan.Claimed) && lex.HasPrefix(strings.TrimSpace(s.Peek(0).Raw), "[", "{")
	for ; lines == 0 || !p.isClosed(); lines++ {
		l := s.Peek(lines)
		if l == nil || l.Cut || bare && lex.Only(l.Raw, lex.Digits+"[]{}, \t") && strings.Count(l.Raw, ",") >= 3 {
			return nil, 0
		}
		text := lex.Fold(lex.Clean(l.Raw))
		if lines > 0 && (strings.Contains(text, "+-") || !p.hasNumber && (lines > 4 || strings.Contains(text, " = "))) {
			return nil, 0
		}
		if !p.parseLine(text, l.Number) || bare && p.firstRow != nil && p.firstRow.isPlain() {
			return nil, 0
		}
	}
	return p.open[0], lines
}

// gatherStatements reads a grid that has a statement for each row, such as
// "g[0] = [5, 3, …]" or "g.append([5, 3, …])". But for their digits, all start alike. Lists
// that could each be a small puzzle are not rows.
func gatherStatements(s *scan.Scanner) (grids []*grid, lines int) {
	g, start := &grid{named: true}, ""
	for ; len(g.rows) == 0 || len(g.rows) < len(g.rows[0]); lines++ {
		l, p := s.Peek(lines), newParser()
		if l == nil || !p.parseLine(lex.Fold(l.Raw), l.Number) || !p.isClosed() || p.firstRow == nil {
			break
		}
		row := p.firstRow.items
		if lines == 0 {
			start = p.open[0].items[0].text
		}
		alike := strings.Trim(p.open[0].items[0].text, lex.Digits) == strings.Trim(start, lex.Digits)
		if start == "" || !alike || lines == 0 && isSmallPuzzle(row) {
			break
		}
		g.rows = append(g.rows, row)
	}
	if lines < 3 || slices.ContainsFunc(g.rows, isSmallPuzzle) && len(g.rows) != len(g.rows[0]) {
		return nil, 0
	}
	g.line = g.rows[0][0].line
	return []*grid{g}, lines
}
