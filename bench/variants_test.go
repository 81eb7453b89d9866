package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestTurnedVariantKeepsItsCount(t *testing.T) {
	const text = ".Shape~4x4.Diagonal~1.Thermo~R1C1~R1C2.EqualSum~R2C1~R3C1~-~R2C4~R4C3.Or.~R4C1_1.~R4C4_2.End"
	counts, seen := map[uint64]bool{}, map[string]bool{}
	for how := range 8 {
		r, err := readOne(text)
		if err != nil || !turnRecord(r, how) {
			t.Fatalf("it cannot be turned: %v", err)
		}
		p, err := r.Puzzle()
		if err != nil {
			t.Fatal(err)
		}
		n, _ := p.Count(t.Context(), 0)
		thermometer := r.Rules[1].Cells
		counts[n], seen[thermometer[0].String()+thermometer[1].String()] = true, true
	}
	if len(counts) != 1 || counts[0] || len(seen) != 8 {
		t.Errorf("%d different puzzles have the counts %v", len(seen), counts)
	}
}

func TestVariantsChecksThePeersAnswers(t *testing.T) {
	if _, err := exec.LookPath("printf"); err != nil {
		t.Skip(err)
	}
	set := filepath.Join(t.TempDir(), "set.jsonl")
	if err := os.WriteFile(set, []byte(`{"iss":".Shape~4x4.Thermo~R1C1~R1C2"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	// Half of the 288 grids of that size rise along the thermometer.
	for answer, want := range map[string]string{"144": "| 0, 0 |", timedOut: "| 0, 1 |", "145": "the peer's 145", "": "1 words"} {
		var out strings.Builder
		if err := run([]string{"variants", "-task", "count", "-run", `peer=printf ` + answer + `\t0.5`, set}, &out); err != nil {
			out.WriteString(err.Error())
		}
		if !strings.Contains(out.String(), want) {
			t.Errorf("%q: no %q in\n%s", answer, want, &out)
		}
	}
}

func TestDraftsListsTheSlowOnes(t *testing.T) {
	for slow, want := range map[string]int{"1h": 0, "-1s": 3} {
		var out strings.Builder
		if err := run([]string{"drafts", "-n", "3", "-slow", slow}, &out); err != nil {
			t.Fatal(err)
		}
		if got := strings.Count(out.String(), `"rules"`); got != want {
			t.Errorf("-slow %s lists %d drafts; want %d", slow, got, want)
		}
	}
}
