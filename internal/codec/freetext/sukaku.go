package freetext

import (
	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/message"
)

// Sukaku has nine places for each cell of a 9×9 grid. Place d holds d if that is a
// candidate, and a blank if not.
var Sukaku = &codec.Codec{Name: "sukaku", Layout: codec.PlacesPerLine, Append: appendSukaku, Holds: codec.Candidates}

const sukakuLength = 9 * 9 * 9

// isSukaku tells sukaku from a 27×27 puzzle, which is as long. At the right length,
// hardly any symbol may be out of its place. Up to nine more or fewer characters
// are damaged sukaku if every symbol is a digit.
func isSukaku(places []string) bool {
	if len(places) < sukakuLength-9 || len(places) > sukakuLength+9 {
		return false
	}
	if len(places) != sukakuLength {
		return all(places, func(place string) bool { return lex.IsBlank(place) || lex.IsDigit(place[0]) })
	}
	inPlace, astray := 0, 0
	for i, place := range places {
		if place == symbolAt(i) {
			inPlace++
		} else if !lex.IsEmpty(place) {
			astray++
		}
	}
	return astray <= inPlace/16
}

// symbolAt returns the digit that belongs in a place.
func symbolAt(place int) string { return lex.Digits[place%9+1:][:1] }

func setSukaku(r *codec.Record, places []string) error {
	if len(places) != sukakuLength {
		return message.New("found %d characters; expected %d for sukaku", len(places), sukakuLength)
	}
	sets := make([]sudoku.Digits, 81)
	for i, place := range places {
		cell, digit := i/9, i%9+1
		if place == symbolAt(i) {
			sets[cell] |= sudoku.DigitsOf(digit)
		} else if !lex.IsEmpty(place) {
			return message.New("%v has %.20q in the place of the candidate %d", codec.CellAt(cell, 9), place, digit)
		}
	}
	return r.SetCandidates(sets)
}

func appendSukaku(out []byte, r *codec.Record) ([]byte, error) {
	for _, set := range r.Allowed() {
		for digit := 1; digit <= 9; digit++ {
			if set.Has(digit) {
				out = append(out, lex.Digits[digit])
			} else {
				out = append(out, '.')
			}
		}
	}
	return append(out, '\n'), nil
}
