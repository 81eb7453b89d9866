package sudoku

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/sudoku/internal/logic"
	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/solve"
)

// DefaultCheckLimit is where [Spec.Check] stops counting, unless told otherwise.
const DefaultCheckLimit = 10_000

// A Report tells a setter how a draft stands, and how to improve it. Cells are
// in reading order.
type Report struct {
	Clues    int
	Symmetry Symmetry // the first of [Symmetries] that the givens have

	Solutions uint64
	Limited   bool   // the count stopped at the limit
	Examples  []Grid // the solution, or two of them

	Rating Rating // only with one solution

	// RatingLimited says that the scores are only lower bounds. For time's sake,
	// variants and grids above 9×9 are not rated past [Expert], nor those above
	// 16×16 past [Hard].
	RatingLimited bool

	// Redundant, if there is one solution, is clues of which any one could go.
	Redundant []Cell

	// Candidates, if there are several, has the digits that each cell holds in any.
	Candidates []Digits

	// Conflict, if there is none, is clues that contradict each other, with none to
	// spare. It is empty if the rules alone have no solution. Suspects is those
	// without any one of which there is a solution.
	Conflict, Suspects []Cell

	// Fixes lists each single change that leaves exactly one solution: a clue to
	// add if there are several, or a suspect's new digit if there are none.
	Fixes []Candidate
}

// Check reports on a draft, whose givens may even break its rules. It counts
// solutions up to a limit, which is [DefaultCheckLimit] if 0, and at least 2.
// The error is the context's, or an [*InvalidError] whose fault is not [Clash].
func (s Spec) Check(ctx context.Context, limit uint64) (Report, error) {
	givens := s.Givens
	_, err := s.Puzzle()
	clash, _ := errors.AsType[*InvalidError](err)
	if err != nil && (clash == nil || clash.Fault != Clash) {
		return Report{}, err
	}
	s.Givens.values = string(make([]byte, len(givens.values)))
	blank, err := s.Puzzle()
	if err != nil {
		return Report{}, err
	}
	c := checker{ctx: ctx, model: blank.model}
	c.model.Givens = givens.values
	c.describeClues()

	for _, solution := range c.solutions([]byte(givens.values), 2) {
		c.Examples = append(c.Examples, Grid{givens.size, solution})
	}
	switch c.Solutions = uint64(len(c.Examples)); {
	case c.err != nil:
	case c.Solutions == 0:
		c.explainNone(clash)
	case c.Solutions == 1:
		c.explainOne()
	default:
		c.explainSeveral(max(cmp.Or(limit, DefaultCheckLimit), 2))
	}
	if c.err != nil {
		return Report{}, c.err
	}
	return c.Report, nil
}

// A checker builds a report. After an error, its searches find nothing at once.
type checker struct {
	Report
	ctx   context.Context
	model model.Model
	clues []int
	err   error
}

func (c *checker) cell(index int) Cell { return cellAt(index, c.model.Size) }

func (c *checker) describeClues() {
	given := func(cell int) bool { return c.model.Givens[cell] != 0 }
	for cell := range len(c.model.Givens) {
		if given(cell) {
			c.clues = append(c.clues, cell)
		}
	}
	all := Symmetries()
	c.Clues, c.Symmetry = len(c.clues), all[slices.IndexFunc(all, func(s Symmetry) bool { return s.holds(c.model.Size, given) })]
}

// solutions returns up to n solutions of the draft with other givens.
func (c *checker) solutions(givens []byte, n int) (found []string) {
	m := c.model
	m.Givens = string(givens)
	search := solve.Start(c.ctx, &m)
	defer search.Close()
	for solution := ""; c.err == nil && len(found) < n; found = append(found, solution) {
		if solution, c.err = search.Next(c.ctx); solution == "" {
			break
		}
	}
	return found
}

// solutionsWith is solutions for one change: a digit in a cell, or 0 for none.
func (c *checker) solutionsWith(cell, digit, n int) []string {
	givens := []byte(c.model.Givens)
	givens[cell] = byte(digit)
	return c.solutions(givens, n)
}

func (c *checker) explainOne() {
	for _, cell := range c.clues {
		if len(c.solutionsWith(cell, 0, 2)) == 1 {
			c.Redundant = append(c.Redundant, c.cell(cell))
		}
	}
	ceiling := Score(logic.Unsolved)
	if m := &c.model; m.Size > 16 {
		_, ceiling, _ = Hard.bounds()
	} else if m.Size > 9 || !m.Plain(m.BoxRows, m.BoxColumns) {
		_, ceiling, _ = Expert.bounds()
	}
	r, err := logic.RateUpTo(c.ctx, &c.model, logic.Score(ceiling))
	c.Rating, c.err = exportRating(r), cmp.Or(c.err, err)
	c.RatingLimited = c.Rating.ER > ceiling
}

// explainSeveral asks for two solutions with each candidate, unless it has met
// two already.
func (c *checker) explainSeveral(limit uint64) {
	c.Solutions, c.err = solve.Count(c.ctx, &c.model, limit, 1, nil)
	c.Limited = c.Solutions == limit

	size, cells := c.model.Size, len(c.model.Givens)
	c.Candidates = make([]Digits, cells)
	twice := make([]Digits, cells)
	witness := make([]string, cells*size) // a solution with each candidate
	note := func(solution string) {
		for cell := range cells {
			digit := int(solution[cell])
			if first := &witness[cell*size+digit-1]; *first == "" {
				*first = solution
				c.Candidates[cell] |= DigitsOf(digit)
			} else if *first != solution {
				twice[cell] |= DigitsOf(digit)
			}
		}
	}
	for _, example := range c.Examples {
		note(example.values)
	}
	start := logic.NewPosition(&c.model)
	for cell := range cells {
		for digit := range (start.Candidates(cell) &^ model.Digits(twice[cell])).All() {
			found := c.solutionsWith(cell, digit, 2)
			if len(found) == 1 {
				c.Fixes = append(c.Fixes, Candidate{c.cell(cell), digit})
			}
			for _, solution := range found {
				note(solution)
			}
		}
	}
}

// explainNone drops each clue that the contradiction can do without. Where
// givens plainly clash, it starts from those.
func (c *checker) explainNone(clash *InvalidError) {
	size, kept := c.model.Size, []byte(c.model.Givens)
	for _, cell := range c.clues {
		if clash != nil && !slices.Contains(clash.Cells, c.cell(cell)) {
			kept[cell] = 0
		}
	}
	for cell, digit := range kept {
		if kept[cell] = 0; digit != 0 && c.solutions(kept, 1) != nil {
			kept[cell] = digit
			c.Conflict = append(c.Conflict, c.cell(cell))
		}
	}
	// A clue whose removal mends the puzzle is part of every contradiction.
	for _, at := range c.Conflict {
		if c.solutionsWith(at.index(size), 0, 1) == nil {
			continue
		}
		c.Suspects = append(c.Suspects, at)
		for digit := 1; digit <= size; digit++ {
			if len(c.solutionsWith(at.index(size), digit, 2)) == 1 {
				c.Fixes = append(c.Fixes, Candidate{at, digit})
			}
		}
	}
}
