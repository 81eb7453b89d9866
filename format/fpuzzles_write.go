package format

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/lzstring"
	"example.com/sudoku/internal/message"
)

// An fObject is a JSON object of f-puzzles.
type fObject map[string]any

func (o fObject) add(name string, item any) {
	list, _ := o[name].([]any)
	o[name] = append(list, item)
}

func appendFPuzzles(out []byte, r *Record) ([]byte, error) {
	grid, err := fGrid(r)
	if err != nil {
		return nil, err
	}
	doc := fObject{"size": r.Givens.Size(), "grid": grid}
	for name, text := range map[string]string{"title": r.Title, "author": r.Author} {
		if text != "" {
			doc[name] = text
		}
	}
	for i, rule := range r.Rules {
		if !doc.addRule(rule, &r.Spec) {
			return nil, cannotHold(FPuzzles, message.New("rule %d (%s)", i+1, rule.Kind))
		}
	}
	text, err := json.Marshal(doc)
	return append(out, "https://www.f-puzzles.com/?load="+lzstring.Compress(string(text))+"\n"...), err
}

func fGrid(r *Record) ([][]fObject, error) {
	size := r.Givens.Size()
	areas, usual := r.Regions.Values(), boxNumbers(usualBox(size))
	if len(areas) == 0 {
		areas = boxNumbers(boxOf(&r.Spec))
	}
	entries := r.Entries.Values()
	cells := make([]fObject, size*size)
	for i, given := range r.Givens.Values() {
		cell := fObject{}
		if given != 0 {
			cell["value"], cell["given"] = given, true
		} else if len(entries) > 0 && entries[i] != 0 {
			cell["value"] = entries[i]
		}
		if areas[i] != usual[i] {
			cell["region"] = areas[i] - 1
		}
		if r.Candidates != nil && given == 0 && r.Candidates[i] != allDigits(size) {
			if cell["givenPencilMarks"] = r.Candidates[i].Values(); r.Candidates[i] == 0 {
				return nil, cannotHold(FPuzzles, message.New("its candidates"))
			}
		}
		if r.Marks != nil && r.Marks[i] != 0 {
			cell["centerPencilMarks"] = r.Marks[i].Values()
		}
		cells[i] = cell
	}
	return slices.Collect(slices.Chunk(cells, size)), nil
}

func fNames(cells ...sudoku.Cell) []string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = strings.ToUpper(cell.String())
	}
	return names
}

// addRule reports whether f-puzzles has a way to say the rule.
func (o fObject) addRule(rule sudoku.Rule, s *sudoku.Spec) bool {
	ofKind := func(f fRule) bool { return f.kind == rule.Kind }
	switch rule.Kind {
	case sudoku.Diagonal:
		o["diagonal+"], o["diagonal-"] = true, true
		return true
	case sudoku.Windoku:
		bare, err := sudoku.Spec{Givens: s.Givens, Rules: []sudoku.Rule{rule}}.Puzzle()
		if err != nil {
			return false
		}
		for _, window := range bare.Houses()[3*s.Givens.Size():] {
			o.add("extraregion", fObject{"cells": fNames(bare.CellsOf(window)...)})
		}
		return true
	case sudoku.NonConsecutive:
		if hasDots(s.Rules) { // there, a dot would exempt its pair
			return false
		}
	case sudoku.AllWhiteDots:
		rule.Kind = sudoku.NonConsecutive
	}
	if i := slices.IndexFunc(fNegatives, ofKind); i >= 0 {
		o.add("negative", fNegatives[i].name)
		return true
	}
	i := slices.IndexFunc(fRules, ofKind)
	if i < 0 {
		return false
	}
	switch f := fRules[i]; f.layout {
	case "":
		o[f.name] = true
	case "cell":
		for _, name := range fNames(rule.Cells...) {
			o.add(f.name, fObject{"cell": name})
		}
	case "cells":
		o.add(f.name, fClue(rule, s.Givens.Size()))
	default:
		return o.addLine(f.name, rule)
	}
	return true
}

func fClue(rule sudoku.Rule, size int) fObject {
	item := fObject{"cells": fNames(rule.Cells...)}
	if rule.Number != 0 {
		item["value"] = strconv.Itoa(rule.Number)
	}
	switch first := rule.Cells[0]; rule.Kind {
	case sudoku.XV:
		item["value"] = map[int]string{5: "V", 10: "X"}[rule.Number]
	case sudoku.LittleKiller:
		down, right := 1, 1
		if len(rule.Cells) > 1 {
			down, right = rule.Cells[1].Row-first.Row, rule.Cells[1].Column-first.Column
		} else if (first.Row == size) == (first.Column == size) { // a corner, crossed the other way
			right = -1
		}
		item["cell"] = fNames(sudoku.Cell{Row: first.Row - down, Column: first.Column - right})[0]
		item["direction"] = string("U D"[down+1]) + string("L R"[right+1])
	}
	return item
}

func (o fObject) addLine(name string, rule sudoku.Rule) bool {
	names := fNames(rule.Cells...)
	lines := [][]string{names}
	switch rule.Kind {
	case sudoku.Arrow:
		bulb := max(rule.Number, 1)
		o.add(name, fObject{"cells": names[:bulb], "lines": [][]string{names[bulb-1:]}})
		// A player reads a bulb from the top left, whatever order it is listed in.
		return slices.IsSortedFunc(rule.Cells[:bulb], func(a, b sudoku.Cell) int {
			return indexOf(a, sudoku.MaxSize) - indexOf(b, sudoku.MaxSize)
		})
	case sudoku.Whisper, sudoku.Renban: // the site draws these only with an extension
		colour := map[sudoku.RuleKind]string{sudoku.Whisper: "#60C060", sudoku.Renban: "#C060C0"}[rule.Kind]
		o.add("line", fObject{"lines": lines, "outlineC": colour, "width": 0.3, "isNewConstraint": true})
	}
	o.add(name, fObject{"lines": lines})
	return true
}
