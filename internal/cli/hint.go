package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/sudoku"
	"example.com/sudoku/internal/app"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/phrase"
)

func (p *program) hintCommand() *cobra.Command {
	var request app.Hint
	cmd := p.withFlags(&cobra.Command{
		Use:   "hint [flags] [FILE | PUZZLE | -]...",
		Short: "Give the next step, and its reason",
		Long: `Give the next step, and its reason.

The hint starts from your position: --progress, or the entries and pencil marks
in the file. It looks for mistakes first, and points at them without telling the
right digit. Otherwise it goes as far as the next digit that can be placed.`,
		Example: `  sudoku hint newspaper.txt
  sudoku hint --progress so-far.txt --reveal 1 newspaper.txt
  sudoku hint --digit 7 --lang ja newspaper.txt`,
		Run: func(cmd *cobra.Command, args []string) {
			show := func(q *question, hint app.HintResult) answer { return q.hint(hint, request.Reveal) }
			t := task{columns: []string{"hint"}, answer: answerWith(request.Run, show)}
			if cmd.Flags().Changed("digit") {
				t = task{columns: []string{"places"}, answer: answerWith(request.Places, (*question).places)}
			}
			p.answerPlayer(cmd, args, request.PlayerInput, t)
		},
	}, &request, searchFlags)
	complete(cmd, "reveal", "1", "2", "3")
	return cmd
}

// answerPlayer is answerAll for a command that starts from a player's position.
func (p *program) answerPlayer(cmd *cobra.Command, args []string, input app.PlayerInput, t task) {
	if cmd.Flags().Changed("progress") {
		progress, err := p.readOne("--progress", input.Progress, input.ProgressReading())
		if err != nil {
			p.fail(err)
			return
		}
		answer := t.answer
		t.answer = func(ctx context.Context, q *question) {
			q.SetProgress(progress)
			answer(ctx, q)
		}
	}
	p.answerAll(cmd.Context(), args, input.Input, t)
}

func (q *question) hint(hint app.HintResult, reveal phrase.Reveal) answer {
	return plainAnswer(hint.Text, hint, func() {
		if reveal == phrase.Everything && len(hint.Steps) > 0 {
			q.Steps(hint.Steps)
			return
		}
		q.ShowPosition(slices.Concat(hint.WrongEntries, hint.WrongMarks))
		for _, line := range hint.Lines {
			q.Paragraph(line, "")
		}
	})
}

// places is hint --digit.
func (q *question) places(found app.PlacesResult) answer {
	digit, names := q.Digit(found.Digit), app.Map(found.Places, sudoku.Cell.String)
	sentence := message.New("There is no place left for %s.", digit)
	if len(names) > 0 {
		sentence = message.New("%s can still go in %v.", digit, message.List(names))
	}
	return answer{app.OK, q.words(sentence), []string{strings.Join(names, " ")}, found, func() {
		q.Places(found)
		q.Say(sentence)
	}}
}
