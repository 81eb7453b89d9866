package programs

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/fault"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/literal"
	"example.com/sudoku/internal/message"
)

const ipuzName = "ipuz"

// IPuz is the plain sudoku kind of ipuz.org.
var IPuz = &codec.Codec{
	Name:        ipuzName,
	IsObject:    func(doc *literal.Value) bool { return doc.Get("kind") != nil },
	ParseObject: parseIPuz,
	Append:      appendIPuz,
	Holds:       codec.AnySize | codec.Entries,
	OnePerFile:  true,
}

// ipuzFields are those that are read, and those that do not bear on the answer.
const ipuzFields = "version kind title author charset boxes puzzle saved empty solution displaycharset" +
	" showoperators cageborder copyright publisher publication url uniqueid intro explanation annotation" +
	" editor date notes difficulty origin block styles checksum volatile dimensions"

func parseIPuz(r *codec.Record, doc *literal.Value) error {
	r.Title, r.Author = doc.Get("title").String(), doc.Get("author").String()
	kinds := doc.Get("kind").List()
	if lone := doc.Get("kind"); len(kinds) == 0 && lone != nil {
		kinds = append(kinds, *lone)
	}
	for _, kind := range kinds {
		_, name, _ := strings.Cut(kind.Text, "ipuz.org/")
		name, _, _ = strings.Cut(name, "#")
		if name != "sudoku" && name != "sudoku/wordoku" {
			return fault.UnreadRule(kind.Text, ipuzName)
		}
	}
	if doc.Get("boxes").IsFalse() {
		return fault.UnreadRule("boxes: false", ipuzName)
	}
	for _, field := range doc.Items {
		switch {
		case lex.OneOf(field.Key, ipuzFields) || !field.IsSet():
		case strings.Contains(field.Key, ":"): // an extension
			r.Warn(message.New("the field %.40q was left out", field.Key))
		default:
			return fault.UnreadRule(field.Key, ipuzName)
		}
	}
	cells, styled, err := ipuzCells(doc, "puzzle")
	if styled {
		r.WarnOfDrawings("style")
	}
	if err == nil {
		err = r.SetCells(cells)
	}
	if err != nil || !doc.Get("saved").IsSet() {
		return fault.InField("puzzle", err)
	}
	saved, _, err := ipuzCells(doc, "saved")
	if err == nil && len(saved) != len(cells) {
		err = fault.Cells(len(saved), len(cells))
	}
	if err == nil {
		err = r.SetEntries(saved)
	}
	return fault.InField("saved", err)
}

// ipuzCells returns the cells of a grid, as numbers if the charset is unusual, and
// whether any has a style.
func ipuzCells(doc *literal.Value, name string) (cells []string, styled bool, err error) {
	values, err := doc.Get(name).Square()
	charset, empty := doc.Get("charset").String(), doc.Get("empty")
	var symbols []string
	if !strings.Contains(lex.Alphabet, strings.ToUpper(charset)) { //nolint:gocritic // the charset is the part
		symbols = strings.Split(charset, "")
	}
	cells = make([]string, len(values))
	for i := range values {
		v := &values[i]
		if v.Is(literal.Object) {
			styled = styled || v.Get("style").IsSet()
			v = v.Get("given", "guess", "value", "cell")
		}
		switch {
		case v == nil, v.Text == empty.String(), empty == nil && v.Is(literal.Bare) && v.Text == "0":
		case slices.Contains(symbols, v.Text):
			cells[i] = strconv.Itoa(slices.Index(symbols, v.Text) + 1)
		default:
			cells[i] = v.CellText()
		}
	}
	return cells, styled, err
}

func appendIPuz(out []byte, r *codec.Record) ([]byte, error) {
	charset := codec.Standard.Characters(r.Size())
	if charset == "" {
		return nil, fault.CannotHold(ipuzName, message.New("a %d×%[1]d grid", r.Size()))
	}
	out = append(out, `{"version":"http://ipuz.org/v2","kind":["http://ipuz.org/sudoku#1"]`...)
	out = appendString(out, "title", r.Title)
	out = appendString(out, "author", r.Author)
	out = appendString(out, "charset", charset)
	out = appendRows(append(out, `,"boxes":true,"puzzle":`...), r.Givens)
	if r.HasEntries() {
		out = appendRows(append(out, `,"saved":`...), r.Entries)
	}
	return append(out, "}\n"...), nil
}

// appendString appends a field, unless it is empty.
func appendString(out []byte, name, text string) []byte {
	if text == "" {
		return out
	}
	quoted, _ := json.Marshal(text) // a string cannot fail
	return fmt.Appendf(out, `,"%s":%s`, name, quoted)
}

// appendRows writes a digit as a number, and a letter as a string.
func appendRows(out []byte, g sudoku.Grid) []byte {
	out = append(out, '[')
	for row := range slices.Chunk(g.Values(), g.Width()) {
		out = append(out, '[')
		for _, digit := range row {
			if digit > 9 {
				out = append(out, '"', lex.Alphabet[digit], '"', ',')
			} else {
				out = append(out, lex.Alphabet[digit], ',')
			}
		}
		out = append(out[:len(out)-1], "],"...)
	}
	return append(out[:len(out)-1], ']')
}
