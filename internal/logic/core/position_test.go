package core

import (
	"slices"
	"testing"

	"example.com/sudoku/internal/model"
)

func TestPlayersPosition(t *testing.T) {
	start := NewPosition(&model.Model{Board: model.Boxed(2, 2), Givens: "\x01" + string(make([]byte, 15))})
	marks := make([]model.Digits, 16)
	marks[2] = model.Only(1) | model.Only(4)
	p := new(Position).CopyFrom(start)
	p.Play("\x03\x02", marks)

	if p.Value(0) != 1 || p.Value(1) != 2 || start.Value(1) != 0 {
		t.Error("an entry must fill an empty cell of the copy, and nothing else")
	}
	if want := []model.Digits{0, 0, 0b1000, 0b1100}; !slices.Equal(p.Candidates[:4], want) {
		t.Errorf("row 1 has %b; want %b", p.Candidates[:4], want)
	}
	for h, house := range p.Houses {
		for slot, cell := range house.Cells {
			if model.Where(4, func(digit int) bool { return p.Places(h, digit)>>slot&1 != 0 }) != p.Candidates[cell] {
				t.Errorf("the places of house %d disagree with cell %d", h, cell)
			}
		}
	}
}

// A newPrimitive stands for one that package model may gain.
type newPrimitive struct{ model.Limit }

func TestNewPrimitiveIsNotOverlooked(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("a position was made as if the constraint were not there")
		}
	}()
	constraints := []model.Constraint{newPrimitive{}}
	NewPosition(&model.Model{Board: model.Classic(), Givens: string(make([]byte, 81)), Constraints: constraints})
}
