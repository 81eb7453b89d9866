// The test adds each Go block of the docs to this program.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/format"
	"example.com/sudoku/phrase"
	"example.com/sudoku/render"
)

// What a block may use without declaring it.
var (
	ctx      = context.Background()
	line     = os.Args[1]
	puzzle   = must(sudoku.Parse(line))
	solution = must(puzzle.Solve(ctx))
	level    = sudoku.Extreme
	w        = io.Discard
)

// Packages that a block may use, and perhaps none does.
var (
	_, _, _ = errors.New, fmt.Println, strings.NewReader
	_       json.Number
	_       format.Options
	_       phrase.Language
	_       render.Options
)

var blocks = map[string]func() error{}

func main() {
	for place, block := range blocks {
		if err := block(); err != nil {
			log.Fatalf("%s: %v", place, err)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
