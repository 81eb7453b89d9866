package front

import (
	"example.com/sudoku"
	"example.com/sudoku/format"
	"example.com/sudoku/internal/message"
)

// Findings are the report of check, and the draft that it is about.
type Findings struct {
	sudoku.Report
	Draft *format.Record
}

// Status is the word that solve would give the draft.
func (f Findings) Status() string { return [...]string{"none", "ok", "multiple"}[len(f.Examples)] }

// Record is the record of check.
func (f Findings) Record() Record {
	r := Count(f.Solutions, f.Limited).With("clues", f.Clues).With("symmetry", f.Symmetry)
	line, fixes := f.Draft.Symbols.Line, append([]sudoku.Candidate{}, f.Fixes...)
	switch f.Solutions {
	case 0:
		return r.With("conflict", f.CluesIn(f.Conflict)).With("suspects", f.CluesIn(f.Suspects)).With("fixes", fixes)
	case 1:
		rating := Rating(f.Rating)
		if f.RatingLimited {
			rating[len(rating)-1] = Field{"rating_limited", true} // in place of the level
		}
		return append(r.With("solution", line(f.Examples[0])), rating...).With("redundant", f.CluesIn(f.Redundant))
	}
	var candidates [][]int
	for _, digits := range f.Candidates {
		candidates = append(candidates, digits.Values())
	}
	return r.With("solutions", []string{line(f.Examples[0]), line(f.Examples[1])}).
		With("differ", f.Differing()).With("candidates", candidates).With("fixes", fixes)
}

// Differing returns the cells in which the two examples differ.
func (f Findings) Differing() (cells []sudoku.Cell) {
	for i := range f.Candidates {
		if cell := CellAt(i, f.Draft.Givens.Size()); f.Examples[0].At(cell) != f.Examples[1].At(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// CluesIn returns the givens of some cells, and never nil.
func (f Findings) CluesIn(cells []sudoku.Cell) []sudoku.Candidate {
	clues := make([]sudoku.Candidate, len(cells))
	for i, cell := range cells {
		clues[i] = sudoku.Candidate{Cell: cell, Digit: f.Draft.Givens.At(cell)}
	}
	return clues
}

// Names writes clues in the form r6c3=5.
func (f Findings) Names(clues []sudoku.Candidate) (names []string) {
	for _, clue := range clues {
		names = append(names, clue.Cell.String()+"="+f.Draft.Symbols.Digit(clue.Digit, f.Draft.Givens.Size()))
	}
	return names
}

// Advice is a sentence, and any clues that it introduces.
type Advice struct {
	Sentence error
	Clues    []sudoku.Candidate
}

// Advice says how to mend a draft that has no solution or several. It takes the
// clues in conflict to be marked on a grid.
func (f Findings) Advice() []Advice {
	switch {
	case f.Solutions > 1 && f.Fixes == nil:
		return []Advice{{message.New("No single clue would leave just one solution."), nil}}
	case f.Solutions > 1:
		return []Advice{{message.New("Adding any one of these clues leaves just one solution:"), f.Fixes}}
	case f.Conflict == nil:
		return []Advice{{message.New("The rules contradict each other, whatever the clues."), nil}}
	}
	advice := []Advice{{message.New("The marked clues are enough to leave no solution, and each is needed for that:"), f.CluesIn(f.Conflict)}}
	if f.Suspects == nil {
		return append(advice, Advice{message.New("Removing one clue is not enough, so more than one is wrong."), nil})
	}
	advice = append(advice, Advice{message.New("Without any one of these there is a solution, so one was probably miscopied:"), f.CluesIn(f.Suspects)})
	if f.Fixes != nil {
		advice = append(advice, Advice{message.New("Any one of these changes gives just one solution:"), f.Fixes})
	}
	return advice
}
