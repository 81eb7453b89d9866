package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/sudoku"
	"example.com/sudoku/internal/corpus"
	"example.com/sudoku/internal/oracle"
)

// answers runs the command on some lines, and returns a line for each.
func answers(t *testing.T, input []string, args ...string) []string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "sudoku", args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(lines(input...)), t.Output()
	out, err := cmd.Output()
	got := strings.Split(strings.TrimSuffix(string(out), "\n"), "\n")
	if len(got) != len(input) {
		t.Fatalf("%d answers to %d puzzles: %v", len(got), len(input), err)
	}
	return got
}

func values(t *testing.T, line string) []int {
	t.Helper()
	grid, err := sudoku.ParseGrid(line)
	if err != nil {
		t.Fatalf("%.40q: %v", line, err)
	}
	return grid.Values()
}

// corpusFiles runs a test on each file of a folder, but for some that are left out.
func corpusFiles(t *testing.T, folder string, except []string, test func(t *testing.T, name string, lines []string)) {
	t.Helper()
	files, err := os.ReadDir(corpus.Path(t, folder))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		if name := file.Name(); !slices.Contains(except, name) {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				lines := corpus.Lines(t, filepath.Join(folder, name))
				if testing.Short() {
					lines = lines[:1]
				}
				test(t, name, lines)
			})
		}
	}
}

func TestLargeCorpus(t *testing.T) {
	corpusFiles(t, "large", []string{"25-frisch-minimal.txt"}, func(t *testing.T, name string, puzzles []string) {
		t.Helper()
		rows, size := 2, len(values(t, puzzles[0]))
		for (rows+1)*(rows+1)*(rows+1)*(rows+1) <= size {
			rows++
		}
		columns := rows
		if box := regexp.MustCompile(`-b(\d)x(\d)`).FindStringSubmatch(name); box != nil {
			rows, _ = strconv.Atoi(box[1])
			columns, _ = strconv.Atoi(box[2])
		}
		args := []string{"solve", "--box", strconv.Itoa(rows) + "x" + strconv.Itoa(columns)}
		if strings.Contains(name, "lloyd") {
			for i, answer := range answers(t, puzzles, args...) {
				if answer != "multiple" {
					t.Errorf("line %d: got %.40s, want multiple", i+1, answer)
				}
			}
			args, puzzles = append(args, "--first"), puzzles[:min(len(puzzles), 20)]
		}
		rules := oracle.Classic(rows, columns)
		for i, answer := range answers(t, puzzles, args...) {
			if !rules.Solves(values(t, puzzles[i]), values(t, answer)) {
				t.Errorf("line %d is not solved by %s", i+1, answer)
			}
		}
	})
}

func TestVariantCorpus(t *testing.T) {
	// These hold links, or constraint strings, where the others hold documents.
	except := []string{"fpuzzles.jsonl", "iss.jsonl", "iss-hard.jsonl", "counts.jsonl", "drafts.jsonl"}
	corpusFiles(t, "variants", except, func(t *testing.T, name string, documents []string) {
		t.Helper()
		if strings.Contains(name, "mathemagic") && os.Getenv("SUDOKU_SLOW") == "" {
			t.Skip("these take seconds each; set SUDOKU_SLOW to run them")
		}
		for i, answer := range answers(t, documents, "solve") {
			var want struct{ Solution string }
			if err := json.Unmarshal([]byte(documents[i]), &want); err != nil || answer != want.Solution {
				t.Errorf("line %d: got %s, want %s (%v)", i+1, answer, want.Solution, err)
			}
		}
	})
}

func TestMistypedSum(t *testing.T) {
	got := answers(t, corpus.Lines(t, "faults/drafts/mistyped-sum.json"), "check")[0]
	for _, want := range []string{"suspect_rules=4 9 12\t", "rule_fixes=4=10 9=14 12=13\t", "405, but the cages there total 406"} {
		if !strings.Contains(got, want) {
			t.Errorf("got %s; want %s", got, want)
		}
	}
}
