package render_test

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"log"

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
	var file bytes.Buffer
	if err := render.PDF(ctx, &file, book, render.Options{}); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.4s\n", file.Bytes())
	// Output: %PDF
}

func ExamplePNG() {
	puzzle, err := sudoku.Parse("..3.4......1.2..")
	if err != nil {
		log.Fatal(err)
	}
	hint, err := puzzle.Hint(context.Background(), sudoku.Position{})
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := render.PNG(&file, render.Figure{Puzzle: puzzle, Step: &hint.Steps[0]}, render.Options{Bare: true}); err != nil {
		log.Fatal(err)
	}
	picture, err := png.DecodeConfig(&file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("square:", picture.Width == picture.Height)
	// Output: square: true
}
