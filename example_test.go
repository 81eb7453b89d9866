package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"example.com/sudoku"
)

// The puzzle is by Arto Inkala.
func Example() {
	puzzle, err := sudoku.Parse("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")
	if err != nil {
		log.Fatal(err)
	}
	solution, err := puzzle.Solve(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution)
	fmt.Println(solution.At(sudoku.Cell{Row: 9, Column: 1}))
	// Output:
	// 812753649943682175675491283154237896369845721287169534521974368438526917796318452
	// 7
}

func ExampleInvalidError() {
	_, err := sudoku.Parse("88.........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")
	if invalid, ok := errors.AsType[*sudoku.InvalidError](err); ok {
		fmt.Println(invalid.Fault == sudoku.Clash, invalid.Cells)
		fmt.Println(invalid)
	}
	// Output:
	// true [r1c1 r1c2]
	// r1c1 and r1c2 both hold 8; row 1 allows it only once
}

func ExamplePuzzle_Solve() {
	puzzle, err := sudoku.Parse("........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58")
	if err != nil {
		log.Fatal(err)
	}
	solution, err := puzzle.Solve(context.Background())
	switch multiple, isMultiple := errors.AsType[*sudoku.MultipleError](err); {
	case isMultiple:
		fmt.Println("two different solutions:", multiple.A != multiple.B)
	case errors.Is(err, sudoku.ErrNoSolution):
		fmt.Println("no solution")
	case err != nil:
		log.Fatal(err) // the context ended
	default:
		fmt.Println(solution)
	}
	// Output: two different solutions: true
}

func ExamplePuzzle_Solutions() {
	puzzle, err := sudoku.Parse("81275364994368217567549128315423789636984572128716953452197436843852691779631845.")
	if err != nil {
		log.Fatal(err)
	}
	for solution, err := range puzzle.Solutions(context.Background()) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(solution)
	}
	// Output: 812753649943682175675491283154237896369845721287169534521974368438526917796318452
}

func ExamplePuzzle_Count() {
	puzzle, err := sudoku.Parse("........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(puzzle.Count(context.Background(), 0))
	fmt.Println(puzzle.Count(context.Background(), 10))
	// Output:
	// 26 <nil>
	// 10 <nil>
}

func ExampleCounter() {
	puzzle, err := sudoku.Parse(".................1.....2.3.........5..2.1...6..3..78.......32...1.....4..5.......")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(sudoku.Counter{Limit: 100_000, Threads: 4}.Count(context.Background(), puzzle))
	// Output: 100000 <nil>
}

func ExampleBatch() {
	var batch sudoku.Batch
	for _, line := range []string{
		"8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
		"........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58",
	} {
		batch.Puzzles = append(batch.Puzzles, sudoku.Line([]byte(line)))
	}
	if err := batch.Solve(context.Background()); err != nil {
		log.Fatal(err)
	}
	fmt.Println(batch.Outcomes[0], batch.Outcomes[1])
	fmt.Printf("%s\n", batch.Solutions[0])
	// Output:
	// ok multiple
	// 812753649943682175675491283154237896369845721287169534521974368438526917796318452
}
