package core

import (
	"slices"

	"example.com/sudoku/internal/model"
)

// None stands for no cell, house or rule.
const None = -1

// A Candidate is a digit in a cell.
type Candidate struct{ Cell, Digit int }

// A Step is one deduction. It either places digits or eliminates candidates.
type Step struct {
	Technique *Technique
	Variant   int   // which form of the technique; the constants stand beside its finder
	Surcharge Score // what this instance scores above its technique
	Place     []Candidate
	Eliminate []Candidate

	// The evidence.
	Digits     model.Digits // those that the pattern is about
	Houses     []HouseRole
	Cells      []CellRole
	Candidates []CandidateRole
	Branches   []Branch
	Argument   Argument // how the branches prove the step, if they do so alone
	Complexity int      // the number of nodes in them, those of inner chains included
	Rule       int      // the index of the rule that the step rests on, or None

	RuleLinks []Link    // outside branches, the weak links that a rule makes; never reused
	Equation  *Equation // of a step that rests on a sum; never reused
}

// A Role is the part that something plays in a step.
type Role string

// The roles. The root package publishes them, and says what each means.
const (
	Base     Role = "base"
	Cover    Role = "cover"
	Pattern  Role = "pattern"
	Partner  Role = "partner"
	Pivot    Role = "pivot"
	Pincer   Role = "pincer"
	Extra    Role = "extra"
	Blocker  Role = "blocker"
	Filled   Role = "filled"
	Excluded Role = "excluded"
	Least    Role = "least"
	Most     Role = "most"
)

// A HouseRole is a house as evidence.
type HouseRole struct {
	House int
	Role  Role
}

// A CellRole is a cell as evidence.
type CellRole struct {
	Cell int
	Role Role
}

// A CandidateRole is a candidate as evidence.
type CandidateRole struct {
	Candidate
	Role Role
}

// An Equation is a sum as evidence.
type Equation struct {
	model.Sum
	Values       []int          // by term: its digit, or 0
	Cages        []int          // of innies and outies: the rules set against the base houses
	Combinations []model.Digits // the sets of digits that the empty cells can hold, if they are few
}

// Clone returns a step that outlives the search that found it.
func (s *Step) Clone() *Step {
	c := *s
	c.Place = slices.Clone(s.Place)
	c.Eliminate = slices.Clone(s.Eliminate)
	c.Houses = slices.Clone(s.Houses)
	c.Cells = slices.Clone(s.Cells)
	c.Candidates = slices.Clone(s.Candidates)
	c.Branches = slices.Clone(s.Branches) // links are never reused
	return &c
}

// Changes reports whether the step places or eliminates anything.
func (s *Step) Changes() bool { return len(s.Place)+len(s.Eliminate) > 0 }

// AddHouse adds houses to the evidence.
func (s *Step) AddHouse(role Role, houses ...int) {
	for _, house := range houses {
		s.Houses = append(s.Houses, HouseRole{house, role})
	}
}

// AddCell adds a cell to the evidence, and some digits in it.
func (s *Step) AddCell(role Role, cell int, digits model.Digits) {
	s.Cells = append(s.Cells, CellRole{cell, role})
	s.AddCandidates(role, cell, digits)
}

// AddCandidates adds some digits of a cell to the evidence, but not the cell.
func (s *Step) AddCandidates(role Role, cell int, digits model.Digits) {
	for digit := range digits.All() {
		s.Candidates = append(s.Candidates, CandidateRole{Candidate{cell, digit}, role})
	}
}
