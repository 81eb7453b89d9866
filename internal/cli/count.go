package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"example.com/sudoku"
	"example.com/sudoku/internal/app"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/pipeline"
)

func (p *program) countCommand() *cobra.Command {
	var request app.Count
	return p.withFlags(&cobra.Command{
		Use:   "count [flags] [FILE | PUZZLE | -]...",
		Short: "Count the solutions of puzzles",
		Long: `Count the solutions of puzzles.

When piped, line k has the count for puzzle k, with a + after it if the count
stopped at the limit. A long count uses every core, and Ctrl-C tells how far it
got.`,
		Example: `  sudoku count ........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58
  sudoku count --limit 1000 drafts.txt`,
		Run: func(cmd *cobra.Command, args []string) {
			p.answerAll(cmd.Context(), args, request.Input, countTask(request))
		},
	}, &request, searchFlags+" stats")
}

func countTask(request app.Count) task {
	// A batch tells apart only no solution, one and several.
	known := map[sudoku.Outcome][]byte{sudoku.NoSolution: []byte("0")}
	if request.Limit != 1 {
		known[sudoku.Solved] = []byte("1")
	}
	return task{
		columns: []string{"count"},
		answer:  func(ctx context.Context, q *question) { q.count(ctx, request) },
		answerBatch: func(r *run, j *pipeline.Job, b *sudoku.Batch) {
			for i, outcome := range b.Outcomes {
				if count, ok := known[outcome]; ok {
					r.replyPlain(j, i, count, false)
				} else if !j.Answer(j.Block.Record(i)) {
					return
				}
			}
		},
	}
}

// A count that passes this starts again on every thread, when its turn comes.
const longCount = 50_000

func (q *question) count(ctx context.Context, request app.Count) {
	request.Progress = q.ShowFound
	short := request
	short.Limit = min(cmp.Or(request.Limit, longCount), longCount)
	counted, err := short.Run(ctx, q.Game)
	if counted.Limited && short.Limit != request.Limit {
		q.TakeTurn() // if the run ends instead, so does the count
		request.Threads = q.Threads
		counted, err = request.Run(ctx, q.Game)
		counted.Count = max(counted.Count, longCount)
	}
	q.ShowFound(0)
	if err != nil {
		q.noteHowFar(message.New("stopped after counting %s solutions", app.Grouped(counted.Count)))
		q.refuse(err)
		return
	}
	q.reply(plainAnswer(counted.String(), counted, func() { q.Say(counted.Sentence()) }))
}
