package format

import (
	"encoding/binary"

	"example.com/sudoku"
)

// isPlain reports whether a line has only digits and dots, eight at a time.
func isPlain(line *sudoku.Line) bool {
	const each = 0x0101010101010101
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

// ReadBlock fills b with up to limit of the next records, as long as they are
// plain 9×9 lines. It is many times faster than Read. It never waits for input,
// so when it finds none, call Read for the next record.
func (r *Reader) ReadBlock(b *Block, limit int) {
	b.Puzzles, b.lines = b.Puzzles[:0], b.lines[:0]
	text, _ := r.in.Peek(r.in.Buffered())
	rest := text
	for len(b.Puzzles) < limit && len(rest) > 81 && isPlain((*sudoku.Line)(rest)) {
		end := 81
		if rest[end] == '\r' && len(rest) > 82 {
			end++
		}
		if rest[end] != '\n' {
			break
		}
		r.line++
		b.Puzzles, b.lines = append(b.Puzzles, sudoku.Line(rest)), append(b.lines, r.line)
		rest = rest[end+1:]
	}
	_, _ = r.in.Discard(len(text) - len(rest))
}
