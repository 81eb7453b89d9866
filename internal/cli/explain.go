package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/sudoku/internal/message"
	"example.com/sudoku/phrase"
)

func (a *app) explainCommand() *cobra.Command {
	t, grids := new(tutor), false
	cmd := &cobra.Command{
		Use:   "explain [flags] [FILE | PUZZLE | -]...",
		Short: "Solve puzzles step by step, as a person would",
		Long: `Solve puzzles step by step, as a person would.

Each step is a line, and an empty line comes between puzzles. Like hint, it
starts from your position if there is one.`,
		Example: `  sudoku explain newspaper.txt
  sudoku explain --grids --lang ja newspaper.txt
  sudoku explain --format json killer.json`,
	}
	cmd.Flags().BoolVar(&grids, "grids", false, "draw the evidence for every step; implies --format grid")
	a.tutorCommand(cmd, t, func() task {
		if grids && a.layout == "" {
			a.layout = gridLayout
		}
		return task{columns: []string{"step", "technique", "text"}, manyLines: true, answer: func(ctx context.Context, q *question) {
			t.explain(ctx, q, grids)
		}}
	})
	return cmd
}

func (t *tutor) explain(ctx context.Context, q *question, grids bool) {
	at, steps, lines := t.position(q), []wordedStep{}, []string{}
	for step, err := range q.puzzle.Steps(ctx, at) {
		if err != nil {
			q.refuse(err)
			return
		}
		worded := q.word(step, phrase.Everything)
		steps, lines = append(steps, worded), append(lines, worded.Text)
	}
	if q.pipeline.layout == csvLayout && len(steps) > 0 {
		for i, step := range steps {
			q.put(answer{status: statusOK, row: []string{strconv.Itoa(i + 1), string(step.Technique), step.Text}})
		}
		q.finish(statusOK)
		return
	}
	if len(steps) == 0 {
		lines = append(lines, q.pipeline.words(message.New("The grid is already full.")))
	}
	q.reply(answer{status: statusOK, line: strings.Join(lines, "\n"), details: []field{{"steps", steps}}, show: func(s *screen) {
		if grids && len(steps) > 0 {
			s.steps(at, steps)
			return
		}
		s.sketch(at).draw()
		for i, line := range lines {
			s.print(fmt.Sprintf("%3d. %s\n", i+1, line))
		}
	}})
}
