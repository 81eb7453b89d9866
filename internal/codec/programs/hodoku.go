// Package programs reads and writes the files of other programs. Each has a file here.
package programs

import (
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/scan"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/model"
)

// HoDoKu is a line of HoDoKu's library: ":technique:digits:cells:removed:" and more.
// Among the cells, + marks the player's entry. Each removed candidate is a digit, a
// row and a column.
var HoDoKu = &codec.Codec{Name: "hodoku", IsLine: isLibraryLine, Parse: parseLibraryLine}

func isLibraryLine(l *scan.Line) bool {
	text := l.Content()
	return len(text) > 5 && text[0] == ':' && lex.IsDigit(text[1]) && strings.Count(text, ":") >= 3
}

func parseLibraryLine(r *codec.Record, text string) error {
	fields := strings.SplitN(text+"::::", ":", 6)
	var givens []string
	var entries []int
	placed := false
	for _, char := range fields[3] {
		given, entry := string(char), 0
		if placed && '1' <= char && char <= '9' {
			given, entry = ".", lex.Rank(char)
		}
		placed = char == '+' && !placed
		if !placed {
			givens, entries = append(givens, given), append(entries, entry)
		}
	}
	if err := r.SetClassic(givens); err != nil {
		return err
	}
	var marks []sudoku.Digits
	for removed := range strings.FieldsSeq(fields[4]) {
		if len(removed) != 3 || !lex.Only(removed, lex.Digits[1:]) {
			return message.New("found the removed candidate %.20q; expected its digit, row and column", removed)
		}
		if marks == nil {
			marks = openCandidates(r.Givens.Values(), entries)
		}
		cell := sudoku.Cell{Row: lex.Rank(removed[1]), Column: lex.Rank(removed[2])}
		marks[r.Givens.Index(cell)] &^= sudoku.DigitsOf(lex.Rank(removed[0]))
	}
	r.Pencil = true
	return r.SetPosition(entries, marks)
}

// openCandidates returns, for each open cell of a classic grid, the digits that no peer holds.
func openCandidates(givens, entries []int) []sudoku.Digits {
	open := make([]sudoku.Digits, len(givens))
	for i := range open {
		givens[i] += entries[i]
		if givens[i] == 0 {
			open[i] = codec.UpTo(9)
		}
	}
	for _, house := range model.Classic().Houses {
		eliminate(open, givens, house.Cells)
	}
	return open
}

// eliminate removes the digits placed in a house from the candidates of its cells, and
// returns those digits.
func eliminate(candidates []sudoku.Digits, digits, house []int) (placed sudoku.Digits) {
	for _, cell := range house {
		placed |= sudoku.DigitsOf(digits[cell])
	}
	for _, cell := range house {
		candidates[cell] &^= placed
	}
	return placed
}
