package format

import (
	"bufio"
	"io"
	"io/fs"
	"slices"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// A feature is something that not every format can hold.
type feature int

const (
	anySize feature = 1 << iota
	anyBox
	variants // regions and rules
	candidates
	entries
	marks

	everything = anySize | anyBox | variants | candidates | entries | marks
)

// A target is a format that can be written.
type target struct {
	format Format
	holds  feature
	append func(out []byte, r *Record) ([]byte, error)

	head          func(first *Record) string
	between, tail string
	placeholder   string // for a record that was refused
}

var targets = []target{
	{format: Line, holds: anySize, append: appendLine, placeholder: "invalid\n"},
	{format: Grid, holds: anySize | anyBox | candidates, append: appendGrid, between: "\n"},
	{format: JSON, holds: everything, append: appendDocument, placeholder: `{"status":"invalid"}` + "\n"},
	{format: CSV, holds: anySize, append: appendCSV, placeholder: "invalid,,\n", head: func(*Record) string { return "puzzle,title,author\n" }},
	{format: SDK, append: appendSDK, between: "\n"},
	{format: SDM, append: appendSDM},
	{format: IPuz, holds: anySize | entries, append: appendIPuz},
	{format: OpenSudoku, append: appendGame, head: openSudokuHead, tail: "</opensudoku>\n"},
	{format: Sukaku, holds: candidates, append: appendSukaku},
	{format: FPuzzles, holds: everything, append: appendFPuzzles},
	{format: DIMACS, holds: anySize | anyBox | variants | candidates, append: appendDIMACS},
}

// A Writer writes puzzles so that a [Reader] gets the same puzzles back. It keeps
// titles and authors where the format has a place for them. Its output is
// buffered: call Close at the end.
type Writer struct {
	out     *bufio.Writer
	format  Format
	target  *target // nil if the format cannot be written
	written int
	closed  bool
	scratch []byte
}

// NewWriter returns a writer to w. The format must be one of [Writable].
func NewWriter(w io.Writer, f Format) *Writer {
	writer := &Writer{out: bufio.NewWriterSize(w, 1<<16), format: f}
	if i := slices.IndexFunc(targets, func(t target) bool { return t.format == f }); i >= 0 {
		writer.target = &targets[i]
	}
	return writer
}

// A RefusedError says why a record was not written. The [Writer] can go on.
type RefusedError struct{ Reason error }

func (e *RefusedError) Error() string { return e.Reason.Error() }

// Unwrap returns the reason.
func (e *RefusedError) Unwrap() error { return e.Reason }

func cannotHold(f Format, what *message.Message) error {
	return message.New("the %s format cannot hold %v; json can", f, what)
}

// Write writes a record, and returns warnings of what it left out.
//
// If the record is no puzzle, or the format cannot hold it, the error is a
// [*RefusedError]. In line, JSON and CSV the word "invalid" then takes its place,
// so that record k is still puzzle k. Any other error ends the output.
func (w *Writer) Write(r *Record) (warnings []error, err error) {
	t := w.target
	if w.closed {
		return nil, fs.ErrClosed
	}
	if t == nil {
		return nil, message.New("the format %.20q cannot be written", w.format)
	}
	if t.format == Line && r.pencil && checkRecord(r) == nil {
		r, warnings = settled(r)
	}
	text, reason := w.encode(r)
	if reason != nil {
		if t.placeholder != "" {
			err = w.put(new(Record), []byte(t.placeholder))
		}
		if err == nil {
			err = &RefusedError{reason}
		}
		return nil, err
	}
	if r.Entries.Size() != 0 && t.holds&entries == 0 {
		warnings = append(warnings, message.New("the player's entries were left out"))
	}
	if hasMarks(r.Marks) && t.holds&marks == 0 {
		warnings = append(warnings, message.New("the player's pencil marks were left out"))
	}
	if w.written == 1 && (t.format == SDK || t.format == IPuz) {
		warnings = append(warnings, message.New("other programs expect only one puzzle in a %s file", t.format))
	}
	w.scratch = text
	return warnings, w.put(r, text)
}

func checkRecord(r *Record) error {
	if r.Err != nil {
		return r.Err
	}
	if _, err := r.Puzzle(); err != nil {
		return err
	}
	size := r.Givens.Size()
	if r.Entries.Size() != 0 && r.Entries.Size() != size || r.Marks != nil && len(r.Marks) != size*size ||
		slices.ContainsFunc(r.Marks, func(set sudoku.Digits) bool { return set&^allDigits(size) != 0 }) {
		return message.New("the entries or marks do not fit a %d×%[1]d grid", size)
	}
	return nil
}

func (w *Writer) encode(r *Record) ([]byte, error) {
	if err := checkRecord(r); err != nil {
		return nil, err
	}
	t, size := w.target, r.Givens.Size()
	var lacks *message.Message
	switch box := boxOf(&r.Spec); {
	case t.format == DIMACS && w.written > 0:
		return nil, message.New("a DIMACS file holds only one puzzle")
	case t.holds&variants == 0 && len(r.Rules) > 0:
		lacks = message.New("rule %d (%s)", 1, r.Rules[0].Kind)
	case t.holds&variants == 0 && r.Regions.Size() != 0:
		lacks = message.New("jigsaw regions")
	case t.holds&anySize == 0 && size != 9:
		lacks = message.New("a %d×%[1]d grid", size)
	case t.holds&anyBox == 0 && box != usualBox(size):
		lacks = message.New("boxes of %d×%d", box.Rows, box.Columns)
	case t.holds&candidates == 0 && restricts(&r.Spec):
		lacks = message.New("its candidates")
	default:
		return t.append(w.scratch[:0], r)
	}
	return nil, cannotHold(t.format, lacks)
}

func (w *Writer) put(r *Record, text []byte) error {
	// A bufio.Writer keeps its first error, so the last write reports any.
	if w.written > 0 {
		_, _ = w.out.WriteString(w.target.between)
	} else if w.target.head != nil {
		_, _ = w.out.WriteString(w.target.head(r))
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
		_, _ = w.out.WriteString(w.target.tail)
	}
	w.closed = true
	return w.Flush()
}
