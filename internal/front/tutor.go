package front

import (
	"context"
	"strings"

	"golang.org/x/text/width"

	"example.com/sudoku"
	"example.com/sudoku/format"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/phrase"
)

// A Tutor words steps for one player and one puzzle.
type Tutor struct {
	Puzzle   *sudoku.Puzzle
	Position sudoku.Position
	Symbols  format.Symbols
	Language phrase.Language
}

// NewTutor starts from the record's own position, or from progress if that is
// not nil. There every digit and candidate is the player's, whatever its format
// calls them.
func NewTutor(p *sudoku.Puzzle, r, progress *format.Record, language phrase.Language) Tutor {
	t := Tutor{p, r.Position, r.Symbols, language}
	if progress == nil {
		return t
	}
	values := progress.Givens.Values()
	for i, entry := range progress.Entries.Values() {
		values[i] = max(values[i], entry)
	}
	t.Position.Entries, _ = sudoku.NewGrid(values) // they came from grids of one size
	if t.Position.Marks = progress.Marks; progress.Marks == nil {
		t.Position.Marks = progress.Candidates
	}
	return t
}

// Digit writes a digit as the puzzle does.
func (t Tutor) Digit(digit int) string { return t.Symbols.Digit(digit, t.Puzzle.Givens().Size()) }

// A Step is a step with its words.
type Step struct {
	sudoku.Step
	Text string `json:"text"`
}

// Word leaves out whatever the words keep back.
func (t Tutor) Word(step sudoku.Step, reveal phrase.Reveal) Step {
	worded := Step{step, t.Language.Step(t.Puzzle, step, reveal, t.Symbols)}
	if reveal < phrase.Everything {
		worded.Step = sudoku.Step{Place: []sudoku.Candidate{}, Eliminate: []sudoku.Candidate{}}
	}
	if reveal == phrase.How {
		worded.Technique = step.Technique
	}
	return worded
}

// Explain returns every step to the end.
func (t Tutor) Explain(ctx context.Context) ([]Step, error) {
	steps := []Step{}
	for step, err := range t.Puzzle.Steps(ctx, t.Position) {
		if err != nil {
			return nil, err
		}
		steps = append(steps, t.Word(step, phrase.Everything))
	}
	return steps, nil
}

// A Hint is a hint in words.
type Hint struct {
	sudoku.Hint
	Lines  []string
	Worded []Step
}

// WordHint words as much of a hint as is asked for.
func (t Tutor) WordHint(hint sudoku.Hint, reveal phrase.Reveal) Hint {
	h := Hint{hint, t.Language.Hint(t.Puzzle, hint, reveal, t.Symbols), []Step{}}
	for _, step := range hint.Steps {
		h.Worded = append(h.Worded, t.Word(step, reveal))
	}
	return h
}

// Text is the whole hint on one line.
func (h Hint) Text() string { return strings.Join(h.Lines, " ") }

// Record is the record of hint.
func (h Hint) Record() Record {
	r := Record{{"text", h.Text()}, {"steps", h.Worded}}
	if h.WrongEntries != nil {
		r = r.With("wrong_entries", h.WrongEntries)
	}
	if h.WrongMarks != nil {
		r = r.With("wrong_marks", h.WrongMarks)
	}
	if h.Finished {
		r = r.With("finished", true)
	}
	return r
}

// Places is where a digit can still go, and the record of hint with a digit.
type Places struct {
	Digit int
	Cells []sudoku.Cell
}

// Record returns the places as JSON fields.
func (p Places) Record() Record { return Record{{"digit", p.Digit}, {"places", p.Cells}} }

// PlacesOf finds the places of the digit with the given symbol.
func (t Tutor) PlacesOf(symbol string) (Places, error) {
	p, size := Places{1, []sudoku.Cell{}}, t.Puzzle.Givens().Size()
	for ; !strings.EqualFold(t.Digit(p.Digit), width.Fold.String(symbol)); p.Digit++ {
		if p.Digit == size {
			return p, message.New("the digit cannot be %.20q here; expected %s to %s", symbol, t.Digit(1), t.Digit(size))
		}
	}
	candidates, err := t.Puzzle.Candidates(t.Position)
	for i, digits := range candidates {
		if digits.Has(p.Digit) {
			p.Cells = append(p.Cells, CellAt(i, size))
		}
	}
	return p, err
}
