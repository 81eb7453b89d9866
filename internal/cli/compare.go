package cli

import (
	"context"
	"errors"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/solve"
	"example.com/sudoku/internal/textbook"
	"example.com/sudoku/phrase"
)

const bestMethod = "best"

func (a *app) compareCommand() *cobra.Command {
	var names []string
	for _, method := range textbook.Methods() {
		names = append(names, method.Name)
	}
	names = append(names, bestMethod)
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
most guesses in force at once.`,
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

// An effort is one method's row. The engines count only their guesses.
type effort struct {
	Method     string  `json:"method"`
	Result     string  `json:"result"` // solved, none or gave-up
	Solutions  uint64  `json:"solutions"`
	Placements *uint64 `json:"placements"`
	Guesses    uint64  `json:"guesses"`
	Depth      *uint64 `json:"depth"`
	Seconds    float64 `json:"seconds"`
}

func (c *comparison) answer(ctx context.Context, q *question) {
	var efforts []effort
	for _, name := range c.methods {
		e, err := c.measure(ctx, q.puzzle, name)
		if err != nil {
			q.refuse(err)
			return
		}
		efforts = append(efforts, e)
	}
	if q.pipeline.layout == csvLayout {
		for _, e := range efforts {
			plain := func(n uint64) string { return strconv.FormatUint(n, 10) }
			q.put(answer{status: statusOK, row: slices.Concat([]string{e.Method, e.Result}, e.figures(plain, ""),
				[]string{strconv.FormatFloat(e.Seconds, 'f', 6, 64)})})
		}
		q.finish(statusOK)
		return
	}
	q.reply(answer{
		status: statusOK, line: effortTable(efforts, phrase.English), details: []field{{"methods", efforts}},
		show: func(s *screen) { s.print(effortTable(efforts, q.pipeline.language) + "\n") },
	})
}

func (c *comparison) measure(ctx context.Context, p *sudoku.Puzzle, name string) (effort, error) {
	methods := textbook.Methods()
	i := slices.IndexFunc(methods, func(m textbook.Method) bool { return m.Name == name })
	var run func() (textbook.Effort, error)
	if i < 0 {
		run = func() (textbook.Effort, error) { return c.runBest(ctx, p) }
	} else if simple, err := textbookPuzzle(p); err != nil {
		return effort{}, err
	} else {
		run = func() (textbook.Effort, error) { return methods[i].Run(ctx, simple, c.Options) }
	}
	start := time.Now()
	got, err := run()
	e := effort{Method: name, Result: "solved", Solutions: got.Solutions, Guesses: got.Guesses, Seconds: time.Since(start).Seconds()}
	if i >= 0 {
		e.Placements, e.Depth = &got.Placements, new(uint64(got.Depth))
	}
	if got.GaveUp {
		e.Result = "gave-up"
	} else if got.Solutions == 0 {
		e.Result = "none"
	}
	return e, err
}

// runBest spends its budget on guesses.
func (c *comparison) runBest(ctx context.Context, p *sudoku.Puzzle) (e textbook.Effort, err error) {
	limit := uint64(1)
	if c.All {
		limit = 0
	}
	stats := solve.Stats{Budget: c.Budget}
	e.Solutions, err = p.Count(solve.WithStats(ctx, &stats), limit)
	if _, e.Guesses = stats.Totals(); errors.Is(err, solve.ErrBudget) {
		e.GaveUp, err = true, nil
	}
	return e, err
}

func textbookPuzzle(p *sudoku.Puzzle) (textbook.Puzzle, error) {
	spec := p.Spec()
	simple := textbook.Puzzle{Size: spec.Givens.Size(), Givens: spec.Givens.Values()}
	for i, rule := range spec.Rules {
		if !rule.Kind.AddsHouses() {
			return simple, message.New("only the method best can follow %v", message.New("rule %d (%s)", i+1, rule.Kind))
		}
	}
	for _, house := range p.Houses() {
		var cells []int
		for _, cell := range house {
			cells = append(cells, (cell.Row-1)*simple.Size+cell.Column-1)
		}
		simple.Houses = append(simple.Houses, cells)
	}
	for _, digits := range spec.Candidates {
		simple.Allowed = append(simple.Allowed, model.Digits(digits))
	}
	return simple, nil
}

func (e effort) figures(number func(uint64) string, unknown string) (texts []string) {
	for _, n := range []*uint64{&e.Solutions, e.Placements, &e.Guesses, e.Depth} {
		if n == nil {
			texts = append(texts, unknown)
		} else {
			texts = append(texts, number(*n))
		}
	}
	return texts
}

func effortTable(efforts []effort, language phrase.Language) string {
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
		rows = append(rows, slices.Concat([]string{e.Method, language.Error(results[e.Result])}, e.figures(grouped, "-"), []string{took}))
	}
	return table(rows, 2)
}
