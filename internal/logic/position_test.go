package logic

import (
	"slices"
	"testing"

	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/oracle"
)

func TestPlayersPosition(t *testing.T) {
	start := NewPosition(&model.Model{Board: model.Boxed(2, 2), Givens: givensOf(oracle.Values("1..............."))})
	marks := make([]model.Digits, 16)
	marks[2] = model.Only(1) | model.Only(4)
	p := start.Clone()
	p.Play(givensOf(oracle.Values("32..............")), marks)

	if p.Value(0) != 1 || p.Value(1) != 2 || start.Value(1) != 0 {
		t.Error("an entry must fill an empty cell of the clone, and nothing else")
	}
	if want := []model.Digits{0, 0, 0b1000, 0b1100}; !slices.Equal(p.candidates[:4], want) {
		t.Errorf("row 1 has %b; want %b", p.candidates[:4], want)
	}
	for h, house := range p.houses {
		for slot, cell := range house.Cells {
			if model.Where(4, func(digit int) bool { return p.places(h, digit).has(slot) }) != p.Candidates(cell) {
				t.Errorf("the places of house %d disagree with cell %d", h, cell)
			}
		}
	}
	step := p.run(t.Context(), nakedSingle, mode{}, nil)
	if step == nil || !slices.Equal(step.Place, []Candidate{{2, 4}}) {
		t.Errorf("got %+v; want 4 in r1c3", step)
	}
}
