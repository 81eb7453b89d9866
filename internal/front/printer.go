package front

import (
	"context"
	"io"
	"slices"
	"unicode/utf8"

	"example.com/sudoku"
	"example.com/sudoku/format"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/phrase"
	"example.com/sudoku/render"
)

// A Printer holds the options of print, and the book that is gathered.
type Printer struct {
	Format string // pdf, svg or png
	Book   render.Book
	Step   int // from 1; or 0

	Answers, Candidates, NoLevels, Unchecked bool
}

// IsBook reports whether it can hold several puzzles.
func (pr *Printer) IsBook() bool { return pr.Format == "pdf" }

// Check finds options that do not go together.
func (pr *Printer) Check() error {
	const maxTitleLength = 200 // where render would cut it short
	switch length := utf8.RuneCountInString(pr.Book.Title); {
	case !slices.Contains([]render.Paper{"", render.A4, render.Letter}, pr.Book.Paper):
		return message.New("%v: %v", "paper", message.New("expected one of %v", "a4, letter"))
	case !slices.Contains([]int{0, 1, 2, 4, 6}, pr.Book.PerPage):
		return message.New("%v: %v", "per-page", message.New("expected one of %v", "1, 2, 4, 6"))
	case !pr.IsBook() && (pr.Book.Paper != "" || pr.Book.PerPage != 0):
		return message.New("--paper and --per-page are only for a PDF")
	case !pr.IsBook() && pr.Answers && (pr.Candidates || pr.Step > 0):
		return message.New("a picture shows either the answer, or candidates and a step; a PDF can hold both")
	case pr.Unchecked && (pr.Answers || pr.Step > 0):
		return message.New("--unchecked cannot be used with --answers or --step, which need the one solution")
	case length > maxTitleLength:
		return message.New("--title has %d characters; expected at most %d", length, maxTitleLength)
	}
	return nil
}

// Figure returns how the tutor's puzzle is to be shown, but for its level.
func (pr *Printer) Figure(ctx context.Context, t Tutor, r *format.Record) (f render.Figure, err error) {
	f = render.Figure{Puzzle: t.Puzzle, Symbols: r.Symbols, Title: r.Title, Author: r.Author}
	if !pr.Unchecked {
		solution, err := t.Puzzle.Solve(ctx)
		if err != nil {
			return f, err
		}
		if pr.Answers {
			f.Solution = solution
		}
	}
	if !pr.Candidates && pr.Step == 0 {
		return f, nil
	}
	f.Position = t.Position
	if pr.Step > 0 {
		if err := pr.advance(ctx, &f); err != nil {
			return f, err
		}
		f.Caption = t.Word(*f.Step, phrase.Everything).Text
	}
	switch {
	case f.Step != nil && NeedsCandidates(*f.Step):
		f.Position, err = t.Puzzle.Apply(f.Position, sudoku.Step{}) // keeps what the step removes
	case pr.Candidates:
		f.Position.Marks, err = t.Puzzle.Candidates(f.Position)
	default:
		f.Position.Marks = nil
	}
	return f, err
}

// NeedsCandidates reports whether a step should be drawn among candidates. A
// single is clearer without them.
func NeedsCandidates(step sudoku.Step) bool { return len(step.Eliminate)+len(step.Chains) > 0 }

// advance goes on to the position in which the chosen step is taken.
func (pr *Printer) advance(ctx context.Context, f *render.Figure) error {
	taken := 0
	for step, err := range f.Puzzle.Steps(ctx, f.Position) {
		if err != nil {
			return err
		}
		if taken++; taken == pr.Step {
			f.Step = &step
			return nil
		}
		if f.Position, err = f.Puzzle.Apply(f.Position, step); err != nil {
			return err
		}
	}
	return message.New("there is no step %d; the explanation has %d", pr.Step, taken)
}

// AddLevel rates a figure's puzzle, if levels are wanted.
func (pr *Printer) AddLevel(ctx context.Context, f *render.Figure) (err error) {
	if !pr.Unchecked && !pr.NoLevels {
		f.Level, err = f.Puzzle.Level(ctx)
	}
	return err
}

// Write writes the book, or its first figure as a picture.
func (pr *Printer) Write(ctx context.Context, out io.Writer, o render.Options) error {
	if pr.IsBook() {
		return render.PDF(ctx, out, pr.Book, o)
	}
	f := pr.Book.Figures[0]
	if pr.Book.Title != "" {
		f.Title = pr.Book.Title
	}
	if pr.Answers {
		f.Position.Entries = f.Solution
	}
	if pr.Format == "svg" {
		return render.SVG(out, f, o)
	}
	return render.PNG(out, f, o)
}
