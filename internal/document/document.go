// Package document is the puzzle document in the form that encoding/json writes and
// reads. docs/document.md describes it. The format package has a more lenient
// reader, for files that people type.
package document

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/rule"
)

// Version is the version that is written, and the latest that is read.
const Version = 1

// A Document is a puzzle, and perhaps a player's work on it. Grids are in line form.
type Document struct {
	Schema     string          `json:"$schema,omitempty"`
	Version    int             `json:"version"`
	Title      string          `json:"title,omitempty"`
	Author     string          `json:"author,omitempty"`
	Size       int             `json:"size"`
	Box        []int           `json:"box,omitempty"` // rows and columns; none with regions
	Givens     string          `json:"givens"`
	Regions    string          `json:"regions,omitempty"`
	Candidates DigitsByCell    `json:"candidates,omitempty"`
	Rules      []Rule          `json:"rules,omitempty"`
	Entries    string          `json:"entries,omitempty"`
	Marks      DigitsByCell    `json:"marks,omitempty"`
	Solution   json.RawMessage `json:"solution,omitempty"`
}

// Parse reads a document. It refuses a field that it does not know.
func Parse(data []byte) (*Document, error) {
	// A later version may well have other fields, so its number is the better news.
	header := struct{ Version int }{Version}
	if err := json.Unmarshal(data, &header); err != nil {
		return nil, err
	}
	if header.Version < 1 || header.Version > Version {
		return nil, message.New("found version %d; this program reads version %d", header.Version, Version)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	doc := new(Document)
	return doc, decoder.Decode(doc)
}

// DigitsByCell has a list of digits for some cells.
type DigitsByCell map[model.Coord][]int

// ListCells returns those of a canvas's sets of digits that are not the usual one.
func ListCells[D ~uint64](canvas model.Canvas, sets []D, usual D) DigitsByCell {
	listed := DigitsByCell{}
	for cell, set := range sets {
		if set != usual {
			listed[canvas.Coord(cell)] = slices.AppendSeq([]int{}, model.Digits(set).All())
		}
	}
	return listed
}

// MarshalJSON writes the cells in reading order, where a map would have r10 before r2.
func (d DigitsByCell) MarshalJSON() ([]byte, error) {
	var members []member
	for _, cell := range slices.SortedFunc(maps.Keys(d), model.Coord.Compare) {
		members = append(members, member{cell.String(), d[cell]})
	}
	return object(members)
}

// A Rule is a rule as a document has it. Its kind says what its number is called.
type Rule struct {
	Type   string
	Number int
	Cells  []model.Coord
}

func (r *Rule) numberField() string {
	if kind := rule.Lookup(r.Type); kind != nil {
		return kind.Number.Name
	}
	return ""
}

// MarshalJSON writes the type, and the number and cells if there are any.
func (r *Rule) MarshalJSON() ([]byte, error) {
	members := []member{{"type", r.Type}}
	if r.Number != 0 {
		members = append(members, member{r.numberField(), r.Number})
	}
	if len(r.Cells) > 0 {
		members = append(members, member{"cells", r.Cells})
	}
	return object(members)
}

// UnmarshalJSON reads what MarshalJSON writes. It leaves an unknown type to be
// refused when the rule is checked.
func (r *Rule) UnmarshalJSON(data []byte) error {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(data, &fields); err != nil {
		return err
	}
	if json.Unmarshal(fields["type"], &r.Type) != nil {
		return message.New("the field %q is missing", "type")
	}
	if rule.Lookup(r.Type) == nil {
		return nil
	}
	targets := map[string]any{"type": &r.Type, "cells": &r.Cells, r.numberField(): &r.Number}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if name == "" || targets[name] == nil {
			return message.New("the field %.40q is unknown", name)
		}
		if err := json.Unmarshal(fields[name], targets[name]); err != nil {
			return message.New("field %.40q: %v", name, err)
		}
	}
	return nil
}

type member struct {
	name  string // which needs no escapes
	value any
}

// object writes a JSON object whose members keep their order.
func object(members []member) ([]byte, error) {
	written := make([][]byte, len(members))
	for i, m := range members {
		value, err := json.Marshal(m.value)
		if err != nil {
			return nil, err
		}
		written[i] = slices.Concat([]byte(`"`+m.name+`":`), value)
	}
	return slices.Concat([]byte("{"), bytes.Join(written, []byte(",")), []byte("}")), nil
}
