package sheet

import (
	"context"
	"slices"
	"strconv"

	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/message"
)

// A window is the rows and the columns of a sheet that may be a grid's.
type window [2][]int

// mostEmpty is how many rows, and how many columns, may be empty at the edges of a grid
// that nothing frames. With two empty rows in one band, it would have several solutions.
const mostEmpty = 2

// String returns the window as a spreadsheet names a range.
func (w window) String() string {
	return name(Place{w[row][0], w[column][0]}) + ":" + name(Place{last(w[row]), last(w[column])})
}

// name returns a name such as B7.
func name(p Place) string {
	text := strconv.Itoa(p[row])
	for x := p[column]; x > 0; x = (x - 1) / 26 {
		text = string(rune('A'+(x-1)%26)) + text
	}
	return text
}

// places returns the window's places in reading order.
func (w window) places() (places []Place) {
	for _, y := range w[row] {
		for _, x := range w[column] {
			places = append(places, Place{y, x})
		}
	}
	return places
}

// count returns so many lines from the first. If every is not 0, it skips one after that many.
func count(first, n, every int) []int {
	lines := make([]int, n)
	for i := range lines {
		lines[i] = first + i
		if every > 0 {
			lines[i] += i / every
		}
	}
	return lines
}

// placements returns the sets of rows, or of columns, that a grid could have, given those
// that it uses and how many at its edges may be empty. They are side by side or, if the
// used ones are too far apart for that, have a spacer between boxes.
func placements(used []int, size, axis, empty int) (found [][]int) {
	every := 0
	if span(used) > size {
		box := codec.UsualBox(size)
		every = [...]int{box.Rows, box.Columns}[axis]
	}
	length := span(count(1, size, every))
	if span(used) < length-empty {
		return nil
	}
	for first := max(1, last(used)-length+1); first <= used[0]; first++ {
		lines := count(first, size, every)
		if !slices.ContainsFunc(used, func(line int) bool { return !slices.Contains(lines, line) }) {
			found = append(found, lines)
		}
	}
	return found
}

// frame returns the sheet's one grid if it stores just 9×9 cells, with no words or labels
// among them. That grid may have any number of empty rows.
func (f *finder) frame(a area) (w window, ok bool) {
	const size = 9
	if len(f.Cells) != size*size || len(a.cells) == 0 || slices.ContainsFunc(f.Cells, Cell.isWord) {
		return w, false
	}
	corner := f.Cells[0].Place
	w = window{count(corner[row], size, 0), count(corner[column], size, 0)}
	unlabelled := len(a.withoutLabels().cells) == len(a.cells)
	return w, f.isStored(w) && unlabelled && (a.digits() > 4 || len(a.cells) < 16)
}

// windows returns those that cover an area. Of them, it keeps any
//  1. that have no word, merged cell or symbol from outside the area, and then any
//  2. whose cells are all stored, as they are if the grid has borders.
//
// In a complete sheet the second is required. So it is if two outer rows or columns are empty,
// since the area is then more likely a fragment.
func (f *finder) windows(a area, size int) (found []window) {
	empty := min(mostEmpty, size/3)
	if a.isDense() {
		empty = 0
	}
	var choices [2][][]int
	for axis := range choices {
		choices[axis] = placements(a.used(axis), size, axis, empty)
		if len(a.labelled[axis]) == size {
			choices[axis] = [][]int{a.labelled[axis]}
		}
	}
	for _, rows := range choices[row] {
		for _, columns := range choices[column] {
			found = append(found, window{rows, columns})
		}
	}
	found = filter(found, func(w window) bool { return f.isStored(w) || !f.Complete && !a.leavesTwoEmpty(w) })
	if len(found) > 1 {
		found = prefer(found, func(w window) bool { return f.holdsOnly(w, a) })
		found = prefer(found, f.isStored)
	}
	return found
}

// isDense reports whether an area has a symbol wherever its rows and columns cross. Its blanks
// are then written out, so an empty row beside it is no row of the grid.
func (a area) isDense() bool { return len(a.cells) == len(a.used(row))*len(a.used(column)) }

// leavesTwoEmpty reports whether a window has two empty rows, or columns, at its edges, and no labels for them.
func (a area) leavesTwoEmpty(w window) bool {
	for axis, lines := range w {
		if a.labelled[axis] == nil && span(a.used(axis)) < span(lines)-1 {
			return true
		}
	}
	return false
}

// isCertain reports whether symbols, labels or borders show each edge of a window.
func (s *Sheet) isCertain(w window, a area) bool {
	isShown := func(axis int) bool { return span(a.used(axis)) == span(w[axis]) || a.labelled[axis] != nil }
	return isShown(row) && isShown(column) || s.isStored(w)
}

// prefer returns the windows that pass a test, or all of them if none does.
func prefer(windows []window, test func(window) bool) []window {
	if kept := filter(windows, test); kept != nil {
		return kept
	}
	return windows
}

// isStored reports whether the file has each cell of a window. Unless the sheet is complete,
// those around the edge will do.
func (s *Sheet) isStored(w window) bool {
	return !slices.ContainsFunc(w.places(), func(p Place) bool {
		onEdge := p[row] == w[row][0] || p[row] == last(w[row]) || p[column] == w[column][0] || p[column] == last(w[column])
		return (onEdge || s.Complete) && s.at(p) == nil
	})
}

// holdsOnly reports whether a window has nothing but an area's symbols and empty cells.
func (s *Sheet) holdsOnly(w window, a area) bool {
	others := filter(w.places(), func(p Place) bool {
		c := s.at(p)
		return c != nil && (c.Merged || c.isFilled())
	})
	return len(others) == len(a.cells)
}

// choose reads the window that makes the best puzzle, and warns that there was a choice. A
// grid that is moved by a row has other boxes, which its givens seldom fit. Among equals,
// only one at the sheet's top left corner is taken.
func (f *finder) choose(windows []window) codec.Record {
	var best []window
	highest := 0
	for _, w := range windows {
		record := f.readWindow(w)
		switch score := soundness(&record); {
		case score > highest:
			best, highest = []window{w}, score
		case score == highest:
			best = append(best, w)
		}
	}
	record := f.readWindow(best[0])
	atCorner := best[0][row][0] == 1 && best[0][column][0] == 1
	switch {
	case record.Err != nil:
	case len(best) > 1 && !atCorner:
		record.Err = message.New("the grid has an empty edge, so it may be %v or %v; put 0 in its empty corners",
			best[0].String(), best[1].String())
	default:
		record.Warn(message.New("the grid has an empty edge, and was taken to be %v; 0 in its empty corners would settle it",
			best[0].String()))
	}
	return record
}

// soundness is 1 for a puzzle whose givens clash and 2 for one whose givens agree. Up to 9×9,
// where solving takes no time, it is 3 for one with solutions and 4 for one with just one.
func soundness(r *codec.Record) int {
	if r.Err != nil {
		return 0
	}
	p, err := r.Puzzle()
	if err != nil {
		return 1
	}
	if r.Size() > 9 {
		return 2
	}
	solutions, _ := p.Count(context.Background(), 2) // which fails only if its context ends
	return [...]int{2, 4, 3}[solutions]
}
