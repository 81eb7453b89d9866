package textbook

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/oracle"
)

func puzzleOf(side int, givens []int, diagonal bool) *model.Model {
	m := &model.Model{Board: model.Boxed(side, side)}
	for _, given := range givens {
		m.Givens += string(rune(given))
	}
	if diagonal {
		var down, up []int
		for i, size := 0, side*side; i < size; i++ {
			down, up = append(down, i*size+i), append(up, (i+1)*(size-1))
		}
		m.Board = m.WithHouse(0, down).WithHouse(0, up)
	}
	return m
}

func TestMethodsAgainstOracle(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for i := range 24 {
		side, diagonal := 2+i%3, i%4 == 0 && i%3 < 2
		rules := oracle.Classic(side, side)
		if diagonal {
			rules.Add(oracle.Rule{Kind: "diagonal"})
		}
		grid := rules.Fill(r)
		for _, method := range Methods() {
			clues := []int{2: 4, 3: 36, 4: 170}[side]
			if method.Name == "exhaustive" {
				clues = len(grid) - 12/side
			}
			givens := oracle.Keep(r, grid, clues)
			if i%5 == 0 {
				rules.Scatter(r, givens, 1)
			}
			p, want := puzzleOf(side, givens, diagonal), rules.Count(givens, 1<<20)
			if e, err := method.Run(t.Context(), p, Options{All: true, Budget: 1 << 30}); err != nil || int(e.Solutions) != want {
				t.Fatalf("%s on %s: %+v, %v; want %d solutions", method.Name, oracle.Text(givens), e, err, want)
			}

			replayed := slices.Clone(givens)
			e, _ := method.Run(t.Context(), p, Options{Budget: 1 << 30, Watch: func(m Move) { replayed[m.Cell] = m.Digit }})
			if want > 0 && (!rules.Solves(givens, e.First) || !slices.Equal(replayed, e.First)) || want == 0 && !slices.Equal(replayed, givens) {
				t.Fatalf("%s on %s: found %v, and its moves give %v", method.Name, oracle.Text(givens), e.First, replayed)
			}
		}
	}
}

// Each blank of this grid may hold 1 or 2, and the first decides the rest.
func TestEffortByHand(t *testing.T) {
	p := puzzleOf(2, oracle.Values("..343412..434321"), false)
	want := map[string][3]int{
		"exhaustive": {4 + 16 + 64 + 256, 4 + 16 + 64 + 256, 4},
		"backtrack":  {8, 2, 1}, "fewest": {8, 2, 1}, "static": {8, 2, 1}, "singles": {8, 2, 1},
	}
	for _, method := range Methods() {
		e, _ := method.Run(t.Context(), p, Options{All: true, Budget: 1000})
		if got := [3]int{int(e.Placements), int(e.Guesses), e.Depth}; got != want[method.Name] || e.Solutions != 2 {
			t.Errorf("%s: got %+v, want %v", method.Name, e, want[method.Name])
		}
	}
}

func TestStaticOrder(t *testing.T) {
	// r1c3 sees both givens. Then r1c4 sees three known cells, and the second
	// row ties on two from its first cell.
	var order []int
	watch := func(m Move) { order = append(order, m.Cell) }
	_, _ = Methods()[3].Run(t.Context(), puzzleOf(2, oracle.Values("12.............."), false), Options{Budget: 4, Watch: watch})
	if want := []int{2, 3, 4, 5}; !slices.Equal(order, want) {
		t.Errorf("got %v, want %v", order, want)
	}
	order = nil
	_, _ = Methods()[3].Run(t.Context(), puzzleOf(2, oracle.Values("...........1...2"), false), Options{Budget: 2, Watch: watch})
	if want := []int{3, 7}; !slices.Equal(order, want) {
		t.Errorf("got %v, want %v", order, want)
	}
}

func TestGivingUp(t *testing.T) {
	p := puzzleOf(3, make([]int, 81), false)
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, method := range Methods() {
		if e, err := method.Run(t.Context(), p, Options{All: true, Budget: 500}); !e.GaveUp || e.Placements != 500 || err != nil {
			t.Errorf("%s: got %+v, %v", method.Name, e, err)
		}
		if e, err := method.Run(ended, p, Options{Budget: 500}); !e.GaveUp || !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %+v, %v", method.Name, e, err)
		}
	}
}
