package format

import (
	"fmt"
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

const ipuzKind = "http://ipuz.org/sudoku#1"

// ipuzFields are those that are read, and those that do not bear on the answer.
const ipuzFields = "version kind title author charset boxes puzzle saved empty solution displaycharset showoperators cageborder" +
	" copyright publisher publication url uniqueid intro explanation annotation editor date notes difficulty origin block" +
	" styles checksum volatile dimensions"

func (r *Record) setIPuz(doc *value) error {
	r.Title, r.Author = doc.get("title").string(), doc.get("author").string()
	kinds := doc.get("kind").list()
	if len(kinds) == 0 {
		kinds = []value{*doc.get("kind")}
	}
	for _, kind := range kinds {
		_, name, _ := strings.Cut(kind.text, "ipuz.org/")
		if name, _, _ = strings.Cut(name, "#"); name != "sudoku" && name != "sudoku/wordoku" {
			return unreadRule(kind.text, IPuz)
		}
	}
	if doc.get("boxes").isFalse() {
		return unreadRule("boxes: false", IPuz)
	}
	for i, field := range doc.items {
		switch {
		case oneOf(field.key, ipuzFields) || !doc.items[i].isSet():
		case strings.Contains(field.key, ":"): // an extension
			r.warn(message.New("the field %.40q was left out", field.key))
		default:
			return unreadRule(field.key, IPuz)
		}
	}
	cells, err := r.ipuzCells(doc, "puzzle")
	if err == nil {
		_, err = r.setCells(cells)
	}
	if err != nil || !doc.get("saved").isSet() {
		return inField("puzzle", err)
	}
	size := r.Givens.Size()
	if cells, err = r.ipuzCells(doc, "saved"); err == nil && len(cells) != size*size {
		err = message.New("found %d cells; expected %d", len(cells), size*size)
	}
	if err == nil {
		var saved sudoku.Grid
		if saved, _, err = gridIn(cells, size, r.Symbols); err == nil {
			err = r.setPosition(saved.Values(), nil)
		}
	}
	return inField("saved", err)
}

// ipuzCells returns the cells of a grid, in usual symbols if the charset is unusual.
func (r *Record) ipuzCells(doc *value, name string) ([]string, error) {
	values, err := cellValues(doc.get(name))
	charset := strings.Split(doc.get("charset").string(), "")
	usual := strings.Contains(alphabet, strings.ToUpper(doc.get("charset").string()))
	cells, styled := make([]string, len(values)), false
	for i := range values {
		v := &values[i]
		if v.shape == object {
			styled = styled || v.get("style").isSet()
			if v = v.get("given", "guess", "value", "cell"); v == nil {
				continue
			}
		}
		cells[i] = cellText(v)
		at := slices.Index(charset, v.text)
		switch {
		case v.text == doc.get("empty").string() || v.shape == bare && v.text == "0" && doc.get("empty") == nil:
			cells[i] = ""
		case !usual && at >= 0:
			cells[i] = fmt.Sprint(at + 1)
		}
	}
	if styled && name == "puzzle" {
		r.warn(message.New("it has drawings that were not read as rules: %s", "style"))
	}
	return cells, err
}

func appendIPuz(out []byte, r *Record) ([]byte, error) {
	size := r.Givens.Size()
	charset := Standard.characters(size)
	if charset == "" {
		return nil, cannotHold(IPuz, message.New("a %d×%[1]d grid", size))
	}
	rows := func(name string, g sudoku.Grid) {
		out = fmt.Appendf(out, ",%q:[[", name)
		for i, digit := range g.Values() {
			if digit > 9 {
				out = fmt.Appendf(out, `"%c",`, alphabet[digit])
			} else {
				out = append(out, alphabet[digit], ',')
			}
			if (i+1)%size == 0 {
				out = append(out[:len(out)-1], "],["...)
			}
		}
		out = append(out[:len(out)-2], ']')
	}
	out = fmt.Appendf(out, `{"version":"http://ipuz.org/v2","kind":[%q]`, ipuzKind)
	out = appendText(appendText(out, "title", r.Title), "author", r.Author)
	out = append(appendText(out, "charset", charset), `,"boxes":true`...)
	if rows("puzzle", r.Givens); r.Entries.Size() != 0 {
		rows("saved", r.Entries)
	}
	return append(out, "}\n"...), nil
}
