package cli

import (
	"context"
	"math"
	"strconv"

	"github.com/spf13/cobra"

	"example.com/sudoku"
	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
)

func (a *app) countCommand() *cobra.Command {
	limit := uint64(math.MaxUint64)
	cmd := &cobra.Command{
		Use:   "count [flags] [FILE | PUZZLE | -]...",
		Short: "Count the solutions of puzzles",
		Long: `Count the solutions of puzzles.

When piped, line k has the count for puzzle k, with a + after it if the count
stopped at the limit. A long count uses every core, and Ctrl-C tells how far it
got.`,
		Example: `  sudoku count ........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58
  sudoku count --limit 1000 drafts.txt`,
		Run: func(cmd *cobra.Command, args []string) { a.run(cmd.Context(), args, countTask(limit)) },
	}
	cmd.Flags().Var(between(&limit, 1, math.MaxUint64), "limit", "stop each count at N (default: none)")
	a.addSearchFlags(cmd)
	a.addStatsFlag(cmd)
	return cmd
}

// A count that passes this starts again on every thread, when its turn comes.
const longCount = 50_000

func countTask(limit uint64) task {
	plain := map[sudoku.Outcome][]byte{sudoku.NoSolution: []byte("0")}
	if limit > 1 {
		plain[sudoku.Solved] = []byte("1")
	}
	return task{
		columns: []string{"count"},
		answer:  func(ctx context.Context, q *question) { q.count(ctx, limit) },
		answerBlock: func(ctx context.Context, w *worker, j *job) {
			b := &w.batch
			if b.Puzzles = j.block.Puzzles; b.Solve(ctx) != nil {
				return
			}
			for i, outcome := range b.Outcomes {
				if count, ok := plain[outcome]; ok {
					j.putPlain(i, count, false)
				} else if !j.answer(ctx, j.block.Record(i)) {
					return
				}
			}
		},
	}
}

func (q *question) count(ctx context.Context, limit uint64) {
	short := min(limit, longCount)
	n, err := sudoku.Counter{Limit: short, Progress: q.showFound}.Count(ctx, q.puzzle)
	if n == short && short < limit {
		q.takeTurn() // if the run ends instead, so does the count
		n, err = sudoku.Counter{Limit: limit, Threads: q.pipeline.threads, Progress: q.showFound}.Count(ctx, q.puzzle)
		n = max(n, short)
	}
	q.showFound(0)
	if err != nil {
		q.noteHowFar(message.New("stopped after counting %s solutions", front.Grouped(n)))
		q.refuse(err)
		return
	}
	q.reply(countAnswer(n, n == limit))
}

func countAnswer(n uint64, limited bool) answer {
	line := strconv.FormatUint(n, 10)
	if limited {
		line += "+"
	}
	return answer{statusOK, line, []string{line}, front.Count(n, limited), func(s *screen) { s.say(front.CountSentence(n, limited)) }}
}
