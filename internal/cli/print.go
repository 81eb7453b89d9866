package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"math"
	"time"

	"github.com/spf13/cobra"

	"example.com/sudoku/internal/app"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/pipeline"
	"example.com/sudoku/render"
)

const (
	maxBookPuzzles = 10_000
	maxFontMB      = 128
)

// A book is a print request, and the figures gathered for it.
type book struct {
	app.Print
	Font string `help:"set words in the TrueType or OpenType font in <FILE>"`

	figures []render.Figure
}

func (p *program) printCommand() *cobra.Command {
	var b book
	return p.withFlags(&cobra.Command{
		Use:   "print -o FILE [flags] [FILE | PUZZLE | -]...",
		Short: "Print a book of puzzles as PDF, or draw one as SVG or PNG",
		Long: `Print a book of puzzles as PDF, or draw one as SVG or PNG.

The extension of -o chooses the format. Every puzzle must have exactly one
solution: if any has not, or cannot be read, nothing is written.`,
		Example: `  sudoku generate -n 100 --level medium | sudoku print --answers --title "Week 1" -o book.pdf
  sudoku print --paper letter --per-page 2 killers.jsonl -o killers.pdf
  sudoku print --step 12 newspaper.txt -o step.svg`,
		PreRunE: func(*cobra.Command, []string) error {
			b.Format = extension(p.Output)
			if app.MediaTypes[b.Format] == "" {
				return message.New("-o is needed, with a file whose name ends in .pdf, .svg or .png")
			}
			return b.Validate()
		},
		Run: func(cmd *cobra.Command, args []string) { p.fail(p.print(cmd.Context(), args, &b)) },
	}, &b, "output threads timeout")
}

// print returns an error that keeps it from starting.
func (p *program) print(ctx context.Context, args []string, b *book) error {
	font, err := readFont(b.Font)
	if err != nil {
		return app.Within(b.Font, err)
	}
	p.Format = lineLayout
	r, err := p.start(b.Input, task{answer: b.gather})
	if err != nil {
		return err
	}
	r.pipe.Introduce = func([]byte, []string) []byte { return nil } // a refused puzzle's word has no place in a book
	err = r.readAll(ctx, args)
	if err == nil && p.exit != exitOK {
		err = pipeline.ErrIncomplete
	}
	out := bufio.NewWriter(r.output)
	if err == nil {
		err = b.draw(ctx, out, render.Options{Language: p.Lang.Language(), Font: font}, p.Timeout.Duration)
	}
	if err == nil {
		err = out.Flush()
	}
	if errors.Is(err, context.DeadlineExceeded) {
		p.tell(message.New("sudoku: drawing took longer than --timeout allows"))
		p.exit, err = exitUnanswered, pipeline.ErrIncomplete
	}
	if errors.As(err, new(*render.MissingGlyphError)) {
		err = message.New("%v; name a font that has it with --font FILE", err)
	}
	r.end(ctx, err)
	return nil
}

// draw writes the book, within some time for each puzzle unless that is 0.
func (b *book) draw(ctx context.Context, out io.Writer, o render.Options, each time.Duration) error {
	if each > 0 {
		const longest = math.MaxInt64 / maxBookPuzzles // so that the product cannot overflow
		limited, cancel := context.WithTimeout(ctx, min(each, longest)*time.Duration(len(b.figures)))
		defer cancel()
		ctx = limited
	}
	return b.Write(ctx, out, b.figures, o)
}

func readFont(name string) (*render.Font, error) {
	if name == "" {
		return nil, nil
	}
	data, err := readWhole(opener(name), maxFontMB<<20, message.New("the font is larger than %d MB", maxFontMB))
	if err != nil {
		return nil, err
	}
	return render.ParseFont(data)
}

// gather adds a puzzle to the book, or says why it cannot be printed.
func (b *book) gather(ctx context.Context, q *question) {
	f, err := b.Run(ctx, q.Game)
	if err != nil {
		switch status := app.StatusOf(err); {
		case status == app.None || status == app.Multiple:
			q.note(message.New("%v; 'sudoku check' tells why, and --unchecked prints it as it is", err))
		case status == app.TimedOut && q.pipe.Stopped() == nil:
			q.note(q.tooSlow())
		}
		q.refuse(err)
		return
	}
	if b.AddLevel(ctx, &f) != nil && q.pipe.Stopped() == nil {
		q.warn(message.New("not rated within %v, so it is printed without a level", q.Timeout))
	}
	q.Finish(app.OK)
	stop := func(reason error) { q.pipe.Stop(app.AtRecord(q.Source, q.Record, reason)) }
	q.InOrder(func() {
		switch n := len(b.figures); {
		case n == 1 && !b.IsBook():
			stop(message.New("found a second puzzle; a picture holds one, and a PDF holds many"))
		case n == maxBookPuzzles:
			stop(message.New("a book holds at most %d puzzles", maxBookPuzzles))
		default:
			b.figures = append(b.figures, f)
		}
	})
}
