package cli

import (
	"context"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"example.com/sudoku/internal/engine/textbook"
	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/phrase"
)

func (a *app) compareCommand() *cobra.Command {
	names := front.Methods()
	c := comparison{Options: textbook.Options{Budget: 5_000_000}}
	cmd := &cobra.Command{
		Use:   "compare [flags] [FILE | PUZZLE | -]...",
		Short: "Compare search methods on the same puzzle",
		Long: `Compare search methods on the same puzzle.

  exhaustive  fill every blank, then test
  backtrack   go in reading order, trying only digits that do not clash
  fewest      always take the cell with the fewest candidates
  static      fix an order first: next the cell with the most known peers
  singles     place hidden singles, then try the first blank
  best        what solve does

A guess is a placement in a cell that had several options, and the depth is the
most guesses in force at once. best counts only guesses, so its budget is in
those. It alone can follow rules that are more than extra houses, such as cages.`,
		Example: `  sudoku compare 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
  sudoku compare --method backtrack,fewest --all --budget 100000000 draft.txt`,
		Run: func(cmd *cobra.Command, args []string) {
			if c.methods == nil {
				c.methods = names
			}
			columns := []string{"method", "result", "solutions", "placements", "guesses", "depth", "seconds"}
			a.run(cmd.Context(), args, task{columns: columns, manyLines: true, answer: c.answer})
		},
	}
	cmd.Flags().Var(someOf(names, &c.methods), "method", "methods to run (default: all)")
	complete(cmd, "method", names)
	cmd.Flags().BoolVar(&c.All, "all", false, "count all solutions, rather than stop at the first")
	cmd.Flags().Var(between(&c.Budget, 1, math.MaxUint64), "budget", "placements after which a method gives up (default: 5000000)")
	a.addSearchFlags(cmd)
	return cmd
}

type comparison struct {
	textbook.Options
	methods []string
}

func (c *comparison) answer(ctx context.Context, q *question) {
	var efforts []front.Effort
	for _, name := range c.methods {
		e, err := front.Measure(ctx, q.puzzle, name, c.Options)
		if err != nil {
			q.refuse(err)
			return
		}
		efforts = append(efforts, e)
	}
	if q.pipeline.layout == csvLayout {
		for _, e := range efforts {
			plain := func(n uint64) string { return strconv.FormatUint(n, 10) }
			q.put(answer{status: statusOK, row: slices.Concat([]string{e.Method, e.Result}, figures(e, plain, ""),
				[]string{strconv.FormatFloat(e.Seconds, 'f', 6, 64)})})
		}
		q.finish(statusOK)
		return
	}
	q.reply(answer{
		status: statusOK, line: effortTable(efforts, phrase.English), details: front.Record{}.With("methods", efforts),
		show: func(s *screen) { s.print(effortTable(efforts, q.pipeline.language) + "\n") },
	})
}

func figures(e front.Effort, number func(uint64) string, unknown string) (texts []string) {
	for _, n := range []*uint64{&e.Solutions, e.Placements, &e.Guesses, e.Depth} {
		if n == nil {
			texts = append(texts, unknown)
		} else {
			texts = append(texts, number(*n))
		}
	}
	return texts
}

func effortTable(efforts []front.Effort, language phrase.Language) string {
	var titles []string
	for _, title := range []error{
		message.New("method"), message.New("result"), message.New("solutions"), message.New("placements"),
		message.New("guesses"), message.New("depth"), message.New("time"),
	} {
		titles = append(titles, language.Error(title))
	}
	results := map[string]error{"solved": message.New("solved"), "none": message.New("no solution"), "gave-up": message.New("gave up")}
	rows := [][]string{titles}
	for _, e := range efforts {
		took := threeFigures(time.Duration(e.Seconds * float64(time.Second))).String()
		rows = append(rows, slices.Concat([]string{e.Method, language.Error(results[e.Result])}, figures(e, front.Grouped, "-"), []string{took}))
	}
	return table(rows, 2)
}
