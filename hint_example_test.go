package sudoku_test

import (
	"context"
	"fmt"
	"log"

	"example.com/sudoku"
	"example.com/sudoku/phrase"
)

func ExamplePuzzle_Hint() {
	p, err := sudoku.Parse("7.......68..35....4.3..6...6...7.4.2.........29.4....7..683.......26.5....5..9..4")
	if err != nil {
		log.Fatal(err)
	}
	hint, err := p.Hint(context.Background(), sudoku.Position{})
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range hint.Steps {
		fmt.Println(phrase.English.Step(p, step, phrase.Where, nil))
		fmt.Println(phrase.English.Step(p, step, phrase.Everything, nil))
	}
	// Output:
	// Look at box 1.
	// Hidden single: Box 1 needs a 6. Column 3 and rows 1 and 3 already have one, and r2c1 is filled, so it goes in r2c2.
}
