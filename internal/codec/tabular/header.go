package tabular

import (
	"fmt"
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/scan"
	"example.com/sudoku/internal/message"
)

// start opens a table if the next line begins one, which it does in two cases.
//   - It is the input's first puzzle, and is one of several fields between commas.
//   - It is words, or starts with a column named #, and records follow it. It must
//     have several columns, or be just a usual name for a column of puzzles.
func start(d *codec.Decoder) bool {
	l := d.Peek(0)
	switch {
	case len(l.Raw) > 1<<16:
	case l.Is(scan.OneLine) && d.Records == 0:
		fields, _ := splitFields(l.Raw, ',')
		puzzle := slices.IndexFunc(fields, func(field string) bool { return strings.TrimSpace(field) == l.Text })
		if len(fields) > 1 && puzzle >= 0 {
			d.Section = headless(len(fields), puzzle)
		}
	case l.Is(scan.Prose), l.Is(scan.Remark) && lex.HasPrefix(l.Raw, "#,", "#;", "#\t"):
		for _, delimiter := range []byte(lex.Delimiters) {
			header, _ := splitFields(lex.Clean(l.Raw), delimiter)
			if len(header) == 1 && (delimiter != ',' || !lex.OneOf(header[0], "puzzle puzzles quizzes question")) {
				continue
			}
			if isCode(header, delimiter) {
				continue
			}
			t := &Table{delimiter: delimiter}
			if first := t.firstRecord(d, header); first != nil {
				t.setHeader(header, first)
				d.Section, d.Heading = t, codec.Heading{}
				d.Skip(1)
				break
			}
		}
	}
	return d.Section != nil
}

// isCode reports whether the would-be names of columns are a line of a program. They are if
//   - a delimiter falls inside parentheses, or a name assigns;
//   - they end with a brace, or with a semicolon that is not their delimiter; or
//   - there is just one, and it is a call, or several words before a semicolon.
func isCode(names []string, delimiter byte) bool {
	isBroken := func(name string) bool {
		return strings.Count(name, "(") > strings.Count(name, ")") || strings.Contains(name, " = ") || strings.Contains(name, ":=")
	}
	text := strings.TrimSpace(strings.Join(names, ""))
	if slices.ContainsFunc(names, isBroken) || strings.HasSuffix(text, "{") {
		return true
	}
	if delimiter != ';' && strings.HasSuffix(text, ";") && strings.Contains(text, " ") {
		return true
	}
	return lex.Filled(names) == 1 && (strings.Contains(text, "(") || delimiter == ';' && strings.Contains(text, " "))
}

// headless returns a table of commas that has no header, and makes one up.
func headless(columns, puzzle int) *Table {
	t := &Table{delimiter: ',', puzzle: puzzle, title: -1, author: -1, rules: -1}
	for i := range columns {
		t.Header = append(t.Header, fmt.Sprintf("column%d", i+1))
	}
	t.Header[puzzle] = "puzzle"
	return t
}

// firstRecord returns the fields of the first record with a puzzle, if the next line
// is its header, and otherwise nil. The record must come within 20 lines.
//   - If no column is named as puzzles are, it must come first and have every column.
//   - If one is, it may lack some, and bad records may come before it. But a row of a
//     grid, or a better header, shows that the line was a title.
func (t *Table) firstRecord(d *codec.Decoder, header []string) []string {
	named := slices.ContainsFunc(header, namesPuzzle)
	for i := 1; i < 20; i++ {
		l := d.Peek(i)
		if l == nil || l.Cut || d.FindMagic(l) >= 0 {
			break
		}
		fields, _ := t.peekRecord(d, i)
		switch {
		case isFiller(l, fields):
		case len(fields) < min(2, len(header)):
			return nil
		case (named || len(fields) == len(header)) && slices.ContainsFunc(fields, scan.IsPuzzle):
			return fields
		case !named, l.Is(scan.Row) && len(l.Cells) == len(fields),
			slices.ContainsFunc(fields, namesPuzzle) && lex.Filled(fields) >= lex.Filled(header):
			return nil
		}
	}
	return nil
}

// setHeader works out what each column is for. Last columns with no
// name, and nothing in the first record, are dropped.
func (t *Table) setHeader(header, first []string) {
	first = append(first, make([]string, len(header))...) // it may lack some columns
	for n := len(header); n > 1 && header[n-1] == "" && first[n-1] == ""; n-- {
		header = header[:n-1]
	}
	isNamed := func(name, list string) bool { return lex.OneOf(strings.ToLower(strings.TrimSpace(name)), list) }
	find := func(list string) int {
		return slices.IndexFunc(header, func(name string) bool { return isNamed(name, list) })
	}
	const ruleNames = "rules rule ルール"
	t.Header = header
	t.title = find("title name comment")
	t.author = find("author")
	t.rules = find(ruleNames)
	best := worstCost + 1
	for column, name := range header {
		if column != t.rules && (isNamed(name, ruleNames+" constraints variant type") || codec.IsVariantName(name)) {
			t.unread = append(t.unread, name)
		}
		switch cost := puzzleCost(name, first[column]); {
		case cost < best:
			t.puzzle, t.err = column, nil
			best = cost
		case cost == best && cost < sureCost:
			t.err = message.New("the columns %.30q and %.30q both hold puzzles; name only one of them \"puzzle\"",
				header[t.puzzle], name)
		}
	}
}

// A column that costs less than sureCost surely holds puzzles.
const (
	sureCost  = 100
	worstCost = 500
)

// puzzleCost ranks a column by its name and its first field, as the one with the
// puzzles. Lower is better. From the best, with a likelier name first among equals:
//  1. a long puzzle with blanks;
//  2. any puzzle under a name for puzzles;
//  3. a short puzzle with blanks;
//  4. just the name, which beats the next since its puzzle may be damaged;
//  5. a finished grid, which may be the solution;
//  6. anything else, and last whatever is named as solutions are.
func puzzleCost(name, field string) int {
	rank := nameRank(name, puzzleNames)
	named, holds := rank < len(puzzleNames), scan.IsPuzzle(field)
	unfinished := holds && lex.HasBlank(lex.Fold(field))
	switch {
	case namesSolution(name):
		return worstCost
	case unfinished && len(field) > sudoku.MaxSize:
		return rank
	case holds && named:
		return sureCost + rank
	case unfinished:
		return 150
	case named:
		return 200 + rank
	case holds:
		return 300
	}
	return 400
}

// Words in the names of columns. The earlier is the likelier.
var (
	puzzleNames   = strings.Fields("puzzle quiz question problem 問題 mission board grid sudoku givens clues")
	solutionNames = strings.Fields("solution answer solved 解 答")
)

// nameRank returns the index of the first of the words that a name has, or their number.
func nameRank(name string, words []string) int {
	name = strings.ToLower(lex.Fold(name))
	if i := slices.IndexFunc(words, func(word string) bool { return strings.Contains(name, word) }); i >= 0 {
		return i
	}
	return len(words)
}

func namesSolution(name string) bool { return nameRank(name, solutionNames) < len(solutionNames) }

// namesPuzzle reports whether a name is for puzzles, and is no title such as "Puzzle 12".
func namesPuzzle(name string) bool {
	isTitle := strings.ContainsAny(name, lex.Digits) && strings.Contains(strings.TrimSpace(name), " ")
	return nameRank(name, puzzleNames) < len(puzzleNames) && !namesSolution(name) && !isTitle
}
