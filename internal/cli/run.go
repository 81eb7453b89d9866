package cli

import (
	"context"
	"errors"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/solve"
)

// A task is what a command does with each puzzle.
type task struct {
	// columns name the values of an answer in CSV.
	columns []string

	// manyLines puts an empty line between puzzles in the line layout.
	manyLines bool

	// answer replies to one puzzle.
	answer func(ctx context.Context, q *question)

	// takesInvalid has answer called with no puzzle, and so for invalid records too.
	takesInvalid bool

	// explainsFlaws is for check, to which the other commands point.
	explainsFlaws bool

	// closing, if not nil, returns the text that ends the output.
	closing func() []byte

	// answerBlock, if not nil, is a faster way to reply to a job's whole block.
	answerBlock func(ctx context.Context, w *worker, j *job)
}

// errIncomplete ends a run whose output file would lack something, for a reason
// that has been told.
var errIncomplete = errors.New("the output is incomplete")

// run answers every puzzle of the arguments, and sets the exit status.
func (a *app) run(ctx context.Context, args []string, t task) {
	out, err := a.startText()
	if err != nil {
		a.fail(err)
		return
	}
	defer out.discard()
	var stats solve.Stats
	if a.stats {
		ctx = solve.WithStats(ctx, &stats)
	}

	p := newPipeline(a, t, out)
	a.endOutput(ctx, out, p.run(ctx, a.sources(args)))
	if p.flawed && !t.explainsFlaws && a.layout != gridLayout { // a grid says so in place
		a.tell(message.New("'sudoku check' tells why a puzzle has no solution, or several."))
	}
	if a.stats {
		a.tell(p.summary(&stats))
	}
}

// startText is startOutput for every command but print, where the name of the
// file does not choose what is written.
func (a *app) startText() (*output, error) {
	switch kind := extension(a.output); {
	case slices.Contains(printFormats, kind):
		return nil, message.New("cannot write %v: %v", a.output, message.New("only 'sudoku print' writes PDF, SVG and PNG"))
	case a.layout == "" && (kind == "csv" || kind == "json" || kind == "jsonl"):
		a.tell(message.New("warning: %v", message.New("%v gets plain lines, whatever its name; add --format %s", a.output, strings.TrimSuffix(kind, "l"))))
	}
	return a.startOutput()
}

func extension(name string) string {
	return strings.TrimPrefix(strings.ToLower(filepath.Ext(name)), ".")
}

// startOutput opens the output, and settles the layout and the threads.
func (a *app) startOutput() (*output, error) {
	out, err := openOutput(a.output, a.console)
	if err != nil {
		return nil, err
	}
	if a.layout == "" {
		if a.layout = lineLayout; out.isTerminal() {
			a.layout = gridLayout
		}
	}
	if a.threads < runtime.GOMAXPROCS(0) {
		runtime.GOMAXPROCS(a.threads) // reading and writing count too
	}
	return out, nil
}

// endOutput commits the output, unless the run ended with an error.
func (a *app) endOutput(ctx context.Context, out *output, err error) {
	if err == nil {
		err = out.commit()
	}
	switch {
	case err == nil, errors.Is(err, errIncomplete):
	case ctx.Err() != nil:
		a.exit = exitInterrupted
	default:
		a.fail(err)
	}
	if err != nil && out.isDraft() {
		a.tell(message.New("Nothing was written to %v.", out.name))
	}
}
