package logic

import (
	"slices"

	"example.com/sudoku/internal/model"
)

// None stands for no house or no rule.
const None = -1

// A Score is a difficulty in tenths, on the scale of Sudoku Explainer.
type Score int

// A Candidate is a digit in a cell.
type Candidate struct{ Cell, Digit int }

// A Step is one deduction.
type Step struct {
	Technique *Technique
	Variant   int   // the type of a unique rectangle or BUG, from 1; otherwise 0
	Surcharge Score // what this instance scores above its row in the rating order
	Place     []Candidate
	Eliminate []Candidate

	// The evidence.
	Digits     model.Digits // those that the pattern is about
	Houses     []HouseRole
	Cells      []CellRole
	Candidates []CandidateRole
	Branches   []Branch
	Argument   Argument // how the branches prove the step, if there are any
	Complexity int      // the number of nodes in them, those of inner chains included
	Rule       int      // the index of the rule that the step rests on, or None

	RuleLinks []Link    // outside branches, the weak links that a rule makes; never reused
	Equation  *Equation // of a step that rests on a sum; never reused
}

// An Argument is a way in which branches prove a step.
type Argument string

// The arguments.
const (
	ByChain         Argument = "chain"         // one branch ends in the opposite of its assumption
	ByCycle         Argument = "cycle"         // one branch returns to its assumption, so every other node of it is true
	ByContradiction Argument = "contradiction" // two branches from one assumption end in opposites
	ByBothWays      Argument = "both-ways"     // two branches from opposite assumptions end alike
	ByCell          Argument = "cell"          // a branch from each candidate of the pivot, all ending alike
	ByHouse         Argument = "house"         // a branch from each place in the base house, all ending alike
)

// A Role is the part that something plays in a step.
type Role string

// The roles.
const (
	Base     Role = "base"     // a house in which the pattern lies, or that a chain branches on
	Cover    Role = "cover"    // a house that the pattern clears
	Pattern  Role = "pattern"  // a cell or candidate of the pattern
	Pivot    Role = "pivot"    // the middle cell of a wing, or the cell that a chain branches on
	Pincer   Role = "pincer"   // an end of a wing
	Extra    Role = "extra"    // a candidate that saves a pattern from being deadly, or its cell
	Partner  Role = "partner"  // a cell or candidate that joins the extras in a set
	Excluder Role = "excluder" // a cell that some assignment would leave with no candidate
	Strong   Role = "strong"   // a link from a false candidate to a true one
	Weak     Role = "weak"     // a link that ends in a false candidate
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

// A Node says that a candidate is true (on) or false.
type Node struct {
	Candidate
	On bool
}

// A Branch is an assumption and what follows from it. Each link starts from the
// assumption or from the ends of earlier links, and the last one ends in what
// the branch shows. With no links, that is the assumption itself.
type Branch struct {
	Assume Node
	Links  []Link
}

// A Link is one implication. If it has no house, rule or inner step, then both
// ends are in one cell.
type Link struct {
	From, To Node
	Also     []Node // further nodes that To needs
	Role     Role
	House    int   // the house that joins the ends, or None
	Rule     int   // the rule that does, or None
	Inner    *Step // the pattern that does, once From and Also are false; or nil
}

// Clone returns a step that outlives the search that found it.
func (s *Step) Clone() *Step {
	c := *s
	c.Place, c.Eliminate = slices.Clone(s.Place), slices.Clone(s.Eliminate)
	c.Houses, c.Cells, c.Candidates = slices.Clone(s.Houses), slices.Clone(s.Cells), slices.Clone(s.Candidates)
	c.Branches = slices.Clone(s.Branches) // links are never reused
	return &c
}

func (s *Step) changes() bool { return len(s.Place)+len(s.Eliminate) > 0 }

func (s *Step) addHouse(role Role, house int) { s.Houses = append(s.Houses, HouseRole{house, role}) }

func (s *Step) addCell(role Role, cell int) { s.Cells = append(s.Cells, CellRole{cell, role}) }

func (s *Step) addCandidates(role Role, cell int, digits model.Digits) {
	for digit := range digits.All() {
		s.Candidates = append(s.Candidates, CandidateRole{Candidate{cell, digit}, role})
	}
}

// link returns a direct implication between two nodes.
func (p *Position) link(from, to Node) Link {
	link := Link{From: from, To: to, Role: Weak, House: None, Rule: None}
	if to.On {
		link.Role = Strong
	}
	if from.Cell == to.Cell {
		return link
	}
	if from.Digit != to.Digit || !p.sees(from.Cell, to.Cell) {
		link.Rule = p.ruleRelating(from.Candidate, to.Candidate)
	} else if link.House = p.commonHouse(from.Cell, to.Cell); link.House == None {
		link.Rule = p.ruleJoining(from.Cell, to.Cell)
	} else if to.On {
		for _, seat := range p.seats[from.Cell] {
			if p.places(seat.house, to.Digit) == seat.bit|p.slotsOf(seat.house, to.Cell) {
				link.House = seat.house
				break
			}
		}
	}
	return link
}

// ruleJoining returns a rule that makes two cells differ with no house, or None.
func (p *Position) ruleJoining(a, b int) int {
	for distinct := range model.All[model.Distinct](p.model) {
		if slices.Contains(distinct.Cells, a) && slices.Contains(distinct.Cells, b) {
			return distinct.Rule
		}
	}
	return None
}

// ruleRelating returns the rule of a pair that two candidates would break, or None.
func (p *Position) ruleRelating(a, b Candidate) int {
	for _, r := range p.relationsOf(a.Cell) {
		if r.other == b.Cell && !r.allowed[a.Digit].Has(b.Digit) {
			return r.rule
		}
	}
	return None
}
