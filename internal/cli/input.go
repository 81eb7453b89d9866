package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync/atomic"
	"unicode"

	"example.com/sudoku/format"
	"example.com/sudoku/internal/message"
)

// A source is one argument: a file, standard input, or a puzzle typed in place.
type source struct {
	name string // for messages
	size int64  // in bytes, or -1 if unknown
	open func() (io.ReadCloser, error)
}

func (a *app) sources(args []string) []source {
	if len(args) == 0 {
		args = []string{"-"}
	}
	sources := make([]source, len(args))
	for i, arg := range args {
		info, err := os.Stat(arg)
		switch {
		case arg == "-":
			info, _ = os.Stdin.Stat()
			sources[i] = source{"stdin", sizeOf(info), a.openStdin}
		case err != nil && isTypedPuzzle(arg):
			sources[i] = source{fmt.Sprintf("argument %d", i+1), int64(len(arg)), func() (io.ReadCloser, error) {
				return io.NopCloser(strings.NewReader(arg)), nil
			}}
		default:
			sources[i] = source{arg, sizeOf(info), opener(arg)}
		}
	}
	return sources
}

// readOne reads the one grid that a flag names or holds.
func (a *app) readOne(flag, arg string, options format.Options) (*format.Record, error) {
	s := a.sources([]string{arg})[0]
	if s.name != arg {
		s.name = flag
	}
	in, err := s.open()
	if err != nil {
		return nil, within(s.name, cannotRead(err))
	}
	defer in.Close()
	reader := format.NewReader(in, options)
	record, err := reader.Read()
	switch {
	case errors.Is(err, io.EOF):
		return nil, within(s.name, message.New("it holds no puzzle"))
	case err != nil:
		return nil, within(s.name, cannotRead(err))
	case record.Err != nil:
		return nil, message.New("%s:%d: %v", s.name, record.Line, record.Err)
	}
	if extra, err := reader.Read(); err == nil {
		return nil, message.New("%s:%d: %v", s.name, extra.Line, message.New("found a second grid; %s takes one", flag))
	}
	return record, nil
}

func opener(name string) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) { return os.Open(name) }
}

// readWhole reads a file that is not streamed. One longer than limit gets the error tooLong.
func readWhole(open func() (io.ReadCloser, error), limit int, tooLong error) ([]byte, error) {
	in, err := open()
	if err != nil {
		return nil, cannotRead(err)
	}
	defer in.Close()
	data, err := io.ReadAll(io.LimitReader(in, int64(limit)+1))
	switch {
	case err != nil:
		return nil, cannotRead(err)
	case len(data) > limit:
		return nil, tooLong
	}
	return data, nil
}

func sizeOf(info os.FileInfo) int64 {
	if info == nil || !info.Mode().IsRegular() {
		return -1
	}
	return info.Size()
}

func (a *app) openStdin() (io.ReadCloser, error) {
	if isTerminal(os.Stdin) {
		a.tell(message.New("Type or paste a puzzle. Ctrl-C quits."))
	}
	return io.NopCloser(os.Stdin), nil
}

// isTypedPuzzle tells a puzzle from the name of a missing file, so that each
// gets the error that fits.
func isTypedPuzzle(arg string) bool {
	if strings.Contains(arg, "://") || strings.ContainsAny(arg, "{[\n") {
		return true
	}
	// Short puzzles have few letters: x for a blank, or A-F as the digits of a small grid.
	length, foreign := 0, 0
	for _, r := range arg {
		if length++; unicode.IsLetter(r) && !strings.ContainsRune("ABCDEFXx", r) || r == '/' || r == '\\' {
			foreign++
		}
	}
	return length >= 12 && foreign <= length/16 || length >= 80 && !strings.ContainsAny(arg, `/\`)
}

// A meter counts the bytes that are read through it.
type meter struct {
	io.Reader
	total *atomic.Int64
}

func (m meter) Read(p []byte) (int, error) {
	n, err := m.Reader.Read(p)
	m.total.Add(int64(n))
	return n, err
}
