package cli

import (
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"example.com/sudoku/internal/app"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/terminal"
	"example.com/sudoku/phrase"
)

func (p *program) compareCommand() *cobra.Command {
	var request app.Compare
	return p.withFlags(&cobra.Command{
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
			p.answerAll(cmd.Context(), args, request.Input, task{
				columns: []string{"method", "result", "solutions", "placements", "guesses", "depth", "seconds"},
				answer:  answerWith(request.Run, (*question).comparison), manyLines: true,
			})
		},
	}, &request, searchFlags)
}

func (q *question) comparison(result app.CompareResult) answer {
	plain := func(n uint64) string { return strconv.FormatUint(n, 10) }
	var rows []string
	for _, e := range result.Methods {
		rows = append(rows, e.Method, e.Result)
		rows = append(rows, figures(e, plain, "")...)
		rows = append(rows, strconv.FormatFloat(e.Seconds, 'f', 6, 64))
	}
	show := func() { q.Print(effortTable(result.Methods, q.Language) + "\n") }
	return answer{app.OK, effortTable(result.Methods, phrase.English), rows, result, show}
}

// figures writes a method's counts, with a stand-in for those that it does not keep.
func figures(e app.Effort, number func(uint64) string, unknown string) []string {
	return app.Map([]*uint64{&e.Solutions, e.Placements, &e.Guesses, e.Depth}, func(n *uint64) string {
		if n == nil {
			return unknown
		}
		return number(*n)
	})
}

func effortTable(efforts []app.Effort, language phrase.Language) string {
	titles := []error{
		message.New("method"), message.New("result"), message.New("solutions"), message.New("placements"),
		message.New("guesses"), message.New("depth"), message.New("time"),
	}
	results := map[string]error{
		"solved": message.New("solved"), "none": message.New("no solution"), "gave-up": message.New("gave up"),
	}
	rows := [][]string{app.Map(titles, language.Error)}
	for _, e := range efforts {
		row := append([]string{e.Method, language.Error(results[e.Result])}, figures(e, app.Grouped, "-")...)
		took := threeFigures(time.Duration(e.Seconds * float64(time.Second)))
		rows = append(rows, append(row, took.String()))
	}
	return terminal.Table(rows, 2)
}
