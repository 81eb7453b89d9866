// Package canon finds the smallest equivalent of a classic 9×9 puzzle.
//
// It builds the answer a row at a time, and keeps every arrangement that ties
// for the smallest rows so far. Columns and stacks that are still blank cannot
// be told apart, so their order is left open until a clue settles it. That keeps
// the ties few.
package canon

import (
	"math"
	"sync"
)

// An arrangement is a choice of the first rows, with what they settle.
type arrangement struct {
	stacks     [3]stack
	labels     [10]uint8 // by digit; 0 for a blank, and for a digit not yet met
	labelled   uint8
	transposed uint8 // 0 or 1
	lastRow    uint8
	rows       uint16 // those used
}

// A stack lists its columns. The first few are blank so far, and may still trade
// places. So may wholly blank stacks, which come first too.
type stack struct {
	columns [3]uint8
	blank   uint8
}

type row = [9]uint8

// A finder holds the arrangements that tie so far, and those that tie a row further on.
type finder struct {
	ties, next []arrangement
	best       uint64 // the smallest next row, at four bits a cell
}

var finders = sync.Pool{New: func() any { return new(finder) }}

// Smallest returns the first in dictionary order of a puzzle's equivalents. Both
// have a byte for each cell: its digit, or 0. No row or column may repeat a digit.
func Smallest(givens string) string {
	var grids [2][9]row
	for cell := range 81 {
		grids[0][cell/9][cell%9], grids[1][cell%9][cell/9] = givens[cell], givens[cell]
	}
	f := finders.Get().(*finder)
	defer finders.Put(f)
	open := [3]stack{{[3]uint8{0, 1, 2}, 3}, {[3]uint8{3, 4, 5}, 3}, {[3]uint8{6, 7, 8}, 3}}
	f.ties = append(f.ties[:0], arrangement{stacks: open}, arrangement{stacks: open, transposed: 1})

	var smallest [81]byte
	for done := range 9 {
		f.best = math.MaxUint64
		for _, a := range f.ties {
			first, end := uint8(0), uint8(9)
			if done%3 != 0 { // the band must be finished first
				first = a.lastRow / 3 * 3
				end = first + 3
			}
			for r := first; r < end; r++ {
				if a.rows>>r&1 == 0 {
					longer := a
					longer.lastRow, longer.rows = r, a.rows|1<<r
					f.chooseStack(&longer, &grids[a.transposed][r], 0, 0)
				}
			}
		}
		f.ties, f.next = f.next, f.ties
		for column := range 9 {
			smallest[9*done+column] = byte(f.best >> (32 - 4*column) & 15)
		}
	}
	return string(smallest[:])
}

// chooseStack tries each stack that can come at place i, after the cells in prefix.
func (f *finder) chooseStack(a *arrangement, r *row, i int, prefix uint64) {
	if i == 3 {
		if prefix < f.best {
			f.best, f.next = prefix, f.next[:0]
		}
		f.next = append(f.next, *a)
		return
	}
	if a.stacks[i].blank < 3 {
		f.orderColumns(*a, r, i, prefix)
		return
	}
	end := i
	for ; end < 3 && a.stacks[end].blank == 3; end++ {
		if c := &a.stacks[end].columns; r[c[0]]|r[c[1]]|r[c[2]] == 0 {
			f.orderColumns(a.swapped(i, end), r, i, prefix) // nothing beats three blanks
			return
		}
	}
	for j := i; j < end; j++ {
		f.orderColumns(a.swapped(i, j), r, i, prefix)
	}
}

func (a *arrangement) swapped(i, j int) arrangement {
	b := *a
	b.stacks[i], b.stacks[j] = a.stacks[j], a.stacks[i]
	return b
}

// orders lists the ways to arrange 0, 1, 2 or 3 things.
var orders = [4][][]uint8{
	{{}},
	{{0}},
	{{0, 1}, {1, 0}},
	{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}},
}

// orderColumns tries each order of the columns of stack i that the row first fills.
func (f *finder) orderColumns(a arrangement, r *row, i int, prefix uint64) {
	s := &a.stacks[i]
	open := s.blank
	s.blank = 0
	for k := range open {
		if r[s.columns[k]] == 0 {
			s.columns[k], s.columns[s.blank] = s.columns[s.blank], s.columns[k]
			s.blank++
		}
	}
	for _, order := range orders[open-s.blank] {
		b, cells := a, prefix
		for k, from := range order {
			b.stacks[i].columns[int(s.blank)+k] = s.columns[s.blank+from]
		}
		for _, column := range b.stacks[i].columns {
			digit := r[column]
			if digit != 0 && b.labels[digit] == 0 {
				b.labelled++
				b.labels[digit] = b.labelled
			}
			cells = cells<<4 | uint64(b.labels[digit])
		}
		if cells <= f.best>>(24-12*i) {
			f.chooseStack(&b, r, i+1, cells)
		}
	}
}
