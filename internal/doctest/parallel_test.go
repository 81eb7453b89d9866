//go:build unix

package doctest

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Work done in pieces, by the page's commands, must join to the output of one run.
func testParallelPage(s *shell, p page) {
	// The package moreutils has another program of this name.
	if version, _ := exec.Command(s.need("parallel"), "--version").Output(); !strings.HasPrefix(string(version), "GNU") {
		s.t.Skip("parallel is not GNU parallel")
	}
	writeLongInputs(s)
	if printed := s.follow(p); printed != "" {
		s.t.Errorf("the page's commands print\n%s", printed)
	}

	for _, log := range []string{"rate.log", "sheet.log"} {
		if pieces := strings.Count(s.output("cat "+log), "\n") - 1; pieces < 3 {
			s.t.Errorf("%s lists %d pieces, too few to test their joining", log, pieces)
		}
	}
	s.output("sudoku rate puzzles.txt | cmp - ratings.tsv")
	s.output("sudoku rate --format csv sheet.csv | cmp - rated.csv")
	s.output("for seed in 1 2 3 4; do sudoku generate -n 50 --level medium --seed $seed; done | cmp - distinct.txt")
}

func writeLongInputs(s *shell) {
	samples := strings.Fields(s.output("sudoku generate -n 40 --rating -3.0 --seed 1"))
	r := rand.New(rand.NewPCG(1, 2))
	var list, sheet []byte
	sheet = append(sheet, "id,puzzle,note\r\n"...)
	for id := range 2600 {
		sample := samples[r.IntN(len(samples))]
		list = fmt.Appendln(list, sample)
		sheet = fmt.Appendf(sheet, "%d,%s,\"数独, no. %d\"\r\n", id, sample, id)
	}
	check(s.t, os.WriteFile(filepath.Join(s.dir, "puzzles.txt"), list, 0o666))
	check(s.t, os.WriteFile(filepath.Join(s.dir, "sheet.csv"), sheet, 0o666))
}
