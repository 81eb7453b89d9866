package sudoku_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/sudoku"
	"example.com/sudoku/internal/oracle"
	"example.com/sudoku/internal/oracle/public"
)

// A smallDraft is a 4×4 draft, so that the oracle can refute any part of it.
type smallDraft struct {
	givens []int
	rules  []oracle.Rule
}

func (d smallDraft) count() int {
	board := oracle.Classic(2, 2)
	for _, rule := range d.rules {
		board.Add(rule)
	}
	return board.Count(d.givens, 2)
}

// replacing returns the draft with other rules in place of one.
func (d smallDraft) replacing(i int, with ...oracle.Rule) smallDraft {
	return smallDraft{d.givens, slices.Replace(slices.Clone(d.rules), i, i+1, with...)}
}

// fixes tries every number that a rule's clue could be.
func (d smallDraft) fixes(i int) (fixes []sudoku.RuleFix) {
	rule, least, most := d.rules[i], 1, 0
	switch rule.Kind {
	case "cage", "little-killer", "sum-line", "x-sum":
		most = 20 * min(rule.Number, 1)
	case "rellik-cage":
		most = 63
	case "sandwich", "lunchbox":
		least, most = 0, 5
	case "skyscraper", "hidden-skyscraper", "numbered-room":
		most = 4
	case "xv":
		least, most = 5, 5
	case "sum":
		least, most = rule.Number-64, rule.Number+64
	}
	for rule.Number = least; rule.Number <= most; rule.Number++ {
		if n := d.replacing(i, rule).count(); n > 0 {
			fixes = append(fixes, sudoku.RuleFix{Rule: i + 1, Number: rule.Number, Unique: n == 1})
		}
	}
	return fixes
}

// checkConflict fails unless a report's clues and rules have no solution, with none to spare.
func (d smallDraft) checkConflict(t *testing.T, report sudoku.Report) {
	t.Helper()
	core := smallDraft{givens: make([]int, len(d.givens))}
	for _, cell := range report.Conflict {
		core.givens[cell.Row*4+cell.Column-5] = d.givens[cell.Row*4+cell.Column-5]
	}
	for _, number := range report.ConflictRules {
		core.rules = append(core.rules, d.rules[number-1])
	}
	isLeast := core.count() == 0
	for i := range core.rules {
		isLeast = isLeast && core.replacing(i).count() > 0
	}
	for cell, given := range core.givens {
		core.givens[cell] = 0
		isLeast = isLeast && (given == 0 || core.count() > 0)
		core.givens[cell] = given
	}
	if !isLeast {
		t.Errorf("%+v: %v and %v are not a conflict with none to spare", d, report.Conflict, report.ConflictRules)
	}
}

func TestCheckOfRulesAgreesWithOracle(t *testing.T) {
	t.Parallel()
	r, board := rand.New(rand.NewPCG(16, 16)), oracle.Classic(2, 2)
	kinds := slices.DeleteFunc(sudoku.RuleKinds(), sudoku.RuleKind.WholeGrid)
	var redundant, fixed, explained int
	for range trials(300) {
		grid, other := board.Fill(r), board.Fill(r)
		d := smallDraft{givens: oracle.Keep(r, grid, r.IntN(4))}
		spec := sudoku.Spec{Givens: gridOf(t, d.givens)}
		for _, k := range r.Perm(len(kinds))[:1+r.IntN(4)] {
			rule, _ := board.RandomRule(r, string(kinds[k]), [][]int{grid, grid, other}[r.IntN(3)])
			d.rules, spec.Rules = append(d.rules, rule), append(spec.Rules, public.Rule(rule, 4))
		}
		got, err := spec.Check(t.Context(), 2)
		if err != nil {
			t.Fatalf("%+v: %v", d, err)
		}
		want := sudoku.Report{Solutions: uint64(d.count())}
		for i := range d.rules {
			switch without := d.replacing(i).count(); {
			case want.Solutions == 1 && without == 1:
				want.RedundantRules = append(want.RedundantRules, i+1)
			case want.Solutions == 0 && without > 0:
				want.SuspectRules = append(want.SuspectRules, i+1)
				want.RuleFixes = append(want.RuleFixes, d.fixes(i)...)
			}
		}
		if got.Solutions != want.Solutions || got.RulesLimited || !slices.Equal(got.RedundantRules, want.RedundantRules) ||
			!slices.Equal(got.SuspectRules, want.SuspectRules) || !slices.Equal(got.RuleFixes, want.RuleFixes) {
			t.Errorf("%+v:\n got %+v\nwant %+v", d, got, want)
		}
		if want.Solutions == 0 {
			d.checkConflict(t, got)
		}
		redundant, fixed = redundant+len(got.RedundantRules), fixed+len(got.RuleFixes)
		if got.Reason != nil {
			explained++
		}
	}
	if min(redundant, fixed, explained) == 0 && !testing.Short() {
		t.Errorf("the drafts had %d redundant rules, %d fixes and %d reasons", redundant, fixed, explained)
	}
}
