package cli

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/sudoku"
	"example.com/sudoku/internal/front"
)

var checkColumns = []string{"count", "clues", "symmetry", "er", "level", "redundant", "conflict", "suspects", "fixes"}

func (a *app) checkCommand() *cobra.Command {
	var limit uint64
	cmd := &cobra.Command{
		Use:   "check [flags] [FILE | PUZZLE | -]...",
		Short: "Report on a draft, and on how to mend it",
		Long: `Report on a draft, and on how to mend it.

With one solution: its clues, symmetry and rating, and the clues that could go.
With several: how many, two of them, each cell's true candidates, and the single
clues that would leave just one. With none: clues that contradict each other,
and those that were probably miscopied.

When piped, line k is ok, multiple or none, and then NAME=VALUE fields with tabs
between. --format grid gives the whole report in words, and json gives it as data.`,
		Example: `  sudoku check ........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58
  sudoku check --format json killer.json`,
		Run: func(cmd *cobra.Command, args []string) {
			a.run(cmd.Context(), args, task{
				columns: checkColumns, takesInvalid: true, explainsFlaws: true,
				answer: func(ctx context.Context, q *question) { q.check(ctx, limit) },
			})
		},
	}
	cmd.Flags().Var(between(&limit, 2, math.MaxUint64), "limit", fmt.Sprintf("stop counting solutions at N (default: %d)", sudoku.DefaultCheckLimit))
	a.addSearchFlags(cmd)
	return cmd
}

func (q *question) check(run context.Context, most uint64) {
	if q.Err != nil {
		q.refuse(q.Err)
		return
	}
	ctx, limit := startTimeLimit(run, q.pipeline.timeout)
	defer limit.release()
	report, err := q.Check(ctx, most)
	if err != nil {
		q.refuse(err)
		return
	}
	f := findings{front.Findings{Report: report, Draft: q.Record}}
	a := answer{status: status(f.Status()), row: f.row(), details: f.Record(), show: f.show}
	if q.pipeline.layout != lineLayout {
		q.reply(a)
		return
	}
	q.out = append(q.out, a.status...)
	for i, value := range a.row {
		if value != "" {
			q.out = fmt.Appendf(q.out, "\t%s=%s", checkColumns[i], value)
		}
	}
	q.out = append(q.out, '\n')
	q.finish(a.status)
}

type findings struct{ front.Findings }

// row has the values of checkColumns.
func (f findings) row() []string {
	var er, level string
	if f.RatingLimited {
		er = f.Rating.ER.String() + "+"
	} else if f.Solutions == 1 {
		er, level = f.Rating.ER.String(), string(f.Rating.Level())
	}
	list := func(clues []sudoku.Candidate) string { return strings.Join(f.Names(clues), " ") }
	return []string{
		countAnswer(f.Solutions, f.Limited).line, strconv.Itoa(f.Clues), string(f.Symmetry), er, level,
		list(f.CluesIn(f.Redundant)), list(f.CluesIn(f.Conflict)), list(f.CluesIn(f.Suspects)), list(f.Fixes),
	}
}
