package cli

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
)

func (a *app) rateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rate [flags] [FILE | PUZZLE | -]...",
		Short: "Rate how hard puzzles are, on the Sudoku Explainer scale",
		Long: `Rate how hard puzzles are, on the Sudoku Explainer scale.

When piped, line k is ER, EP, ED and the level of puzzle k, with tabs between.
ER scores the hardest step, EP the hardest up to the first digit placed, and ED
the first step. The levels by ER are easy to 1.5, medium to 2.8, hard to 4.4,
expert to 7.5, and then extreme.

The hardest puzzles known take minutes each. With --timeout, a message gives
the rating that was reached.`,
		Example: `  sudoku rate newspaper.txt
  sudoku rate --timeout 10s puzzles.txt -o ratings.tsv
  sudoku rate --format csv sheet.csv`,
		Run: func(cmd *cobra.Command, args []string) {
			a.run(cmd.Context(), args, task{columns: []string{"er", "ep", "ed", "level"}, answer: rate})
		},
	}
	a.addSearchFlags(cmd)
	return cmd
}

func rate(ctx context.Context, q *question) {
	r, err := q.puzzle.Rate(ctx)
	if err != nil {
		if errors.Is(err, context.Canceled) && r.ER > 0 {
			q.noteHowFar(message.New("stopped early; the rating is at least %v", r.ER))
		}
		q.refuse(err)
		return
	}
	row := []string{r.ER.String(), r.EP.String(), r.ED.String(), string(r.Level())}
	q.reply(answer{
		status: statusOK, line: strings.Join(row, "\t"), row: row,
		details: front.Rating(r),
		show: func(s *screen) {
			s.say(message.New("This puzzle is %v, with a rating of %v (%v up to the first digit, %v for the first step).", q.pipeline.language.Level(r.Level()), r.ER, r.EP, r.ED))
		},
	})
}
