package sudoku_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/sudoku"
)

func checkPageNames[T ~string](t *testing.T, page string, names []T) {
	t.Helper()
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		if !strings.Contains(string(text), "`"+string(name)+"`") {
			t.Errorf("%s lacks %s", page, name)
		}
	}
}

func TestDocsListEveryPackageAndTechnique(t *testing.T) {
	checkPageNames(t, "docs/architecture.md", slices.Concat(layers, testOnly))
	checkPageNames(t, "docs/techniques.md", sudoku.Techniques())
}
