// Package scan says what each line of an input looks like by itself, and lets a
// parser look ahead. It is the first stage of reading free text.
package scan

import (
	"slices"
	"strings"

	"example.com/sudoku/internal/codec/source"
	"example.com/sudoku/internal/message"
)

const maxLookahead = 300 // lines

// A Scanner is a queue of lines. It reads only when asked for one that it lacks.
type Scanner struct {
	*source.Reader

	// Claim, if not nil, reports whether a line belongs to a format with a signature
	// of its own. It is asked once of a line, before any guess at free text.
	Claim func(*Line) bool

	// StartsEmpty is true if the first line of the input has only spaces.
	StartsEmpty bool

	ahead  []*Line // read, but not yet taken
	spare  *Line   // to use for the next that is read
	margin margin  // of the comment that the next line to be read may be in

	remarks, replay []source.Line // comments that were kept; those still to be read again
	remarkBytes     int
}

// Peek returns the line that is i after the next, or nil. It does not see past a
// line that was cut.
func (s *Scanner) Peek(i int) *Line {
	for len(s.ahead) <= i {
		if n := len(s.ahead); n > 0 && s.ahead[n-1].Cut || n > maxLookahead {
			return nil
		}
		read := s.ReadLine()
		if len(s.replay) > 0 {
			read, s.replay = s.replay[0], s.replay[1:]
		}
		if read.Number == 0 {
			return nil
		}
		if read.Number == 1 {
			s.StartsEmpty = strings.TrimSpace(read.Raw) == ""
		}
		s.ahead = append(s.ahead, s.newLine(read))
	}
	return s.ahead[i]
}

// TryPeek is Peek, but returns nil rather than wait for input.
func (s *Scanner) TryPeek(i int) *Line {
	for next := len(s.ahead); next <= i; next++ {
		if !s.Ready(1) || s.Peek(next) == nil {
			return nil
		}
	}
	return s.Peek(i)
}

// AtLimit reports whether as many lines have been peeked at as can be.
func (s *Scanner) AtLimit() bool { return len(s.ahead) > maxLookahead }

// Skip drops lines that have been peeked at.
func (s *Scanner) Skip(lines int) { s.ahead = slices.Delete(s.ahead, 0, lines) }

// Next takes the next line. It returns nil at the end.
func (s *Scanner) Next() *Line {
	l := s.Peek(0)
	if l != nil {
		s.Skip(1)
	}
	return l
}

// Recycle gives up a line that was taken, which must not be used again. A Line is far
// larger than the text of a short one.
func (s *Scanner) Recycle(l *Line) { s.spare = l }

// PutBack makes the end of a line that was taken the next line.
func (s *Scanner) PutBack(l *Line, rest string) {
	back := &Line{Line: l.Line, claim: s.Claim, unwrapped: l.unwrapped}
	back.Raw = rest
	s.ahead = slices.Insert(s.ahead, 0, back)
}

// CaughtUp reports whether the next line starts the reader's unread bytes.
func (s *Scanner) CaughtUp() bool { return len(s.ahead) == 0 && s.margin.left == "" && s.AtLineStart() }

// SkipLongLine drops the next line, which was cut, to its real end, and says why.
func (s *Scanner) SkipLongLine() error {
	skipped := 0
	for l := s.Next(); l != nil && l.Cut; l = s.Next() {
		skipped += source.MaxLine
		s.LimitSkipping(skipped)
	}
	return message.New("the line is longer than the limit of %d MiB", source.MaxLine/source.MiB)
}

// LimitSkipping ends the input if too many bytes have gone by with no end to a record.
func (s *Scanner) LimitSkipping(skipped int) {
	if skipped > source.MaxSkipped {
		const limit = source.MaxSkipped / source.MiB
		s.Abandon(message.New("found no end to it in %d MiB, so the rest of the input was not read", limit))
	}
}

// Abandon ends the input early, with a fault that may be nil.
func (s *Scanner) Abandon(why error) {
	s.ahead, s.replay, s.remarks = nil, nil, nil
	s.Reader.Abandon(why)
}
