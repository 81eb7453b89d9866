package learn

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/oracle"
)

// sample returns a 6×6 puzzle whose cages and arrows overlap and leave gaps,
// with its number of solutions, or 0 if they are too many to list.
func sample(r *rand.Rand) (*model.Model, int) {
	const most = 400
	board := oracle.Classic(2, 3)
	grid := board.Fill(r)
	givens, values := oracle.Keep(r, grid, 4), make([]byte, len(grid))
	for cell, given := range givens {
		values[cell] = byte(given)
	}
	m := &model.Model{Board: model.Boxed(2, 3), Givens: string(values)}
	for range 8 {
		kind := []string{"cage", "cage", "arrow", "little-killer"}[r.IntN(4)]
		rule, kept := board.RandomRule(r, kind, grid)
		if !kept || kind == "cage" && rule.Number == 0 || kind == "arrow" && rule.Number > 1 {
			continue
		}
		board.Add(rule)
		sum := model.Sum{Cells: rule.Cells, Weights: slices.Repeat([]int{1}, len(rule.Cells)), Total: rule.Number, Cage: kind == "cage"}
		if kind == "arrow" {
			sum.Weights[0], sum.Total = -1, 0
		}
		m.Constraints = append(m.Constraints, sum)
		if sum.Cage {
			m.Constraints = append(m.Constraints, model.Distinct{Cells: rule.Cells})
		}
	}
	return m, board.Count(givens, most) % most
}

func TestEveryWayToCountAgrees(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	forgotten := 0
	for range 30 {
		m, want := sample(r)
		if want == 0 {
			continue
		}
		s, err := New(t.Context(), m)
		if err != nil {
			t.Fatal(err)
		}
		seen := map[string]bool{}
		for {
			// This makes the next restart come at once, and forget clauses.
			s.restartAt, s.reductions = 0, -firstClauses
			held := s.clauses.count
			if ok, _ := s.Next(t.Context()); !ok {
				break
			}
			if seen[s.Solution()] {
				t.Fatalf("%+v: a solution came twice", m)
			}
			seen[s.Solution()] = true
			forgotten += max(0, held-s.clauses.count)
		}
		if len(seen) != want {
			t.Errorf("%+v: listed %d; want %d", m, len(seen), want)
		}

		// The halves share a cache, and the clauses that are left.
		cell := slices.Index([]byte(m.Givens), 0)
		got := 0
		for _, half := range []model.Digits{0b010101, 0b101010} {
			part := m.Candidates()
			part[cell] &= half
			if err := s.countCached(t.Context(), part, func(found uint64) bool { got += int(found); return true }); err != nil {
				t.Fatal(err)
			}
		}
		if got != want {
			t.Errorf("%+v: counted %d with the cache; want %d", m, got, want)
		}
	}
	if forgotten == 0 {
		t.Error("no clause was forgotten")
	}
}

// This is the example of docs/engine.md.
func TestAConflictSkipsTheGuessThatHadNoPartInIt(t *testing.T) {
	board := model.Boxed(2, 2)
	cell := func(row, column int) int { return board.Index(model.Coord{Row: row, Column: column}) }
	cage := []int{cell(1, 2), cell(2, 2)}
	s, err := New(t.Context(), &model.Model{Board: board, Givens: string(make([]byte, 16)), Constraints: []model.Constraint{
		model.Sum{Cells: cage, Weights: []int{1, 1}, Total: 5, Cage: true},
		model.Distinct{Cells: cage},
	}})
	if err != nil {
		t.Fatal(err)
	}
	first, second, third := s.digit(cell(1, 3), 1).placed(), s.digit(cell(4, 4), 1).placed(), s.digit(cell(1, 4), 4).placed()
	for _, guess := range []literal{first, second, third} {
		if !s.guess(guess) || s.propagate() == (guess == third) {
			t.Fatalf("at level %d; want a conflict after the third guess, and only then", s.level())
		}
		if guess == first && s.openDigits(cell(2, 1)).Has(4) {
			t.Error("the implied sum left 4 in r2c1")
		}
	}
	s.learn()
	if want := []literal{third.not(), first.not()}; !slices.Equal(s.learnt, want) {
		t.Errorf("learnt %v, want %v", s.learnt, want)
	}
	if s.level() != 1 || s.value[third] != no {
		t.Errorf("went back to level %d, where the third guess is %d; want level 1, where it is false", s.level(), s.value[third])
	}
}
