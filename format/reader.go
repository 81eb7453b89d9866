package format

import (
	"io"
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// Options settle what a reader would otherwise infer. Each may be left zero.
type Options struct {
	From Format     // one of [Readable]; a record in another format is an error
	Size int        // of every puzzle; a record of another size is an error
	Box  sudoku.Box // in place of the boxes that the input shows
}

// A Reader reads puzzles in any mix of formats.
//
// It returns a line of 81 or 256 cells, a finished grid or a document without
// waiting for more input. Shorter lines may need a look at later ones, unless
// the options give the size.
type Reader struct {
	options Options
	in      input
	due     []*Record // read, but not yet returned

	// At most one of these is under way.
	table *table
	list  *line // where an array of puzzles opened
	xml   *openSudoku

	heading   heading // what stands above the next puzzle
	titled    bool    // some puzzle had words above it
	records   int
	lineSize  int  // of the last puzzle, if it was on one line
	belowLine bool // the line just above was a puzzle
	belowLink bool // the last record was a link
}

// NewReader returns a reader of r.
func NewReader(r io.Reader, options Options) *Reader {
	reader := &Reader{options: options}
	reader.in.source.Reader, reader.in.from = r, &reader.in.source
	return reader
}

// Read returns the next record, or io.EOF after the last. A fault in the content
// is a record's Err. Any other error comes from the options or the underlying
// reader, and ends the input.
func (r *Reader) Read() (*Record, error) {
	if err := r.options.check(); err != nil {
		return nil, err
	}
	for more := true; more && len(r.due) == 0; {
		more = r.advance()
	}
	if err := r.in.source.err; err != nil && (len(r.due) == 0 || r.due[0].Err != nil && r.in.peek(0) == nil) {
		return nil, err // which is the real cause of a last record cut short
	}
	if len(r.due) == 0 && r.in.fault != nil {
		r.due, r.in.fault = append(r.due, failed(r.in.number+1, r.in.fault)), nil
	}
	if len(r.due) == 0 {
		return nil, io.EOF
	}
	record := r.due[0]
	r.due[0], r.due = nil, r.due[1:]
	return record, nil
}

func (o *Options) check() error {
	if o.From != "" && !slices.Contains(Readable(), o.From) {
		return message.New("the format %.20q cannot be read", o.From)
	}
	if o.Size != 0 {
		return checkSize(o.Size)
	}
	return nil
}

// advance takes some input, and reports whether there was any.
func (r *Reader) advance() bool {
	switch {
	case r.xml != nil:
		r.advanceXML()
	case r.list != nil:
		r.advanceList()
	case r.in.peek(0) == nil:
		return false
	case r.table != nil:
		r.advanceTable()
	default:
		r.advanceText(r.in.peek(0))
	}
	return true
}

func (r *Reader) advanceText(l *line) {
	belowLine := r.belowLine
	r.belowLine = false
	switch role := l.is(); {
	case role == overlong:
		r.emit(r.in.skipLongLine())
	case role == markup:
		r.xml = newOpenSudoku(&r.in)
	case role == data:
		r.readData()
	case r.startTable(l):
	case role == empty:
		r.in.skip(1)
	case role == remark:
		r.heading.addRemark(r.in.next())
		r.belowLine = belowLine
	case role == address:
		r.readLink(l)
	case role == rounded:
		r.emit(failed(r.in.next().number, message.New("a spreadsheet has rounded the puzzle to a number; import its column as text")))
	case role == gameID:
		record := &Record{Line: r.in.next().number, format: Solo}
		record.Err = record.setGameID(strings.TrimSpace(l.text))
		r.emit(record)
	case role == library:
		record := &Record{Line: r.in.next().number, format: HoDoKu}
		record.Err = record.setLibraryLine(strings.TrimSpace(l.text))
		r.emit(record)
	case isLabelRow(l) && role == oneLine:
		r.in.skip(1)
	case role == oneLine, role == row && r.standsAlone(l), role == ruling && len(l.cells) == 81 && r.lineSize == 9 && r.in.glance(1).is() != row:
		r.readLine()
	case r.readSpacedGrid():
	case role == prose:
		r.readProse(belowLine)
	default:
		r.readGrid()
	}
}

func (r *Reader) readLine() {
	record := r.lineRecord(r.in.next())
	size := r.lineSize
	if record.Err == nil {
		size = record.Givens.Size()
	}
	if r.heading.isRemark {
		r.heading = heading{} // it is about the whole list
	}
	r.emit(record)
	r.lineSize, r.belowLine = size, true
}

// standsAlone reports whether a short line is no row, whatever follows it.
func (r *Reader) standsAlone(l *line) bool {
	switch size := r.options.Size; {
	case r.options.From.family() == Line || r.options.From == Sukaku:
		return true
	case size != 0:
		return 2*len(l.cells) > size+size*size
	case r.options.From.family() == Grid:
		return false
	}
	_, _, repeats := fitsSmall(l)
	return repeats || l.isSmall
}

// emit applies the heading and the options to a record, and queues it.
func (r *Reader) emit(record *Record) {
	r.heading.apply(record)
	r.titled = r.titled || r.heading.title != "" && !r.heading.isRemark
	r.heading, r.lineSize, r.belowLink = heading{}, 0, false
	r.options.apply(record)
	r.records++
	r.due = append(r.due, record)
}

func (o *Options) apply(record *Record) {
	size := record.Givens.Size()
	switch {
	case record.Err != nil:
	case o.From != "" && !o.admits(record.format):
		record.Err = message.New("found a puzzle in the %s format; expected %s", record.format, o.From)
	case o.Size != 0 && size != o.Size:
		record.Err = message.New("the puzzle is %d×%[1]d; expected %d×%[2]d", size, o.Size)
	case o.Box != sudoku.Box{} && record.Regions.Size() != 0:
		record.warn(message.New("the puzzle has jigsaw regions, so the box shape was not used"))
	case o.Box != sudoku.Box{}:
		record.Box = o.Box
	}
	if record.Err != nil {
		record.Spec, record.Entries, record.Marks = sudoku.Spec{}, sudoku.Grid{}, nil
	}
	if record.Box.Rows > 1 && record.Box == usualBox(size) {
		record.Box = sudoku.Box{}
	}
	if !restricts(&record.Spec) {
		record.Candidates = nil
	}
}

func (o *Options) admits(found Format) bool {
	switch o.From {
	case CSV:
		return found == CSV || found == Line || found == Grid // with one column, or a cell to a field
	case JSON:
		return found == JSON || found == IPuz
	}
	return found.family() == o.From.family()
}
