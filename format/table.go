package format

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/sudoku/internal/message"
)

// A table is CSV or the like, with a puzzle to a record.
type table struct {
	delimiter                    byte
	header                       []string
	puzzle, title, author, rules int      // columns; all but the first may be -1
	unread                       []string // columns that may hold rules, until a record has warned of them
	err                          error
}

// Words in the names of columns. The earlier is the likelier.
var (
	puzzleNames   = []string{"puzzle", "quiz", "question", "problem", "問題", "mission", "board", "grid", "sudoku", "givens", "clues"}
	solutionNames = []string{"solution", "answer", "solved", "解", "答"}
)

// nameRank returns the first of the words that a column's name has, or their number.
func nameRank(name string, words []string) int {
	name = strings.ToLower(fold(name))
	if i := slices.IndexFunc(words, func(word string) bool { return strings.Contains(name, word) }); i >= 0 {
		return i
	}
	return len(words)
}

func namesSolution(name string) bool { return nameRank(name, solutionNames) < len(solutionNames) }

func namesPuzzle(name string) bool {
	isTitle := strings.ContainsAny(name, decimalDigits) && strings.Contains(strings.TrimSpace(name), " ")
	return nameRank(name, puzzleNames) < len(puzzleNames) && !namesSolution(name) && !isTitle
}

// fieldLine treats a field as a line that should be a puzzle.
func fieldLine(field string, number int) *line {
	l := &line{raw: strings.TrimSpace(field), number: number}
	if l.findCells(l.prepare()); l.cells == nil {
		l.cells = characters(l.text)
	}
	return l
}

func isPuzzleField(field string) bool {
	if len(field) < leastRun {
		return false
	}
	l := &line{raw: field}
	role := l.findCells(l.prepare())
	return role == oneLine || role == row && side(len(l.cells)) != 0 && l.comment == ""
}

// startTable reports whether a table starts at the next line, and takes its header.
func (r *Reader) startTable(l *line) bool {
	if from := r.options.From; from != "" && from != CSV || len(l.raw) > 1<<16 {
		return false
	}
	if l.role == oneLine && r.records == 0 && strings.Contains(l.raw, ",") {
		if fields, _ := splitFields(l.raw, ','); len(fields) > 1 && slices.ContainsFunc(fields, func(f string) bool { return strings.TrimSpace(f) == l.text }) {
			r.table = headlessTable(fields, l.text)
			return true
		}
	}
	if l.role != prose && (l.role != remark || !hasAnyPrefix(l.raw, "#,", "#;", "#\t")) {
		return false
	}
	for _, delimiter := range []byte(delimiters) {
		header, _ := splitFields(clean(l.raw), delimiter)
		alone := len(header) == 1
		if alone && (delimiter != ',' || !slices.Contains([]string{"puzzle", "puzzles", "quizzes", "question"}, header[0])) {
			continue
		}
		if first := r.firstRecord(header, delimiter); first != nil {
			r.table, r.heading = newTable(header, first, delimiter), heading{}
			r.in.skip(1)
			return true
		}
	}
	return false
}

// firstRecord returns the fields of the first record with a puzzle, if the next
// line is its header. Only a header that names a puzzle can have bad records first.
func (r *Reader) firstRecord(header []string, delimiter byte) []string {
	named := slices.ContainsFunc(header, namesPuzzle)
	for i := 1; i < 20; i++ {
		l := r.in.peek(i)
		if l == nil || l.cut || l.is() == markup {
			break
		}
		fields, _ := r.fieldsAt(i, delimiter, nil)
		switch {
		case isFiller(l, fields):
		case slices.ContainsFunc(fields, isPuzzleField):
			if len(fields) >= min(2, len(header)) && (named || len(fields) == len(header)) {
				return fields
			}
			return nil
		case !named || len(fields) < min(2, len(header)) || l.is() == row && len(l.cells) == len(fields),
			slices.ContainsFunc(fields, namesPuzzle) && filled(fields) >= filled(header):
			return nil
		}
	}
	return nil
}

func filled(fields []string) (n int) {
	for _, field := range fields {
		if strings.TrimSpace(field) != "" {
			n++
		}
	}
	return n
}

// isFiller reports whether a line of a table is no record.
func isFiller(l *line, fields []string) bool {
	text := strings.TrimSpace(clean(l.raw))
	return filled(fields) == 0 || text == "" ||
		(isRemark(text) && len(fields) == 1 || isRuling(text) && (len(fields[0]) != 81 || text[0] == '|'))
}

func headlessTable(fields []string, puzzle string) *table {
	t := &table{delimiter: ',', title: -1, author: -1, rules: -1}
	t.puzzle = slices.IndexFunc(fields, func(field string) bool { return strings.TrimSpace(field) == puzzle })
	for i := range fields {
		t.header = append(t.header, fmt.Sprintf("column%d", i+1))
	}
	t.header[t.puzzle] = "puzzle"
	return t
}

func newTable(header, first []string, delimiter byte) *table {
	for len(header) > 1 && header[len(header)-1] == "" && (len(first) < len(header) || first[len(header)-1] == "") {
		header = header[:len(header)-1]
	}
	named := func(names ...string) int {
		return slices.IndexFunc(header, func(name string) bool { return slices.Contains(names, strings.ToLower(strings.TrimSpace(name))) })
	}
	t := &table{delimiter: delimiter, header: header, title: named("title", "name", "comment"), author: named("author"), rules: named("rules", "rule", "ルール")}
	for column, name := range header {
		if column != t.rules && oneOf(strings.ToLower(strings.TrimSpace(name)), "rules rule ルール constraints variant regions cages") {
			t.unread = append(t.unread, name)
		}
	}
	// Lower is better. A name alone wins over a finished grid, which may be the
	// solution beside a damaged puzzle.
	cost := func(column int) int {
		name := nameRank(header[column], puzzleNames)
		holds := column < len(first) && isPuzzleField(first[column])
		switch {
		case namesSolution(header[column]):
			return 500
		case holds && hasBlank(fold(first[column])) && len(first[column]) > 64:
			return name
		case holds && name < len(puzzleNames):
			return 100 + name
		case holds && hasBlank(fold(first[column])):
			return 150
		case name < len(puzzleNames):
			return 200 + name
		case holds:
			return 300
		}
		return 400
	}
	for column := 1; column < len(header); column++ {
		switch best, this := cost(t.puzzle), cost(column); {
		case this < best:
			t.puzzle, t.err = column, nil
		case this == best && this < 100:
			t.err = message.New("the columns %.30q and %.30q both hold puzzles; name only one of them \"puzzle\"", header[t.puzzle], header[column])
		}
	}
	return t
}

// fieldsAt returns the fields of the record that starts i lines ahead, and how
// many lines it takes.
func (r *Reader) fieldsAt(i int, delimiter byte, t *table) ([]string, int) {
	text := r.in.peek(i).raw
	fields, open := splitFields(text, delimiter)
	for n := 1; open && n < 100 && len(text) < maxLine; n++ {
		l := r.in.peek(i + n)
		if l == nil || l.cut || t != nil && t.isRecord(l) {
			break
		}
		if text += "\n" + l.raw; strings.Contains(l.raw, `"`) {
			if joined, open := splitFields(text, delimiter); !open {
				return joined, n + 1
			}
		}
	}
	return fields, 1
}

func (t *table) isRecord(l *line) bool {
	fields, open := splitFields(l.raw, t.delimiter)
	return !open && strings.Count(l.raw, `"`)%2 == 0 && t.puzzle < len(fields) && isPuzzleField(fields[t.puzzle])
}

func (r *Reader) advanceTable() {
	t, l := r.table, r.in.peek(0)
	if l.cut {
		record := r.in.skipLongLine()
		record.Header, record.Fields = t.header, t.fit(nil)
		r.emit(record)
		return
	}
	fields, lines := r.fieldsAt(0, t.delimiter, t)
	r.in.skip(lines)
	isComment := isRemark(l.raw) && (t.puzzle == 0 || !slices.ContainsFunc(fields, isPuzzleField))
	if isFiller(l, fields) || isComment || slices.Equal(t.fit(fields), t.header) {
		return
	}
	record := r.tableRecord(t, fields, l.number)
	size := cmp.Or(record.Givens.Size(), r.lineSize)
	r.emit(record)
	r.lineSize = size
}

func (r *Reader) tableRecord(t *table, fields []string, number int) *Record {
	record := r.lineRecord(fieldLine(fieldIn(fields, t.puzzle), number))
	column := t.puzzle
	if record.Err == nil {
		column, record.Err = t.rules, record.addNamedRules(fieldIn(fields, t.rules))
	}
	if record.Err != nil {
		record.Err = message.New("column %.30q: %v", t.header[column], record.Err)
	}
	for _, name := range t.unread {
		record.warn(message.New("the column %.30q was not read, so any rules in it are not followed", name))
	}
	t.unread = nil
	record.Err = cmp.Or(t.err, record.Err)
	t.describe(record, fields)
	return record
}

func fieldIn(fields []string, column int) string {
	if column < 0 || column >= len(fields) {
		return ""
	}
	return unguard(fields[column])
}

// describe gives a record what the other columns say.
func (t *table) describe(record *Record, fields []string) {
	record.Title, record.Author = cmp.Or(fieldIn(fields, t.title), record.Title), fieldIn(fields, t.author)
	record.Header, record.Fields, record.format = t.header, t.fit(fields), CSV
}

// fit returns a field for each column. Any past the last are joined to it.
func (t *table) fit(fields []string) []string {
	fitted := make([]string, len(t.header))
	if n := copy(fitted, fields); filled(fields[n:]) > 0 {
		fitted[n-1] = strings.Join(fields[n-1:], string(t.delimiter))
	}
	return fitted
}
