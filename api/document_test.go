package api

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/sudoku"
	"example.com/sudoku/format"
)

const documents = "documents-v1.jsonl"

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%.80s: %v", text, err)
	}
	return value
}

func open(t *testing.T, document string) *format.Record {
	t.Helper()
	r, err := format.NewReader(strings.NewReader(document), format.Options{}).Read()
	if err == nil {
		err = cmp.Or(r.Err, errors.Join(r.Warnings...))
	}
	if err != nil {
		t.Fatalf("%.80s: %v", document, err)
	}
	return r
}

func TestDocumentsOpenWhole(t *testing.T) {
	for _, document := range linesOf(t, documents) {
		var written bytes.Buffer
		w := format.NewWriter(&written, format.JSON)
		if _, err := w.Write(open(t, document)); cmp.Or(err, w.Close()) != nil {
			t.Fatalf("%.80s: %v", document, err)
		}
		got := decode[map[string]any](t, written.String())
		for field, want := range decode[map[string]any](t, document) {
			if field != "solution" && field != "$schema" && !reflect.DeepEqual(got[field], want) {
				t.Errorf("%.80s: %s comes back as %v; want %v", document, field, got[field], want)
			}
		}
	}
}

func solve(t *testing.T, spec sudoku.Spec) (sudoku.Grid, error) {
	t.Helper()
	p, err := spec.Puzzle()
	if err != nil {
		t.Fatal(err)
	}
	return p.Solve(t.Context())
}

func TestDocumentsKeepTheirSolutions(t *testing.T) {
	for _, document := range linesOf(t, documents) {
		r, want := open(t, document), decode[struct{ Solution string }](t, document).Solution
		if got, err := solve(t, r.Spec); got.String() != want {
			t.Errorf("%s: got %v, %v; want %s", r.Title, got, err, want)
		}
		// The solution tests a rule only if it depends on it.
		if len(r.Rules) > 0 {
			r.Rules = r.Rules[:len(r.Rules)-1]
			p, err := r.Puzzle()
			if err != nil { // as when a grid of a prime size is left to find boxes
				continue
			}
			if _, err := p.Solve(t.Context()); err == nil {
				t.Errorf("%s has one solution even without its last rule", r.Title)
			}
		}
	}
}

func TestDocumentsHaveEveryRuleAndField(t *testing.T) {
	schema, err := os.ReadFile("../docs/puzzle.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	fields, kinds := decode[struct{ Properties map[string]any }](t, string(schema)).Properties, sudoku.RuleKinds()
	for _, document := range linesOf(t, documents) {
		for field := range decode[map[string]any](t, document) {
			delete(fields, field)
		}
		if rules := open(t, document).Rules; len(rules) > 0 {
			kinds = slices.DeleteFunc(kinds, func(kind sudoku.RuleKind) bool { return kind == rules[len(rules)-1].Kind })
		}
	}
	if len(fields) > 0 {
		t.Errorf("%s needs a document with each of the fields %v", documents, slices.Sorted(maps.Keys(fields)))
	}
	if len(kinds) > 0 {
		t.Errorf("%s needs a document that ends in each of the rules %v", documents, kinds)
	}
}
