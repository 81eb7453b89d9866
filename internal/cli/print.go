package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"example.com/sudoku"
	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/render"
)

const (
	maxBookPuzzles = 10_000
	maxFontMB      = 128
	maxStep        = 1_000_000
)

var printFormats = []string{"pdf", "svg", "png"}

// A printer holds the flags of print, and the book that it gathers.
type printer struct {
	front.Printer
	fontFile string
}

func (a *app) printCommand() *cobra.Command {
	pr := new(printer)
	cmd := &cobra.Command{
		Use:   "print -o FILE [flags] [FILE | PUZZLE | -]...",
		Short: "Print a book of puzzles as PDF, or draw one as SVG or PNG",
		Long: `Print a book of puzzles as PDF, or draw one as SVG or PNG.

The extension of -o chooses the format. Every puzzle must have exactly one
solution: if any has not, or cannot be read, nothing is written.`,
		Example: `  sudoku generate -n 100 --level medium | sudoku print --answers --title "Week 1" -o book.pdf
  sudoku print --paper letter --per-page 2 killers.jsonl -o killers.pdf
  sudoku print --step 12 newspaper.txt -o step.svg`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := pr.checkFlags(a.output); err != nil {
				return err
			}
			a.print(cmd.Context(), args, pr)
			return nil
		},
	}
	papers, counts := []render.Paper{render.A4, render.Letter}, []string{"1", "2", "4", "6"}
	flags := cmd.Flags()
	flags.BoolVar(&pr.Answers, "answers", false, "add the solutions at the back; in SVG or PNG, fill in the grid")
	flags.StringVar(&pr.Book.Title, "title", "", "`TEXT` to head every page, or the picture")
	flags.Var(oneOf("a4|letter", papers, func(p render.Paper) { pr.Book.Paper = p }), "paper", "size of the pages (default: a4)")
	complete(cmd, "paper", papers)
	flags.Var(oneOf("N", counts, func(n string) { pr.Book.PerPage, _ = strconv.Atoi(n) }), "per-page", "1, 2, 4 or 6 puzzles (default: as many as leave room to write)")
	complete(cmd, "per-page", counts)
	flags.StringVar(&pr.fontFile, "font", "", "set words in the TrueType or OpenType font in `FILE`")
	flags.BoolVar(&pr.Candidates, "candidates", false, "show the candidates of every empty cell")
	flags.Var(between(&pr.Step, 1, maxStep), "step", "highlight step N of 'sudoku explain', with its reason")
	flags.BoolVar(&pr.NoLevels, "no-levels", false, "leave out the levels, and the time it takes to rate")
	flags.BoolVar(&pr.Unchecked, "unchecked", false, "print drafts as they are, without solving or rating them")
	a.addFileFlags(cmd)
	a.addVariantFlags(cmd)
	a.addThreadsFlag(cmd)
	a.addTimeoutFlag(cmd)
	return cmd
}

func (pr *printer) checkFlags(output string) error {
	if pr.Format = extension(output); !slices.Contains(printFormats, pr.Format) {
		return message.New("-o is needed, with a file whose name ends in .pdf, .svg or .png")
	}
	return pr.Check()
}

func (a *app) print(ctx context.Context, args []string, pr *printer) {
	font, err := readFont(pr.fontFile)
	if err != nil {
		a.fail(within(pr.fontFile, err))
		return
	}
	a.layout = lineLayout
	out, err := a.startOutput()
	if err != nil {
		a.fail(err)
		return
	}
	defer out.discard()

	p := newPipeline(a, task{answer: pr.gather}, out)
	p.out.Reset(io.Discard) // a refused puzzle's word has no place in a book
	if err = p.run(ctx, a.sources(args)); err == nil && a.exit != exitOK {
		err = errIncomplete
	}
	if err == nil {
		err = pr.write(ctx, out, render.Options{Language: a.language, Font: font})
	}
	if _, ok := errors.AsType[*render.MissingGlyphError](err); ok {
		err = message.New("%v; name a font that has it with --font FILE", err)
	}
	a.endOutput(ctx, out, err)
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
func (pr *printer) gather(ctx context.Context, q *question) {
	f, err := pr.figure(ctx, q)
	if err != nil {
		_, isMultiple := errors.AsType[*sudoku.MultipleError](err)
		switch {
		case isMultiple || errors.Is(err, sudoku.ErrNoSolution):
			q.note(q.Line, message.New("%v; 'sudoku check' tells why, and --unchecked prints it as it is", err))
			q.finish(statusNone)
		case errors.Is(err, context.Canceled) && q.run.Err() == nil:
			q.note(q.Line, message.New("No answer within %v.", q.pipeline.timeout))
			q.finish(statusTimeout)
		default:
			q.refuse(err)
		}
		return
	}
	q.finish(statusOK)
	source, line, cancel := q.source, q.Line, q.pipeline.cancel
	q.inOrder(func() {
		switch n := len(pr.Book.Figures); {
		case n == 1 && !pr.IsBook():
			cancel(message.New("%s:%d: %v", source, line, message.New("found a second puzzle; a picture holds one, and a PDF holds many")))
		case n == maxBookPuzzles:
			cancel(message.New("%s:%d: %v", source, line, message.New("a book holds at most %d puzzles", maxBookPuzzles)))
		default:
			pr.Book.Figures = append(pr.Book.Figures, f)
		}
	})
}

func (pr *printer) figure(ctx context.Context, q *question) (render.Figure, error) {
	f, err := pr.Figure(ctx, q.tutor(nil), q.Record)
	if err != nil {
		return f, err
	}
	if pr.AddLevel(ctx, &f) != nil && q.run.Err() == nil {
		q.note(q.Line, message.New("warning: %v", message.New("not rated within %v, so it is printed without a level", q.pipeline.timeout)))
	}
	return f, q.run.Err()
}

func (pr *printer) write(ctx context.Context, out io.Writer, o render.Options) error {
	buffered := bufio.NewWriter(out)
	if err := pr.Write(ctx, buffered, o); err != nil {
		return err
	}
	return buffered.Flush()
}
