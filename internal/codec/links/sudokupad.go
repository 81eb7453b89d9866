package links

import (
	"cmp"
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/fault"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/literal"
	"example.com/sudoku/internal/message"
)

// parseSudokuPad reads SudokuPad's own format, in which most names have a short form.
// It describes a picture: only cells, regions and cages have a meaning. A cage is
//   - a note on the puzzle, if its label is "name: text",
//   - a rule, if it is marked unique, or has a sum and is not marked otherwise, or else
//   - a drawing.
func parseSudokuPad(r *codec.Record, doc *literal.Value) error {
	values, err := doc.Get("cells", "ce").Square()
	if err != nil {
		return fault.InField("cells", err)
	}
	cells := make([]string, len(values))
	for i := range values {
		cells[i] = values[i].Get("value", "v").String()
	}
	if err := r.SetCells(cells); err != nil {
		return err
	}
	if err := parseRegions(r, doc.Get("regions", "re").List()); err != nil {
		return fault.InField("regions", err)
	}
	drawings := slices.DeleteFunc([]string{"lines", "arrows", "overlays", "underlays"}, func(name string) bool {
		return !doc.Get(name, name[:1]).IsSet()
	})
	var notes []literal.Value
	if metadata := doc.Get("metadata", "metaData"); metadata != nil {
		notes = metadata.Items
	}
	for _, cage := range doc.Get("cages", "ca").List() {
		label := cage.Get("value", "v").String()
		cells, err := parsePairs(cage.Get("cells", "ce"))
		sum, isSum := lex.Natural(cmp.Or(cage.Get("sum").String(), label))
		key, text, isNote := strings.Cut(label, ":")
		switch unique := cage.Get("unique"); {
		case err != nil:
			return fault.InField("cages", err)
		case isNote:
			notes = append(notes, literal.Value{Shape: literal.Quoted, Key: key, Text: strings.TrimSpace(text)})
		case len(cells) == 0:
		case unique.IsSet() || isSum && !unique.IsFalse():
			r.AddRule(sudoku.Cage, sum, cells...)
		case !slices.Contains(drawings, "cages"):
			drawings = append(drawings, "cages")
		}
	}
	r.WarnOfDrawings(drawings...)
	return parseNotes(r, notes)
}

func parseNotes(r *codec.Record, notes []literal.Value) error {
	for _, note := range notes {
		if !note.IsSet() || note.Text == "false" {
			continue
		}
		switch note.Key {
		case "title", "t":
			r.Title = note.Text
		case "author":
			r.Author = note.Text
		case "rules":
			text := note.Text
			for _, part := range note.List() {
				text += part.Text + " "
			}
			r.WarnOfRuleText(text)
		case "antiknight", "antiking", "nonconsecutive":
			r.AddRule(findConstraint(note.Key, false).kind, 0)
		case "norowcol":
			return unsupportedRules(note.Key)
		}
	}
	return nil
}

func parseRegions(r *codec.Record, regions []literal.Value) error {
	if len(regions) == 0 {
		r.Warn(message.New("it shows no regions, so the usual boxes were assumed"))
		return nil
	}
	seen := make([]bool, r.Givens.Width()*r.Givens.Height())
	areas := make([]int, len(seen))
	for number, region := range regions {
		cells, err := parsePairs(&region)
		if err != nil {
			return err
		}
		for _, cell := range cells {
			i, err := r.Place(cell, seen)
			if err != nil {
				return err
			}
			areas[i] = number
		}
	}
	if i := slices.Index(seen, false); i >= 0 {
		return inNoRegion(r.Givens.Cell(i))
	}
	return r.SetAreas(areas)
}

// parsePairs reads cells written as a row and a column, from 0.
func parsePairs(v *literal.Value) (cells []sudoku.Cell, err error) {
	expected := message.New("a row and a column")
	for _, pair := range v.List() {
		if pair.IsNull() {
			continue
		}
		row, column, err := pair.Pair(expected)
		if err != nil {
			return nil, err
		}
		cells = append(cells, sudoku.Cell{Row: row + 1, Column: column + 1})
	}
	return cells, nil
}
