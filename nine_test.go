package sudoku_test

import (
	"strings"
	"testing"

	"example.com/sudoku"
)

func TestEveryByteInEveryCellOfNine(t *testing.T) {
	for cell := range 81 {
		for char := range 256 {
			line := []byte(strings.Repeat("5", 81))
			line[cell] = byte(char)
			grid, err := sudoku.ParseGrid(string(line))
			if valid := char == '.' || '0' <= char && char <= '9'; valid != (err == nil) {
				t.Fatalf("%q: got error %v", line, err)
			}
			if want := strings.ReplaceAll(string(line), "0", "."); err == nil && grid.String() != want {
				t.Fatalf("%q reads as %v", line, grid)
			}
		}
	}
}

func TestEveryPairOfCellsOfNine(t *testing.T) {
	for a := range 81 {
		for b := range a {
			line := []byte(strings.Repeat(".", 81))
			line[a], line[b] = byte('1'+a%9), byte('1'+a%9)
			peers := a/9 == b/9 || a%9 == b%9 || a/27 == b/27 && a%9/3 == b%9/3
			if _, err := sudoku.Parse(string(line)); peers != (err != nil) {
				t.Fatalf("%s: got error %v", line, err)
			}
		}
	}
}
