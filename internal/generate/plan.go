package generate

import (
	"slices"

	"example.com/sudoku/internal/logic"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/model"
)

// A plan is a request with the way to meet it.
type plan struct {
	Request
	classic bool
	target  target
	guide   *target // if not nil, each removal is judged against it
	rounds  int     // of local search, for few clues or a pattern
}

func newPlan(r Request) (*plan, error) {
	m := r.Template
	plain := m.BoxRows != 0 && m.Plain(m.BoxRows, m.BoxColumns) && m.Marks == nil && m.Limits == nil
	p := &plan{Request: r, classic: plain && m.Size == 9, target: target{least: r.Least, most: r.Most}, rounds: 30}
	if r.Technique != "" {
		names := logic.HintTechniques()
		p.target.techniques = names[:slices.Index(names, r.Technique)+1]
	}
	switch t := &p.target; {
	case p.classic && t.most >= singles && len(t.techniques) != 1:
		// Drafts come so fast that it is best to judge them only when finished.
		p.rounds = 200
	case t.isSet():
		p.guide = t
	case !plain || m.Size > 9:
		// A minimal puzzle would be beyond people, and take too long to rate.
		p.guide = &target{most: patterns}
	}
	if p.Attempts == 0 {
		p.Attempts = p.patience()
	}
	if reason := p.obstacle(plain); reason != nil {
		return nil, Unmet{reason}
	}
	return p, nil
}

// patience returns how many attempts in a row may miss. It is fewer the more they cost.
func (p *plan) patience() int {
	var n int
	switch size := p.Template.Size; {
	case p.classic && p.guide == nil:
		n = 100_000
	case size <= 6:
		n = 10_000
	case size <= 9:
		n = 2000
	case size <= 16:
		n = 200
	default:
		n = 20
	}
	switch t := &p.target; {
	case p.Pattern != nil || p.MaxClues < len(p.Template.Givens):
		n /= 40
	case t.isRated() && t.ceiling() >= longChains:
		n /= 20
	case t.isRated() && t.ceiling() >= chains:
		n /= 5
	}
	return max(n, 3)
}

// fewestClues has what exhaustive searches have proved, for plain grids by size.
var fewestClues = [...]int{4: 4, 6: 8, 8: 14, 9: 17}

// obstacle returns why no puzzle can meet the request, if that is known.
func (p *plan) obstacle(plain bool) *message.Message {
	m, t := p.Template, &p.target
	clues, fewest := p.MaxClues, 0
	if p.Pattern != nil {
		if clues = len(p.Pattern); clues > p.MaxClues {
			return message.New("the pattern has %d clues, but at most %d are allowed", clues, p.MaxClues)
		}
	}
	if plain && m.Size < len(fewestClues) {
		fewest = fewestClues[m.Size]
	} else if m.OnlyHouses() && m.Marks == nil && m.Limits == nil {
		fewest = m.Size - 1 // two digits that are not given could trade places
	}
	switch {
	case clues < fewest:
		return message.New("no such puzzle with %d clues has one solution; it takes at least %d", clues, fewest)
	case plain && p.Pattern != nil && hasTwinBlankLines(m, p.Pattern):
		return message.New("the pattern leaves two lines through the same boxes blank, so they could always trade places")
	case plain && m.Size == 4 && (t.least > singles || len(t.techniques) > 2):
		return message.New("hidden singles solve every 4×4 puzzle, so none is harder than %s", "1.5")
	case t.isRated() && !logic.Attainable(m, t.least, t.most):
		return message.New("no technique has a score in that range")
	case p.Technique != "" && !logic.HintsUse(m, p.Technique):
		return message.New("explanations do not use %s on a puzzle of this size and these rules", p.Technique)
	}
	return nil
}

func hasTwinBlankLines(m *model.Model, pattern []int) bool {
	rows, columns := model.UpTo(m.Size), model.UpTo(m.Size) // the blank ones
	for _, cell := range pattern {
		rows, columns = rows&^(1<<(cell/m.Size)), columns&^(1<<(cell%m.Size))
	}
	twins := func(blank model.Digits, together int) bool {
		for ; blank != 0; blank >>= together {
			if (blank & model.UpTo(together)).Len() > 1 {
				return true
			}
		}
		return false
	}
	return twins(rows, m.BoxRows) || twins(columns, m.BoxColumns)
}
