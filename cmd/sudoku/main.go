// Sudoku solves, explains, rates, makes and prints Sudoku puzzles.
// Run "sudoku help" for its commands.
package main

import (
	"os"

	"example.com/sudoku/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
