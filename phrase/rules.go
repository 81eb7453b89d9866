package phrase

import (
	"slices"
	"strconv"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// Rules states all of a puzzle's rules on one line, for someone who sees it as
// the render package draws it.
func (l Language) Rules(p *sudoku.Puzzle, symbols Symbols) string {
	spec, symbol := p.Spec(), digitWriter(p, symbols)
	size := spec.Givens.Size()
	digits := symbolRanges(size, symbol)
	said := []text{message.New("Put %v once each in every row, column and box.", digits)}
	if spec.Regions.Size() > 0 {
		said[0] = message.New("Put %v once each in every row, column and outlined region.", digits)
	}
	if limitsEmptyCells(spec) {
		said = append(said, message.New("A cell with small digits holds one of them."))
	}
	for _, kind := range sudoku.RuleKinds() {
		rules := slices.DeleteFunc(slices.Clone(spec.Rules), func(r sudoku.Rule) bool { return r.Kind != kind })
		if len(rules) > 0 {
			said = append(said, stateRule(rules, size))
		}
	}
	if symbol(size) != strconv.Itoa(size) && slices.ContainsFunc(spec.Rules, usesValues) {
		said = append(said, message.New("In order, the symbols count as 1 to %d.", size))
	}
	return l.sentences(said...)
}

func limitsEmptyCells(spec sudoku.Spec) bool {
	givens := spec.Givens.Values()
	for i, allowed := range spec.Candidates {
		if givens[i] == 0 && len(allowed.Values()) < spec.Givens.Size() {
			return true
		}
	}
	return false
}

func usesValues(r sudoku.Rule) bool {
	if r.Kind == sudoku.Cage {
		return r.Number != 0
	}
	return !r.Kind.AddsHouses() && !slices.Contains([]sudoku.RuleKind{sudoku.AntiKnight, sudoku.AntiKing, sudoku.Palindrome}, r.Kind)
}

// symbolRanges returns such as "1–9 and A–G".
func symbolRanges(size int, symbol func(digit int) string) text {
	isNumber := func(digit int) bool { return symbol(digit) < "A" }
	var ranges []text
	for first, last := 1, 1; last <= size; last++ {
		switch {
		case last < size && isNumber(last) == isNumber(last+1):
			continue
		case first == last:
			ranges = append(ranges, symbol(first))
		default:
			ranges = append(ranges, message.New("%s–%s", symbol(first), symbol(last)))
		}
		first = last + 1
	}
	return message.List(ranges)
}

// stateRule words some rules of one kind. It returns nil for a kind that it does not know.
func stateRule(rules []sudoku.Rule, size int) text {
	highest := slices.MaxFunc(rules, func(a, b sudoku.Rule) int { return a.Number - b.Number }).Number
	switch rules[0].Kind {
	case sudoku.Diagonal:
		return message.New("Both marked diagonals also hold each digit once.")
	case sudoku.MainDiagonal:
		return message.New("The diagonal from the top left also holds each digit once.")
	case sudoku.AntiDiagonal:
		return message.New("The diagonal from the top right also holds each digit once.")
	case sudoku.Windoku:
		return message.New("Each shaded window also holds each digit once.")
	case sudoku.Disjoint:
		return message.New("No digit takes the same place in two boxes.")
	case sudoku.AntiKnight:
		return message.New("Cells a chess knight's move apart hold different digits.")
	case sudoku.AntiKing:
		return message.New("Cells that touch, even at a corner, hold different digits.")
	case sudoku.NonConsecutive:
		return message.New("Digits in cells that share a side never differ by 1.")
	case sudoku.AllWhiteDots:
		return message.New("Where a side has no dot, the digits across it do not differ by 1.")
	case sudoku.AllBlackDots:
		return message.New("Where a side has no dot, neither digit across it is double the other.")
	case sudoku.AllXV:
		return message.New("Where a side has no X or V, the digits across it add up to neither 10 nor 5.")
	case sudoku.ExtraRegion:
		return message.New("Each shaded region also holds each digit once.")
	case sudoku.Even:
		return message.New("Grey squares hold even digits.")
	case sudoku.Odd:
		return message.New("Grey circles hold odd digits.")
	case sudoku.Cage:
		if highest == 0 {
			return message.New("No digit repeats in a dashed cage.")
		}
		return message.New("Digits in a dashed cage do not repeat, and add up to the number in its corner.")
	case sudoku.LittleKiller:
		return message.New("A number outside the grid is the sum of the diagonal it points along, where digits may repeat.")
	case sudoku.Arrow:
		if highest > 1 {
			return message.New("Digits along an arrow add up to its circle, or to the number read across its oval.")
		}
		return message.New("Digits along an arrow add up to the digit in its circle.")
	case sudoku.Thermometer:
		return message.New("Digits rise along a thermometer from its bulb.")
	case sudoku.WhiteDot:
		return message.New("Digits joined by a white dot differ by 1.")
	case sudoku.BlackDot:
		return message.New("Of digits joined by a black dot, one is double the other.")
	case sudoku.XV:
		return message.New("Digits joined by an X add up to 10, and by a V to 5.")
	case sudoku.Whisper:
		return message.New("Neighbours on a solid green line differ by at least %d.", (size+1)/2)
	case sudoku.Renban:
		return message.New("A hollow purple line holds consecutive digits, in any order.")
	case sudoku.Palindrome:
		return message.New("A broken grey line reads the same from either end.")
	}
	return nil
}
