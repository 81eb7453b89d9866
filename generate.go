package sudoku

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"strings"

	"example.com/sudoku/internal/generate"
	"example.com/sudoku/internal/logic"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/model"
)

// MaxGenerateSize is the largest grid that [Generate] makes.
const MaxGenerateSize = 25

// GenerateOptions say what puzzles to make. The zero value asks for classic 9×9
// ones of any difficulty. A puzzle meets every condition that is set.
type GenerateOptions struct {
	// Seed picks the puzzles. The same options and version of this package give
	// the same ones, whatever the processor and the number of threads. 0 is a seed
	// like any other: for new puzzles each time, pass a random one.
	Seed uint64

	// Template, if not nil, has the size, boxes or regions, candidates and rules.
	// Its givens are ignored.
	Template *Puzzle

	// Level, and bounds on [Rating.ER]. With none of these and no Technique,
	// puzzles larger than 9×9 and variants are at most [Hard], unless MaxClues or
	// Pattern takes more.
	Level                Level
	MinRating, MaxRating Score

	// Technique is one that [Puzzle.Steps] must use, with none that comes later
	// in [Techniques].
	Technique Technique

	// Symmetry is [HalfTurn] if it is not set and there is no Pattern.
	Symmetry Symmetry
	MaxClues int
	Pattern  []Cell // exactly the cells to give

	// Attempts is how many in a row may fail before Generate gives up. The default
	// suits the other options.
	Attempts int

	// Threads is the most goroutines to work on. Less than 1 means 1.
	Threads int

	// Progress, if not nil, is told after each attempt how many have been made. It
	// is called on the goroutine that receives the puzzles.
	Progress func(attempts uint64)
}

// An UnmetError says why [Generate] can give no puzzle, or no more: what was
// asked is impossible, or the attempts ran out.
type UnmetError struct{ reason *message.Message }

func (e *UnmetError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the description that the phrase package translates.
func (e *UnmetError) Unwrap() error {
	return cmp.Or(e.reason, message.New("no such puzzle was found"))
}

// Generate yields different puzzles, each with exactly one solution, until the
// caller stops or it yields an error. That is the context's, an [*UnmetError],
// or one that names a malformed option.
//
// With [NoSymmetry] and no difficulty or pattern, a classic 9×9 puzzle is
// minimal: it needs every clue.
func Generate(ctx context.Context, o GenerateOptions) iter.Seq2[*Puzzle, error] {
	return func(yield func(*Puzzle, error) bool) {
		blank := Puzzle{model: model.Model{Board: model.Boxed(3, 3)}}
		if o.Template != nil {
			blank = *o.Template
		}
		blank.model.Givens = strings.Repeat("\x00", blank.model.Size*blank.model.Size)
		request, err := o.request(&blank.model)
		if err != nil {
			yield(nil, err)
			return
		}
		for givens, err := range generate.Puzzles(ctx, request) {
			if unmet, ok := errors.AsType[generate.Unmet](err); ok {
				err = &UnmetError{unmet.Message}
			}
			if err != nil {
				yield(nil, err)
				return
			}
			p := blank
			if p.model.Givens = givens; !yield(&p, nil) {
				return
			}
		}
	}
}

func (o *GenerateOptions) request(m *model.Model) (r generate.Request, err error) {
	switch {
	case m.Size < MinSize || m.Size > MaxGenerateSize:
		return r, message.New("the size is %d; expected %d to %d", m.Size, MinSize, MaxGenerateSize)
	case o.Symmetry != "" && !slices.Contains(Symmetries(), o.Symmetry):
		return r, message.New("unknown symmetry %.20q", o.Symmetry)
	case o.Technique == Trial || o.Technique != "" && !slices.Contains(Techniques(), o.Technique):
		return r, message.New("%.40q is no technique that a puzzle can be made for", o.Technique)
	case min(o.MaxClues, o.Attempts, int(o.MinRating), int(o.MaxRating)) < 0:
		return r, message.New("a number of clues or attempts, or a rating, is negative")
	}
	r = generate.Request{
		Template: m, Seed: o.Seed, Orbits: cmp.Or(o.Symmetry, HalfTurn).orbits(m.Size), MaxClues: cmp.Or(o.MaxClues, len(m.Givens)),
		Technique: string(o.Technique), Attempts: o.Attempts, Threads: o.Threads, Progress: o.Progress,
	}
	if r.Pattern, err = o.pattern(m.Size); err == nil {
		r.Least, r.Most, err = o.ratings()
	}
	return r, err
}

func (o *GenerateOptions) pattern(size int) ([]int, error) {
	if o.Pattern == nil {
		return nil, nil
	}
	cells := []int{}
	for _, c := range o.Pattern {
		if !c.within(size) {
			return nil, message.New("the pattern has %v, which is off a %d×%[2]d grid", c, size)
		}
		cells = append(cells, c.index(size))
	}
	if !o.Symmetry.holds(size, func(cell int) bool { return slices.Contains(cells, cell) }) {
		return nil, &UnmetError{message.New("the pattern does not have the symmetry %s", o.Symmetry)}
	}
	slices.Sort(cells)
	return slices.Compact(cells), nil
}

func (o *GenerateOptions) ratings() (least, most logic.Score, err error) {
	low, high := o.MinRating, cmp.Or(o.MaxRating, Score(logic.Unsolved))
	if o.Level != "" {
		floor, ceiling, known := o.Level.bounds()
		if !known {
			return 0, 0, message.New("unknown level %.20q", o.Level)
		}
		low, high = max(low, floor), min(high, ceiling)
	}
	if low > high {
		return 0, 0, &UnmetError{message.New("no rating is both at least %v and at most %v", low, high)}
	}
	return logic.Score(low), logic.Score(high), nil
}
