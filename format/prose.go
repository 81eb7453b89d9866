package format

import (
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// readProse takes words as a title, unless they stand where a puzzle should or
// have the look of one. Skipping those would shift every later answer.
func (r *Reader) readProse(belowLine bool) {
	l := r.in.peek(0)
	text := strings.TrimSpace(l.text)
	isStatus := oneOf(text, "invalid none multiple timeout")
	switch lower := strings.ToLower(text); {
	case strings.Contains(lower, "<table") || strings.Contains(lower, "<tr>") || strings.Contains(lower, "<td"):
		r.skipHTMLTable()
		r.emit(failed(l.number, message.New("found an HTML table; expected its cells as text, as a browser copies them")))
	case isStatus || belowLine && !r.titled && !strings.Contains(text, ":"):
		size := r.lineSize
		r.emit(failed(r.in.next().number, message.New("found %.30q; expected a puzzle, or # before a comment", strings.TrimSpace(l.raw))))
		r.lineSize, r.belowLine = size, true
	case r.skipStrangeGrid():
		r.emit(failed(l.number, message.New("found %.30q, which looks like a puzzle; expected . or 0 for a blank", strings.TrimSpace(l.raw))))
	default:
		r.heading.addProse(r.in.next())
	}
}

func (r *Reader) skipHTMLTable() {
	for !strings.Contains(strings.ToLower(r.in.next().raw), "</table") {
		if role := r.in.peek(0).is(); role != prose && role != empty {
			return
		}
	}
}

// skipStrangeGrid skips a puzzle whose blank is not known, and reports whether
// there was one.
func (r *Reader) skipStrangeGrid() bool {
	var seen tally
	end := 0
	for i := 0; seen.rows < 9 && (seen.rows != 1 || !seen.isPuzzle()); i++ {
		l := r.in.peek(i)
		if role := l.is(); role == empty || role == ruling {
			continue
		} else if role != prose && role != remark || !seen.add(l.text) {
			break
		}
		end = i + 1
	}
	if seen.isPuzzle() {
		r.in.skip(end)
	}
	return seen.isPuzzle()
}

// A tally counts the characters of some lines. Unlike a title, a puzzle has many
// digits, and few kinds of anything else.
type tally struct {
	rows, digits, others int
	kinds                []rune // of the others
}

// add counts a line, unless it cannot belong to a puzzle.
func (t *tally) add(text string) bool {
	const mostKinds = 5 // as in "blank"
	sum, words := *t, strings.FieldsFunc(text, isSeparator)
	for _, word := range words {
		if len(words) > 9 && strings.ContainsAny(word, decimalDigits) && !only(word, decimalDigits) {
			return false // a column's name, such as r1c1
		}
		for _, char := range word {
			if '1' <= char && char <= '9' {
				sum.digits++
			} else if sum.others++; !slices.Contains(sum.kinds, char) {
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

func (t *tally) isPuzzle() bool {
	const fewestClues = 17
	isSmall := len(t.kinds) == 1 && t.rows >= sudoku.MinSize && t.digits >= t.rows && t.digits+t.others == t.rows*t.rows
	return isSmall || min(t.digits, t.others) >= fewestClues
}
