package format

import (
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// A census counts the symbols of a grid.
type census struct {
	count          [len(alphabet)]int // by rank
	blanks         int
	numbers        bool // some cell is a number of several digits
	upper, lower   bool // among letters other than x
	digits, lastAt int  // how many of 1-9; the highest rank other than x
}

const rankOfX = 'x' - 'a' + 10

func takeCensus(cells []string) (c census) {
	for _, cell := range cells {
		if cell == "." || isBlank(cell) {
			c.blanks++
			continue
		}
		at := rank(rune(cell[0]))
		if len(cell) > 1 || at < 0 {
			c.numbers = c.numbers || only(cell, decimalDigits)
			continue
		}
		c.count[at]++
		if 1 <= at && at <= 9 {
			c.digits++
		}
		if at != rankOfX {
			c.lastAt = max(c.lastAt, at)
			c.upper, c.lower = c.upper || at > 9 && cell[0] < 'a', c.lower || cell[0] >= 'a'
		}
	}
	return c
}

// symbols returns the way of writing that fits best.
func (c *census) symbols(size int) Symbols {
	zeros := c.count[0]
	letters := 0
	for at, n := range c.count[10:] {
		if at+10 != rankOfX {
			letters += n
		}
	}
	s := Standard
	switch {
	case size > 9 && c.numbers && letters <= c.digits/8, size > len(alphabet):
		return Decimal
	case c.digits <= letters/16 && letters > 0 && c.lastAt > size && size <= 26:
		s = Letters
	// No symbol is in a grid more often than its size. Without other blanks, 0 is
	// a symbol only in a finished grid.
	case size > 9 && 0 < zeros && zeros <= size && (c.blanks+c.count[rankOfX] > size || c.lastAt < size && (c.blanks > 0 || zeros == size)):
		s = FromZero
	case size == len(alphabet):
		return Decimal
	}
	if c.lower && !c.upper {
		s |= Lowercase
	}
	return s
}

// gridOf reads size×size cells. If one is at fault, it returns that one's index.
func gridOf(cells []string, size int) (grid sudoku.Grid, symbols Symbols, at int, err error) {
	c := takeCensus(cells)
	symbols = c.symbols(size)
	grid, at, err = gridIn(cells, size, symbols)
	return grid, symbols, at, err
}

// gridIn is gridOf for symbols that are known.
func gridIn(cells []string, size int, symbols Symbols) (grid sudoku.Grid, at int, err error) {
	known := (symbols &^ Lowercase).characters(size)
	xIsBlank := !strings.Contains(known, "X") || takeCensus(cells).count[rankOfX] > size
	first := 1
	if known != "" {
		first = rank(rune(known[0]))
	}
	values := make([]int, len(cells))
	for i, cell := range cells {
		var value int
		switch {
		case cell == "." || isBlank(cell), xIsBlank && (cell == "x" || cell == "X"), first != 0 && only(cell, "0"):
			continue
		case known != "" && len(cell) == 1:
			value = rank(rune(cell[0])) - first + 1
		case first == 1:
			value, _ = natural(cell)
		}
		if values[i] = value; value < 1 || value > size {
			return grid, i, badCell(cell, i, size, symbols)
		}
	}
	grid, err = sudoku.NewGrid(values)
	return grid, 0, err
}

func badCell(text string, index, size int, s Symbols) error {
	c := cellAt(index, size)
	return message.New("%v (row %d, column %d) holds %.20q; expected %s-%s or a blank", c, c.Row, c.Column, text, s.Digit(1, size), s.Digit(size, size))
}

// setCells sets the givens from a square number of cells. If one is at fault, it
// returns that one's index.
func (r *Record) setCells(cells []string) (at int, err error) {
	size := side(len(cells))
	if size == 0 {
		return 0, message.New("found %d cells; expected %d for a %d×%[3]d grid", len(cells), 81, 9)
	}
	if r.Givens, r.Symbols, at, err = gridOf(cells, size); err != nil || size != 16 || r.Symbols&^Lowercase != Standard {
		return at, err
	}
	if c := takeCensus(cells); c.count[0] == 0 && sudoku.DigitsOf(r.Givens.Values()...) == allDigits(size-1) {
		r.warn(message.New("neither 0 nor G is given, so the symbols may be 0-F or 1-G; the answer uses G"))
	}
	return 0, nil
}

// setWords is setCells for text in which a cell may list candidates.
func (r *Record) setWords(cells []string, d division, players bool) (at int, err error) {
	if d != byCharacter && areCandidates(cells) && (side(len(cells)) <= 9 || !allNumbers(cells)) {
		return r.setPencilMarks(cells, players)
	}
	return r.setCells(cells)
}

func allNumbers(cells []string) bool {
	for _, cell := range cells {
		if _, ok := natural(cell); !ok && len(cell) > 1 {
			return false
		}
	}
	return true
}
