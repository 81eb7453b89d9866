package cli

import (
	"context"
	"errors"
	"io"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"example.com/sudoku"
	"example.com/sudoku/format"
	"example.com/sudoku/internal/app"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/pipeline"
	"example.com/sudoku/internal/terminal"
)

func (p *program) generateCommand() *cobra.Command {
	var request app.Generate
	cmd := p.withFlags(&cobra.Command{
		Use:   "generate [flags]",
		Short: "Make puzzles to order",
		Long: `Make puzzles to order, each with exactly one solution.

When piped, each puzzle is a line, or a puzzle document if a line cannot carry
its rules or boxes. Every other command reads both. The same seed, flags and
version give the same puzzles on any machine.

A request that cannot be met ends with the puzzles found so far, the reason, and
exit status 1.`,
		Example: `  sudoku generate --level easy
  sudoku generate -n 100 --level medium --seed 7 -o week1.txt
  sudoku generate -n 10 --technique x-wing
  sudoku generate --size 16 --rules diagonal
  sudoku generate --template jigsaw.json --rating 2.0-3.0`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return message.New("generate takes only flags, not %.40q; -n sets the number of puzzles", args[0])
			}
			p.fail(p.generate(cmd.Context(), request))
			return nil
		},
	}, &request, searchFlags+" stats")
	cmd.Flag("timeout").Usage = "give up when a puzzle takes this long, such as 30s (default: none)"
	cmd.Flag("stats").Usage = "report the seed, speed and attempts"
	return cmd
}

// generate returns an error that keeps it from starting.
func (p *program) generate(ctx context.Context, request app.Generate) error {
	options, err := p.generateOptions(request)
	if err != nil {
		return err
	}
	r, err := p.startText(app.Input{}, task{})
	if err != nil {
		return err
	}
	encode, err := puzzleEncoder(options.Template, p.Format)
	if err != nil {
		r.output.Discard()
		return err
	}

	var made, attempts atomic.Uint64
	options.Threads, options.Progress = p.Threads, attempts.Store
	stop := p.console.ShowProgress(func() string {
		return p.words(message.New("%s of %s puzzles made, in %s attempts (%v)", app.Grouped(made.Load()),
			app.Grouped(request.N), app.Grouped(attempts.Load()), time.Since(r.started).Round(time.Second)))
	})
	timedOut := message.New("found no such puzzle in %v; ask for less, or allow more time", p.Timeout)
	err = r.pipe.RunOne(ctx, func(j *pipeline.Job) {
		stream := pipeline.Stream{Job: j}
		err := request.Run(j.StartClock(), options, func(puzzle *sudoku.Puzzle) {
			stream.Add(func(uint64) {
				j.Out = encode(j.Out, puzzle)
				j.RestartClock()
			})
			made.Add(1)
		})
		stream.Close()
		if errors.Is(err, context.Canceled) { // if it was the run that ended, that has its own reason
			err = timedOut
		}
		if err != nil {
			j.InOrder(func() { r.pipe.Stop(err) })
		}
	})
	stop()

	if errors.Is(err, timedOut) || errors.As(err, new(*sudoku.UnmetError)) {
		p.tell(message.New("sudoku: made %d of %d: %v", made.Load(), request.N, err))
		p.exit, err = exitUnanswered, nil // the puzzles so far are kept
		if made.Load() == 0 {
			err = pipeline.ErrIncomplete
		}
	}
	r.end(ctx, err)
	if p.Stats {
		elapsed, rate := r.speed(made.Load())
		p.tell(message.New("seed:     %d\npuzzles:  %s in %v, %s a second\nattempts: %s",
			options.Seed, app.Grouped(made.Load()), elapsed, rate, app.Grouped(attempts.Load())))
	}
	return nil
}

// generateOptions reads the files that a request names.
func (p *program) generateOptions(request app.Generate) (o sudoku.GenerateOptions, err error) {
	var template *format.Record
	if request.Template != "" {
		template, err = p.readOne("--template", request.Template, request.Reading())
		if err != nil {
			return o, err
		}
		for _, m := range template.Warnings {
			p.tell(warning(m))
		}
	}
	if request.Pattern == "" {
		return request.Options(template, "")
	}
	s := p.source(request.Pattern, "argument 1")
	text, err := readWhole(s.Open, 1<<16, message.New("it is too long to be a pattern"))
	if err != nil {
		return o, app.Within(s.Name, err)
	}
	request.Pattern = string(text)
	return request.Options(template, s.Name)
}

// An encoder appends a puzzle to some output.
type encoder func(out []byte, p *sudoku.Puzzle) []byte

// puzzleEncoder picks a form for puzzles made from a template, such that other
// commands read them back whole.
func puzzleEncoder(template *sudoku.Puzzle, l layout) (encoder, error) {
	record := &format.Record{Spec: template.Spec()}
	_, notForLine := format.NewWriter(io.Discard, format.Line).Write(record)
	switch {
	case l == gridLayout:
		return func(out []byte, p *sudoku.Puzzle) []byte {
			out = append(append(out, '\n'), terminal.Givens(p, format.Standard)...)
			if notForLine != nil && len(record.Rules)+len(record.Candidates) > 0 { // a drawing leaves them out
				out = appendDocument(out, p)
			}
			return out
		}, nil
	case l == csvLayout && notForLine != nil:
		_, err := format.NewWriter(io.Discard, format.CSV).Write(record)
		return nil, err
	case l == jsonLayout || notForLine != nil:
		return appendDocument, nil
	}
	return func(out []byte, p *sudoku.Puzzle) []byte { return append(append(out, p.Givens().String()...), '\n') }, nil
}

func appendDocument(out []byte, p *sudoku.Puzzle) []byte { return append(out, app.JSON(p).Data...) }
