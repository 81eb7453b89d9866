package phrase

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/logic/patterns"
	"example.com/sudoku/internal/logic/sums"
	"example.com/sudoku/internal/message"
)

var ruleTechniques = []description{
	{patterns.PairWithFilled, message.New("pair support"), (*wording).pairSupport},
	{patterns.RuleSupport, message.New("rule support"), (*wording).ruleSupport},
	{sums.Remainder, message.New("sum remainder"), (*wording).sum},
	{sums.Bounds, message.New("sum bounds"), (*wording).sum},
	{sums.Combination, message.New("sum combination"), (*wording).sum},
	{sums.CageByTotal, message.New("cage combination"), (*wording).sum},
	{sums.SingleInnie, message.New("innies and outies"), (*wording).sum},
}

func (w *wording) pairSupport() {
	source := w.Cells[0].Cell
	w.say(message.New("%v means that %v.", w.rule(w.Rule), w.ruleWords(w.Rule).Demand))
	w.say(plural(len(w.Digits),
		message.New("%v is %v.",
			source, w.digits(w.Digits)), message.New("%v can only be %v.", source, w.anyOf(w.Digits))))
	w.say(message.New("some candidates cannot go with that: remove %v.", w.removals()))
}

func (w *wording) ruleSupport() {
	w.say(message.New("%v means that %v.", w.rule(w.Rule), w.ruleWords(w.Rule).Demand))
	narrowed := slices.DeleteFunc(w.cellsAs(sudoku.RolePattern), func(cell sudoku.Cell) bool {
		return len(w.digitsIn(cell)) == w.spec.Givens.Size()
	})
	if len(narrowed) > 0 {
		w.say(message.New("the candidates are %v.", w.candidatesOf(narrowed)))
	}
	if w.Variant == patterns.Unsupported {
		w.say(message.New("some fit no way of filling the cells: remove %v.", w.removals()))
	} else {
		w.sayRequired()
	}
}

func (w *wording) sayRequired() {
	cells := cellsOf(w.candidatesAs(sudoku.RolePivot))
	w.say(message.New("every way of filling the cells puts %v in %v.", w.aDigit(w.Digits[0]), either(cells)))
	if len(cells) == 1 {
		w.remove()
	} else {
		w.removeSeeing(len(cells))
	}
}

func (w *wording) sum() {
	w.stateSum()
	addition := func(set []int) string { return strings.Join(each(set, w.digit), "+") }
	ways := either(each(w.Sum.Combinations, addition))
	switch w.Variant {
	case sums.LastTerm:
		if len(w.Sum.Cells) > 1 || w.digit(w.Place[0].Digit) != strconv.Itoa(w.Sum.Total) {
			w.conclude() // otherwise the sum has said it
		}
	case sums.DigitsByTotal:
		w.say(message.New("with no digit repeated, that can only be %v.", ways))
		w.remove()
	case sums.DigitsByFit:
		w.sayWays(ways)
		w.say(message.New("some fit no way of filling the cells: remove %v.", w.removals()))
	case sums.RequiredDigits:
		w.sayWays(ways)
		w.sayRequired()
	case sums.BoundedTerms:
		bounds := each(w.Candidates, func(c sudoku.CandidateRole) string {
			signs := map[sudoku.Role]string{sudoku.RoleLeast: "≥", sudoku.RoleMost: "≤"}
			return c.Cell.String() + signs[c.Role] + w.digit(c.Digit)
		})
		w.say(message.New("we know that %v.", list(bounds)))
		w.say(message.New("some candidates would miss the total whatever the other cells hold: remove %v.",
			w.removals()))
	}
}

// candidateLists gives the candidates of each cell of the pattern.
func (w *wording) candidateLists() text { return w.candidatesOf(w.cellsAs(sudoku.RolePattern)) }

func (w *wording) candidatesOf(cells []sudoku.Cell) text {
	return list(each(cells, func(cell sudoku.Cell) string {
		return fmt.Sprintf("%v {%s}", cell, strings.Join(each(w.digitsIn(cell), w.digit), ","))
	}))
}

// sayWays gives the candidates of a sum's cells, and the sets that they can make.
func (w *wording) sayWays(ways text) {
	if len(w.Sum.Combinations) == 0 {
		w.say(message.New("the candidates are %v.", w.candidateLists()))
	} else {
		w.say(message.New("the candidates are %v, which allow only %v.", w.candidateLists(), ways))
	}
}

// stateSum says where a sum comes from, and what it leaves for the empty cells.
func (w *wording) stateSum() {
	sum := w.Sum
	whole := equation(sum, make([]int, len(sum.Cells)))
	if w.Rule != 0 {
		w.say(message.New("%v gives %v.", w.rule(w.Rule), whole))
	} else {
		w.stateInnies(whole)
	}
	var filled []text
	for i, digit := range sum.Values {
		if digit != 0 {
			filled = append(filled, w.truth(sudoku.Candidate{Cell: sum.Cells[i], Digit: digit}))
		}
	}
	switch {
	case len(filled) > 0 && w.Variant == sums.LastTerm:
		w.say(message.New("we know that %v.", list(filled)))
	case len(filled) > 0:
		w.say(message.New("as %v, that leaves %v.", list(filled), equation(sum, sum.Values)))
	}
}

func (w *wording) stateInnies(whole string) {
	size, caged := w.spec.Givens.Size(), 0
	cages := each(w.Sum.Cages, func(number int) string {
		rule := w.spec.Rules[number-1]
		caged += rule.Number
		return rule.Cells[0].String()
	})
	total := len(w.Houses) * size * (size + 1) / 2
	w.say(message.New("the digits of %v add up to %d, and those of %v to %d.", w.bases(), total,
		plural(len(cages), message.New("the cage at %v", list(cages)), message.New("the cages at %v", list(cages))),
		caged))
	inside := slices.ContainsFunc(w.Houses, func(h sudoku.HouseRole) bool {
		return slices.Contains(w.puzzle.CellsOf(h.House), w.Sum.Cells[0])
	})
	switch {
	case slices.Min(w.Sum.Weights) < 0:
		w.say(message.New("the difference is that between the cells left over and those that stick out: %v.", whole))
	case inside:
		w.say(message.New("the cells that the cages leave over make up the difference: %v.", whole))
	default:
		w.say(message.New("the cells that stick out make up the difference: %v.", whole))
	}
}

// equation writes a sum with no minus sign, and some values put in.
func equation(sum *sudoku.Sum, values []int) string {
	var left, right []string
	total := sum.Total
	for i, weight := range sum.Weights {
		term := sum.Cells[i].String()
		if size := max(weight, -weight); size != 1 {
			term = strconv.Itoa(size) + "×" + term
		}
		total -= weight * values[i]
		switch {
		case values[i] != 0:
		case weight > 0:
			left = append(left, term)
		default:
			right = append(right, term)
		}
	}
	if len(left) == 0 {
		left, right = right, left
		total = -total
	}
	if total < 0 {
		left = append(left, strconv.Itoa(-total))
	} else if total > 0 || len(right) == 0 {
		right = append(right, strconv.Itoa(total))
	}
	return strings.Join(left, " + ") + " = " + strings.Join(right, " + ")
}
