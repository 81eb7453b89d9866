package doctest

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The puzzle is by Arto Inkala.
const puzzle = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

// TestGoCode runs every Go block, as part of testdata/program.go.
func TestGoCode(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds a program")
	}
	program, err := os.ReadFile("testdata/program.go")
	check(t, err)
	found := 0
	for _, p := range readPages(t) {
		for _, b := range p.blocks {
			if b.language != "go" {
				continue
			}
			found++
			place := fmt.Sprintf("%s:%d", p.name, b.line)
			uses, err := useVariables(b.text)
			if err != nil {
				t.Errorf("%s: the block is not the body of a function: %v", place, err)
				continue
			}
			program = fmt.Appendf(program, "func init() { blocks[%q] = func() error {\n//line %s\n%s%sreturn nil } }\n", place, place, b.text, uses)
		}
	}
	if found == 0 {
		t.Fatal("no page has a Go block")
	}
	name := filepath.Join(t.TempDir(), "program.go")
	check(t, os.WriteFile(name, program, 0o666))
	if out, err := exec.CommandContext(t.Context(), "go", "run", name, puzzle).CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

// useVariables returns statements that use the variables that a block leaves to its reader.
func useVariables(body string) (string, error) {
	function, err := parser.ParseExpr("func() {\n" + body + "}")
	if err != nil {
		return "", err
	}
	var uses strings.Builder
	for _, statement := range function.(*ast.FuncLit).Body.List {
		if assignment, ok := statement.(*ast.AssignStmt); ok && assignment.Tok == token.DEFINE {
			for _, variable := range assignment.Lhs {
				if name, ok := variable.(*ast.Ident); ok && name.Name != "_" {
					fmt.Fprintf(&uses, "_ = %s\n", name)
				}
			}
		}
	}
	return uses.String(), nil
}
