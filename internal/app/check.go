package app

import (
	"context"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/phrase"
)

// Check asks for a report on a setter's draft, whose givens may even clash.
type Check struct {
	Input
	Limit uint64 `range:"2-" apirange:"1-" default:"10000" help:"stop counting solutions at N"`
}

// A CheckResult is the report. docs/check.md describes its fields.
type CheckResult struct {
	Report  sudoku.Report `json:"-"`
	Warning error         `json:"-"` // on the shape of the boxes, or nil

	CountResult
	Clues    int             `json:"clues"`
	Symmetry sudoku.Symmetry `json:"symmetry"`

	// With one solution.
	Solution string `json:"solution,omitzero"`
	*RateResult
	RatingLimited bool               `json:"rating_limited,omitzero"`
	Redundant     []sudoku.Candidate `json:"redundant,omitzero"`

	// With several.
	Solutions  []string      `json:"solutions,omitzero"`
	Differ     []sudoku.Cell `json:"differ,omitzero"`
	Candidates [][]int       `json:"candidates,omitzero"`

	// With none.
	Conflict []sudoku.Candidate `json:"conflict,omitzero"`
	Suspects []sudoku.Candidate `json:"suspects,omitzero"`

	// With several or none.
	Fixes []sudoku.Candidate `json:"fixes,omitzero"`
}

func (r Check) load(ctx context.Context, language phrase.Language) (Game, error) {
	return r.draft(ctx, language)
}

// Run checks the game's record, which need not have been compiled.
func (r Check) Run(ctx context.Context, g Game) (CheckResult, error) {
	if g.Record.Err != nil {
		return CheckResult{}, g.Record.Err
	}
	report, err := g.Record.Check(ctx, r.Limit)
	if err != nil {
		return CheckResult{}, err
	}
	givens, examples := g.Record.Givens, report.Examples
	clue := func(cell sudoku.Cell) sudoku.Candidate { return sudoku.Candidate{Cell: cell, Digit: givens.At(cell)} }
	result := CheckResult{
		Report: report, CountResult: CountResult{report.Solutions, report.Limited},
		Clues: report.Clues, Symmetry: report.Symmetry,
		Fixes: append([]sudoku.Candidate{}, report.Fixes...),
	}
	switch report.Solutions {
	case 0:
		_, clash := g.Record.Puzzle()
		result.Warning = boxAdvice(g.Record.Spec, clash)
		result.Conflict = Map(report.Conflict, clue)
		result.Suspects = Map(report.Suspects, clue)
	case 1:
		result.Solution = g.Line(examples[0])
		result.RateResult = new(rateResult(report.Rating))
		if report.RatingLimited {
			result.RatingLimited, result.Level = true, ""
		}
		result.Redundant = Map(report.Redundant, clue)
		result.Fixes = nil
	default:
		result.Solutions = Map(examples, g.Line)
		result.Candidates = Map(report.Candidates, sudoku.Digits.Values)
		for i := range report.Candidates {
			if cell := givens.Cell(i); examples[0].At(cell) != examples[1].At(cell) {
				result.Differ = append(result.Differ, cell)
			}
		}
	}
	return result, nil
}

// Status returns what solve would say of the draft.
func (c CheckResult) Status() Status { return [...]Status{None, OK, Multiple}[min(c.Count, 2)] }

// Advice is a sentence, and any clues that it introduces.
type Advice struct {
	Sentence error
	Clues    []sudoku.Candidate
}

// Advice says how to mend a draft that has no solution or several. It takes the
// clues in conflict to be marked on a grid.
func (c CheckResult) Advice() (advice []Advice) {
	add := func(clues []sudoku.Candidate, sentence error) { advice = append(advice, Advice{sentence, clues}) }
	switch {
	case c.Count > 1 && len(c.Fixes) == 0:
		add(nil, message.New("No single clue would leave just one solution."))
	case c.Count > 1:
		add(c.Fixes, message.New("Adding any one of these clues leaves just one solution:"))
	case len(c.Conflict) == 0:
		add(nil, message.New("The rules contradict each other, whatever the clues."))
	default:
		add(c.Conflict, message.New("The marked clues are enough to leave no solution, and each is needed for that:"))
		if len(c.Suspects) == 0 {
			add(nil, message.New("Removing one clue is not enough, so more than one is wrong."))
			break
		}
		add(c.Suspects, message.New("Without any one of these there is a solution, so one was probably miscopied:"))
		if len(c.Fixes) > 0 {
			add(c.Fixes, message.New("Any one of these changes gives just one solution:"))
		}
	}
	return advice
}

// ClueNames writes clues in the form r6c3=5.
func (g Game) ClueNames(clues []sudoku.Candidate) []string {
	return Map(clues, func(clue sudoku.Candidate) string { return clue.Cell.String() + "=" + g.Digit(clue.Digit) })
}
