package phrase

import (
	"cmp"
	"slices"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

func (w *wording) house(h sudoku.House) text {
	switch {
	case h.Kind == sudoku.RowHouse:
		return message.New("row %d", h.Number)
	case h.Kind == sudoku.ColumnHouse:
		return message.New("column %d", h.Number)
	case h.Kind == sudoku.ExtraHouse:
		return w.extraHouse(h)
	case w.spec.Regions.Size() != 0:
		// A grid does not show the numbers of its regions.
		return message.New("the region at %v", w.puzzle.CellsOf(h)[0])
	}
	return message.New("box %d", h.Number)
}

func (w *wording) extraHouse(h sudoku.House) text {
	first := w.puzzle.CellsOf(h)[0]
	switch w.spec.Rules[h.Rule-1].Kind {
	case sudoku.Diagonal, sudoku.MainDiagonal, sudoku.AntiDiagonal:
		return message.New("the diagonal from %v", first)
	case sudoku.Windoku:
		return message.New("the window at %v", first)
	case sudoku.Disjoint:
		return message.New("the disjoint group of %v", first)
	}
	return w.rule(h.Rule)
}

// houses names houses kind by kind, as in "columns 8 and 9 and row 7".
func (w *wording) houses(houses []sudoku.House) text {
	houses = distinct(houses)
	slices.SortFunc(houses, func(a, b sudoku.House) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), a.Number-b.Number) })
	var parts []text
	for _, same := range groups(houses, func(h sudoku.House) sudoku.HouseKind { return h.Kind }) {
		numbers := each(same, func(h sudoku.House) int { return h.Number })
		switch kind, run := same[0].Kind, tightList(numbers); {
		case len(same) > 1 && kind == sudoku.RowHouse:
			parts = append(parts, message.New("rows %v", run))
		case len(same) > 1 && kind == sudoku.ColumnHouse:
			parts = append(parts, message.New("columns %v", run))
		case len(same) > 1 && kind == sudoku.BoxHouse && w.spec.Regions.Size() == 0:
			parts = append(parts, message.New("boxes %v", run))
		default:
			parts = append(parts, each(same, w.house)...)
		}
	}
	return list(parts)
}

// rule names a rule so that it can be found on the grid.
func (w *wording) rule(number int) text {
	rule := w.spec.Rules[number-1]
	if len(rule.Cells) == 0 {
		return wholeGridRule(rule.Kind)
	}
	first := rule.Cells[0]
	switch rule.Kind {
	case sudoku.ExtraRegion:
		return message.New("the extra region at %v", first)
	case sudoku.Even:
		return message.New("the even-digit rule")
	case sudoku.Odd:
		return message.New("the odd-digit rule")
	case sudoku.Cage:
		if rule.Number == 0 {
			return message.New("the cage at %v", first)
		}
		return message.New("the %d cage at %v", rule.Number, first)
	case sudoku.LittleKiller:
		return message.New("the little killer diagonal from %v", first)
	case sudoku.Arrow:
		return message.New("the arrow from %v", first)
	case sudoku.Thermometer:
		return message.New("the thermometer from %v", first)
	case sudoku.WhiteDot:
		return message.New("the white dot between %v", list(rule.Cells))
	case sudoku.BlackDot:
		return message.New("the black dot between %v", list(rule.Cells))
	case sudoku.XV:
		return message.New("the %s between %v", map[int]string{5: "V", 10: "X"}[rule.Number], list(rule.Cells))
	case sudoku.Whisper:
		return message.New("the whisper line from %v", first)
	case sudoku.Renban:
		return message.New("the renban line at %v", first)
	case sudoku.Palindrome:
		return message.New("the palindrome from %v", first)
	}
	return string(rule.Kind)
}

func wholeGridRule(kind sudoku.RuleKind) text {
	switch kind {
	case sudoku.Diagonal, sudoku.MainDiagonal, sudoku.AntiDiagonal:
		return message.New("the diagonal rule")
	case sudoku.Windoku:
		return message.New("the windoku rule")
	case sudoku.Disjoint:
		return message.New("the disjoint groups rule")
	case sudoku.AntiKnight:
		return message.New("the anti-knight rule")
	case sudoku.AntiKing:
		return message.New("the anti-king rule")
	case sudoku.NonConsecutive:
		return message.New("the non-consecutive rule")
	case sudoku.AllWhiteDots:
		return message.New("the rule that all white dots are shown")
	case sudoku.AllBlackDots:
		return message.New("the rule that all black dots are shown")
	case sudoku.AllXV:
		return message.New("the rule that every X and V is shown")
	}
	return string(kind)
}

// sayRuleLinks names the rules that set a pattern's candidates against each other.
func (w *wording) sayRuleLinks() {
	for _, ofRule := range groups(w.RuleLinks, func(l sudoku.Link) int { return l.Rule }) {
		clashes := each(groups(ofRule, sourceOf), func(links []sudoku.Link) text {
			lost := distinct(each(links, func(l sudoku.Link) sudoku.Candidate { return l.To.Candidate }))
			return message.New("%v rules out %v", w.truth(links[0].From.Candidate), tightList(each(lost, w.truth)))
		})
		w.say(message.New("it is through %v that %v.", w.rule(ofRule[0].Rule), clauses(clashes)))
	}
}

// A source is a rule and the candidate that acts through it. A rule that limits
// a cell's digits needs none.
type source struct {
	rule int
	from sudoku.Candidate
}

func sourceOf(l sudoku.Link) source {
	if l.From.Cell == l.To.Cell {
		return source{rule: l.Rule}
	}
	return source{l.Rule, l.From.Candidate}
}
