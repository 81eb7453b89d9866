package hexadoku

import (
	"context"
	"errors"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"unsafe"

	"example.com/sudoku/internal/corpus"
	"example.com/sudoku/internal/oracle"
	"example.com/sudoku/internal/poll"
)

var board = oracle.Classic(4, 4)

var fullGrid = sync.OnceValue(func() []int { return board.Fill(seeded()) })

func newSolver(tb testing.TB) *Solver {
	tb.Helper()
	if !Available() {
		tb.Skip("no AVX2")
	}
	return NewSolver()
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(16, 16)) }

func rounds(n int) int {
	if testing.Short() {
		return n / 10
	}
	return n
}

func candidatesOf(givens []int) *Candidates {
	var c Candidates
	for cell, value := range givens {
		if c[cell] = 0xFFFF; value != 0 {
			c[cell] = 1 << (value - 1)
		}
	}
	return &c
}

func valuesOf(solution string) []int {
	grid := make([]int, len(solution))
	for cell := range grid {
		grid[cell] = int(solution[cell])
	}
	return grid
}

// isomorph relabels the digits, shuffles bands, stacks and lines, and may transpose.
func isomorph(r *rand.Rand, grid []int) []int {
	var order [2][]int
	for i := range order {
		for _, band := range r.Perm(4) {
			for _, line := range r.Perm(4) {
				order[i] = append(order[i], 4*band+line)
			}
		}
	}
	digits, transpose := r.Perm(16), r.IntN(2) == 0
	result := make([]int, len(grid))
	for cell := range result {
		row, column := order[0][cell/16], order[1][cell%16]
		if transpose {
			row, column = column, row
		}
		if value := grid[16*row+column]; value != 0 {
			result[cell] = digits[value-1] + 1
		}
	}
	return result
}

// list returns up to limit solutions, in calls with the given budget.
func list(tb testing.TB, s *Solver, c *Candidates, limit, budget int) (solutions []string) {
	tb.Helper()
	for s.Start(c); len(solutions) < limit; {
		switch result, err := s.Next(context.Background(), budget); {
		case err != nil:
			tb.Fatal(err)
		case result == Found:
			solutions = append(solutions, s.Solution())
		case result == Exhausted:
			return solutions
		}
	}
	return solutions
}

// count returns the number of solutions up to limit, having checked each of them.
func count(t *testing.T, s *Solver, givens []int, limit int) int {
	t.Helper()
	seen := map[string]bool{}
	for _, solution := range list(t, s, candidatesOf(givens), limit, math.MaxInt) {
		if seen[solution] || !board.Solves(givens, valuesOf(solution)) {
			t.Fatalf("%s: wrong or repeated solution %v", oracle.Text(givens), valuesOf(solution))
		}
		seen[solution] = true
	}
	return len(seen)
}

// thinned returns a puzzle that has a solution, and that the oracle finds easy.
func thinned(r *rand.Rand, full []int) []int {
	return oracle.Keep(r, isomorph(r, full), 118+r.IntN(50))
}

func TestCountsAgreeWithOracle(t *testing.T) {
	const limit = 40
	s, r := newSolver(t), seeded()
	full := fullGrid()
	var kinds [3]int // with no solution, one and several
	for round := range rounds(300) {
		givens := thinned(r, full)
		if round%3 == 0 {
			board.Scatter(r, givens, 1)
		}
		want := board.Count(givens, limit)
		if got := count(t, s, givens, limit); got != want {
			t.Fatalf("%s: %d solutions, want %d", oracle.Text(givens), got, want)
		}
		kinds[min(want, 2)]++
	}
	if slices.Contains(kinds[:], 0) {
		t.Errorf("puzzles with no, one and several solutions: %v; want some of each", kinds)
	}
}

func TestSparseGridsHaveManySolutions(t *testing.T) {
	s, r := newSolver(t), seeded()
	full := fullGrid()
	for clues := 0; clues < 80; clues += 4 {
		if got := count(t, s, oracle.Keep(r, full, clues), rounds(50)); got != rounds(50) {
			t.Errorf("%d clues: only %d solutions", clues, got)
		}
	}
}

// The masks here may be empty, clash, or leave a digit no place. The oracle
// judges every way to pick a digit from each.
func TestAnyMasks(t *testing.T) {
	s, r := newSolver(t), seeded()
	full := fullGrid()
	for range rounds(3000) {
		grid := isomorph(r, full)
		c := candidatesOf(grid)
		for range r.IntN(4) {
			a := r.IntN(256)
			b := a ^ 1<<r.IntN(8)
			switch r.IntN(8) {
			case 0:
				c[a] = 0
			case 1:
				c[a] = c[b]
			case 2:
				c[a], c[b] = c[b], c[a]
			default:
				c[a] |= c[b] | 1<<r.IntN(16)
				c[b] |= c[a]
			}
		}
		if got, want := len(list(t, s, c, 100, math.MaxInt)), countPicks(c, grid, 0); got != want {
			t.Fatalf("%x: %d solutions, want %d", *c, got, want)
		}
	}
}

func countPicks(c *Candidates, grid []int, cell int) (n int) {
	if cell == len(c) {
		return board.Count(grid, 1)
	}
	for mask := c[cell]; mask != 0; mask &= mask - 1 {
		grid[cell] = bits.TrailingZeros16(mask) + 1
		n += countPicks(c, grid, cell+1)
	}
	return n
}

func TestSameMaskEverywhere(t *testing.T) {
	s := newSolver(t)
	for _, mask := range []uint16{0, 1, 0x8000, 0xC000, 0x7FFF, 0xFFFE} {
		c := Candidates(slices.Repeat([]uint16{mask}, 256))
		if got := list(t, s, &c, 1, math.MaxInt); len(got) != 0 {
			t.Errorf("mask %#x: found a solution", mask)
		}
	}
}

// pigeonholes has no solution, for a reason that the rules cannot see: twelve
// cells of the first row share eleven digits.
func pigeonholes() *Candidates {
	c := candidatesOf(make([]int, 256))
	for cell := range 16 {
		if cell%4 != 0 {
			c[cell] = 1<<11 - 1
		}
	}
	return c
}

func TestBudget(t *testing.T) {
	s := newSolver(t)
	for _, budget := range []int{math.MinInt, 0, 1, 1000} {
		s.Start(pigeonholes())
		s.Guesses = 0
		result, err := s.Next(t.Context(), budget)
		// Each guess adds a position to the stack, and each conflict takes one.
		conflicts := int(s.Guesses) - s.depth
		if result != Paused || err != nil || conflicts != max(budget, 1) {
			t.Errorf("budget %d: got %v, %v after %d conflicts", budget, result, err, conflicts)
		}
	}
}

func TestSearchIgnoresPausesAndEarlierPuzzles(t *testing.T) {
	used, r := newSolver(t), seeded()
	full := fullGrid()
	for range rounds(50) {
		c, fresh := candidatesOf(oracle.Keep(r, full, 95)), NewSolver()
		used.Guesses = 0
		got, want := list(t, used, c, 50, 1), list(t, fresh, c, 50, math.MaxInt)
		if !slices.Equal(got, want) || used.Guesses != fresh.Guesses {
			t.Fatalf("%x: the searches differ, with %d and %d guesses", *c, used.Guesses, fresh.Guesses)
		}
	}
}

func TestEndlessSearchStops(t *testing.T) {
	s := newSolver(t)
	s.Start(pigeonholes())
	s.Budget = 5000
	if _, err := s.Next(t.Context(), math.MaxInt); !errors.Is(err, poll.ErrBudget) || s.Guesses > s.Budget+stepsBetweenPolls {
		t.Errorf("got %v after %d guesses; want the end of the budget", err, s.Guesses)
	}
	s.Budget = 0
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := s.Next(ctx, math.MaxInt); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v; want the context's error", err)
	}
}

func TestSplitSharesOutTheSolutions(t *testing.T) {
	s, r := newSolver(t), seeded()
	full := fullGrid()
	all := func(c *Candidates) []string { return list(t, s, c, math.MaxInt, math.MaxInt) }
	for range rounds(200) {
		c := candidatesOf(thinned(r, full))
		want := all(c)
		var with, without Candidates
		if !s.Split(c, &with, &without) {
			if len(want) > 1 {
				t.Fatalf("%x: not split, with %d solutions", *c, len(want))
			}
			continue
		}
		got := append(all(&with), all(&without)...)
		slices.Sort(got)
		slices.Sort(want)
		if !slices.Equal(got, want) || with == *c || without == *c {
			t.Fatalf("%x: parts have %d solutions, whole has %d", *c, len(got), len(want))
		}
	}
}

func TestVectorsAreAligned(t *testing.T) {
	s := newSolver(t)
	if at := uintptr(unsafe.Pointer(&s.work)) | uintptr(unsafe.Pointer(&s.stack)); at%32 != 0 {
		t.Errorf("vectors are %d bytes off", at%32)
	}
}

var corpusSets = []string{"16-janko", "16-forum", "16-lowclue", "16-top44"}

func TestCorpus(t *testing.T) {
	for _, name := range corpusSets {
		t.Run(name, func(t *testing.T) {
			s, r := newSolver(t), seeded()
			for _, line := range corpus.Lines(t, "large/"+name+".txt") {
				givens := oracle.Values(line)
				for range 3 {
					if got := count(t, s, givens, 2); got != 1 {
						t.Fatalf("%s: %d solutions", oracle.Text(givens), got)
					}
					givens = isomorph(r, givens)
				}
			}
			// A fault in the weights would lose no solution, only speed.
			if most := uint64(3 * 40_000); s.Guesses > most {
				t.Errorf("%d guesses, want at most %d", s.Guesses, most)
			}
		})
	}
}

// One operation proves a whole set unique, in one of twenty isomorphic forms.
func BenchmarkCorpus(b *testing.B) {
	for _, name := range corpusSets {
		b.Run(name, func(b *testing.B) {
			s, r := newSolver(b), seeded()
			var forms [20][]*Candidates
			for _, line := range corpus.Lines(b, "large/"+name+".txt") {
				for i := range forms {
					forms[i] = append(forms[i], candidatesOf(isomorph(r, oracle.Values(line))))
				}
			}
			for i := 0; b.Loop(); i++ {
				for _, c := range forms[i%len(forms)] {
					list(b, s, c, 2, math.MaxInt)
				}
			}
			b.ReportMetric(float64(s.Guesses)/float64(b.N), "guesses/op")
		})
	}
}

// This is the example of docs/kernel-16.md.
func TestCrossingLeadsToASingle(t *testing.T) {
	givens := make([]int, 256)
	givens[15], givens[16+8], givens[2*16+4] = 7, 7, 7
	copy(givens[3*16:], []int{1, 2, 3})
	s := newSolver(t)
	s.Start(candidatesOf(givens))
	if got := propagate(&s.stack[0], &s.work); got != stalled {
		t.Fatalf("status %d, want stalled", got)
	}
	var c Candidates
	s.stack[0].unload(&c)
	if r1c1, r4c4 := c[0], c[3*16+3]; r1c1 != 0xFFFF&^0b100_0111 || r4c4 != 0b100_0000 {
		t.Errorf("r1c1 is %016b and r4c4 is %016b; want all but 1237, and 7", r1c1, r4c4)
	}
}
