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
		r := rule.Rule{Kind: kind, Cells: read.Cells, Number: read.Number, Board: model.Classic()}
		if problem := r.Check(); problem != nil {
			t.Fatalf("%s: its example is refused: %v", kind.Name, problem)
		}
		m := &model.Model{Board: r.Board}
		rule.Lower(m, []rule.Rule{r})
		words := r.Words()
		for claim, holds := range map[string]bool{
			"has a meaning, a sentence and a name":     kind.Meaning != "" && words.Sentence != nil && words.Name != nil,
			"lowers to something":                      !m.IsPlain() || len(m.Constraints) > 0,
			"has a demand just if it lowers to pairs":  (words.Demand != nil) == model.Has[model.Pair](m),
			"says that it adds houses just if it does": kind.AddsHouses == (len(m.Constraints) == 0),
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

func schemaOf(kind *rule.Kind) any {
	type object = map[string]any
	properties := object{"type": object{"const": kind.Name, "description": kind.Meaning + "."}, "cells": false}
	required := []string{}
	if !kind.WholeGrid() {
		cells := object{"minItems": kind.Cells.Min}
		if kind.Cells.Max != 0 {
			cells["maxItems"] = kind.Cells.Max
		}
		properties["cells"] = cells
		required = append(required, "cells")
	}
	if number := kind.Number; number.Values != nil {
		properties[number.Name] = object{"enum": number.Values}
	} else if number.Name != "" {
		properties[number.Name] = object{"type": "integer", "minimum": 1}
	}
	if kind.Number.Required {
		required = append(required, kind.Number.Name)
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
