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
	packages := slices.DeleteFunc(slices.Concat(layers, testOnly), func(dir string) bool {
		_, err := os.Stat(dir)
		return err != nil
	})
	checkPageNames(t, "docs/architecture.md", packages)
	checkPageNames(t, "docs/techniques.md", sudoku.Techniques())
}
