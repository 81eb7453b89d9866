package sudoku

import (
	"context"
	"iter"
	"slices"

	"example.com/sudoku/internal/logic"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/model"
)

// A Position is a player's work on a puzzle. The zero Position is the start.
//
// A method that takes one returns an [*InvalidError] if it does not fit the
// puzzle's size, or has an entry that differs from a given.
type Position struct {
	// Entries has the digits filled in. It may repeat the givens, or be zero.
	Entries Grid

	// Marks, if not empty, has each cell's pencil marks in reading order. A cell
	// with none is one that the player has not marked.
	Marks []Digits
}

// A Hint is what a player needs next: to mend mistakes, or else some steps.
type Hint struct {
	WrongEntries []Cell `json:"wrong_entries,omitempty"` // cells whose entry is not the solution's digit
	WrongMarks   []Cell `json:"wrong_marks,omitempty"`   // empty cells whose marks lack that digit
	Finished     bool   `json:"finished,omitempty"`      // the grid is full, and right
	Steps        []Step `json:"steps"`                   // never nil; the last one places a digit
}

// Hint looks for mistakes in a position. If there are none, it returns the steps
// up to the next placement, without the eliminations that it does not need.
//
// A puzzle with no solution or several gets the errors of [Puzzle.Solve].
func (p *Puzzle) Hint(ctx context.Context, at Position) (Hint, error) {
	position, solution, err := p.resume(ctx, at)
	if err != nil {
		return Hint{}, err
	}
	hint := Hint{Steps: []Step{}}
	if hint.WrongEntries, hint.WrongMarks = at.mistakes(p.Givens(), solution); hint.WrongEntries != nil || hint.WrongMarks != nil {
		return hint, nil
	}
	if hint.Finished = position.Solved(); hint.Finished {
		return hint, nil
	}
	steps, err := position.Hint(ctx, solution.values)
	if err != nil {
		return Hint{}, err
	}
	hint.Steps = convert(steps, p.exportStep)
	return hint, nil
}

// Steps yields the steps that solve the puzzle from a position. An error ends
// them: the context's, one of [Puzzle.Solve], or for a position with mistakes an
// [*InvalidError] that has their cells.
func (p *Puzzle) Steps(ctx context.Context, from Position) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		position, solution, err := p.resume(ctx, from)
		if err != nil {
			yield(Step{}, err)
			return
		}
		if wrong := slices.Concat(from.mistakes(p.Givens(), solution)); len(wrong) > 0 {
			yield(Step{}, invalid(Clash, message.New("the entries or marks are wrong in %v", message.List(wrong)), wrong...))
			return
		}
		for step, err := range position.Steps(ctx, solution.values) {
			if err != nil {
				yield(Step{}, err)
			} else if !yield(p.exportStep(step), nil) {
				return
			}
		}
	}
}

// Candidates returns the digits that each cell may still hold, in reading order:
// those that its marks allow, and that no one filled cell forbids, by a house or by
// a rule about the two cells. A filled cell has none. It does not work out sums,
// or look for mistakes.
func (p *Puzzle) Candidates(at Position) ([]Digits, error) {
	position, err := p.play(at)
	if err != nil {
		return nil, err
	}
	position.ClearAroundFilled()
	return p.exportPosition(position).Marks, nil
}

// Apply returns the position after a step. Its entries include the givens, and its
// marks are the candidates that the next step starts from. Those can be more than
// [Puzzle.Candidates] gives, because what a dot or a thermometer forbids is a step
// of its own. The zero Step changes nothing, and so gives the marks for a first step.
func (p *Puzzle) Apply(at Position, step Step) (Position, error) {
	position, err := p.play(at)
	if err != nil {
		return Position{}, err
	}
	size := p.model.Size
	for _, c := range slices.Concat(step.Place, step.Eliminate) {
		if !c.Cell.within(size) || c.Digit < 1 || c.Digit > size {
			return Position{}, invalid(BadGrid, message.New("the step has %d in %v, which does not fit a %d×%[3]d grid", c.Digit, c.Cell, size), c.Cell)
		}
	}
	for _, c := range step.Eliminate {
		position.Apply(&logic.Step{Eliminate: []logic.Candidate{{Cell: c.Cell.index(size), Digit: c.Digit}}})
	}
	for _, c := range step.Place {
		switch held := position.Value(c.Cell.index(size)); held {
		case 0:
			position.Apply(&logic.Step{Place: []logic.Candidate{{Cell: c.Cell.index(size), Digit: c.Digit}}})
		case c.Digit:
		default:
			return Position{}, invalid(Clash, message.New("the step puts %d in %v, which holds %d", c.Digit, c.Cell, held), c.Cell)
		}
	}
	return p.exportPosition(position), nil
}

func (p *Puzzle) exportPosition(position *logic.Position) Position {
	values, marks := make([]byte, len(p.model.Givens)), make([]Digits, len(p.model.Givens))
	for cell := range values {
		values[cell], marks[cell] = byte(position.Value(cell)), Digits(position.Candidates(cell))
	}
	return Position{Grid{p.model.Size, string(values)}, marks}
}

func (p *Puzzle) resume(ctx context.Context, at Position) (position *logic.Position, solution Grid, err error) {
	if position, err = p.play(at); err == nil {
		solution, err = p.Solve(ctx)
	}
	return position, solution, err
}

func (p *Puzzle) play(at Position) (*logic.Position, error) {
	if err := at.check(p.Givens()); err != nil {
		return nil, err
	}
	position := logic.NewPosition(&p.model)
	position.Play(at.Entries.values, convert(at.Marks, func(d Digits) model.Digits { return model.Digits(d) }))
	return position, nil
}

func (at Position) check(givens Grid) error {
	size := givens.size
	if at.Entries.size != 0 && at.Entries.size != size {
		return invalid(BadGrid, message.New("the entries cover %d cells; expected %d", len(at.Entries.values), size*size))
	}
	if len(at.Marks) != 0 && len(at.Marks) != size*size {
		return invalid(BadGrid, message.New("the marks cover %d cells; expected %d", len(at.Marks), size*size))
	}
	for i, entry := range []byte(at.Entries.values) {
		if cell, given := cellAt(i, size), givens.values[i]; entry != 0 && given != 0 && entry != given {
			return invalid(Clash, message.New("%v has the entry %d; expected its given, %d", cell, entry, given), cell)
		}
	}
	for i, marks := range at.Marks {
		if cell, highest := cellAt(i, size), model.Digits(marks).Max(); highest > size {
			return invalid(BadGrid, message.New("%v has the candidate %d; expected 1 to %d", cell, highest, size), cell)
		}
	}
	return nil
}

func (at Position) mistakes(givens, solution Grid) (entries, marks []Cell) {
	for i, digit := range []byte(solution.values) {
		switch cell := cellAt(i, givens.size); {
		case givens.values[i] != 0:
		case at.Entries.size != 0 && at.Entries.values[i] != 0:
			if at.Entries.values[i] != digit {
				entries = append(entries, cell)
			}
		case len(at.Marks) != 0 && at.Marks[i] != 0 && !at.Marks[i].Has(int(digit)):
			marks = append(marks, cell)
		}
	}
	return entries, marks
}
