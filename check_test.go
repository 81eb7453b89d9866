package sudoku_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/sudoku"
	"example.com/sudoku/internal/oracle"
	"example.com/sudoku/internal/oracle/public"
)

// A draft is some givens, with the oracle's view of their rules.
type draft struct {
	board  *oracle.Puzzle
	size   int
	givens []int
}

func (d draft) countWith(cell, digit int) int {
	givens := slices.Clone(d.givens)
	if givens[cell] = digit; !d.board.Consistent(givens) {
		return 0
	}
	return d.board.Count(givens, 2)
}

// expected works out a report's lists from their definitions.
func (d draft) expected(solutions int) (r sudoku.Report) {
	for cell, given := range d.givens {
		at := sudoku.Cell{Row: cell/d.size + 1, Column: cell%d.size + 1}
		switch {
		case given != 0 && solutions == 1 && d.countWith(cell, 0) == 1:
			r.Redundant = append(r.Redundant, at)
		case given != 0 && solutions == 0 && d.countWith(cell, 0) > 0:
			r.Suspects = append(r.Suspects, at)
		}
		var possible sudoku.Digits
		for digit := 1; digit <= d.size && solutions != 1; digit++ {
			if solutions > 1 && given != 0 && digit != given {
				continue
			}
			n := d.countWith(cell, digit)
			if n == 1 {
				r.Fixes = append(r.Fixes, sudoku.Candidate{Cell: at, Digit: digit})
			}
			if n > 0 {
				possible |= sudoku.DigitsOf(digit)
			}
		}
		if solutions > 1 {
			r.Candidates = append(r.Candidates, possible)
		}
	}
	return r
}

func (d draft) checkConflict(t *testing.T, conflict []sudoku.Cell) {
	t.Helper()
	core := draft{d.board, d.size, make([]int, len(d.givens))}
	for _, c := range conflict {
		cell := (c.Row-1)*d.size + c.Column - 1
		core.givens[cell] = d.givens[cell]
	}
	for cell, given := range core.givens {
		if given != 0 && (core.countWith(cell, given) > 0 || core.countWith(cell, 0) == 0) {
			t.Errorf("%v: %v is not a conflict with none to spare", d.givens, conflict)
		}
	}
	if len(conflict) == 0 {
		t.Errorf("%v has no conflict", d.givens)
	}
}

func TestCheckAgreesWithOracle(t *testing.T) {
	const limit = 50
	r, met, rounds := rand.New(rand.NewPCG(6, 6)), map[int]int{}, 60
	if testing.Short() {
		rounds = 16
	}
	for i := range rounds {
		d, spec, clues := draft{board: oracle.Classic(2, 3), size: 6}, sudoku.Spec{}, 11+r.IntN(8)
		if i%16 < 2 {
			d, clues = draft{board: oracle.Classic(3, 3), size: 9}, 40+r.IntN(8)
		}
		full := d.board.Fill(r)
		if d.size == 6 && i%3 != 0 {
			made, _ := d.board.RandomRule(r, []string{"cage", "thermometer"}[i%3-1], full)
			rule := public.Rule(made, 6)
			if _, err := blankPuzzle(t, 6, rule).First(t.Context()); err == nil {
				d.board.Add(made)
				spec.Rules = []sudoku.Rule{rule}
			}
		}
		if d.givens = oracle.Keep(r, full, clues); i%2 == 1 {
			d.givens[r.IntN(len(full))] = 1 + r.IntN(d.size) // often a plain clash
		}
		spec.Givens, _ = sudoku.NewGrid(d.givens)
		got, err := spec.Check(t.Context(), limit)
		if err != nil {
			t.Fatal(err)
		}
		solutions := 0
		if d.board.Consistent(d.givens) {
			solutions = d.board.Count(d.givens, limit)
		}
		met[min(solutions, 2)]++
		want := d.expected(solutions)
		if int(got.Solutions) != solutions || got.Limited != (solutions == limit) || len(got.Examples) != min(solutions, 2) ||
			!slices.Equal(got.Redundant, want.Redundant) || !slices.Equal(got.Suspects, want.Suspects) ||
			!slices.Equal(got.Fixes, want.Fixes) || !slices.Equal(got.Candidates, want.Candidates) {
			t.Errorf("%v with %d solutions:\n got %+v\nwant %+v", spec, solutions, got, want)
		}
		if solutions == 0 {
			d.checkConflict(t, got.Conflict)
		}
	}
	if len(met) != 3 {
		t.Errorf("the drafts, by number of solutions, were only %v", met)
	}
}

func TestCheckNamesTheSymmetryAndRating(t *testing.T) {
	for _, symmetry := range sudoku.Symmetries() {
		p := mustGenerate(t, 1, sudoku.GenerateOptions{Symmetry: symmetry, Level: sudoku.Medium})[0]
		rating, _ := p.Rate(t.Context())
		r, err := p.Spec().Check(t.Context(), 0)
		if err != nil || r.Symmetry != symmetry || r.Rating != rating || r.RatingLimited || r.Clues != len(givenCells(p.Givens())) {
			t.Errorf("%v, made with %s: got %+v, %v", p.Givens(), symmetry, r, err)
		}
	}
}

func TestCheckFindsAClashInALargeGrid(t *testing.T) {
	p := mustGenerate(t, 1, sudoku.GenerateOptions{Template: blankPuzzle(t, 16), Level: sudoku.Easy})[0]
	values := p.Givens().Values()
	first := slices.IndexFunc(values, func(digit int) bool { return digit != 0 })
	wrong := sudoku.Cell{Row: first/16 + 1, Column: 16}
	values[first/16*16+15] = values[first]
	givens, _ := sudoku.NewGrid(values)
	r, err := sudoku.Spec{Givens: givens}.Check(t.Context(), 0)
	if err != nil || len(r.Conflict) != 2 || !slices.Contains(r.Suspects, wrong) {
		t.Errorf("got %+v, %v; want %v among the suspects", r, err, wrong)
	}
}

func TestCheckErrors(t *testing.T) {
	if _, err := (sudoku.Spec{}).Check(t.Context(), 0); !errors.As(err, new(*sudoku.InvalidError)) {
		t.Errorf("the zero Spec gives %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := blankPuzzle(t, 9).Spec().Check(ctx, 0); !errors.Is(err, context.Canceled) {
		t.Errorf("an ended context gives %v", err)
	}
}
