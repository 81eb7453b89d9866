package cli

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/sudoku/internal/app"
	"example.com/sudoku/internal/message"
)

func (p *program) explainCommand() *cobra.Command {
	var request struct {
		app.Explain
		Grids bool `help:"draw the evidence for every step; implies --format grid"`
	}
	return p.withFlags(&cobra.Command{
		Use:   "explain [flags] [FILE | PUZZLE | -]...",
		Short: "Solve puzzles step by step, as a person would",
		Long: `Solve puzzles step by step, as a person would.

Each step is a line, and an empty line comes between puzzles. Like hint, it
starts from your position if there is one.`,
		Example: `  sudoku explain newspaper.txt
  sudoku explain --grids --lang ja newspaper.txt
  sudoku explain --format json killer.json`,
		Run: func(cmd *cobra.Command, args []string) {
			if request.Grids {
				p.Format = cmp.Or(p.Format, gridLayout)
			}
			show := func(q *question, result app.ExplainResult) answer { return q.explanation(result, request.Grids) }
			p.answerPlayer(cmd, args, request.PlayerInput, task{
				columns: []string{"step", "technique", "text"}, manyLines: true, answer: answerWith(request.Run, show),
			})
		},
	}, &request, searchFlags)
}

func (q *question) explanation(result app.ExplainResult, grids bool) answer {
	var lines, rows []string
	for i, step := range result.Steps {
		lines = append(lines, step.Text)
		if q.Format == csvLayout {
			rows = append(rows, strconv.Itoa(i+1), string(step.Technique), step.Text)
		}
	}
	if lines == nil {
		lines = []string{q.words(message.New("The grid is already full."))}
	}
	return answer{app.OK, strings.Join(lines, "\n"), rows, result, func() {
		if grids && len(result.Steps) > 0 {
			q.Steps(result.Steps)
			return
		}
		q.ShowPosition(nil)
		for i, line := range lines {
			q.Paragraph(fmt.Sprintf("%3d. %s", i+1, line), "     ")
		}
	}}
}
