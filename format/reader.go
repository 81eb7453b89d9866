package format

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

const maxLine = 1 << 18

// A Reader reads one-line puzzles, and grids of nine rows.
type Reader struct {
	in   *bufio.Reader
	line int
}

// Options settle what a reader would otherwise infer.
type Options struct{}

// NewReader returns a reader of r.
func NewReader(r io.Reader, _ Options) *Reader { return &Reader{in: bufio.NewReaderSize(r, maxLine)} }

// Read returns the next record, or io.EOF after the last. Any other error ends
// the input.
func (r *Reader) Read() (*Record, error) {
	record := new(Record)
	var rows []string
	for len(rows) < 9 {
		raw, err := r.in.ReadSlice('\n')
		if len(raw) == 0 && len(rows) == 0 || err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
		r.line++
		line := strings.TrimSpace(string(bytes.TrimPrefix(raw, []byte("\uFEFF"))))
		if len(rows) == 0 {
			record.Line = r.line
		}
		row := strings.ReplaceAll(line, " ", "")
		cells := utf8.RuneCountInString(row)
		switch {
		case cells == 0 && len(rows) > 0:
			record.Err = message.New("found %d rows; expected %d", len(rows), 9)
			return record, nil
		case cells == 0 || line[0] == '#':
		case cells > 12 && len(rows) == 0:
			record.Givens, record.Err = sudoku.ParseGrid(line)
			return record, nil
		default:
			if cells != 9 && record.Err == nil {
				record.Line, record.Err = r.line, message.New("found %d cells; expected %d", cells, 9)
			}
			rows = append(rows, row)
		}
	}
	if record.Err == nil {
		record.Givens, record.Err = sudoku.ParseGrid(strings.Join(rows, ""))
	}
	return record, nil
}
