package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/sudoku"
	"example.com/sudoku/format"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/phrase"
)

// A tutor holds the flags of hint and explain.
type tutor struct {
	reveal   int
	digit    string
	progress *format.Record // what --progress holds
}

func (a *app) hintCommand() *cobra.Command {
	t := &tutor{reveal: int(phrase.Everything)}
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
	cmd.Flags().Var(between(&t.reveal, 1, 3), "reveal", "1 says where to look, 2 the technique, 3 everything (default: 3)")
	complete(cmd, "reveal", []string{"1", "2", "3"})
	cmd.Flags().StringVar(&t.digit, "digit", "", "instead, show every place where `K` can still go")
	a.tutorCommand(cmd, t, func() task {
		if cmd.Flags().Changed("digit") {
			return task{columns: []string{"places"}, answer: t.places}
		}
		return task{columns: []string{"hint"}, answer: t.hint}
	})
	return cmd
}

// tutorCommand completes a command that starts from a player's position.
func (a *app) tutorCommand(cmd *cobra.Command, t *tutor, choose func() task) {
	progress := cmd.Flags().String("progress", "", "the `GRID` as you have it so far: a file, or typed in place")
	a.addSearchFlags(cmd)
	cmd.Run = func(cmd *cobra.Command, args []string) {
		var err error
		if cmd.Flags().Changed("progress") {
			t.progress, err = a.readProgress(*progress)
		}
		if a.fail(err); err == nil {
			a.run(cmd.Context(), args, choose())
		}
	}
}

func (a *app) readProgress(arg string) (*format.Record, error) {
	return a.readOne("--progress", arg, format.Options{Size: a.reading.Size, Box: a.reading.Box})
}

// position returns where the player stands. In --progress every digit and
// candidate is the player's, whatever its format calls them.
func (t *tutor) position(q *question) sudoku.Position {
	p := t.progress
	if p == nil {
		return sudoku.Position{Entries: q.Entries, Marks: q.Marks}
	}
	at := sudoku.Position{Entries: p.Givens, Marks: p.Marks}
	if at.Marks == nil {
		at.Marks = p.Candidates
	}
	if p.Entries.Size() > 0 {
		values := p.Givens.Values()
		for i, entry := range p.Entries.Values() {
			values[i] = max(values[i], entry)
		}
		at.Entries, _ = sudoku.NewGrid(values) // they came from grids of one size
	}
	return at
}

func (q *question) digit(digit int) string { return q.Symbols.Digit(digit, q.Givens.Size()) }

// A wordedStep is a step in JSON.
type wordedStep struct {
	sudoku.Step
	Text string `json:"text"`
}

func (q *question) word(step sudoku.Step, reveal phrase.Reveal) wordedStep {
	worded := wordedStep{step, q.pipeline.language.Step(q.puzzle, step, reveal, q.digit)}
	if reveal < phrase.Everything { // the other fields would give it away
		worded.Step = sudoku.Step{Place: []sudoku.Candidate{}, Eliminate: []sudoku.Candidate{}}
	}
	if reveal == phrase.How {
		worded.Technique = step.Technique
	}
	return worded
}

func (t *tutor) hint(ctx context.Context, q *question) {
	at, reveal := t.position(q), phrase.Reveal(t.reveal)
	hint, err := q.puzzle.Hint(ctx, at)
	if err != nil {
		q.refuse(err)
		return
	}
	lines := q.pipeline.language.Hint(q.puzzle, hint, reveal, q.digit)
	text := strings.Join(lines, " ")
	steps := []wordedStep{}
	for _, step := range hint.Steps {
		steps = append(steps, q.word(step, reveal))
	}
	details := []field{{"text", text}, {"steps", steps}}
	mistakes := slices.Concat(hint.WrongEntries, hint.WrongMarks)
	if hint.WrongEntries != nil {
		details = append(details, field{"wrong_entries", hint.WrongEntries})
	}
	if hint.WrongMarks != nil {
		details = append(details, field{"wrong_marks", hint.WrongMarks})
	}
	if hint.Finished {
		details = append(details, field{"finished", true})
	}
	q.reply(answer{status: statusOK, line: text, row: []string{text}, details: details, show: func(s *screen) {
		if reveal == phrase.Everything && len(steps) > 0 {
			s.steps(at, steps)
			return
		}
		s.sketch(at).circle(mistakes).draw()
		s.print(strings.Join(lines, "\n") + "\n")
	}})
}

// places is hint --digit.
func (t *tutor) places(_ context.Context, q *question) {
	at, size := t.position(q), q.Givens.Size()
	digit := 1
	for digit <= size && !strings.EqualFold(q.digit(digit), t.digit) {
		digit++
	}
	candidates, err := q.puzzle.Candidates(at)
	if digit > size {
		err = message.New("--digit cannot be %.20q here; expected %s to %s", t.digit, q.digit(1), q.digit(size))
	}
	if err != nil {
		q.refuse(err)
		return
	}
	places, names := []sudoku.Cell{}, []string{}
	for i, digits := range candidates {
		if cell := (sudoku.Cell{Row: i/size + 1, Column: i%size + 1}); digits.Has(digit) {
			places, names = append(places, cell), append(names, cell.String())
		}
	}
	sentence := message.New("There is no place left for %s.", q.digit(digit))
	if len(places) > 0 {
		sentence = message.New("%s can still go in %v.", q.digit(digit), message.List(places))
	}
	q.reply(answer{
		status: statusOK, line: q.pipeline.words(sentence), row: []string{strings.Join(names, " ")},
		details: []field{{"digit", digit}, {"places", places}},
		show: func(s *screen) {
			s.sketch(at).offer(digit, places).draw()
			s.say(sentence)
		},
	})
}
