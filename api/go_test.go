package api

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"example.com/sudoku"
	"example.com/sudoku/format"
)

func TestGoAPI(t *testing.T) {
	lines := slices.Concat(
		members("sudoku.Techniques", sudoku.Techniques()),
		members("format.Readable", format.Readable()),
		members("format.Writable", format.Writable()),
	)
	for _, pkg := range publicPackages(t) {
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				lines = append(lines, declarations(object)...)
			}
		}
	}
	holdTo(t, "v1.txt", lines)
}

// members describes a list of names that no constants give.
func members[T ~string](function string, names []T) (lines []string) {
	for _, name := range names {
		lines = append(lines, fmt.Sprintf("%s() has %q", function, name))
	}
	return lines
}

// publicPackages loads every package that another module can import.
func publicPackages(t *testing.T) (packages []*types.Package) {
	t.Helper()
	for _, path := range goList(t, `{{if and .GoFiles (ne .Name "main")}}{{.ImportPath}}{{end}}`, "../...") {
		if strings.Contains(path, "/internal/") {
			continue
		}
		found := goList(t, "{{.Dir}}\n{{.Export}}", "-export", path)
		// Reading the folder tells go test that an edit there outdates a cached pass.
		if _, err := os.ReadDir(found[0]); err != nil {
			t.Fatal(err)
		}
		open := func(string) (io.ReadCloser, error) { return os.Open(found[1]) }
		pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(path)
		if err != nil {
			t.Fatal(err)
		}
		packages = append(packages, pkg)
	}
	return packages
}

func goList(t *testing.T, template string, args ...string) []string {
	t.Helper()
	list := exec.Command("go", append([]string{"list", "-buildvcs=false", "-f", template}, args...)...)
	list.Stderr = t.Output()
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(out)), "\n")
}

func declarations(object types.Object) []string {
	name := object.Pkg().Name() + "." + object.Name()
	switch o := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("%s const %s = %s", name, spell(o.Type()), o.Val().ExactString())}
	case *types.Var:
		return []string{name + " var " + spell(o.Type())}
	case *types.Func:
		return []string{name + " " + spell(o.Type())}
	}
	if named, ok := object.Type().(*types.Named); ok {
		return append(shape(name, named), methods(name, named)...)
	}
	return []string{name + " type = " + spell(types.Unalias(object.Type()))}
}

// closed are the structs that callers may write without naming their fields.
var closed = []string{"sudoku.Cell", "sudoku.Box", "sudoku.Candidate"}

// shape gives a struct a line for each field, so that it can gain more.
func shape(name string, named *types.Named) []string {
	s, isStruct := named.Underlying().(*types.Struct)
	if !isStruct || slices.Contains(closed, name) {
		return []string{name + " type " + spell(named.Underlying())}
	}
	lines := []string{name + " type struct"}
	for i := range s.NumFields() {
		field, kind := s.Field(i), "field"
		if field.Embedded() {
			kind = "embedded"
		}
		if field.Exported() {
			lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s.%s %s %s %s", name, field.Name(), kind, spell(field.Type()), s.Tag(i))))
		}
	}
	return lines
}

func methods(name string, named *types.Named) (lines []string) {
	onValue := types.NewMethodSet(named)
	for selection := range types.NewMethodSet(types.NewPointer(named)).Methods() {
		method, kind := selection.Obj(), "method"
		if onValue.Lookup(method.Pkg(), method.Name()) == nil {
			kind = "pointer method"
		}
		if method.Exported() {
			lines = append(lines, fmt.Sprintf("%s.%s %s %s", name, method.Name(), kind, spell(method.Type())))
		}
	}
	return lines
}

// spell leaves out the names of parameters, on which no caller can depend.
func spell(t types.Type) string {
	if s, ok := t.(*types.Signature); ok && s.TypeParams() == nil {
		t = types.NewSignatureType(nil, nil, nil, unnamed(s.Params()), unnamed(s.Results()), s.Variadic())
	}
	return types.TypeString(t, (*types.Package).Name)
}

func unnamed(tuple *types.Tuple) *types.Tuple {
	var parameters []*types.Var
	for v := range tuple.Variables() {
		parameters = append(parameters, types.NewParam(token.NoPos, nil, "", v.Type()))
	}
	return types.NewTuple(parameters...)
}
