package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"time"

	"example.com/sudoku"
	"example.com/sudoku/format"
	"example.com/sudoku/internal/oracle"
	"example.com/sudoku/internal/oracle/public"
)

func draftsMain(ctx context.Context, args []string, w io.Writer) error {
	var seed uint64
	flags := newFlags("drafts", &seed)
	n := flags.Int("n", 1000, "number of drafts")
	whole := flags.Int("whole", 0, "the most rules on the whole grid that a draft may have")
	slow := flags.Duration("slow", time.Second, "print each draft that takes longer")
	timeout := flags.Duration("timeout", 10*time.Second, "the time for a draft")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 0 || *n < 1 {
		return errors.New("drafts takes no set, and -n above 0")
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))

	rng := newRand(seed)
	var times []time.Duration
	var slowOnes string
	inTime, unsolvable, cutShort := 0, 0, 0
	for range *n {
		draft := randomDraft(rng, *whole)
		limited, cancel := context.WithTimeout(ctx, *timeout)
		start := cpuTime()
		report, err := draft.Check(limited, 0)
		took := cpuTime() - start
		cancel()
		if err != nil && !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
		times = append(times, took)
		if err == nil && report.Solutions == 0 {
			unsolvable++
		}
		if report.RulesLimited {
			cutShort++
		}
		if err == nil && took <= *slow {
			inTime++
			continue
		}
		// The givens are written apart, since a document is refused if they break a rule.
		document, err := encode(format.JSON, &format.Record{Spec: onEmptyGrid(draft.Rules)})
		if err != nil {
			return err
		}
		slowOnes += fmt.Sprintf("%s ms\t%v\t%s", millis(took), draft.Givens, document)
	}
	table := header("Drafts", "With no solution", "With a search cut short", fmt.Sprint("Within ", *slow),
		"Median, ms", "99th percentile", "Slowest")
	table += row(strconv.Itoa(*n), strconv.Itoa(unsolvable), strconv.Itoa(cutShort), strconv.Itoa(inTime),
		millis(percentile(times, 50)), millis(percentile(times, 99)), millis(slices.Max(times)))
	_, err := io.WriteString(w, table+slowOnes)
	return err
}

// randomDraft returns a 9×9 grid with one to ten rules, and up to three givens.
// In half the drafts one full grid keeps all the rules on cells. In the rest each has its own,
// so that they may conflict.
func randomDraft(rng *rand.Rand, whole int) (draft sudoku.Spec) {
	board, kinds := oracle.Classic(3, 3), sudoku.RuleKinds()
	grid, isMixed := board.Fill(rng), rng.IntN(2) == 0
	draft.Givens, _ = sudoku.NewGrid(oracle.Keep(rng, grid, rng.IntN(4))) // the values are a grid's
	for n := 1 + rng.IntN(10); len(draft.Rules) < n; {
		if isMixed {
			grid = board.Fill(rng)
		}
		rule := sudoku.Rule{Kind: kinds[rng.IntN(len(kinds))]}
		switch {
		case !rule.Kind.WholeGrid():
			made, _ := board.RandomRule(rng, string(rule.Kind), grid)
			rule = public.Rule(made, 9)
		case whole == 0:
			continue
		default:
			whole--
		}
		// A rule may be out of place beside the others, as a region sum line is with no boxes.
		longer := onEmptyGrid(append(draft.Rules, rule))
		if _, err := longer.Puzzle(); err == nil {
			draft.Rules = longer.Rules
		}
	}
	return draft
}

func onEmptyGrid(rules []sudoku.Rule) sudoku.Spec {
	empty, _ := sudoku.NewGrid(make([]int, 81))
	return sudoku.Spec{Givens: empty, Rules: rules}
}
