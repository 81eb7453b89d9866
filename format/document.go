package format

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

const documentVersion = 1

// A documentField is a field of the puzzle document, and how to read it.
type documentField struct {
	name string
	read func(*Record, *value) error
}

// Each field may rely on those before it.
var documentFields = []documentField{
	{"version", func(_ *Record, v *value) error { return checkVersion(v) }},
	{"$schema", func(*Record, *value) error { return nil }},
	{"title", func(r *Record, v *value) (err error) { r.Title, err = textOf(v); return err }},
	{"author", func(r *Record, v *value) (err error) { r.Author, err = textOf(v); return err }},
	{"size", func(_ *Record, v *value) error { size, err := v.number(); return cmp.Or(err, checkSize(size)) }},
	{"givens", nil}, // which needs the size
	{"box", (*Record).readBox},
	{"regions", (*Record).readRegions},
	{"candidates", func(r *Record, v *value) (err error) {
		r.Candidates, err = digitsByCell(v, r.Givens.Size(), allDigits(r.Givens.Size()))
		return err
	}},
	{"rules", (*Record).readRules},
	{"entries", (*Record).readEntries},
	{"marks", func(r *Record, v *value) error {
		marks, err := digitsByCell(v, r.Givens.Size(), 0)
		return cmp.Or(err, r.setPosition(nil, marks))
	}},
	{"solution", func(*Record, *value) error { return nil }},
}

func (r *Record) setDocument(doc *value, start int) {
	fail := func(v *value, err error) { r.Line, r.Err = start+int(v.line), err }
	// A later version may well have other fields, and that is the lesser news.
	if v := doc.get("version"); !v.isNull() && checkVersion(v) != nil {
		fail(v, inField("version", checkVersion(v)))
		return
	}
	for i, v := range doc.items {
		if !slices.ContainsFunc(documentFields, func(f documentField) bool { return f.name == v.key }) {
			fail(&doc.items[i], unknownField(v.key))
			return
		}
	}
	if doc.get("givens").isNull() {
		fail(doc, message.New("the field %q is missing", "givens"))
		return
	}
	for _, field := range documentFields {
		var err error
		v := doc.get(field.name)
		if field.read == nil {
			size, _ := doc.get("size").number()
			err = r.readGivens(v, size)
		} else if !v.isNull() {
			err = field.read(r, v)
		}
		if err != nil {
			fail(v, inField(field.name, err))
			return
		}
	}
}

func inField(name string, err error) error {
	if err == nil {
		return nil
	}
	return message.New("field %.40q: %v", name, err)
}

func unknownField(name string) error { return message.New("the field %.40q is unknown", name) }

func checkVersion(v *value) error {
	version, err := v.number()
	if err == nil && (version < 1 || version > documentVersion) {
		return message.New("found version %d; this program reads version %d", version, documentVersion)
	}
	return err
}

func textOf(v *value) (string, error) {
	if v == nil || v.shape != quoted {
		return "", v.mismatch(message.New("a string"))
	}
	return v.text, nil
}

// lineCells returns the cells of a grid in line form. The size may be 0.
func lineCells(v *value, size int) ([]string, error) {
	text, err := textOf(v)
	if err != nil {
		return nil, err
	}
	cells := strings.Fields(text)
	if len(cells) < leastRun || len(cells) == len(cells[0]) {
		cells = strings.Split(strings.Join(cells, ""), "")
	}
	if size == 0 {
		size = cmp.Or(side(len(cells)), new(Reader).expectedSize(len(cells)))
	}
	if len(cells) != size*size {
		return nil, message.New("found %d cells; expected %d for a %d×%[3]d grid", len(cells), size*size, size)
	}
	return cells, checkSize(size)
}

func foldedCells(v *value, size int) ([]string, error) {
	cells, err := lineCells(v, size)
	for i, cell := range cells {
		cells[i] = fold(cell)
	}
	return cells, err
}

func (r *Record) readGivens(v *value, size int) error {
	cells, err := foldedCells(v, size)
	if err == nil {
		r.Givens, r.Symbols, _, err = gridOf(cells, side(len(cells)))
	}
	return err
}

func (r *Record) readEntries(v *value) error {
	size := r.Givens.Size()
	cells, err := foldedCells(v, size)
	if err != nil {
		return err
	}
	entries, _, err := gridIn(cells, size, r.Symbols)
	if err != nil {
		return err
	}
	return r.setPosition(entries.Values(), nil)
}

func (r *Record) readBox(v *value) error {
	sides := v.list()
	if len(sides) != 2 {
		return v.mismatch(message.New("rows and columns, such as [2,3]"))
	}
	rows, rowsErr := sides[0].number()
	columns, columnsErr := sides[1].number()
	r.Box = sudoku.Box{Rows: rows, Columns: columns}
	if rowsErr == nil && columnsErr == nil && min(rows, columns) < 1 {
		return v.mismatch(message.New("rows and columns, such as [2,3]"))
	}
	return cmp.Or(rowsErr, columnsErr)
}

func (r *Record) readRegions(v *value) error {
	labels, err := lineCells(v, r.Givens.Size())
	if err == nil {
		r.Box = sudoku.Box{}
		r.Regions, err = regionsOf(labels, r.Givens.Size())
	}
	return err
}

// digitsByCell reads an object from names of cells to lists of digits.
func digitsByCell(v *value, size int, unlisted sudoku.Digits) ([]sudoku.Digits, error) {
	if v.shape != object {
		return nil, v.mismatch(message.New("an object"))
	}
	sets := slices.Repeat([]sudoku.Digits{unlisted}, size*size)
	seen := map[sudoku.Cell]bool{}
	for i := range v.items {
		cell, err := parseCell(v.items[i].key)
		switch {
		case err != nil:
			return nil, err
		case !onGrid(cell, size):
			return nil, message.New("%v is off the %d×%[2]d grid", cell, size)
		case seen[cell]:
			return nil, message.New("%v is repeated", cell)
		}
		seen[cell] = true
		if sets[indexOf(cell, size)], err = digitsIn(&v.items[i], size); err != nil {
			return nil, message.New("%v: %v", cell, err)
		}
	}
	return sets, nil
}

// numberField returns the name of a kind's number, or "" if it has none.
func numberField(kind sudoku.RuleKind) string {
	switch kind {
	case sudoku.Cage, sudoku.LittleKiller, sudoku.XV:
		return "sum"
	case sudoku.Arrow:
		return "bulb"
	}
	return ""
}

func (r *Record) readRules(v *value) error {
	if v.shape != array {
		return v.mismatch(message.New("a list"))
	}
	kinds := sudoku.RuleKinds()
	for i := range v.items {
		item := &v.items[i]
		kind := sudoku.RuleKind(item.get("type").string())
		if kind == "" {
			return message.New("rule %d has no \"type\"", i+1)
		}
		if !slices.Contains(kinds, kind) {
			return message.New("rule %d has the unknown type %.40q", i+1, kind)
		}
		rule, err := readRule(kind, item)
		if err != nil {
			return message.New("%v: %v", message.New("rule %d (%s)", i+1, kind), err)
		}
		r.Rules = append(r.Rules, rule)
	}
	return nil
}

func readRule(kind sudoku.RuleKind, v *value) (rule sudoku.Rule, err error) {
	rule.Kind = kind
	for i := range v.items {
		switch field := &v.items[i]; {
		case field.key == "type":
		case field.key == "cells":
			rule.Cells, err = cellsIn(field)
		case field.key != numberField(kind) || field.key == "":
			return rule, unknownField(field.key)
		case !field.isNull():
			if rule.Number, err = field.number(); err == nil && rule.Number < 1 {
				err = message.New("found %d; expected 1 or more", rule.Number)
			}
		}
		if err != nil {
			return rule, inField(v.items[i].key, err)
		}
	}
	if rule.Number == 0 && (kind == sudoku.LittleKiller || kind == sudoku.XV) {
		return rule, message.New("the field %q is missing", "sum")
	}
	return rule, nil
}

func cellsIn(v *value) (cells []sudoku.Cell, err error) {
	if v == nil || v.shape != array {
		return nil, v.mismatch(message.New("a list"))
	}
	for _, name := range v.items {
		cell, err := parseCell(name.text)
		if err != nil {
			return nil, err
		}
		cells = append(cells, cell)
	}
	return cells, nil
}

func appendText(out []byte, name, text string) []byte {
	if text == "" {
		return out
	}
	return appendJSON(append(append(append(out, `,"`...), name...), `":`...), text)
}

func appendDocument(out []byte, r *Record) ([]byte, error) {
	size := r.Givens.Size()
	out = fmt.Appendf(out, `{"version":%d`, documentVersion)
	out = appendText(appendText(out, "title", r.Title), "author", r.Author)
	out = fmt.Appendf(out, `,"size":%d`, size)
	if box := boxOf(&r.Spec); r.Regions.Size() == 0 {
		out = fmt.Appendf(out, `,"box":[%d,%d]`, box.Rows, box.Columns)
	}
	out = appendText(appendText(out, "givens", r.Givens.String()), "regions", r.Regions.String())
	if restricts(&r.Spec) {
		sets := slices.Clone(r.Candidates)
		for i, given := range r.Givens.Values() {
			if given != 0 {
				sets[i] = allDigits(size)
			}
		}
		out = appendDigitsByCell(out, "candidates", sets, allDigits(size))
	}
	if len(r.Rules) > 0 {
		out = append(out, `,"rules":[`...)
		for _, rule := range r.Rules {
			out = append(appendRule(out, rule), ',')
		}
		out[len(out)-1] = ']'
	}
	out = appendText(out, "entries", r.Entries.String())
	if hasMarks(r.Marks) {
		out = appendDigitsByCell(out, "marks", r.Marks, 0)
	}
	return append(out, "}\n"...), nil
}

// appendDigitsByCell needs some set that is not the unlisted one.
func appendDigitsByCell(out []byte, name string, sets []sudoku.Digits, unlisted sudoku.Digits) []byte {
	out = fmt.Appendf(out, `,%q:{`, name)
	for i, set := range sets {
		if set != unlisted {
			out = fmt.Appendf(out, `"%v":`, cellAt(i, side(len(sets))))
			out = append(appendJSON(out, append([]int{}, set.Values()...)), ',')
		}
	}
	out[len(out)-1] = '}'
	return out
}

func appendRule(out []byte, rule sudoku.Rule) []byte {
	out = fmt.Appendf(out, `{"type":%q`, rule.Kind)
	if rule.Number != 0 {
		out = fmt.Appendf(out, `,%q:%d`, numberField(rule.Kind), rule.Number)
	}
	if len(rule.Cells) > 0 {
		out = append(out, `,"cells":[`...)
		for _, cell := range rule.Cells {
			out = fmt.Appendf(out, `"%v",`, cell)
		}
		out[len(out)-1] = ']'
	}
	return append(out, '}')
}
