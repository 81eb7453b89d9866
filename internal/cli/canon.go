package cli

import (
	"bytes"
	"context"

	"github.com/spf13/cobra"

	"example.com/sudoku"
	"example.com/sudoku/internal/front"
)

func (a *app) canonCommand() *cobra.Command {
	var unique bool
	cmd := &cobra.Command{
		Use:   "canon [flags] [FILE | PUZZLE | -]...",
		Short: "Give the canonical form of puzzles, or drop equivalent ones",
		Long: `Give the canonical form of classic 9×9 puzzles, or drop equivalent ones.

Puzzles are equivalent if they differ only by renaming digits, reordering bands,
stacks and their lines, and transposing. The canonical form is the equivalent
that comes first in dictionary order, with blanks lowest. It is found from the
clues, so a puzzle may have any number of solutions.`,
		Example: `  sudoku canon puzzles.txt
  sudoku canon --unique old.txt new.txt -o all.txt`,
		Run: func(cmd *cobra.Command, args []string) {
			if unique {
				a.run(cmd.Context(), args, uniqueTask())
			} else {
				a.run(cmd.Context(), args, task{columns: []string{"canon"}, answer: canon})
			}
		},
	}
	cmd.Flags().BoolVar(&unique, "unique", false, "write the puzzles as they are, less any equivalent to an earlier one")
	a.addFileFlags(cmd)
	a.addLayoutFlags(cmd)
	return cmd
}

func canon(_ context.Context, q *question) {
	if smallest, err := q.puzzle.Canon(); err != nil {
		q.refuse(err)
	} else {
		q.replyPuzzle("canon", smallest)
	}
}

func uniqueTask() task {
	seen := map[[41]byte]struct{}{}
	return task{answer: func(_ context.Context, q *question) {
		smallest, err := q.puzzle.Canon()
		if err != nil {
			q.refuse(err)
			return
		}
		var key [41]byte // two cells a byte, since there may be millions
		for cell, digit := range smallest.Givens().Values() {
			key[cell/2] |= byte(digit) << (cell % 2 * 4)
		}
		// Which puzzle is the repeat depends on their order, so the reply is held back.
		j, start := q.job, len(q.out)
		q.replyPuzzle("puzzle", q.puzzle)
		reply := bytes.Clone(j.out[start:])
		j.out = j.out[:start]
		j.inOrder(func() {
			if _, repeat := seen[key]; !repeat {
				seen[key] = struct{}{}
				j.write(reply)
			}
		})
	}}
}

func (q *question) replyPuzzle(name string, p *sudoku.Puzzle) {
	line := q.Symbols.Line(p.Givens())
	q.reply(answer{statusOK, line, []string{line}, front.Record{}.With(name, line), func(s *screen) { s.print(drawGivens(p.Spec(), q.Symbols)) }})
}
