package freetext

import (
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/scan"
	"example.com/sudoku/internal/message"
)

// readProse takes words as a title, unless they stand for a puzzle, since skipping
// one would shift every later answer. These are bad records:
//   - a word that this program prints in place of an answer,
//   - words with no colon straight after a puzzle, in a list that has had no title,
//   - a grid whose blank is not known.
func readProse(d *codec.Decoder, belowLine bool) {
	l := d.Peek(0)
	text, raw := strings.TrimSpace(l.Text), strings.TrimSpace(l.Raw)
	switch {
	case lex.OneOf(text, "invalid none multiple timeout"), belowLine && !d.Titled && !strings.Contains(text, ":"):
		size := d.LineSize
		d.Fail(d.Next().Number, message.New("found %.30q; expected a puzzle, or # before a comment", raw))
		d.LineSize, d.BelowLine = size, true
	default:
		lines := strangeGrid(&d.Scanner)
		if lines == 0 {
			addProse(&d.Heading, d.Next())
			return
		}
		d.Skip(lines)
		d.Fail(l.Number, message.New("found %.30q, which looks like a puzzle; expected . or 0 for a blank", raw))
	}
}

// strangeGrid returns how many of the next lines are a puzzle whose blank is not
// known, on one line or on up to nine. It returns 0 if they are none.
func strangeGrid(s *scan.Scanner) (lines int) {
	var seen tally
	for i := 0; seen.rows < 9 && (seen.rows != 1 || !seen.isPuzzle()); i++ {
		l := s.Peek(i)
		if l.Is(scan.Empty, scan.Ruling) {
			continue
		}
		if !l.Is(scan.Prose, scan.Remark) || !seen.add(l.Text) {
			break
		}
		lines = i + 1
	}
	if !seen.isPuzzle() {
		return 0
	}
	return lines
}

// A tally counts the characters of some lines. Unlike a title, a puzzle has many
// digits, and few kinds of anything else.
type tally struct {
	rows, digits, others int
	kinds                []rune // of the others
}

// add counts a line and returns true, unless it cannot belong to a puzzle.
func (t *tally) add(text string) bool {
	const mostKinds = 5 // as in "blank"
	sum, words := *t, lex.Words(text)
	for _, word := range words {
		if len(words) > 9 && strings.ContainsAny(word, lex.Digits) && !lex.IsNumber(word) {
			return false // a column's name, such as r1c1
		}
		if strings.Contains(word, "<>") {
			return false // a link of a chain, such as r1c1<>2
		}
		for _, char := range word {
			if '1' <= char && char <= '9' {
				sum.digits++
				continue
			}
			sum.others++
			if !slices.Contains(sum.kinds, char) {
				sum.kinds = append(sum.kinds, char)
			}
			if len(sum.kinds) > mostKinds {
				return false
			}
		}
	}
	sum.rows++
	*t = sum
	return true
}

// isPuzzle reports whether the lines have the clues and blanks of a 9×9 puzzle, or
// are a small square with one kind of blank.
func (t *tally) isPuzzle() bool {
	const fewestClues = 17
	isSquare := t.rows >= sudoku.MinSize && t.digits+t.others == t.rows*t.rows
	return isSquare && len(t.kinds) == 1 && t.digits >= t.rows || min(t.digits, t.others) >= fewestClues
}
