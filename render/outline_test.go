package render

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/sudoku"
)

// encloses counts the borders that a ray from p crosses.
func encloses(loops [][]point, p point) (inside bool) {
	for _, loop := range loops {
		for i, to := range loop[1:] {
			if from := loop[i]; from.x > p.x && (from.y > p.y) != (to.y > p.y) {
				inside = !inside
			}
		}
	}
	return inside
}

// A point is within an inset outline if the whole square around it is in the cells.
func TestOutline(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var shape []sudoku.Cell
		for i := range 25 {
			if random.IntN(3) > 0 {
				shape = append(shape, sudoku.Cell{Row: i/5 + 1, Column: i%5 + 1})
			}
		}
		const inset = 20
		loops := outline(shape, inset)
		for range 100 {
			p, want := point{500 * random.Float64(), 500 * random.Float64()}, true
			for _, corner := range square(p, 2*inset).outline() {
				want = want && slices.Contains(shape, sudoku.Cell{Row: int(corner.y+100) / 100, Column: int(corner.x+100) / 100})
			}
			if encloses(loops, p) != want {
				t.Fatalf("%v: %v should be inside: %v", shape, p, want)
			}
		}
	}
}

func TestRouteAvoidsOtherCells(t *testing.T) {
	for _, pair := range []string{"11 13", "31 11", "11 33", "44 23", "19 91"} {
		line := route(centres(cells(pair)))
		for i := 1; i < len(line)-2; i++ {
			from, to := line[i], line[i+1]
			onColumn, onRow := from.x == to.x && int(from.x)%100 == 0, from.y == to.y && int(from.y)%100 == 0
			if !onColumn && !onRow {
				t.Errorf("%s: %v leaves the grid's lines", pair, line)
			}
		}
		if len(line) < 4 {
			t.Errorf("%s: %v goes straight", pair, line)
		}
	}
}

func TestWrap(t *testing.T) {
	s, st := newSheet(t.Context(), Options{}), style{size: 10}
	for text, want := range map[string]string{
		"one two three":  "one two|three",
		"数独数独数。数独":       "数独数独|数。数独",
		"WWWWWWWWW WW W": "WWWWW|WWWW|WW W",
		"":               "",
	} {
		if got := strings.Join(s.wrap(st, text, 51), "|"); got != want {
			t.Errorf("got %q; want %q", got, want)
		}
	}
}
