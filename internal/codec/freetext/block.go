package freetext

import (
	"cmp"
	"slices"
	"strings"

	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/scan"
	"example.com/sudoku/internal/message"
)

// A block is the lines that seem to make one grid. They are not yet taken from the input.
type block struct {
	lines  []*line // from the next line of input on
	end    int     // how many of them belong to the grid
	rows   []*line // those that hold its cells
	size   int     // how many rows it should have
	err    error   // if it is not clear which lines they are
	spaced bool    // its blanks are spaces
	stray  *line   // words that stand among the rows
}

// gather finds the rows of the grid that starts at the next line. size is 0 unless
// the user gave it. A grid never runs across a title.
func gather(s *scan.Scanner, size int) *block {
	b := gatherRows(s, size)
	if len(b.rows) > 0 {
		b.endAtTitle(s, size)
		b.endAtWideGap(s, size)
	}
	return b
}

// gatherRows passes over rulings. It also passes over a gap, which is empty lines,
// words, or two frames that meet. A grid that is short of rows ends
//   - at a gap longer than the one before it,
//   - at a line that cannot be in a grid, a row with a name before it, or one of a spaced grid, or
//   - with no rows, if nine lines or anything but rows of blanks come before the first.
func gatherRows(s *scan.Scanner, size int) *block {
	b := new(block)
	gap, lastGap := 0, 0
	for b.size == 0 || len(b.rows) < b.size {
		l := s.Peek(len(b.lines))
		switch {
		case l.Is(scan.Row) && gap > lastGap && lastGap > 0, len(b.rows) == 0 && len(b.lines) >= 9:
			return b
		case len(b.rows) > 0 && l.Is(scan.Row) && l.Named && !b.rows[len(b.rows)-1].Named:
			return b
		case l.Is(scan.Row, scan.Ruling) && l.Cells != nil:
			lastGap = cmp.Or(gap, lastGap)
			gap = 0
		case len(b.rows) == 0, l.Is(scan.Prose) && isBarredRow(l):
			return b
		case l.Is(scan.Empty, scan.Prose, scan.Remark) || framesMeet(b.lines, l):
			gap++
		case !isRuling(l):
			return b
		}
		b.add(l, size)
	}
	b.settleEnd(s)
	return b
}

// framesMeet reports whether a ruling comes straight below another.
func framesMeet(above []*line, l *line) bool {
	last := len(above) - 1
	return isRuling(l) && last >= 0 && isRuling(above[last]) && above[last].Cells == nil
}

// add takes in one more line, and works out the rows and the size anew.
func (b *block) add(l *line, size int) {
	b.lines = append(b.lines, l)
	if l.Cells == nil {
		return
	}
	rows := without(b.lines, func(l *line) bool { return !b.isRow(l) })
	if len(rows) == 0 {
		return
	}
	b.setRows(rows)
	b.size = size
	if size == 0 {
		b.size = sizeOfRows(rows)
	}
}

func (b *block) setRows(rows []*line) {
	b.rows = rows
	b.end = slices.Index(b.lines, rows[len(rows)-1]) + 1
}

// isRow counts a ruling as a row of blanks if some true row is laid out just like
// it, and uses its mark as a blank. Stars in fields, which nobody draws a line with,
// need no such row as long as none has another blank.
func (b *block) isRow(l *line) bool {
	if l.Is(scan.Row) || l.Cells == nil {
		return l.Is(scan.Row)
	}
	showsBlank := func(row *line) bool { return row.Is(scan.Row) && slices.ContainsFunc(row.Cells, lex.IsEmpty) }
	isOnlyBlank := l.Cells[0] == "*" && l.Division == lex.ByField && !slices.ContainsFunc(b.lines, showsBlank)
	return slices.ContainsFunc(b.lines, func(row *line) bool {
		return row.Is(scan.Row) && !isEmptyRow(row) && (isOnlyBlank || slices.Contains(row.Cells, l.Cells[0])) &&
			len(row.Cells) == len(l.Cells) && strings.Count(row.Text, "|") == strings.Count(l.Text, "|") &&
			(row.Division == lex.ByCharacter) == (l.Division == lex.ByCharacter)
	})
}

// commonWidth returns the number of cells that most rows have, and how many have it.
// A tie goes to 9, or else to the later.
func commonWidth(rows []*line) (width, agree int) {
	counts := map[int]int{}
	for _, l := range rows {
		n := len(l.Cells)
		counts[n]++
		if counts[n] > agree || counts[n] == agree && width != 9 {
			width, agree = n, counts[n]
		}
	}
	return width, agree
}

// paragraphs returns the number of rows in each run that no gap breaks.
func (b *block) paragraphs() []int {
	return b.partsBetween(func(i int) bool { return !isRuling(b.lines[i]) || framesMeet(b.lines[:i], b.lines[i]) })
}

// settleEnd looks at the rows that directly follow a block which has enough.
//   - It waits for them only if the block is in doubt: its paragraphs are uneven, or
//     its first row may be a margin, a title or a header.
//   - They stop at a gap, an empty row of a sheet, or a small puzzle.
//   - With an empty row both above and below, it is not clear which is the grid's.
//   - If they go better with the last paragraph, that starts the next grid.
//   - If they are at most half a grid, they are this one's, which has rows to spare.
//   - Otherwise they start the next grid.
func (b *block) settleEnd(s *scan.Scanner) {
	paragraphs, first := b.paragraphs(), b.rows[0]
	uneven := !isEven(paragraphs)
	look := s.TryPeek
	if uneven || first.Named || isEmptyRow(first) || b.isMisfit(first) || b.mayBeHeader(first) {
		look = s.Peek
	}
	longer := *b
	longer.lines = slices.Clone(b.lines)
	for len(longer.rows) < len(b.rows)+b.size {
		l := look(len(longer.lines))
		emptyRow := l.Is(scan.Row) && isEmptyRow(l)
		if emptyRow && isEmptyRow(first) && len(longer.rows) == b.size {
			b.err = message.New(
				"empty rows lie both above and below the grid, so either may be part of it; delete the one that is not")
			b.end = len(longer.lines) + 1
			return
		}
		if emptyRow || !l.Is(scan.Row, scan.Ruling) || l.Named || framesMeet(longer.lines, l) && !longer.isRow(l) ||
			AsPuzzle(l.Cells).Repeats {
			break
		}
		longer.add(l, b.size)
	}
	extra, last := len(longer.rows)-len(b.rows), paragraphs[len(paragraphs)-1]
	switch {
	case extra == 0:
	case len(paragraphs) > 1 && (last+extra >= b.size || uneven && extra >= last):
		b.setRows(b.rows[:len(b.rows)-last])
	case extra <= b.size/2:
		*b = longer
		b.dropSpareRows()
	}
}

// dropSpareRows removes rows that are no part of the grid, if it is clear which:
// there are just enough that could be spared, or enough at the top. Those are rulings,
// empty rows, and a first row that is labels, named or a misfit.
func (b *block) dropSpareRows() {
	var spare []int
	for i, l := range b.rows {
		if isRuling(l) || isEmptyRow(l) || i == 0 && (l.Named || isLabelRow(l) || b.isMisfit(l)) {
			spare = append(spare, i)
		}
	}
	extra := len(b.rows) - b.size
	isClear := len(spare) == extra || len(spare) > extra && spare[extra-1] == extra-1
	if isClear && b.areRules(spare[:extra]) {
		fewer := *b
		fewer.rows = deleteAt(b.rows, spare[:extra])
		if !isRuling(b.rows[spare[0]]) || isEven(fewer.paragraphs()) {
			*b = fewer
		}
	}
}

// areRules reports whether the rulings among some rows are drawn lines, and not rows of blanks
// in a grid with a row too many. Those inside the grid must part it evenly, and a lone one must
// be unbroken.
func (b *block) areRules(indexes []int) bool {
	var rulings []*line
	var bands []int
	last := 0
	for dropped, i := range indexes {
		if !isRuling(b.rows[i]) {
			continue
		}
		rulings = append(rulings, b.rows[i])
		if above := i - dropped; above > last && above < b.size {
			bands, last = append(bands, above-last), above
		}
	}
	isBroken := len(rulings) == 1 && strings.ContainsAny(strings.TrimSpace(rulings[0].Text), " \t,|")
	return !isBroken && isEven(append(bands, b.size-last))
}

// deleteAt returns a copy of the items, less those at indexes that are in order.
func deleteAt[T any](items []T, indexes []int) []T {
	items = slices.Clone(items)
	for _, i := range slices.Backward(indexes) {
		items = slices.Delete(items, i, i+1)
	}
	return items
}

// isMisfit reports whether the first row is unlike the others, as a title with digits
// is: it has another width, or is alone in having letters at 9×9.
func (b *block) isMisfit(first *line) bool {
	width, _ := commonWidth(b.rows)
	return len(first.Cells) != width || width == 9 && hasLetter(first) && !hasLetter(b.rows[1])
}

func hasLetter(l *line) bool { return slices.ContainsFunc(l.Cells, lex.IsLetterCell) }

// mayBeHeader reports whether the first row counts up as labels do, and cannot be
// the grid's because one of its symbols comes again in the same column.
func (b *block) mayBeHeader(first *line) bool {
	clashes := func(l *line) bool {
		for i := range min(len(l.Cells), len(first.Cells)) {
			if l.Cells[i] == first.Cells[i] {
				return true
			}
		}
		return false
	}
	return isLabelRow(first) && first.Division != lex.ByCharacter && slices.ContainsFunc(b.rows[1:], clashes)
}
