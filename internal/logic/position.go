package logic

import (
	"slices"

	"example.com/sudoku/internal/model"
)

// A Position is a puzzle part of the way through. It is for one goroutine.
type Position struct {
	*layout
	model      *model.Model
	values     []uint8        // by cell: its digit, or 0
	candidates []model.Digits // by cell: none once it is filled
	placeTable []slots        // see places
	empty      []slots        // by house
	unfilled   int

	search search // reused, so that finding a step allocates nothing
}

// NewPosition returns a puzzle's starting position.
func NewPosition(m *model.Model) *Position {
	p := new(Position)
	p.Reset(m)
	return p
}

// Reset goes to a puzzle's starting position, reusing memory.
func (p *Position) Reset(m *model.Model) {
	p.layout, p.model, p.unfilled = layoutOf(m, p.layout), m, len(m.Givens)
	p.values = append(p.values[:0], m.Givens...)
	p.candidates = zeroed(p.candidates, len(m.Givens))
	p.placeTable = zeroed(p.placeTable, len(p.houses)*p.size)
	p.empty = zeroed(p.empty, len(p.houses))

	for cell, value := range p.values {
		if value == 0 {
			p.candidates[cell] = model.UpTo(p.size)
		}
	}
	for cell, marks := range m.Marks {
		p.candidates[cell] &= marks
	}
	for limit := range model.All[model.Limit](m) {
		p.candidates[limit.Cell] &= limit.Allowed
	}
	for cell, value := range p.values {
		if value != 0 {
			p.unfilled--
			for _, peer := range p.peers[cell] {
				p.candidates[peer] &^= model.Only(int(value))
			}
		}
	}
	for cell, digits := range p.candidates {
		if p.values[cell] != 0 {
			continue
		}
		for _, seat := range p.seats[cell] {
			p.empty[seat.house] |= seat.bit
		}
		for digit := range digits.All() {
			for _, seat := range p.seats[cell] {
				p.placeTable[seat.house*p.size+digit-1] |= seat.bit
			}
		}
	}
}

// zeroed returns n zero values, in old's memory if they fit.
func zeroed[T any](old []T, n int) []T {
	fresh := slices.Grow(old[:0], n)[:n]
	clear(fresh)
	return fresh
}

// Play adds a player's work. Entries has a byte for each cell, its digit or 0,
// and marks has each cell's pencil marks, where none means that the player has
// not marked the cell. Either may be empty. Deductions are sound only if both
// agree with the solution.
func (p *Position) Play(entries string, marks []model.Digits) {
	for cell, digit := range []byte(entries) {
		if digit != 0 && p.values[cell] == 0 {
			p.fill(cell, int(digit))
		}
	}
	for cell, digits := range marks {
		if digits != 0 {
			p.remove(cell, ^digits)
		}
	}
}

// Clone returns a position that changes independently.
func (p *Position) Clone() *Position {
	clone := new(Position)
	clone.copyFrom(p)
	return clone
}

func (p *Position) copyFrom(from *Position) {
	p.layout, p.model, p.unfilled = from.layout, from.model, from.unfilled
	p.values = append(p.values[:0], from.values...)
	p.candidates = append(p.candidates[:0], from.candidates...)
	p.placeTable = append(p.placeTable[:0], from.placeTable...)
	p.empty = append(p.empty[:0], from.empty...)
}

// Value returns the digit in a cell, or 0.
func (p *Position) Value(cell int) int { return int(p.values[cell]) }

// Candidates returns the digits that an empty cell may still hold.
func (p *Position) Candidates(cell int) model.Digits { return p.candidates[cell] }

// Solved reports whether every cell is filled.
func (p *Position) Solved() bool { return p.unfilled == 0 }

// places returns where in a house a digit is a candidate.
func (p *Position) places(house, digit int) slots { return p.placeTable[house*p.size+digit-1] }

// placesByDigit returns the places in a house of each digit, from 1 up.
func (p *Position) placesByDigit(house int) []slots {
	return p.placeTable[house*p.size : (house+1)*p.size]
}

// Apply makes a step's changes. Placing a digit clears it from the cell's peers.
func (p *Position) Apply(step *Step) {
	for _, c := range step.Eliminate {
		p.remove(c.Cell, model.Only(c.Digit))
	}
	for _, c := range step.Place {
		p.fill(c.Cell, c.Digit)
	}
}

func (p *Position) remove(cell int, digits model.Digits) {
	digits &= p.candidates[cell]
	p.candidates[cell] &^= digits
	for ; digits != 0; digits &= digits - 1 {
		column := p.placeTable[digits.Min()-1:]
		for _, seat := range p.seats[cell] {
			column[seat.house*p.size] &^= seat.bit
		}
	}
}

func (p *Position) fill(cell, digit int) {
	p.values[cell] = uint8(digit)
	p.unfilled--
	p.remove(cell, p.candidates[cell])
	for _, seat := range p.seats[cell] {
		p.empty[seat.house] &^= seat.bit
	}
	only := model.Only(digit)
	for _, peer := range p.peers[cell] {
		if p.candidates[peer]&only != 0 {
			p.remove(peer, only)
		}
	}
}
