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
//   - it lacks one row at most, and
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
	parts := b.partsBetween(mayBeTitle)
	isTight := len(parts) == 2 && !isEmpty(inside[at-1]) && !isEmpty(inside[at+1])
	if (isTight || len(parts) > 2 && isEven(parts)) && len(b.rows) >= b.size-1 && b.endsClearly(s) {
		if i := slices.IndexFunc(inside, isTitle); i >= 0 {
			b.stray = inside[i]
		}
		return
	}
	above := b.lines[:top+at]
	*b = block{}
	for _, l := range above {
		b.add(l, size)
	}
}

// endsClearly reports whether no more rows of a block's last part follow it.
func (b *block) endsClearly(s *scan.Scanner) bool {
	next := b.end
	for s.Peek(next).Is(scan.Empty, scan.Ruling) {
		next++
	}
	return !s.Peek(next).Is(scan.Row) || next > b.end && b.rowsBelow(s, math.MaxInt)%b.size == 0
}

func isEven(lengths []int) bool { return slices.Min(lengths) == slices.Max(lengths) }

// partsBetween returns the number of rows in each run that no line of some kind breaks.
func (b *block) partsBetween(breaks func(*line) bool) (lengths []int) {
	open := false
	for _, l := range b.lines[:b.end] {
		if !slices.Contains(b.rows, l) {
			open = open && !breaks(l)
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

// rowsBelow counts the rows that follow a block, up to the first thing that surely ends a
// grid: a title, a header, or a gap wider than widest and than any in the block. It waits for
// input only in the middle of a grid. It returns 0 if the end is out of sight or a row has
// another width.
func (b *block) rowsBelow(s *scan.Scanner, widest int) (rows int) {
	width, _ := commonWidth(b.rows)
	gap := 0
	look := s.TryPeek
	for i := slices.Index(b.lines, b.rows[0]); ; i++ {
		l := look(i)
		isFrame := isRuling(l) && !b.isRow(l)
		switch {
		case i < b.end && slices.Contains(b.rows, l):
			widest, gap = max(widest, gap), 0
		case isEmpty(l), isFrame && isRuling(look(i-1)) && !b.isRow(look(i-1)):
			gap++
		case i < b.end, isFrame:
		case l == nil && s.AtLimit():
			return 0
		case gap > widest || !l.Is(scan.Row, scan.Ruling) || l.Named, rows%b.size == 0 && isLabelRow(l):
			return rows
		case len(l.Cells) != width || isEmptyRow(l):
			return 0
		default:
			rows, gap = rows+1, 0
			look = s.TryPeek
			if rows%b.size != 0 {
				look = s.Peek
			}
		}
	}
}

// checkSplice refuses a grid that may be a splice: the rows below it do not make whole
// grids, and nothing shows where the fault lies. A 9×9 with one solution is let through,
// since a splice all but never has just one, and counting is quick at that size.
func (b *block) checkSplice(s *scan.Scanner, r *codec.Record) error {
	below := b.rowsBelow(s, 0)
	if below%b.size == 0 || b.size == 9 && hasOneSolution(r) {
		return nil
	}
	return message.New("found %d rows with no clear end to a grid among them; expected a multiple of %d",
		b.size+below, b.size)
}

func hasOneSolution(r *codec.Record) bool {
	puzzle, err := r.Puzzle()
	if err != nil {
		return false
	}
	count, err := puzzle.Count(context.Background(), 2)
	return err == nil && count == 1
}
