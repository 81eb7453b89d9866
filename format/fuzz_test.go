package format

import (
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/source"
	"example.com/sudoku/internal/lzstring"
)

// checkReading holds any input to what is promised of all: reading ends, every
// record has a line, and a sound one can be written and read back.
func checkReading(t *testing.T, text string, options Options) {
	t.Helper()
	r := NewReader(strings.NewReader(text), options)
	for n := 0; ; n++ {
		record, err := r.Read()
		if err == io.EOF { //nolint:errorlint // it must be returned bare
			return
		}
		if err != nil || record.Line < 1 || n > len(text) && !strings.HasPrefix(text, "\x1F\x8B") {
			t.Fatalf("record %d is %+v, %v", n, record, err)
		}
		if checkRecord(record) != nil {
			continue
		}
		if back := readOne(t, write(t, JSON, record)); !slices.Equal(meaning(back.Spec), meaning(record.Spec)) {
			t.Fatalf("%+v came back as %+v", record, back)
		}
	}
}

func seed(f *testing.F, patterns ...string) {
	f.Helper()
	for _, pattern := range patterns {
		paths, _ := filepath.Glob("testdata/*/" + pattern)
		paths = slices.DeleteFunc(paths, func(path string) bool { return lex.OneOf(filepath.Ext(path), ".want .solved") })
		if len(paths) == 0 {
			f.Fatalf("no sample is named %s", pattern)
		}
		for _, path := range paths {
			f.Add(load(f, path))
		}
	}
}

func fuzzFiles(f *testing.F, patterns ...string) {
	f.Helper()
	seed(f, patterns...)
	f.Fuzz(func(t *testing.T, text string) { checkReading(t, text, Options{}) })
}

func FuzzGrid(f *testing.F) {
	fuzzFiles(f, "[46]x*", "16-[dh]*", "*.sdk", "*.ss", "box-*", "spaces*", "dash*", "sheet-bom*", "euler*", "*row*")
}
func FuzzCode(f *testing.F)        { fuzzFiles(f, "code-*", "minizinc*", "minus-one*") }
func FuzzLabels(f *testing.F)      { fuzzFiles(f, "banner*", "comment-*", "label-*", "row-*", "splice*") }
func FuzzPencilMarks(f *testing.F) { fuzzFiles(f, "pencil*", "*.sdx", "sukaku*", "hodoku*", "ss-*") }
func FuzzSolo(f *testing.F)        { fuzzFiles(f, "solo*") }
func FuzzArray(f *testing.F)       { fuzzFiles(f, "*.json") }
func FuzzIPuz(f *testing.F)        { fuzzFiles(f, "*.ipuz") }
func FuzzOpenSudoku(f *testing.F)  { fuzzFiles(f, "*.opensudoku") }
func FuzzLink(f *testing.F)        { fuzzFiles(f, "*.url") }

func FuzzEncoding(f *testing.F) {
	f.Add(zip(classic))
	fuzzFiles(f, "*.tsv", "shift*", "fullwidth*", "*.bin")
}

func FuzzDocument(f *testing.F) {
	for _, doc := range append(ruleExamples(f), found(f, "document.md", "(?s)```json\n(.*?)```")...) {
		f.Add(doc)
	}
	fuzzFiles(f)
}

// FuzzLinesAndTables also holds ReadBlock to Read.
func FuzzLinesAndTables(f *testing.F) {
	seed(f, "line-*", "*.sdm", "*.csv")
	for _, list := range lists {
		f.Add(list[0] + strings.Repeat(list[1], 3))
	}
	f.Fuzz(func(t *testing.T, text string) {
		checkReading(t, text, Options{})
		checkBlocks(t, text)
	})
}

func FuzzOptions(f *testing.F) {
	for i, path := range samples(f) {
		f.Add(load(f, path), uint8(i), uint8(i%13))
	}
	f.Fuzz(func(t *testing.T, text string, from, size uint8) {
		formats := append(Readable(), "", "", "", "")
		checkReading(t, text, Options{From: formats[int(from)%len(formats)], Size: int(size%61) + 4})
	})
}

// FuzzPayload gets past the compression of f-puzzles and SudokuPad links.
func FuzzPayload(f *testing.F) {
	for _, doc := range ruleExamples(f) {
		r := readOne(f, doc)
		if hasRule(r.Rules, notInFPuzzles...) {
			continue
		}
		_, data, _ := strings.Cut(strings.TrimSpace(write(f, FPuzzles, r)), "load=")
		text, _ := lzstring.Decompress(data, source.MaxDocument)
		f.Add(text)
	}
	f.Add(`{ce:[[,,,],[,,,],[,,,],[,,,{v:1}]],re:[[[0,0],[0,1]]],ca:[{ce:[[0,0]],v:3},{v:'title: a'}],metadata:{antiking:t}}`)
	f.Fuzz(func(t *testing.T, text string) {
		checkReading(t, link(text)+"\nhttps://sudokupad.app/scl"+lzstring.Compress(text), Options{})
	})
}
