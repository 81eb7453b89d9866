package format

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/sudoku"
	"example.com/sudoku/internal/corpus"
)

func readAll(tb testing.TB, in io.Reader, options Options) (records []*Record) {
	tb.Helper()
	r := NewReader(in, options)
	for {
		record, err := r.Read()
		if errors.Is(err, io.EOF) {
			return records
		}
		if err != nil {
			tb.Fatal(err)
		}
		records = append(records, record)
	}
}

func readText(tb testing.TB, text string) []*Record {
	tb.Helper()
	return readAll(tb, strings.NewReader(text), Options{})
}

func readOne(tb testing.TB, text string) *Record {
	tb.Helper()
	records := readText(tb, text)
	if len(records) != 1 {
		tb.Fatalf("got %d records of %.300q, want 1", len(records), text)
	}
	return records[0]
}

func load(tb testing.TB, path string) string {
	tb.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

// samples returns every input in testdata/ok. One that lacks its results fails the tests that load them.
func samples(tb testing.TB) (paths []string) {
	tb.Helper()
	paths, _ = filepath.Glob("testdata/ok/*")
	paths = slices.DeleteFunc(paths, func(path string) bool {
		return strings.HasSuffix(path, ".want") || strings.HasSuffix(path, ".solved")
	})
	if len(paths) == 0 {
		tb.Fatal("found no samples")
	}
	return paths
}

func write(tb testing.TB, f Format, records ...*Record) string {
	tb.Helper()
	var out strings.Builder
	w := NewWriter(&out, f)
	for _, record := range records {
		if _, err := w.Write(record); err != nil {
			tb.Fatalf("line %d: %v", record.Line, err)
		}
	}
	if err := w.Close(); err != nil {
		tb.Fatal(err)
	}
	return out.String()
}

func solution(t *testing.T, r *Record) sudoku.Grid {
	t.Helper()
	if r.Err != nil {
		t.Fatalf("line %d: %v", r.Line, r.Err)
	}
	puzzle, err := r.Puzzle()
	if err != nil {
		t.Fatal(err)
	}
	grid, err := puzzle.Solve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return grid
}

func zip(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = io.WriteString(w, text)
	w.Close()
	return out.String()
}

func TestSamplesConvert(t *testing.T) {
	for _, path := range samples(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text := load(t, path)
			records := readText(t, text)
			if got, want := write(t, Line, records...), load(t, path+".want"); got != want {
				t.Errorf("got\n%swant\n%s", got, want)
			}
			if len(records[0].Warnings) > 0 && filepath.Base(path) != "shift-jis.txt" { // whose encoding is a guess
				t.Errorf("warnings: %v", records[0].Warnings)
			}
			for name, in := range map[string]io.Reader{
				"a byte at a time": iotest.OneByteReader(strings.NewReader(text)),
				"gzip":             strings.NewReader(zip(text)),
			} {
				if !reflect.DeepEqual(readAll(t, in, Options{}), records) {
					t.Errorf("%s gives other records", name)
				}
			}
		})
	}
}

func TestSamplesSolve(t *testing.T) {
	for _, path := range samples(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			got := ""
			for _, r := range readText(t, load(t, path)) {
				got += r.Symbols.Line(solution(t, r)) + "\n"
			}
			if want := load(t, path+".solved"); got != want {
				t.Errorf("got\n%swant\n%s", got, want)
			}
		})
	}
}

func TestBadSamples(t *testing.T) {
	for name, want := range map[string]string{
		"cells-80.txt":         "1: found 80 cells; expected 81",
		"cells-82.txt":         "1: found 82 cells; expected 81",
		"short-row.txt":        "5: found 8 cells; expected 9",
		"eight-rows.txt":       "1: found 8 rows; expected 9",
		"unknown-symbol.txt":   `3: r3c6 (row 3, column 6) holds "S"`,
		"duplicate-in-row.txt": "1: r4c2 and r4c6 both hold 4; row 4",
		"duplicate-in-box.txt": "1: r4c1 and r5c3 both hold 5; box 4",
		"out-of-range.json":    `3: r2c7 (row 2, column 7) holds "10"; expected 1-9`,
		"bad-record.csv":       `ok | 3: column "quizzes": found 79 cells | ok`,
		"empty.txt":            "",
		"binary.bin":           "1: it is not text",
		"short-link.url":       "1: a short link holds only an ID, not the puzzle; the full link is needed",
	} {
		t.Run(name, func(t *testing.T) { expect(t, load(t, "testdata/bad/"+name), Options{}, want) })
	}
}

func TestCorpusLinesOfEverySize(t *testing.T) {
	paths, _ := filepath.Glob(corpus.Path(t, "large/*.txt"))
	if len(paths) == 0 {
		t.Fatal("no files")
	}
	for _, path := range paths {
		lines := strings.Split(strings.TrimSpace(load(t, path)), "\n")
		records := readText(t, load(t, path))
		if len(records) != len(lines) {
			t.Fatalf("%s: got %d records of %d lines", path, len(records), len(lines))
		}
		for i, r := range records {
			if r.Err != nil || r.Symbols.Line(r.Givens) != lines[i] {
				t.Errorf("%s:%d: got %v, %v", path, i+1, r.Givens, r.Err)
			}
		}
	}
}

func TestCorpusDocuments(t *testing.T) {
	for _, name := range []string{"diagonal", "jigsaw", "killer", "killer-extreme", "killer-mathemagic", "killer-tarek", "windoku"} {
		lines := corpus.Lines(t, "variants/"+name+".jsonl")
		records := readText(t, strings.Join(lines, "\n"))
		if len(records) != len(lines) {
			t.Fatalf("%s: got %d records of %d lines", name, len(records), len(lines))
		}
		for i, r := range records {
			var want struct {
				Givens, Solution string
				Rules            []any
			}
			if err := errors.Join(json.Unmarshal([]byte(lines[i]), &want), r.Err); err != nil {
				t.Fatalf("%s:%d: %v", name, i+1, err)
			}
			if r.Givens.String() != want.Givens || len(r.Rules) != len(want.Rules) {
				t.Errorf("%s:%d: got %v and %d rules", name, i+1, r.Givens, len(r.Rules))
			}
			r.Givens, _ = sudoku.ParseGrid(want.Solution)
			if _, err := r.Puzzle(); err != nil {
				t.Errorf("%s:%d: its solution breaks the rules as read: %v", name, i+1, err)
			}
		}
	}
}

func TestCorpusLibrary(t *testing.T) {
	text := load(t, corpus.Path(t, "rating/reglib.txt"))
	records := readText(t, text)
	if want := strings.Count("\n"+text, "\n:"); len(records) != want {
		t.Errorf("got %d records, want %d", len(records), want)
	}
	for _, r := range records {
		if r.Err != nil {
			t.Errorf("line %d: %v", r.Line, r.Err)
		}
	}
}

func TestCorpusLinks(t *testing.T) {
	for _, line := range corpus.Lines(t, "variants/fpuzzles.jsonl") {
		var want struct {
			Title, Link, Solution string
			Decimal               string `json:"solution_decimal"`
		}
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		t.Run(want.Title, func(t *testing.T) {
			r := readOne(t, want.Link)
			if r.Err != nil {
				t.Fatal(r.Err)
			}
			if testing.Short() {
				return
			}
			for _, r := range []*Record{r, readOne(t, write(t, FPuzzles, r))} {
				if got := strings.ReplaceAll(Decimal.Line(solution(t, r)), " ", ""); got != want.Solution+want.Decimal {
					t.Errorf("got %s", got)
				}
			}
		})
	}
}
