package format

import (
	"bufio"
	"cmp"
	"io"
	"io/fs"

	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/tabular"
	"example.com/sudoku/internal/message"
)

// A Writer writes puzzles so that a [Reader] gets the same puzzles back. It keeps
// titles and authors where the format has a place for them. Its output is
// buffered: call Close at the end.
type Writer struct {
	out     *bufio.Writer
	codec   *codec.Codec
	written int
	closed  bool

	// The last record and its text, whose memory serves again.
	record codec.Record
	text   []byte
}

// NewWriter returns a writer to w. The format must be one of [Writable].
func NewWriter(w io.Writer, f Format) *Writer {
	return &Writer{out: bufio.NewWriterSize(w, 1<<16), codec: f.codec()}
}

// A RefusedError says why a record was not written. The [Writer] can go on.
type RefusedError struct{ Reason error }

func (e *RefusedError) Error() string { return e.Reason.Error() }

// Unwrap returns the reason.
func (e *RefusedError) Unwrap() error { return e.Reason }

// Write writes a record, and returns warnings of what it left out.
//
// If the record is no puzzle, or the format cannot hold it, the error is a
// [*RefusedError]. In line, JSON and CSV the word "invalid" then takes its place,
// so that record k is still puzzle k. Any other error ends the output.
func (w *Writer) Write(r *Record) (warnings []error, err error) {
	if w.closed {
		return nil, fs.ErrClosed
	}
	if !w.codec.Writable() {
		return nil, message.New("the format %.20q cannot be written", w.codec.Name)
	}
	w.record = r.internal()
	text, warnings, reason := w.codec.Encode(w.text[:0], &w.record, w.written)
	if reason == nil {
		w.text = text
		return warnings, w.put(text)
	}
	if w.codec.Placeholder != "" {
		err = w.put([]byte(w.codec.Placeholder))
	}
	return nil, cmp.Or[error](err, &RefusedError{reason})
}

// put writes the text of a record, and what goes before it.
func (w *Writer) put(text []byte) error {
	// A bufio.Writer keeps its first error, so the last write reports any.
	if w.written > 0 {
		_, _ = w.out.WriteString(w.codec.Between)
	} else if w.codec.Head != nil {
		_, _ = w.out.WriteString(w.codec.Head(&w.record))
	}
	w.written++
	_, err := w.out.Write(text)
	return err
}

// Flush passes on the records so far.
func (w *Writer) Flush() error { return w.out.Flush() }

// Close ends the output and flushes it. It does not close the underlying writer.
func (w *Writer) Close() error {
	if w.written > 0 && !w.closed {
		_, _ = w.out.WriteString(w.codec.Tail)
	}
	w.closed = true
	return w.Flush()
}

// AppendCSV appends fields with commas between, and no line end. A field that a
// spreadsheet would run as a formula gets an apostrophe before it, which makes
// it text. A [Reader] takes that off puzzles, titles and authors. A control
// character, other than a tab or a line end, becomes U+FFFD.
func AppendCSV(out []byte, fields ...string) []byte { return tabular.AppendCSV(out, fields...) }
