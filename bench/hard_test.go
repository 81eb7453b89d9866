package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/sudoku"
	"example.com/sudoku/format"
)

const small, smallSolved = "..43...1.2......", "2143342112344312"

func smallRecord(t *testing.T, line string) *format.Record {
	t.Helper()
	givens, err := sudoku.ParseGrid(line)
	if err != nil {
		t.Fatal(err)
	}
	return &format.Record{Spec: sudoku.Spec{Givens: givens}}
}

func TestContestCatchesWrongAnswers(t *testing.T) {
	records := []*format.Record{smallRecord(t, small)}
	for answer, ok := range map[string]bool{
		smallSolved: true, timedOut: true,
		small: false, "none": false, "1234341221434321": false, "2143342112344321": false,
		"1243342142133142": false,
	} {
		if err := new(contest).check(records, []string{answer}, []string{smallSolved}); (err == nil) != ok {
			t.Errorf("%s: got %v", answer, err)
		}
	}
}

func TestShuffledRecordKeepsItsCount(t *testing.T) {
	r, rng := smallRecord(t, "1....."+"...2.."+".3...."+"....4."+"..5..."+".....6"), newRand(1)
	counts, seen := map[uint64]bool{}, map[sudoku.Grid]bool{}
	for range 10 {
		p, err := r.Puzzle()
		if err != nil {
			t.Fatal(err)
		}
		n, _ := p.Count(t.Context(), 0)
		counts[n], seen[r.Givens] = true, true
		if err := shuffleRecord(rng, r); err != nil {
			t.Fatal(err)
		}
	}
	if len(counts) != 1 || counts[0] || len(seen) < 9 {
		t.Errorf("%d different grids have the counts %v", len(seen), counts)
	}
}

// This also holds the DIMACS writer to a solver that is not ours.
func TestContestWithSATSolver(t *testing.T) {
	if _, err := exec.LookPath("cadical"); err != nil {
		t.Skip("cadical is not installed")
	}
	c := contest{timeout: 1 << 40, dir: t.TempDir()}
	set, entrants := filepath.Join(c.dir, "set.txt"), []entrant{c.satSolver(command{"cadical", []string{"cadical", "-q"}})}
	const inkala = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
	for puzzle, unique := range map[string]bool{inkala: true, "." + inkala[1:]: false} {
		if err := os.WriteFile(set, []byte(puzzle), 0o600); err != nil {
			t.Fatal(err)
		}
		rows, err := c.hold(t.Context(), set, entrants, 1, 2)
		if unique != (err == nil) || unique && !strings.HasPrefix(rows, "| set | cadical |") {
			t.Errorf("%s: got %q, %v", puzzle, rows, err)
		}
	}
}
