package sudoku

import (
	"fmt"
	"strconv"

	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/model"
)

// The least and greatest number of rows in a grid.
const (
	MinSize = 4
	MaxSize = 64
)

// A Cell is a place in a grid. Rows and columns count from 1, as they do in the
// cell's name: Cell{9, 7} is r9c7.
type Cell struct{ Row, Column int }

// String returns the cell's name, such as "r9c7".
func (c Cell) String() string { return fmt.Sprintf("r%dc%d", c.Row, c.Column) }

// MarshalText returns the cell's name, such as "r9c7".
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (c *Cell) UnmarshalText(text []byte) error {
	var read Cell
	_, err := fmt.Sscanf(string(text), "r%dc%d", &read.Row, &read.Column)
	if err != nil || !read.within(MaxSize) || read.String() != string(text) {
		return message.New("%.20q is not a cell; expected a name such as r9c7", text)
	}
	*c = read
	return nil
}

func cellAt(index, size int) Cell { return Cell{index/size + 1, index%size + 1} }

func cellsAt(indexes []int, size int) []Cell {
	cells := make([]Cell, len(indexes))
	for i, index := range indexes {
		cells[i] = cellAt(index, size)
	}
	return cells
}

func (c Cell) index(size int) int { return (c.Row-1)*size + c.Column - 1 }

func (c Cell) within(size int) bool {
	return 1 <= c.Row && c.Row <= size && 1 <= c.Column && c.Column <= size
}

// Digits is a set of digits, such as a cell's candidates. Bit 0 is the digit 1.
type Digits uint64

// DigitsOf returns the set of the given digits. It ignores any outside 1 to 64.
func DigitsOf(digits ...int) (set Digits) {
	for _, digit := range digits {
		set |= Digits(model.Only(digit))
	}
	return set
}

// Has reports whether a digit is in the set.
func (d Digits) Has(digit int) bool { return model.Digits(d).Has(digit) }

// Values returns the digits in order.
func (d Digits) Values() (digits []int) {
	for digit := range model.Digits(d).All() {
		digits = append(digits, digit)
	}
	return digits
}

// A Grid is a square of digits and blanks. It is a value, as a string is, and
// grids may be compared with ==. The zero Grid has size 0.
type Grid struct {
	size   int
	values string // a byte for each cell, in reading order
}

// NewGrid returns the grid with the given values in reading order, 0 being a
// blank. Their number decides its size. Errors are of type [*InvalidError].
func NewGrid(values []int) (Grid, error) {
	size, err := sizeOf(len(values))
	if err != nil {
		return Grid{}, err
	}
	bytes := make([]byte, len(values))
	for i, value := range values {
		if value < 0 || value > size {
			cell := cellAt(i, size)
			return Grid{}, invalid(BadGrid, message.New("%v holds %d; expected a value from 1 to %d, or a blank", cell, value, size), cell)
		}
		bytes[i] = byte(value)
	}
	return Grid{size, string(bytes)}, nil
}

// sizeOf returns the size of the grid with that many cells.
func sizeOf(cells int) (int, error) {
	size := MinSize
	for size*size+size < cells {
		size++
	}
	switch {
	case size*size == cells && size > MaxSize:
		return 0, invalid(BadGrid, message.New("the size is %d; expected %d to %d", size, MinSize, MaxSize))
	case size*size != cells:
		size = min(size, MaxSize)
		return 0, invalid(BadGrid, message.New("found %d cells; expected %d for a %d×%[3]d grid", cells, size*size, size))
	}
	return size, nil
}

// Size returns the number of rows, which is also the highest digit.
func (g Grid) Size() int { return g.size }

// At returns the digit in a cell, or 0 for a blank. It panics if the cell is
// off the grid.
func (g Grid) At(c Cell) int {
	if !c.within(g.size) {
		panic(fmt.Sprintf("sudoku: %v is off a %d×%[2]d grid", c, g.size))
	}
	return int(g.values[c.index(g.size)])
}

// Values returns the digits in reading order, with 0 for a blank.
func (g Grid) Values() []int {
	values := make([]int, len(g.values))
	for i := range values {
		values[i] = int(g.values[i])
	}
	return values
}

// symbols has the character of each value, in grids small enough for that.
const symbols = ".123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// String returns the grid on one line, in reading order: '.' for a blank, then
// 1-9 and A-Z. Above size 35 it is numbers with spaces between, and 0 is blank.
func (g Grid) String() string {
	if g.size == 9 {
		return formatNine(g.values)
	}
	var line []byte
	if g.size < len(symbols) {
		line = append(line, g.values...)
		for i, value := range line {
			line[i] = symbols[value]
		}
		return string(line)
	}
	for i := range len(g.values) {
		line = strconv.AppendInt(append(line, ' '), int64(g.values[i]), 10)
	}
	return string(line[1:])
}

// MarshalText writes what String does.
func (g Grid) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads what [ParseGrid] does, and empty text as the zero Grid.
func (g *Grid) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*g = Grid{}
		return nil
	}
	read, err := ParseGrid(string(text))
	if err == nil {
		*g = read
	}
	return err
}
