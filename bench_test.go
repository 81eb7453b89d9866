package sudoku_test

import (
	"testing"

	"example.com/sudoku"
	"example.com/sudoku/internal/corpus"
)

func BenchmarkParseAndSolve(b *testing.B) {
	lines := corpus.Lines(b, "classic/17clue.txt")
	for i := 0; b.Loop(); i++ {
		p, err := sudoku.Parse(lines[i%len(lines)])
		if err != nil {
			b.Fatal(err)
		}
		if solution, err := p.Solve(b.Context()); err != nil || len(solution.String()) != 81 {
			b.Fatal(solution, err)
		}
	}
}
