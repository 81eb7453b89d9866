package sudoku_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/sudoku"
)

const modulePath = "example.com/sudoku"

// layers lists the packages from the top down. Each may import only later ones.
// A folder inside a package shares its layer.
var layers = []string{
	"bench",
	"internal/release",
	"cmd",
	"internal/cli",
	"internal/server",
	"internal/page",
	"internal/terminal",
	"internal/pipeline",
	"internal/app",
	"render",
	"format",
	"internal/codec",
	"phrase",
	"internal/wrap",
	".",
	"internal/document",
	"internal/puzzle",
	"internal/generate",
	"internal/canon",
	"internal/logic",
	"internal/solve",
	"internal/engine",
	"internal/rule",
	"internal/model",
	"internal/poll",
	"internal/lzstring",
	"internal/message",
}

// testOnly packages are for tests alone, and share no code with what they check.
var testOnly = []string{"internal/oracle", "internal/corpus", "internal/doctest"}

func layerOf(dir string) int {
	return slices.IndexFunc(layers, func(layer string) bool { return strings.HasPrefix(dir+"/", layer+"/") })
}

// importFault says why a package may not have an import, or returns "".
func importFault(dir, imported string) string {
	rest, isOurs := strings.CutPrefix(imported+"/", modulePath+"/")
	target := path.Clean(rest)
	isStandard := !strings.Contains(strings.Split(imported, "/")[0], ".")
	switch {
	case !isOurs && !isStandard && layerOf(dir) >= layerOf(".") && imported != "golang.org/x/sys/cpu":
		return "a program that imports only the root package would have to compile it"
	case !isOurs:
		return ""
	case slices.Contains(testOnly, dir):
		return "a package for tests must stand alone"
	case slices.Contains(testOnly, target):
		return "it is only for tests"
	case layerOf(target) < layerOf(dir):
		return "imports must point down the list of layers"
	}
	return ""
}

func TestImportsPointDown(t *testing.T) {
	err := filepath.WalkDir(".", func(name string, entry fs.DirEntry, err error) error {
		switch base := filepath.Base(name); {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (base[0] == '.' || base[0] == '_' || base == "testdata" || name == "e2e"):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		dir := filepath.ToSlash(filepath.Dir(name))
		if layerOf(dir) < 0 && !slices.Contains(testOnly, dir) {
			t.Errorf("%s has no place in the list of layers", dir)
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			if fault := importFault(dir, strings.Trim(spec.Path.Value, `"`)); fault != "" {
				t.Errorf("%s imports %s: %s", name, spec.Path.Value, fault)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestWrongImportsAreCaught(t *testing.T) {
	for dir, imported := range map[string]string{
		"internal/solve":        modulePath,
		".":                     modulePath + "/format",
		"internal/cli":          modulePath + "/internal/oracle",
		"internal/oracle":       modulePath + "/internal/model",
		"internal/engine/learn": "github.com/spf13/cobra",
	} {
		if importFault(dir, imported) == "" {
			t.Errorf("%s may import %s", dir, imported)
		}
	}
}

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
