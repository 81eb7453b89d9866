package learn

import "example.com/sudoku/internal/model"

// addCage turns a cage into groups, if it has few enough combinations of digits.
// Each combination is a variable, and together they are a group. Each digit
// makes a group of its places and the combinations that lack it. Singles and
// intersections then do all the usual reasoning about cages.
func (b *builder) addCage(cage model.Sum) bool {
	var digits model.Digits
	for _, cell := range cage.Cells {
		digits |= b.candidates[cell]
	}
	combinations, ok := model.Combinations(digits, len(cage.Cells), cage.Total, 64-len(cage.Cells))
	if !ok {
		return false
	}
	base, first := b.variables, len(b.members)
	for range combinations {
		b.members = append(b.members, b.newVariable())
	}
	b.addGroup(first)

	for digit := range digits.All() {
		first := len(b.members)
		for _, cell := range cage.Cells {
			if v := b.digit(cell, digit); v != noVariable {
				b.members = append(b.members, v)
			}
		}
		for i, combination := range combinations {
			if !combination.Has(digit) {
				b.members = append(b.members, base+variable(i))
			}
		}
		b.addGroup(first)
	}
	return true
}
