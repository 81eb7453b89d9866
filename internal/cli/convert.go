package cli

import (
	"bytes"
	"context"

	"github.com/spf13/cobra"

	"example.com/sudoku/format"
	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
)

func (a *app) convertCommand() *cobra.Command {
	var to format.Format
	cmd := &cobra.Command{
		Use:   "convert --to FORMAT [flags] [FILE | PUZZLE | -]...",
		Short: "Write puzzles in another format",
		Long: `Write puzzles in another format.

A format that cannot hold a puzzle's rules, regions or size refuses it; json
holds everything. Anything else that is left out gets a warning.`,
		Example: `  sudoku convert --to line newspaper.txt
  sudoku convert --to json --rules diagonal puzzles.sdm -o puzzles.jsonl
  sudoku convert --to fpuzzles killer.json
  sudoku convert --to dimacs puzzle.txt | cadical`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if to == "" {
				return message.New("--to is needed, with one of %v", front.Joined(format.Writable()))
			}
			a.layout, a.threads = lineLayout, 1 // one writer takes the records in turn
			a.run(cmd.Context(), args, convertTask(to))
			return nil
		},
	}
	cmd.Flags().Var(oneOf("FORMAT", format.Writable(), func(f format.Format) { to = f }), "to", front.Joined(format.Writable()))
	complete(cmd, "to", format.Writable())
	a.addFileFlags(cmd)
	a.addVariantFlags(cmd)
	return cmd
}

func convertTask(to format.Format) task {
	var text bytes.Buffer
	writer := format.NewWriter(&text, to)
	return task{
		takesInvalid: true,
		answer: func(_ context.Context, q *question) {
			warnings, err := writer.Write(q.Record)
			for _, warning := range warnings {
				q.note(q.Line, message.New("warning: %v", warning))
			}
			status := statusOK
			if err != nil {
				q.note(q.Line, err)
				status = statusInvalid
			}
			_ = writer.Flush() // a buffer cannot fail
			q.out = append(q.out, text.Next(text.Len())...)
			q.finish(status)
		},
		closing: func() []byte {
			_ = writer.Close()
			return text.Bytes()
		},
	}
}
