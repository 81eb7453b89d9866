package cli

import (
	"github.com/spf13/cobra"

	"example.com/sudoku/format"
	"example.com/sudoku/internal/front"
)

// A lesson holds the flags of hint and explain.
type lesson struct {
	reveal   int
	digit    string
	progress *format.Record // what --progress holds
}

// lessonCommand completes a command that starts from a player's position.
func (a *app) lessonCommand(cmd *cobra.Command, l *lesson, choose func() task) {
	progress := cmd.Flags().String("progress", "", "the `GRID` as you have it so far: a file, or typed in place")
	a.addSearchFlags(cmd)
	cmd.Run = func(cmd *cobra.Command, args []string) {
		var err error
		if cmd.Flags().Changed("progress") {
			l.progress, err = a.readProgress(*progress)
		}
		if a.fail(err); err == nil {
			a.run(cmd.Context(), args, choose())
		}
	}
}

func (a *app) readProgress(arg string) (*format.Record, error) {
	return a.readOne("--progress", arg, format.Options{Size: a.reading.Size, Box: a.reading.Box})
}

func (q *question) tutor(progress *format.Record) front.Tutor {
	return front.NewTutor(q.puzzle, q.Record, progress, q.pipeline.language)
}
