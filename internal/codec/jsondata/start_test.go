package jsondata

import "testing"

func TestWhereAValueStarts(t *testing.T) {
	for text, want := range map[string]int{
		`{"givens":"1..."}`:         0,
		"[":                         0,
		"grid = [ # rows":           7,
		"int g[9][9] = {{5,3,0,0},": 14,
		"array([[5 3 0 0]":          6,
		"[5,3,0,0,7,":               0,
		"g = [5,3,0,0]":             4,
		`["53..7...."]`:             0,
		"[5,3,0,0,7,0,0,0,0]":       -1,
		"[Puzzle]":                  -1,
		"Puzzle 3 (hard)":           -1,
		"# [[5,3,0,0]":              -1,
		".1...2.4......2. [[1]]":    -1,
	} {
		if got := valueStart(text); got != want {
			t.Errorf("%q: got %d, want %d", text, got, want)
		}
	}
}
