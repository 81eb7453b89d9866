package sudoku

import (
	"slices"

	"example.com/sudoku/internal/logic"
	"example.com/sudoku/internal/model"
)

// ruleNumber turns [logic.None] into 0.
func ruleNumber(index int) int { return index + 1 }

func convert[From, To any](items []From, f func(From) To) (converted []To) {
	for _, item := range items {
		converted = append(converted, f(item))
	}
	return converted
}

func (p *Puzzle) exportCandidate(c logic.Candidate) Candidate {
	return Candidate{cellAt(c.Cell, p.model.Size), c.Digit}
}

func (p *Puzzle) exportClaim(n logic.Node) Claim { return Claim{p.exportCandidate(n.Candidate), n.On} }

func (p *Puzzle) exportLink(l logic.Link) Link {
	return Link{p.exportClaim(l.From), convert(l.Also, p.exportClaim), p.exportClaim(l.To), p.exportHouse(l.House), ruleNumber(l.Rule)}
}

func (p *Puzzle) exportStep(s *logic.Step) Step {
	size := p.model.Size
	step := Step{
		Technique: Technique(s.Technique.Name),
		Place:     append([]Candidate{}, convert(s.Place, p.exportCandidate)...),
		Eliminate: append([]Candidate{}, convert(s.Eliminate, p.exportCandidate)...),
		Variant:   s.Variant,
		Digits:    Digits(s.Digits).Values(),
		Houses:    convert(s.Houses, func(h logic.HouseRole) HouseRole { return HouseRole{p.exportHouse(h.House), Role(h.Role)} }),
		Cells:     convert(s.Cells, func(c logic.CellRole) CellRole { return CellRole{cellAt(c.Cell, size), Role(c.Role)} }),
		Candidates: convert(s.Candidates, func(c logic.CandidateRole) CandidateRole {
			return CandidateRole{p.exportCandidate(c.Candidate), Role(c.Role)}
		}),
		Chains: convert(s.Branches, func(b logic.Branch) Chain {
			return Chain{p.exportClaim(b.Assume), append([]Link{}, convert(b.Links, p.exportLink)...)}
		}),
		Rule:      ruleNumber(s.Rule),
		RuleLinks: convert(s.RuleLinks, p.exportLink),
	}
	if e := s.Equation; e != nil {
		step.Sum = &Sum{
			cellsAt(e.Cells, size), slices.Clone(e.Weights), e.Values, e.Total, convert(e.Cages, ruleNumber),
			convert(e.Combinations, func(set model.Digits) []int { return Digits(set).Values() }),
		}
	}
	return step
}
