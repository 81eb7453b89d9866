package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
)

func (a *app) explainCommand() *cobra.Command {
	l, grids := new(lesson), false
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
	a.lessonCommand(cmd, l, func() task {
		if grids && a.layout == "" {
			a.layout = gridLayout
		}
		return task{columns: []string{"step", "technique", "text"}, manyLines: true, answer: func(ctx context.Context, q *question) {
			l.explain(ctx, q, grids)
		}}
	})
	return cmd
}

func (l *lesson) explain(ctx context.Context, q *question, grids bool) {
	t := q.tutor(l.progress)
	steps, err := t.Explain(ctx)
	if err != nil {
		q.refuse(err)
		return
	}
	var lines []string
	for _, step := range steps {
		lines = append(lines, step.Text)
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
	q.reply(answer{status: statusOK, line: strings.Join(lines, "\n"), details: front.Record{}.With("steps", steps), show: func(s *screen) {
		if grids && len(steps) > 0 {
			s.steps(t.Position, steps)
			return
		}
		s.sketch(t.Position).draw()
		for i, line := range lines {
			s.paragraph(fmt.Sprintf("%3d. %s", i+1, line), "     ")
		}
	}})
}
