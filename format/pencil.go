package format

import (
	"slices"
	"strings"

	"example.com/sudoku"
)

// entryMarks go before a digit that the player placed: u in .sdx, + in HoDoKu.
const entryMarks = "u+"

// candidatesIn reads a group of different symbols.
func candidatesIn(word string, size int) (set sudoku.Digits, ok bool) {
	for _, r := range word {
		digit := rank(r)
		if digit < 1 || digit > size || set.Has(digit) {
			return 0, false
		}
		set |= sudoku.DigitsOf(digit)
	}
	return set, set != 0
}

// areCandidates reports whether cells are pencil marks. Among many blanks, a
// group of digits is far more likely a slip.
func areCandidates(cells []string) bool {
	balance := 0
	for _, cell := range cells {
		if isBlank(cell) || only(cell, "0") {
			balance--
		} else if _, ok := candidatesIn(strings.TrimLeft(cell, entryMarks), len(alphabet)-1); ok && len(cell) > 1 {
			balance++
		}
	}
	return balance > 0 || slices.ContainsFunc(cells, isEntry)
}

func isEntry(cell string) bool {
	return len(cell) == 2 && strings.Contains(entryMarks, cell[:1]) && isDigit(rune(cell[1]))
}

// setPencilMarks reads a group of candidates for each cell. They restrict the
// puzzle, unless they are known to be a player's or stand beside entries.
func (r *Record) setPencilMarks(cells []string, players bool) (at int, err error) {
	size := side(len(cells))
	players = players || slices.ContainsFunc(cells, isEntry)
	givens, entries, sets := make([]int, len(cells)), make([]int, len(cells)), make([]sudoku.Digits, len(cells))
	for i, cell := range cells {
		set, ok := candidatesIn(strings.TrimLeft(cell, entryMarks), size)
		switch {
		case isBlank(cell) || cell == "0":
			if !players {
				sets[i] = allDigits(size)
			}
		case !ok:
			return i, badCell(cell, i, size, Standard)
		case isEntry(cell):
			entries[i] = rank(rune(cell[1]))
		case len(cell) == 1 && players:
			givens[i] = rank(rune(cell[0]))
		default:
			sets[i] = set
		}
	}
	if !players {
		return 0, r.setCandidates(sets)
	}
	r.pencil = true
	if r.Givens, err = sudoku.NewGrid(givens); err != nil {
		return 0, err
	}
	return 0, r.setPosition(entries, sets)
}

// setCandidates makes a puzzle of candidates, in which a lone one is a given.
func (r *Record) setCandidates(sets []sudoku.Digits) (err error) {
	givens := make([]int, len(sets))
	for i, set := range sets {
		if digits := set.Values(); len(digits) == 1 {
			givens[i] = digits[0]
		}
	}
	r.Candidates, r.pencil = sets, true
	r.Givens, err = sudoku.NewGrid(givens)
	return err
}

// allowed returns the digits that the givens and candidates allow in each cell.
func allowed(s *sudoku.Spec) []sudoku.Digits {
	sets := make([]sudoku.Digits, s.Givens.Size()*s.Givens.Size())
	for i, given := range s.Givens.Values() {
		switch {
		case given != 0:
			sets[i] = sudoku.DigitsOf(given)
		case s.Candidates != nil:
			sets[i] = s.Candidates[i]
		default:
			sets[i] = allDigits(s.Givens.Size())
		}
	}
	return sets
}
