package format

import (
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// A line of HoDoKu's library is ":technique:digits:cells:removed:...".
func isLibraryLine(text string) bool {
	return len(text) > 5 && text[0] == ':' && isDigit(rune(text[1])) && strings.Count(text, ":") >= 3
}

func (r *Record) setLibraryLine(text string) error {
	fields := append(strings.SplitN(text, ":", 6), "")
	var givens []string
	var entries []int
	placed := false
	for _, char := range fields[3] {
		switch digit := rank(char); {
		case char == '+' && !placed:
			placed = true
			continue
		case placed && 1 <= digit && digit <= 9:
			givens, entries = append(givens, "."), append(entries, digit)
		default:
			givens, entries = append(givens, string(char)), append(entries, 0)
		}
		placed = false
	}
	if len(givens) != 81 {
		return message.New("found %d cells; expected %d", len(givens), 81)
	}
	if _, err := r.setCells(givens); err != nil {
		return err
	}
	var marks []sudoku.Digits
	for removed := range strings.FieldsSeq(fields[4]) {
		if len(removed) != 3 || !only(removed, decimalDigits[1:]) {
			return message.New("found the removed candidate %.20q; expected its digit, row and column", removed)
		}
		if marks == nil {
			marks = openCandidates(r.Givens.Values(), entries)
		}
		marks[(removed[1]-'1')*9+removed[2]-'1'] &^= 1 << (removed[0] - '1')
	}
	r.pencil = true
	return r.setPosition(entries, marks)
}

// openCandidates returns, for each open cell, the digits that no peer holds.
func openCandidates(givens, entries []int) []sudoku.Digits {
	var rows, columns, boxes [9]sudoku.Digits
	for i := range givens {
		digit := sudoku.DigitsOf(givens[i], entries[i])
		rows[i/9] |= digit
		columns[i%9] |= digit
		boxes[i/27*3+i%9/3] |= digit
	}
	marks := make([]sudoku.Digits, len(givens))
	for i := range marks {
		if givens[i]+entries[i] == 0 {
			marks[i] = allDigits(9) &^ (rows[i/9] | columns[i%9] | boxes[i/27*3+i%9/3])
		}
	}
	return marks
}
