package sudoku_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"example.com/sudoku"
)

// mixedLines returns n puzzles, of every outcome, and the sample behind each.
// An invalid one has a count of -1.
func mixedLines(n int) (lines []sudoku.Line, samples []classicSample) {
	all := append([]classicSample{
		{strings.ReplaceAll(inkala, ".", "0"), 1},
		{"88" + inkala[2:], -1},
		{"A" + inkala[1:], -1},
		{inkala[:80] + "\x00", -1},
	}, classicSamples()...)
	for i := range n {
		s := all[i%len(all)]
		lines, samples = append(lines, sudoku.Line([]byte(s.line))), append(samples, s)
	}
	return lines, samples
}

func TestBatchAgreesWithOracle(t *testing.T) {
	var b sudoku.Batch
	for _, n := range []int{5, 4100, 0, 1, 17} { // one Batch, growing and shrinking
		for _, b.First = range []bool{false, true} {
			var samples []classicSample
			b.Puzzles, samples = mixedLines(n)
			if err := b.Solve(t.Context()); err != nil || len(b.Outcomes) != n || len(b.Solutions) != n {
				t.Fatalf("%d puzzles: %v, %d outcomes, %d solutions", n, err, len(b.Outcomes), len(b.Solutions))
			}
			for i, s := range samples {
				want := [...]string{"invalid", "none", "ok", "multiple"}[1+min(s.count, 2)]
				if b.First && s.count > 1 {
					want = "ok"
				}
				if b.Outcomes[i].String() != want || s.count > 0 && !s.isSolvedBy(string(b.Solutions[i][:])) {
					t.Fatalf("%q: got %v, %s; want %s", s.line, b.Outcomes[i], b.Solutions[i], want)
				}
			}
		}
	}
}

func TestReusedBatchAllocatesNothing(t *testing.T) {
	for _, n := range []int{5, 200} {
		var b sudoku.Batch
		b.Puzzles, _ = mixedLines(n)
		var err error
		if allocations := testing.AllocsPerRun(5, func() { err = b.Solve(t.Context()) }); allocations != 0 || err != nil {
			t.Errorf("%d puzzles: %v allocations, %v", n, allocations, err)
		}
	}
}

func TestCancelledBatchKeepsNoStaleResults(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, n := range []int{1, 200} {
		var b sudoku.Batch
		b.Puzzles, _ = mixedLines(n)
		if err := b.Solve(t.Context()); err != nil {
			t.Fatal(err)
		}
		if err := b.Solve(ctx); !errors.Is(err, context.Canceled) || len(b.Outcomes)+len(b.Solutions) != 0 {
			t.Errorf("%d puzzles: got %v and %d outcomes", n, err, len(b.Outcomes))
		}
	}
}
