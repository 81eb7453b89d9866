package format

import (
	"fmt"
	"strconv"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// A formula is clauses as text.
type formula struct {
	text    []byte
	clauses int
}

func (f *formula) add(literals ...int) {
	for _, literal := range literals {
		f.text = append(strconv.AppendInt(f.text, int64(literal), 10), ' ')
	}
	f.text = append(f.text, "0\n"...)
	f.clauses++
}

func (f *formula) exactlyOne(variables []int) {
	f.add(variables...)
	for i, a := range variables {
		for _, b := range variables[i+1:] {
			f.add(-a, -b)
		}
	}
}

// appendDIMACS writes the extended encoding: each cell has exactly one digit, and
// each house has each digit exactly once. There is a variable only for a
// candidate that no given rules out.
func appendDIMACS(out []byte, r *Record) ([]byte, error) {
	for i, rule := range r.Rules {
		if !rule.Kind.AddsHouses() {
			return nil, cannotHold(DIMACS, message.New("rule %d (%s)", i+1, rule.Kind))
		}
	}
	puzzle, err := r.Puzzle()
	if err != nil {
		return nil, err
	}
	var houses [][]sudoku.Cell
	for _, house := range puzzle.Houses() {
		houses = append(houses, puzzle.CellsOf(house))
	}
	size, givens := r.Givens.Size(), r.Givens.Values()
	open, placed := allowed(&r.Spec), make([]sudoku.Digits, len(houses))
	for h, house := range houses {
		for _, cell := range house {
			placed[h] |= sudoku.DigitsOf(r.Givens.At(cell))
		}
		for _, cell := range house {
			open[indexOf(cell, size)] &^= placed[h]
		}
	}

	out = fmt.Appendf(out, "c sudoku %dx%[1]d\nc givens %v\nc Each line \"c var N CELL D\" says that variable N is true if CELL holds D.\n", size, r.Givens)
	var f formula
	variable, count := make([]int, len(givens)*size), 0
	for i, digits := range open {
		var group []int
		for _, digit := range digits.Values() {
			count++
			variable[i*size+digit-1], group = count, append(group, count)
			out = fmt.Appendf(out, "c var %d %v %d\n", count, cellAt(i, size), digit)
		}
		if givens[i] == 0 {
			f.exactlyOne(group)
		}
	}
	for h, house := range houses {
		for _, digit := range (allDigits(size) &^ placed[h]).Values() {
			var group []int
			for _, cell := range house {
				if v := variable[indexOf(cell, size)*size+digit-1]; v != 0 {
					group = append(group, v)
				}
			}
			f.exactlyOne(group)
		}
	}
	return append(fmt.Appendf(out, "p cnf %d %d\n", count, f.clauses), f.text...), nil
}
