package format

import (
	"cmp"
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// setSudokuPad reads SudokuPad's own format, in which most names have a short
// form. It describes a picture: only cells, regions and cages have a meaning.
func (r *Record) setSudokuPad(doc *value) error {
	values, err := cellValues(doc.get("cells", "ce"))
	if err != nil {
		return inField("cells", err)
	}
	cells := make([]string, len(values))
	for i := range values {
		cells[i] = values[i].get("value", "v").string()
	}
	if _, err := r.setCells(cells); err != nil {
		return err
	}
	if err := r.setSudokuPadRegions(doc.get("regions", "re").list()); err != nil {
		return inField("regions", err)
	}
	var drawings []string
	for _, names := range [][]string{{"lines", "l"}, {"arrows", "a"}, {"overlays", "o"}, {"underlays", "u"}} {
		if doc.get(names...).isSet() {
			drawings = append(drawings, names[0])
		}
	}
	var notes []value
	if metadata := doc.get("metadata", "metaData"); metadata != nil {
		notes = metadata.items
	}
	for _, cage := range doc.get("cages", "ca").list() {
		label := cage.get("value", "v").string()
		cells, err := pairsIn(cage.get("cells", "ce"))
		sum, isSum := natural(cmp.Or(cage.get("sum").string(), label))
		key, text, isNote := strings.Cut(label, ":")
		switch unique := cage.get("unique"); {
		case err != nil:
			return inField("cages", err)
		case isNote:
			notes = append(notes, value{shape: quoted, key: key, text: strings.TrimSpace(text)})
		case len(cells) == 0:
		case unique.isSet() || isSum && !unique.isFalse():
			r.addRule(sudoku.Cage, sum, cells...)
		case !slices.Contains(drawings, "cages"):
			drawings = append(drawings, "cages")
		}
	}
	r.warnOfDrawings(drawings)
	return r.readSudokuPadNotes(notes)
}

func (r *Record) readSudokuPadNotes(notes []value) error {
	for _, note := range notes {
		if !note.isSet() || note.text == "false" {
			continue
		}
		switch note.key {
		case "title", "t":
			r.Title = note.text
		case "author":
			r.Author = note.text
		case "rules":
			text := note.text
			for _, part := range note.list() {
				text += part.text + " "
			}
			r.warnOfRuleText(text)
		case "antiknight":
			r.addRule(sudoku.AntiKnight, 0)
		case "antiking":
			r.addRule(sudoku.AntiKing, 0)
		case "nonconsecutive":
			r.addRule(sudoku.NonConsecutive, 0)
		case "norowcol":
			return unsupportedRules([]string{note.key})
		}
	}
	return nil
}

func (r *Record) setSudokuPadRegions(regions []value) error {
	size := r.Givens.Size()
	if len(regions) == 0 {
		r.warn(message.New("it shows no regions, so the usual boxes were assumed"))
		return nil
	}
	areas := make([]int, size*size)
	for i := range regions {
		cells, err := pairsIn(&regions[i])
		if err != nil {
			return err
		}
		for _, cell := range cells {
			if !onGrid(cell, size) {
				return message.New("%v is off the %d×%[2]d grid", cell, size)
			}
			if areas[indexOf(cell, size)] != 0 {
				return message.New("%v is repeated", cell)
			}
			areas[indexOf(cell, size)] = i + 1
		}
	}
	if i := slices.Index(areas, 0); i >= 0 {
		return message.New("%v is in no region", cellAt(i, size))
	}
	return r.setAreas(areas)
}

// pairsIn reads cells written as a row and a column, from 0.
func pairsIn(v *value) (cells []sudoku.Cell, err error) {
	for _, pair := range v.list() {
		if pair.isNull() {
			continue
		}
		if len(pair.list()) != 2 {
			return nil, pair.mismatch(message.New("a row and a column"))
		}
		row, rowErr := pair.items[0].number()
		column, columnErr := pair.items[1].number()
		if err := cmp.Or(rowErr, columnErr); err != nil {
			return nil, err
		}
		cells = append(cells, sudoku.Cell{Row: row + 1, Column: column + 1})
	}
	return cells, nil
}
