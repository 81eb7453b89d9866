package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/sudoku/internal/message"
	"example.com/sudoku/phrase"
)

func (a *app) hintCommand() *cobra.Command {
	l := &lesson{reveal: int(phrase.Everything)}
	cmd := &cobra.Command{
		Use:   "hint [flags] [FILE | PUZZLE | -]...",
		Short: "Give the next step, and its reason",
		Long: `Give the next step, and its reason.

The hint starts from your position: --progress, or the entries and pencil marks
in the file. It looks for mistakes first, and points at them without telling the
right digit. Otherwise it goes as far as the next digit that can be placed.`,
		Example: `  sudoku hint newspaper.txt
  sudoku hint --progress so-far.txt --reveal 1 newspaper.txt
  sudoku hint --digit 7 --lang ja newspaper.txt`,
	}
	cmd.Flags().Var(between(&l.reveal, 1, 3), "reveal", "1 says where to look, 2 the technique, 3 everything (default: 3)")
	complete(cmd, "reveal", []string{"1", "2", "3"})
	cmd.Flags().StringVar(&l.digit, "digit", "", "instead, show every place where `K` can still go")
	a.lessonCommand(cmd, l, func() task {
		if cmd.Flags().Changed("digit") {
			return task{columns: []string{"places"}, answer: l.places}
		}
		return task{columns: []string{"hint"}, answer: l.hint}
	})
	return cmd
}

func (l *lesson) hint(ctx context.Context, q *question) {
	t, reveal := q.tutor(l.progress), phrase.Reveal(l.reveal)
	found, err := q.puzzle.Hint(ctx, t.Position)
	if err != nil {
		q.refuse(err)
		return
	}
	hint := t.WordHint(found, reveal)
	q.reply(answer{statusOK, hint.Text(), []string{hint.Text()}, hint.Record(), func(s *screen) {
		if reveal == phrase.Everything && len(hint.Steps) > 0 {
			s.steps(t.Position, hint.Worded)
			return
		}
		s.sketch(t.Position).circle(slices.Concat(hint.WrongEntries, hint.WrongMarks)).draw()
		for _, line := range hint.Lines {
			s.paragraph(line, "")
		}
	}})
}

// places is hint --digit.
func (l *lesson) places(_ context.Context, q *question) {
	t := q.tutor(l.progress)
	places, err := t.PlacesOf(l.digit)
	if err != nil {
		q.refuse(err)
		return
	}
	var names []string
	for _, cell := range places.Cells {
		names = append(names, cell.String())
	}
	sentence := message.New("There is no place left for %s.", q.digit(places.Digit))
	if len(names) > 0 {
		sentence = message.New("%s can still go in %v.", q.digit(places.Digit), message.List(names))
	}
	q.reply(answer{statusOK, q.pipeline.words(sentence), []string{strings.Join(names, " ")}, places.Record(), func(s *screen) {
		s.sketch(t.Position).offer(places.Digit, places.Cells).draw()
		s.say(sentence)
	}})
}
