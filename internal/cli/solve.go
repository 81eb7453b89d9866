package cli

import (
	"context"
	"math"

	"github.com/spf13/cobra"

	"example.com/sudoku"
	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
)

func (a *app) solveCommand() *cobra.Command {
	var first, all bool
	var limit uint64
	cmd := &cobra.Command{
		Use:   "solve [flags] [FILE | PUZZLE | -]...",
		Short: "Solve puzzles, and prove that each has one solution",
		Long: `Solve puzzles, and prove that each has one solution.

On a terminal each solution is a grid. Otherwise line k answers puzzle k: the
solution, or one of the words none, multiple, timeout and invalid.`,
		Example: `  sudoku solve 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
  sudoku solve --stats puzzles.txt -o solutions.txt
  sudoku solve --all --limit 10 draft.txt
  sudoku solve --format json < puzzles.txt`,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case first && all:
				return message.New("--first and --all cannot be used together")
			case limit != 0 && !all:
				return message.New("--limit needs --all")
			case all:
				a.run(cmd.Context(), args, listTask(limit))
			default:
				a.run(cmd.Context(), args, solveTask(first))
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&first, "first", false, "give any one solution, with no proof that it is the only one")
	cmd.Flags().BoolVar(&all, "all", false, "list every solution")
	cmd.Flags().Var(between(&limit, 1, math.MaxUint64), "limit", "with --all, stop after N solutions of each puzzle")
	a.addSearchFlags(cmd)
	a.addStatsFlag(cmd)
	return cmd
}

func solveTask(first bool) task {
	solve := (*sudoku.Puzzle).Solve
	if first {
		solve = (*sudoku.Puzzle).First
	}
	return task{
		columns: []string{"solution"},
		answer: func(ctx context.Context, q *question) {
			if solution, err := solve(q.puzzle, ctx); err != nil {
				q.refuse(err)
			} else {
				q.reply(q.solutionAnswer(solution))
			}
		},
		answerBlock: func(ctx context.Context, w *worker, j *job) {
			b := &w.batch
			if b.Puzzles, b.First = j.block.Puzzles, first; b.Solve(ctx) != nil {
				return
			}
			for i, outcome := range b.Outcomes {
				switch {
				case outcome == sudoku.Solved:
					j.putPlain(i, b.Solutions[i][:], true)
				case outcome != sudoku.Invalid && j.pipeline.layout == lineLayout:
					j.out = append(append(j.out, outcome.String()...), '\n')
					j.finish(status(outcome.String()))
				case !j.answer(ctx, j.block.Record(i)):
					return
				}
			}
		},
	}
}

func (q *question) solutionAnswer(solution sudoku.Grid) answer {
	line := q.Symbols.Line(solution)
	return answer{statusOK, line, []string{line}, front.Solution(line), func(s *screen) { s.grid(solution) }}
}
