package render_test

import (
	"context"
	"log"
	"os"

	"example.com/sudoku"
	"example.com/sudoku/render"
)

func ExamplePDF() {
	ctx := context.Background()
	puzzle, err := sudoku.Parse("..3.4......1.2..")
	if err != nil {
		log.Fatal(err)
	}
	solution, err := puzzle.Solve(ctx)
	if err != nil {
		log.Fatal(err)
	}
	book := render.Book{Title: "Week 1", Figures: []render.Figure{{Puzzle: puzzle, Solution: solution}}}
	if err := render.PDF(ctx, os.Stdout, book, render.Options{}); err != nil {
		log.Fatal(err)
	}
}
