package main

import (
	"os/exec"
	"strings"
	"testing"
)

func TestPaceCountsWhatEachCommandPrints(t *testing.T) {
	if _, err := exec.LookPath("printf"); err != nil {
		t.Skip(err)
	}
	const puzzle = `1...............\n`
	var table strings.Builder
	if err := run([]string{"pace", "-run", "two=printf " + puzzle + puzzle, "-run", "one=printf " + puzzle}, &table); err != nil {
		t.Fatal(err)
	}
	if got := table.String(); !strings.Contains(got, "| two | 2 |") || !strings.Contains(got, "| one | 1 |") {
		t.Errorf("got\n%s", got)
	}
	if err := run([]string{"pace", "-run", "good=printf " + puzzle, "-run", "bad=printf oops"}, &table); err == nil {
		t.Error("a line that is no puzzle was counted")
	}
}
