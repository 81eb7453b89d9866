package sheet

import (
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec/lex"
)

// withoutTotals drops an area's last row, and its last column, if that adds up the others.
func (a area) withoutTotals() area {
	for _, axis := range []int{row, column, row} { // a corner may hide the first until the second has gone
		if len(a.cells) == 0 {
			break
		}
		edge := last(a.used(axis))
		totals := filter(a.cells, func(m mark) bool { return m.Place[axis] == edge })
		rest := filter(a.cells, func(m mark) bool { return m.Place[axis] != edge })
		sums := map[int]int{}
		for _, m := range rest {
			sums[m.Place[1-axis]] += m.value
		}
		right := filter(totals, func(m mark) bool { return m.value == sums[m.Place[1-axis]] })
		positive := filter(right, func(m mark) bool { return m.value > 0 })
		if len(right) == len(totals) && len(positive) >= sudoku.MinSize {
			a.cells = rest
		}
	}
	return a
}

// withoutLabels drops labels from above an area and from its left, and notes what they label.
func (a area) withoutLabels() area {
	for _, axis := range []int{row, column, row} { // a corner may hide the first until the second has gone
		if len(a.cells) == 0 || a.labelled[1-axis] != nil {
			continue
		}
		edge := a.used(axis)[0]
		labels := filter(a.cells, func(m mark) bool { return m.Place[axis] == edge })
		rest := filter(a.cells, func(m mark) bool { return m.Place[axis] != edge })
		if areLabels(labels, area{cells: rest}, axis) {
			a.cells, a.labelled[1-axis] = rest, area{cells: labels}.used(1-axis)
		}
	}
	return a
}

// areLabels reports whether the first row or column of an area labels the rest. It must count
// up from 0, 1 or A all along the rest, bar labels on the other axis. A row of a grid may do
// that too, so it must also
//   - start with 0, or be letters where the rest are not, or
//   - have a symbol that comes again in its line, or
//   - have as many lines after it as it has labels, and then a gap.
func areLabels(labels []mark, rest area, axis int) bool {
	along, across, n := rest.used(1-axis), rest.used(axis), len(labels)
	if n < sudoku.MinSize || len(along) == 0 || !lex.OneOf(strings.ToUpper(labels[0].text), "0 1 A") {
		return false
	}
	edge, first := labels[0].Place[axis], labels[0].Place[1-axis]
	for i, m := range labels {
		skipsI := i >= 8 && m.isLetter() && m.value == labels[0].value+i+1
		if m.Place[1-axis] != first+i || m.value != labels[0].value+i && !skipsI {
			return false
		}
	}
	if along[0] < first-1 || last(along) >= first+n {
		return false
	}
	repeats := slices.ContainsFunc(rest.cells, func(m mark) bool {
		i := m.Place[1-axis] - first
		return i >= 0 && m.Place[axis] <= edge+n && m.text == labels[i].text
	})
	unlike := labels[0].isLetter() && len(filter(rest.cells, mark.isLetter)) <= n
	return labels[0].text == "0" && n <= 9 || unlike || repeats ||
		slices.Contains(across, edge+n) && !slices.Contains(across, edge+n+1)
}
