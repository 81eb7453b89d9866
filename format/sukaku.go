package format

import (
	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

const sukakuLength = 9 * 9 * 9

func isSukakuBlank(place string) bool { return place == "0" || isBlank(place) }

// isSukaku tells sukaku, even a little damaged, from a 27×27 puzzle.
func isSukaku(places []string) bool {
	if len(places) < sukakuLength-9 || len(places) > sukakuLength+9 {
		return false
	}
	inPlace, astray, digits := 0, 0, 0
	for i, place := range places {
		if isSukakuBlank(place) {
			continue
		}
		if isDigit(rune(place[0])) {
			digits++
		}
		if len(place) == 1 && rank(rune(place[0])) == i%9+1 {
			inPlace++
		} else {
			astray++
		}
	}
	if len(places) != sukakuLength {
		return digits == inPlace+astray
	}
	return astray <= inPlace/16
}

func (r *Record) setSukaku(places []string) error {
	if len(places) != sukakuLength {
		return message.New("found %d characters; expected %d for sukaku", len(places), sukakuLength)
	}
	sets := make([]sudoku.Digits, 81)
	for i, place := range places {
		if digit := i%9 + 1; place == Standard.Digit(digit, 9) {
			sets[i/9] |= sudoku.DigitsOf(digit)
		} else if !isSukakuBlank(place) {
			return message.New("%v has %.20q in the place of the candidate %d", cellAt(i/9, 9), place, digit)
		}
	}
	return r.setCandidates(sets)
}

func appendSukaku(out []byte, r *Record) ([]byte, error) {
	for _, set := range allowed(&r.Spec) {
		for digit := 1; digit <= 9; digit++ {
			if set.Has(digit) {
				out = append(out, alphabet[digit])
			} else {
				out = append(out, '.')
			}
		}
	}
	return append(out, '\n'), nil
}
