package classic

import (
	"context"
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"example.com/sudoku/internal/corpus"
	"example.com/sudoku/internal/oracle"
)

var rules = oracle.Classic(3, 3)

type sample struct {
	puzzle Line
	count  int
	capped bool // it may have more than count
}

func lineOf(text string) Line { return Line([]byte(text)) }

func candidates(puzzle Line) *Candidates {
	var c Candidates
	for i, char := range puzzle {
		c[i] = candidatesOf[char-'0']
	}
	return &c
}

func eachForm(t *testing.T, test func(*testing.T, *Solver)) {
	t.Helper()
	for form := range Fastest() + 1 {
		t.Run(form.String(), func(t *testing.T) {
			t.Parallel()
			test(t, NewSolver(form))
		})
	}
}

func checkSolution(t *testing.T, puzzle, solution Line) {
	t.Helper()
	if !rules.Solves(oracle.Values(string(puzzle[:])), oracle.Values(string(solution[:]))) {
		t.Fatalf("%s is not solved by %s", puzzle, solution)
	}
}

func checkLines(t *testing.T, s *Solver, samples []sample, limit uint8) {
	t.Helper()
	puzzles, solutions := make([]Line, len(samples)), make([]Line, len(samples))
	for i := range samples {
		puzzles[i] = samples[i].puzzle
	}
	found, err := s.SolveLines(t.Context(), puzzles, solutions, limit)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range samples {
		if int(found[i]) != min(want.count, int(limit)) {
			t.Fatalf("%s: found %d of %d solutions with limit %d", want.puzzle, found[i], want.count, limit)
		}
		if found[i] > 0 {
			checkSolution(t, want.puzzle, solutions[i])
		}
	}
}

func checkCount(t *testing.T, s *Solver, want sample) {
	t.Helper()
	var total uint64
	err := s.Count(t.Context(), candidates(want.puzzle), func(n uint64) bool { total += n; return true })
	if err != nil || total != uint64(want.count) {
		t.Fatalf("%s: counted %d, %v; want %d", want.puzzle, total, err, want.count)
	}
}

func checkList(t *testing.T, s *Solver, want sample) {
	t.Helper()
	seen := map[Line]bool{}
	s.Start(candidates(want.puzzle))
	for range want.count {
		if ok, _ := s.Next(t.Context()); !ok {
			break
		}
		solution := lineOf(s.Solution())
		for i := range solution {
			solution[i] += '0'
		}
		checkSolution(t, want.puzzle, solution)
		seen[solution] = true
	}
	if more, _ := s.Next(t.Context()); len(seen) != want.count || more && !want.capped {
		t.Fatalf("%s: listed %d, more: %v; want %d", want.puzzle, len(seen), more, want.count)
	}
}

func TestAgainstOracle(t *testing.T) {
	const limit = 60
	r := rand.New(rand.NewPCG(1, 2))
	grids := [][]int{rules.Fill(r), rules.Fill(r), rules.Fill(r), rules.Fill(r), rules.Fill(r)} // slow to make
	samples := make([]sample, 800)
	if testing.Short() {
		samples = samples[:100]
	}
	kinds := map[int]int{}
	for i := range samples {
		var givens []int
		switch i % 4 {
		case 0: // mostly one solution, or a few
			givens = oracle.Keep(r, grids[i%len(grids)], 34+r.IntN(48))
		case 1: // many
			givens = oracle.Keep(r, grids[i%len(grids)], r.IntN(34))
		case 2: // mostly none
			givens = rules.Scatter(r, oracle.Keep(r, grids[i%len(grids)], 28), 1)
		case 3: // sparse
			givens = rules.Scatter(r, make([]int, 81), 20+r.IntN(6))
		}
		n := rules.Count(givens, limit)
		samples[i] = sample{lineOf(oracle.Text(givens)), n, n == limit}
		kinds[min(n, 2)]++
	}
	if min(kinds[0], kinds[1], kinds[2]) < len(samples)/10 {
		t.Fatalf("too few of some kind among the samples: %v", kinds)
	}
	eachForm(t, func(t *testing.T, s *Solver) {
		t.Helper()
		for _, limit := range []uint8{1, 2, limit} {
			checkLines(t, s, samples, limit)
		}
		for n := range 50 {
			checkLines(t, s, samples[n:2*n], 2)
		}
		for _, want := range samples {
			checkList(t, s, want)
			if !want.capped {
				checkCount(t, s, want)
			}
		}
	})
}

func TestBadLinesHaveNoSolution(t *testing.T) {
	const solution = "812753649943682175675491283154237896369845721287169534521974368438526917796318452"
	var samples []sample
	for char := range 256 {
		line := lineOf(solution)
		cell := char % 81
		line[cell] = byte(char)
		bad := sample{puzzle: line}
		if char == '.' || char == '0' || byte(char) == solution[cell] {
			bad.count = 1
		}
		samples = append(samples, bad)
	}
	for _, peer := range []int{1, 8, 10, 72} {
		line := lineOf(strings.Repeat(".", 81))
		line[0], line[peer] = '5', '5'
		samples = append(samples, sample{puzzle: line})
	}
	eachForm(t, func(t *testing.T, s *Solver) {
		t.Helper()
		checkLines(t, s, samples, 2)
	})
}

// The puzzles are by Arto Inkala, an unknown author, and Peter Norvig.
func TestFamousPuzzles(t *testing.T) {
	famous := []sample{
		{puzzle: lineOf("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."), count: 1},
		{puzzle: lineOf("..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"), count: 1},
		{puzzle: lineOf(".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."), count: 0},
		{puzzle: lineOf("........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58"), count: 26},
		{puzzle: lineOf(".................1.....2.3.........5..2.1...6..3..78.......32...1.....4..5......."), count: 2208695},
	}
	eachForm(t, func(t *testing.T, s *Solver) {
		t.Helper()
		checkLines(t, s, append(famous[:5:5], famous...), 2)
		checkCount(t, s, famous[2])
		if s.Guesses > 20_000 {
			t.Errorf("%d guesses: hidden triples should refute Norvig's grid quickly", s.Guesses)
		}
		for _, want := range famous {
			if want.count < 100 || !testing.Short() {
				checkCount(t, s, want)
			}
		}
	})
}

func TestCorpus(t *testing.T) {
	for _, name := range []string{"17clue", "top1465", "hardest1106", "hardest11plus", "kaggle20k", "serg", "one-clue-changed", "sparse"} {
		t.Run(name, func(t *testing.T) {
			var samples []sample
			for _, line := range corpus.Lines(t, "classic/"+name+".txt") {
				want := sample{puzzle: lineOf(line[:81]), count: 1}
				if len(line) > 81 {
					want.count, _ = strconv.Atoi(line[82:])
				}
				samples = append(samples, want)
			}
			eachForm(t, func(t *testing.T, s *Solver) {
				t.Helper()
				for i := 0; i < len(samples); i += MaxLines {
					checkLines(t, s, samples[i:min(i+MaxLines, len(samples))], 2)
				}
				for _, want := range samples {
					if name == "serg" || want.count == 0 {
						checkCount(t, s, want)
					}
				}
			})
		})
	}
}

// Counting must agree with listing, which searches in another order.
func TestHiddenTriplesLoseNoSolution(t *testing.T) {
	const limit = 3000
	eachForm(t, func(t *testing.T, s *Solver) {
		t.Helper()
		r := rand.New(rand.NewPCG(5, 6))
		s.cache = new(cache)
		for checked := 0; checked < 40; {
			want := sample{puzzle: lineOf(oracle.Text(rules.Scatter(r, make([]int, 81), 21)))}
			s.Start(candidates(want.puzzle))
			for ok, _ := s.Next(t.Context()); ok && want.count < limit; ok, _ = s.Next(t.Context()) {
				want.count++
			}
			if 0 < want.count && want.count < limit {
				s.Start(candidates(want.puzzle))
				s.sinceSolution = triplesAfter // so that it looks for them from the start
				n := counter{Solver: s, ctx: t.Context(), report: func(uint64) bool { return true }}
				if got := n.count(0, 0); got != uint64(want.count) {
					t.Fatalf("%s: counted %d; want %d", want.puzzle, got, want.count)
				}
				checked++
			}
		}
	})
}

func TestStoppedCountLeavesCacheExact(t *testing.T) {
	want := sample{puzzle: lineOf("4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1........")}
	eachForm(t, func(t *testing.T, s *Solver) {
		t.Helper()
		want := want
		s.Start(candidates(want.puzzle))
		for ok, _ := s.Next(t.Context()); ok; ok, _ = s.Next(t.Context()) {
			want.count++
		}
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		s.Guesses = guessesBetweenPolls - 20
		if err := s.Count(ctx, candidates(want.puzzle), func(uint64) bool { return true }); !errors.Is(err, context.Canceled) {
			t.Fatalf("got %v, want a cancelled count", err)
		}
		checkCount(t, s, want)
	})
}

func BenchmarkCorpus(b *testing.B) {
	for _, name := range []string{"kaggle20k", "17clue", "top1465", "hardest11plus", "hardest1106", "sparse"} {
		lines := corpus.Lines(b, "classic/"+name+".txt")
		puzzles := make([]Line, min(len(lines), MaxLines))
		for i := range puzzles {
			puzzles[i] = lineOf(lines[i*len(lines)/len(puzzles)][:81])
		}
		solutions := make([]Line, len(puzzles))
		for form := range Fastest() + 1 {
			b.Run(name+"/"+form.String(), func(b *testing.B) {
				s := NewSolver(form)
				for b.Loop() {
					if _, err := s.SolveLines(b.Context(), puzzles, solutions, 2); err != nil {
						b.Fatal(err)
					}
				}
				solved := float64(b.N * len(puzzles))
				b.ReportMetric(float64(b.Elapsed())/solved, "ns/op")
				b.ReportMetric(float64(s.Guesses)/solved, "guesses/op")
			})
		}
	}
}

func BenchmarkCount(b *testing.B) {
	c := candidates(lineOf(".................1.....2.3.........5..2.1...6..3..78.......32...1.....4..5......."))
	for b.Loop() {
		if err := NewSolver(Fastest()).Count(b.Context(), c, func(uint64) bool { return true }); err != nil {
			b.Fatal(err)
		}
	}
}

// This is the example of docs/kernel.md.
func TestCrossingLeadsToAHiddenSingle(t *testing.T) {
	puzzle := lineOf("........7" + "...7....." + "12......." + strings.Repeat(".", 54))
	eachForm(t, func(t *testing.T, s *Solver) {
		t.Helper()
		s.Start(candidates(puzzle))
		if got := s.frames.propagate(0); got != stalled {
			t.Fatalf("status %d, want stalled", got)
		}
		var c Candidates
		s.frames.unload(0, &c)
		if r1c1, r3c3 := c[0], c[20]; r1c1 != 0b110_111_100 || r3c3 != 0b001_000_000 {
			t.Errorf("r1c1 is %09b and r3c3 is %09b; want 345689 and 7", r1c1, r3c3)
		}
	})
}
