package format_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/format"
)

func ExampleReader() {
	const input = `{"title": "Small", "givens": "..3.4......1.2.."}
{"givens": "123"}
8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.. By Arto Inkala
`
	reader := format.NewReader(strings.NewReader(input), format.Options{})
	for {
		record, err := reader.Read()
		switch {
		case errors.Is(err, io.EOF):
			return
		case err != nil:
			log.Fatal(err)
		case record.Err != nil:
			fmt.Printf("line %d: %v\n", record.Line, record.Err)
		default:
			fmt.Printf("line %d: %s has size %d\n", record.Line, record.Title, record.Givens.Size())
		}
	}
	// Output:
	// line 1: Small has size 4
	// line 2: field "givens": found 3 cells; expected 81 for a 9×9 grid
	// line 3: By Arto Inkala has size 9
}

func ExampleWriter() {
	puzzle, err := sudoku.Parse("..3.4......1.2..")
	if err != nil {
		log.Fatal(err)
	}
	writer := format.NewWriter(os.Stdout, format.JSON)
	if _, err := writer.Write(&format.Record{Spec: puzzle.Spec(), Title: "Small"}); err != nil {
		log.Fatal(err)
	}
	if err := writer.Close(); err != nil {
		log.Fatal(err)
	}
	// Output: {"version":1,"title":"Small","size":4,"box":[2,2],"givens":"..3.4......1.2.."}
}

// This is the fastest way through a long list of classic puzzles.
func ExampleReader_ReadBlock() {
	input := strings.Repeat("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..\n", 100)
	reader := format.NewReader(strings.NewReader(input), format.Options{})
	var block format.Block
	var batch sudoku.Batch
	solved := 0
	for {
		if reader.ReadBlock(&block, 2048); len(block.Puzzles) > 0 {
			batch.Puzzles = block.Puzzles
			if err := batch.Solve(context.Background()); err != nil {
				log.Fatal(err)
			}
			for _, outcome := range batch.Outcomes {
				if outcome == sudoku.Solved {
					solved++
				}
			}
			continue
		}
		// Read waits for more input, and takes any record that a block cannot.
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			log.Fatal(err)
		}
		if puzzle, err := record.Puzzle(); err == nil {
			if _, err := puzzle.Solve(context.Background()); err == nil {
				solved++
			}
		}
	}
	fmt.Println(solved)
	// Output: 100
}
