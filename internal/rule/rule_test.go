package rule_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"example.com/sudoku/internal/document"
	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/rule"
)

var update = flag.Bool("update", false, "rewrite the schema and the manual from the descriptors")

func example(kind *rule.Kind) string {
	return strings.TrimSuffix(fmt.Sprintf(`{"type":%q,%s`, kind.Name, kind.Example), ",") + "}"
}

// A descriptor's parts must agree with what its example lowers to.
func TestDescriptorsAreComplete(t *testing.T) {
	for _, kind := range rule.Kinds() {
		var read document.Rule
		if err := json.Unmarshal([]byte(example(kind)), &read); err != nil {
			t.Fatalf("%s: %v", kind.Name, err)
		}
		r := rule.Rule(read)
		r.Board = model.Classic()
		if problem := r.Check(); problem != nil {
			t.Fatalf("%s: its example is refused: %v", kind.Name, problem)
		}
		m := &model.Model{Board: r.Board}
		if rule.Lower(m, []rule.Rule{r}, rule.Graphs{}) >= 0 {
			t.Fatalf("%s: its example is too large", kind.Name)
		}
		takesAway, needsWords := kind == rule.NoBoxes, model.Has[model.Pair](m) || model.Has[model.Global](m)
		words := r.Words()
		for claim, holds := range map[string]bool{
			"has a meaning, a sentence and a name":     kind.Meaning != "" && words.Sentence != nil && words.Name != nil,
			"lowers to something":                      !m.IsPlain() || len(m.Constraints) > 0 || takesAway,
			"has a demand just if hints need one":      (words.Demand != nil) == needsWords,
			"says that it adds houses just if it does": kind.AddsHouses == (len(m.Constraints) == 0 && !takesAway),
			"is drawn if it has cells":                 kind.WholeGrid() || kind.Style.Shape != rule.Undrawn,
			"has a name of its own":                    rule.Lookup(kind.Name) == kind,
		} {
			if !holds {
				t.Errorf("it is not true that %s %s", kind.Name, claim)
			}
		}
	}
}

// holdSection checks, or rewrites, what follows some text in a file, up to an ending.
func holdSection(t *testing.T, name, start, end string, lines []string, separator string) {
	t.Helper()
	old, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	at := regexp.MustCompile(`(?s)` + start + `(.*?)` + end).FindSubmatchIndex(old)
	if at == nil {
		t.Fatalf("%s has nothing like %q", name, start)
	}
	current := string(old[:at[2]]) + strings.Join(lines, separator) + string(old[at[3]:])
	if *update {
		if err := os.WriteFile(name, []byte(current), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if current != string(old) {
		t.Errorf("%s is out of date; run go test ./internal/rule -update", name)
	}
}

func TestManualFollowsTheDescriptors(t *testing.T) {
	for heading, wholeGrid := range map[string]bool{"Rules on the whole grid": true, "Rules on cells": false} {
		var rows []string
		for _, kind := range rule.Kinds() {
			if kind.WholeGrid() == wholeGrid {
				rows = append(rows, fmt.Sprintf("| `%s` | %s |", example(kind), kind.Meaning))
			}
		}
		holdSection(t, "../../docs/document.md", "## "+heading+`.*?--- \|\n`, `\n\n`, rows, "\n")
	}
}

type object = map[string]any

func listOf(items any) object { return object{"type": "array", "items": items} }

func someOf(items any) object { return object{"type": "array", "items": items, "minItems": 1} }

func integers(least, most int) object {
	return object{"type": "integer", "minimum": least, "maximum": most}
}

func fieldSchema(kind *rule.Kind, name string) object {
	cell, digit, state := object{"$ref": "#/$defs/cell"}, integers(1, model.MaxSize), object{"type": "integer"}
	groups := object{"type": "array", "minItems": 2, "items": object{"type": "array", "items": cell, "minItems": 1, "uniqueItems": true}}
	if kind.Cells.Repeats {
		groups = listOf(listOf(cell))
	}
	return map[string]object{
		"name":    {"type": "string", "maxLength": 80},
		"groups":  groups,
		"digits":  {"type": "array", "items": digit, "minItems": 1, "maxItems": 4},
		"weights": listOf(object{"type": "integer", "minimum": -1000, "maximum": 1000, "not": object{"const": 0}}),
		"allowed": someOf(object{"type": "array", "items": digit, "minItems": 2, "maxItems": 2}),
		"all":     {"type": "boolean"},
		"regex":   {"type": "string", "minLength": 1},
		"start":   someOf(state),
		"accept":  listOf(state),
		"transitions": listOf(object{
			"type": "object", "required": []string{"from", "digits", "to"}, "additionalProperties": false,
			"properties": object{"from": state, "digits": listOf(integers(0, model.MaxSize)), "to": state},
		}),
		"options": someOf(someOf(object{"$ref": "#/$defs/rule"})),
	}[name]
}

func numberSchema(number rule.NumberField) object {
	switch {
	case number.Values != nil:
		return object{"enum": number.Values}
	case number.MayBeNegative:
		return object{"type": "integer"}
	case number.MayBeZero:
		return object{"type": "integer", "minimum": 0}
	}
	return object{"type": "integer", "minimum": 1}
}

func schemaOf(kind *rule.Kind) any {
	properties := object{"type": object{"const": kind.Name, "description": kind.Meaning + "."}, "cells": false}
	required := []string{}
	if list := kind.Cells; list.Min > 0 || list.Repeats {
		cells := object{"minItems": max(list.Min, 1)}
		if list.Max != 0 {
			cells["maxItems"] = list.Max
		}
		if !list.Closes && !list.Repeats {
			cells["uniqueItems"] = true
		}
		properties["cells"] = cells
	}
	if kind.Cells.Min > 0 {
		required = append(required, "cells")
	}
	if kind.Number.Name != "" {
		properties[kind.Number.Name] = numberSchema(kind.Number)
	}
	if kind.Number.Required {
		required = append(required, kind.Number.Name)
	}
	for _, field := range kind.Fields {
		properties[field.Name] = fieldSchema(kind, field.Name)
		if field.Required {
			required = append(required, field.Name)
		}
	}
	return object{"properties": properties, "required": required}
}

func TestSchemaFollowsTheDescriptors(t *testing.T) {
	var entries []string
	for _, kind := range rule.Kinds() {
		entry, err := json.Marshal(schemaOf(kind))
		if err != nil {
			t.Fatal(err)
		}
		entries = append(entries, "        "+string(entry))
	}
	holdSection(t, "../../docs/puzzle.schema.json", `"oneOf": \[\n`, `\n      \]\n`, entries, ",\n")
}
