package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func writeFile(t *testing.T, text string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "hard.txt")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

func TestLoadSet(t *testing.T) {
	s := mustLoad(t, writeFile(t, "# comment\n"+puzzle+" 1\r\n\n"+strings.ReplaceAll(puzzle, ".", "0")))
	if s.name != "hard" || len(s.puzzles) != 2 || string(s.puzzles[0][:]) != puzzle || s.puzzles[1] != s.puzzles[0] {
		t.Errorf("got %s", s)
	}
	for text, want := range map[string]string{
		"":                              "no puzzles",
		puzzle + "\n" + puzzle[1:]:      "hard.txt:2:",
		puzzle[:40] + "x" + puzzle[41:]: "hard.txt:1:",
	} {
		if _, err := loadSet(writeFile(t, text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got error %v, want %q", text, err, want)
		}
	}
}
