package freetext

import (
	"context"
	"math"
	"slices"

	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/scan"
	"example.com/sudoku/internal/message"
)

// A splice is rows of different grids, read as one. It comes of a grid that lacks rows.

// mayBeTitle reports whether a line has words, in a comment or not.
func mayBeTitle(l *line) bool { return l.Is(scan.Prose, scan.Remark) && hasWord(l.Text) }

// endAtTitle cuts a block short at any words among its rows, since they may be the next grid's
// title. It does not if they plainly stand inside one grid:
//   - they part it evenly, or no empty line is beside them,
//   - its rows are of one width, and it has them all or lacks one, and
//   - the rows below it, if any, make whole grids.
//
// There a comment is only a note, and other words make the grid one bad record.
func (b *block) endAtTitle(s *scan.Scanner, size int) {
	top := slices.Index(b.lines, b.rows[0])
	inside := b.lines[top:b.end]
	at := slices.IndexFunc(inside, mayBeTitle)
	if at < 0 {
		return
	}
	parts := b.partsBetween(func(i int) bool { return mayBeTitle(b.lines[i]) })
	isTight := len(parts) == 2 && !isEmpty(inside[at-1]) && !isEmpty(inside[at+1])
	_, alike := commonWidth(b.rows)
	isFull := alike == len(b.rows) && (alike == b.size || alike == b.size-1)
	if (isTight || len(parts) > 2 && isEven(parts)) && isFull && b.endsClearly(s) {
		if i := slices.IndexFunc(inside, isTitle); i >= 0 {
			b.stray = inside[i]
		}
		return
	}
	b.cut(top+at, size)
	b.endAtTitle(s, size) // a first row that had been dropped is back, and a title may follow it
}

// cut keeps only so many of the lines.
func (b *block) cut(lines, size int) {
	kept := b.lines[:lines]
	*b = block{}
	for _, l := range kept {
		b.add(l, size)
	}
}

// endAtWideGap cuts a block short at its widest gap, if more rows follow it after a narrower
// one. That gap is then between grids, and the others are between bands.
func (b *block) endAtWideGap(s *scan.Scanner, size int) {
	widest, end, gap := 0, 0, 0
	for i := slices.Index(b.lines, b.rows[0]); ; i++ {
		switch l := s.TryPeek(i); {
		case b.widensGap(s, i):
			gap++
		case i >= b.end && l.Is(scan.Row):
			if 0 < gap && gap < widest && len(b.rowsBelow(s, 0))%b.size != 0 {
				b.cut(end, size)
			}
			return
		case i >= b.end && !isRuling(l):
			return
		case slices.Contains(b.rows, l):
			if gap > widest {
				widest, end = gap, i
			}
			gap = 0
		}
	}
}

// widensGap reports whether the line at an index is empty, or is a frame below another.
func (b *block) widensGap(s *scan.Scanner, i int) bool {
	l := s.TryPeek(i)
	return isEmpty(l) || i > 0 && b.isFrame(l) && b.isFrame(s.TryPeek(i-1))
}

func (b *block) isFrame(l *line) bool { return isRuling(l) && !b.isRow(l) }

// endsClearly reports whether no more rows of a block's last part follow it.
func (b *block) endsClearly(s *scan.Scanner) bool {
	next := b.end
	for s.Peek(next).Is(scan.Empty, scan.Ruling) {
		if b.isRow(s.Peek(next)) {
			return false
		}
		next++
	}
	return !s.Peek(next).Is(scan.Row) || next > b.end && len(b.rowsBelow(s, math.MaxInt))%b.size == 0
}

func isEven(lengths []int) bool { return slices.Min(lengths) == slices.Max(lengths) }

// partsBetween returns the number of rows in each run that no line of some kind breaks.
func (b *block) partsBetween(breaks func(index int) bool) (lengths []int) {
	open := false
	for i, l := range b.lines[:b.end] {
		if !slices.Contains(b.rows, l) {
			open = open && !breaks(i)
			continue
		}
		if !open {
			lengths = append(lengths, 0)
		}
		open = true
		lengths[len(lengths)-1]++
	}
	return lengths
}

// rowsBelow returns the rows that follow a block, up to the first thing that surely ends a
// grid: a title, a header, or a gap wider than widest and than any in the block. It waits for
// input only in the middle of a grid. It returns none if the end is out of sight or a row has
// another width.
func (b *block) rowsBelow(s *scan.Scanner, widest int) (rows []*line) {
	width, _ := commonWidth(b.rows)
	gap := 0
	look := s.TryPeek
	for i := slices.Index(b.lines, b.rows[0]); ; i++ {
		l := look(i)
		switch {
		case i < b.end && slices.Contains(b.rows, l):
			widest, gap = max(widest, gap), 0
		case b.widensGap(s, i):
			gap++
		case i < b.end, b.isFrame(l):
		case l == nil && s.AtLimit():
			return nil
		case gap > widest || !b.mayContinue(l), len(rows)%b.size == 0 && isLabelRow(l):
			return rows
		case !b.spaced && (len(l.Cells) != width || isEmptyRow(l)):
			return nil
		default:
			rows, gap = append(rows, l), 0
			look = s.TryPeek
			if len(rows)%b.size != 0 {
				look = s.Peek
			}
		}
	}
}

// mayContinue reports whether a line is of the kind that the block's rows are.
func (b *block) mayContinue(l *line) bool {
	if b.spaced {
		return isBarredRow(l)
	}
	return l.Is(scan.Row, scan.Ruling) && !l.Named
}

// checkSplice refuses a grid that may be a splice: the rows below it do not make whole
// grids, and nothing shows where the fault lies. A 9×9 with one solution is let through,
// since a splice all but never has just one, and counting is quick at that size.
func (b *block) checkSplice(s *scan.Scanner, r *codec.Record) error {
	rows := b.rows[0].Among
	if below := b.rowsBelow(s, 0); rows == 0 && len(below)%b.size != 0 {
		rows = b.size + len(below)
		for _, l := range below {
			l.Among = rows
		}
	}
	if rows == 0 || b.size == 9 && hasOneSolution(r) {
		return nil
	}
	return message.New("found %d rows with no clear end to a grid among them; expected a multiple of %d", rows, b.size)
}

func hasOneSolution(r *codec.Record) bool {
	puzzle, err := r.Puzzle()
	if err != nil {
		return false
	}
	count, err := puzzle.Count(context.Background(), 2)
	return err == nil && count == 1
}
