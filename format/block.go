package format

import (
	"bytes"
	"encoding/binary"
	"strings"

	"example.com/sudoku"
)

// A Block is a run of 9×9 puzzles that have only givens, ready for a
// [sudoku.Batch].
type Block struct {
	Puzzles []sudoku.Line

	// Header is set if the input is a table, as in a [Record].
	Header []string

	table  *table
	places []place
	text   []byte // the lines that hold more than their puzzle
}

// A place is a puzzle's line number, and where its text in the block ends.
type place struct{ line, end int }

func (b *Block) source(i int) []byte {
	if i == 0 {
		return b.text[:b.places[0].end]
	}
	return b.text[b.places[i-1].end:b.places[i].end]
}

// Record returns puzzle i as Read would have.
func (b *Block) Record(i int) *Record {
	r := &Record{Line: b.places[i].line, format: Line}
	r.Givens, r.Err = sudoku.ParseGrid(string(b.Puzzles[i][:]))
	if text := b.source(i); b.table != nil {
		fields, _ := splitFields(decode(text), b.table.delimiter)
		b.table.describe(r, fields)
	} else if len(text) > 0 {
		_, r.Title = longRun(clean(decode(text)))
	}
	return r
}

// AppendFields appends what [AppendCSV] would for the Fields of record i, only
// faster. It appends nothing unless the block has a Header.
func (b *Block) AppendFields(out []byte, i int) []byte {
	if b.table == nil {
		return out
	}
	text := b.source(i)
	if b.table.delimiter == ',' && isSafeCSV(text, len(b.Header)) {
		return append(out, text...)
	}
	fields, _ := splitFields(decode(text), b.table.delimiter)
	return AppendCSV(out, b.table.fit(fields)...)
}

const each = 0x0101010101010101

// isSafeCSV reports whether a record has that many fields, and none needs quotes
// or guarding.
func isSafeCSV(text []byte, fields int) bool {
	if !isASCII(text) || bytes.IndexByte(text, '"') >= 0 || bytes.IndexByte(text, ';') >= 0 || bytes.IndexByte(text, '\t') >= 0 {
		return false
	}
	for more := true; more; fields-- {
		if len(text) > 0 && text[0] != '.' && !isDigit(rune(text[0])) && strings.IndexByte(" =+-@", text[0]) >= 0 {
			return false
		}
		_, text, more = bytes.Cut(text, []byte{','})
	}
	return fields == 0
}

func isASCII(text []byte) bool {
	var all uint64
	for ; len(text) >= 8; text = text[8:] {
		all |= binary.LittleEndian.Uint64(text)
	}
	for _, b := range text {
		all |= uint64(b)
	}
	return all&(0x80*each) == 0
}

// isPlain reports whether a line has only digits and dots, eight at a time.
func isPlain(line *sudoku.Line) bool {
	strays := func(at int) uint64 {
		// '.', '/' and the digits are neighbours. Set the top bit of a byte that is
		// below them, above them, or the slash.
		word := binary.LittleEndian.Uint64(line[at:])
		return (word - '.'*each) | (word + (0x7F-'9')*each) | (word ^ '/'*each - each)
	}
	all := strays(0) | strays(8) | strays(16) | strays(24) | strays(32) | strays(40) |
		strays(48) | strays(56) | strays(64) | strays(72) | strays(73)
	return all&(0x80*each) == 0
}

var plainOf = [256]byte{
	'0': '0', '1': '1', '2': '2', '3': '3', '4': '4', '5': '5', '6': '6', '7': '7', '8': '8', '9': '9',
	'.': '.', '-': '.', '_': '.', '*': '.', '?': '.', 'x': '.', 'X': '.',
}

// add appends the puzzle that text starts with, and reports whether there is one.
func (b *Block) add(text []byte) bool {
	line := (*sudoku.Line)(text)
	if isPlain(line) {
		b.Puzzles = append(b.Puzzles, *line)
		return true
	}
	var plain sudoku.Line
	for i, char := range line {
		plain[i] = plainOf[char]
	}
	if !isPlain(&plain) || bytes.Count(plain[:], []byte{'.'}) == len(plain) { // blanks alone may be a ruling
		return false
	}
	b.Puzzles = append(b.Puzzles, plain)
	return true
}

// ReadBlock fills b with up to limit of the next records, as long as they are
// 9×9 puzzles on a line each, alone or in a table. It is many times faster than
// Read. It never waits for input, so when it finds none, call Read for the next
// record.
func (r *Reader) ReadBlock(b *Block, limit int) {
	*b = Block{Puzzles: b.Puzzles[:0], places: b.places[:0], text: b.text[:0], table: r.table}
	if !r.canReadBlock() {
		return
	}
	if r.table != nil {
		b.Header = r.table.header
	}
	r.in.finishCRLF()
	rest, number := r.in.unread, r.in.number
	for len(b.Puzzles) < limit && len(rest) > 82 {
		end := 81
		if b.table != nil || rest[end] != '\n' && rest[end] != '\r' {
			if end = lineEnd(rest[:min(len(rest)-1, 1<<12)]); end < 0 {
				break
			}
			if start := b.findPuzzle(rest[:end]); start < 0 || !b.add(rest[start:]) {
				break
			}
			b.text = append(b.text, rest[:end]...)
		} else if !b.add(rest) {
			break
		}
		if rest[end] == '\r' && rest[end+1] == '\n' {
			end++
		}
		number++
		b.places, rest = append(b.places, place{number, len(b.text)}), rest[end+1:]
	}
	if len(b.Puzzles) > 0 {
		r.in.unread, r.in.number = rest, number
		r.records += len(b.Puzzles)
		r.lineSize, r.belowLine = 9, true
	}
}

func (r *Reader) canReadBlock() bool {
	o := &r.options
	return len(r.due) == 0 && len(r.in.ahead) == 0 && !r.in.midLine && r.list == nil && r.xml == nil &&
		(r.table == nil || r.table.isPlain()) &&
		(o.From == "" || o.From == CSV || o.From.family() == Line) && (o.Size == 0 || o.Size == 9) &&
		(o.Box == sudoku.Box{} || o.Box == usualBox(9))
}

// isPlain reports whether a record is no more than the givens in its puzzle's field.
func (t *table) isPlain() bool {
	return t.err == nil && t.delimiter != '|' && t.rules < 0 && t.unread == nil
}

// findPuzzle returns where a line has room for a puzzle, or -1 if that takes
// more than a glance.
func (b *Block) findPuzzle(text []byte) int {
	if b.table != nil {
		return b.table.findPuzzle(text)
	}
	start := 0
	// An ID may come first, if it is too short to be taken for a puzzle.
	if id := bytes.IndexByte(text[:min(len(text), leastRun)], ' '); id > 0 && isAlphanumeric(text[:id]) {
		start = id + 1
	}
	if len(text) < start+81 {
		return -1
	}
	switch comment := text[start+81:]; {
	case len(comment) == 0:
	case strings.IndexByte(" \t;,#", comment[0]) < 0:
		return -1
	case len(comment) > sudoku.MaxSize && (len(comment) != 82 || bytes.ContainsAny(comment, blanks+"0xX")):
		return -1 // it may hold another puzzle
	}
	return start
}

func isAlphanumeric(text []byte) bool {
	for _, char := range text {
		if rank(rune(char)) < 0 {
			return false
		}
	}
	return true
}

// findPuzzle returns where the puzzle's field starts, or -1 if the field is not
// 81 bytes long or quotes may hide where it is.
func (t *table) findPuzzle(text []byte) int {
	if len(text) < 81 || text[0] == '#' || text[0] == '%' || text[0] == '/' {
		return -1
	}
	quoted := bytes.IndexByte(text, '"') >= 0
	found := -1
	for column, at := 0, 0; at <= len(text) && (quoted || column <= t.puzzle); column++ {
		field, _, _ := bytes.Cut(text[at:], []byte{t.delimiter})
		start, length := at, len(field)
		if at += length + 1; quoted && bytes.IndexByte(field, '"') >= 0 {
			if length < 2 || field[0] != '"' || bytes.IndexByte(field[1:], '"') != length-2 {
				return -1
			}
			start, length = start+1, length-2
		}
		if column == t.puzzle && length == 81 {
			found = start
		}
	}
	return found
}
