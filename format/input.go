package format

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"unicode/utf8"

	"example.com/sudoku/internal/message"
)

const bufferSize = 1 << 18

// An input is decoded lines, with lookahead. It reads only when asked for a line
// that it does not have.
type input struct {
	source source
	from   io.Reader // the source, or a decoder of it

	buffer, unread []byte
	ahead          []*line // decoded, but not yet taken
	number         int     // of the last line to leave unread

	started, ended bool
	plenty         bool  // the last read gave more than a pipe holds
	afterCR        bool  // so a line feed next is no new line
	midLine        bool  // the last line was cut
	fault          error // in the content, that ended the input
}

// A source remembers its error, to tell it from a decoder's.
type source struct {
	io.Reader
	err error
}

func (s *source) Read(p []byte) (int, error) {
	for range 100 {
		n, err := s.Reader.Read(p)
		if err != nil && !errors.Is(err, io.EOF) {
			s.err = err
		}
		if n > 0 || err != nil {
			return n, err
		}
	}
	s.err = io.ErrNoProgress
	return 0, s.err
}

func (in *input) fill() {
	if len(in.unread) >= len(in.buffer)/2 {
		in.buffer = make([]byte, max(bufferSize, 2*len(in.buffer)))
		in.unread = in.buffer[:copy(in.buffer, in.unread)]
	} else if cap(in.unread) != len(in.buffer) {
		in.unread = in.buffer[:copy(in.buffer, in.unread)]
	}
	free := in.buffer[len(in.unread):]
	n, err := in.from.Read(free)
	in.unread, in.plenty = in.buffer[:len(in.unread)+n], n == len(free)
	if err != nil {
		in.stop(err)
	}
}

func (in *input) stop(err error) {
	in.ended = true
	if errors.Is(err, io.EOF) {
		return
	}
	in.unread = in.unread[:bytes.LastIndexAny(in.unread, "\r\n")+1] // the rest may be half a line
	if in.source.err == nil {
		in.fault = message.New("the gzip data is damaged or cut short")
	}
}

// abandon ends the input early.
func (in *input) abandon(why error) {
	in.unread, in.ahead, in.ended, in.fault = nil, nil, true, why
}

// lineEnd returns the index of the first CR or LF, or -1.
func lineEnd(text []byte) int {
	const window = 512 // so that a file with only one of them is not searched to its end
	for at := 0; at < len(text); at += window {
		part := text[at:min(at+window, len(text))]
		end := bytes.IndexByte(part, '\n')
		if end >= 0 {
			part = part[:end]
		}
		if cr := bytes.IndexByte(part, '\r'); cr >= 0 {
			return at + cr
		}
		if end >= 0 {
			return at + end
		}
	}
	return -1
}

func (in *input) finishCRLF() {
	if in.afterCR && len(in.unread) > 0 {
		in.unread, in.afterCR = bytes.TrimPrefix(in.unread, []byte{'\n'}), false
	}
}

// readLine returns a line, or maxLine bytes of one, or nil at the end.
func (in *input) readLine() *line {
	if !in.started {
		in.start()
	}
	for searched := 0; ; in.fill() {
		in.finishCRLF()
		searched = min(searched, len(in.unread))
		if end := lineEnd(in.unread[searched:min(len(in.unread), maxLine+1)]); end >= 0 {
			in.afterCR = in.unread[searched+end] == '\r'
			return in.takeLine(searched+end, 1, false)
		}
		switch searched = len(in.unread); {
		case searched > maxLine:
			end := maxLine
			for end > maxLine-utf8.UTFMax && !utf8.RuneStart(in.unread[end]) {
				end--
			}
			return in.takeLine(end, 0, true)
		case in.ended && searched > 0:
			return in.takeLine(searched, 0, false)
		case in.ended:
			return nil
		}
	}
}

func (in *input) takeLine(length, ending int, cut bool) *line {
	if !in.midLine {
		in.number++
	}
	l := &line{raw: decode(in.unread[:length]), number: in.number, cut: cut}
	in.unread, in.midLine = in.unread[length+ending:], cut
	return l
}

// peek returns the line that is i after the next, or nil. It does not see past
// a line that was cut.
func (in *input) peek(i int) *line {
	for len(in.ahead) <= i {
		if n := len(in.ahead); n > 0 && in.ahead[n-1].cut || n > maxLookahead {
			return nil
		}
		l := in.readLine()
		if l == nil {
			return nil
		}
		in.ahead = append(in.ahead, l)
	}
	return in.ahead[i]
}

// glance is peek, but returns nil rather than wait.
func (in *input) glance(i int) *line {
	in.finishCRLF()
	if i < len(in.ahead) || in.ended || in.plenty || i == len(in.ahead) && lineEnd(in.unread) >= 0 {
		return in.peek(i)
	}
	return nil
}

func (in *input) skip(lines int) { in.ahead = slices.Delete(in.ahead, 0, lines) }

func (in *input) next() *line {
	l := in.peek(0)
	if l != nil {
		in.skip(1)
	}
	return l
}

// putBack makes the end of a line that was taken the next line.
func (in *input) putBack(l *line, rest string) {
	in.ahead = slices.Insert(in.ahead, 0, &line{raw: rest, number: l.number, cut: l.cut})
}

// skipLongLine drops the next line, which was cut, to its real end.
func (in *input) skipLongLine() *Record {
	l := in.next()
	record := failed(l.number, message.New("the line is longer than the limit of %d MiB", maxLine/mebibyte))
	for skipped := 0; l != nil && l.cut; l = in.next() {
		if skipped += maxLine; skipped > maxSkipped {
			in.giveUp()
		}
	}
	return record
}

func (in *input) giveUp() {
	in.abandon(message.New("found no end to it in %d MiB, so the rest of the input was not read", maxSkipped/mebibyte))
}
