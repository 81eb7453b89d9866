package generate

import "math/bits"

// These look at a cell whose clue has just been blanked in givens, but is still
// counted in its houses.

// onlyPlaceInBox reports whether other givens keep a digit from the rest of the cell's box.
func (d *classicDraft) onlyPlaceInBox(cell int, digit uint16) bool {
	row, column := int(housesOf[cell][0]), int(housesOf[cell][1])-9
	top, left := row/3*3, column/3*3
	var elsewhere uint16
	for r := top; r < top+3; r++ {
		if r != row && d.given[r]&digit != 0 {
			continue
		}
		for c := left; c < left+3; c++ {
			open := d.cells[9*r+c]
			if c != column {
				open &^= d.given[9+c]
			}
			if r != row || c != column {
				elsewhere |= open
			}
		}
	}
	return elsewhere&digit == 0
}

// canSwap reports whether swaps among blank cells make a second solution, with
// one of some other digits in the cell.
func (d *classicDraft) canSwap(cell int, others uint16) bool {
	h := &housesOf[cell]
	for ; others != 0; others &= others - 1 {
		other := uint8(bits.TrailingZeros16(others) + 1)
		inColumn, inRow := d.place[other][h[1]], d.place[other][h[0]]
		if housesOf[inColumn][2] == h[2] && d.linesSwap(uint8(cell), inColumn, 0) ||
			housesOf[inRow][2] == h[2] && d.linesSwap(uint8(cell), inRow, 1) {
			return true
		}
	}
	return false
}

// linesSwap reports whether two cells of a box can trade digits, with more pairs
// along their two rows (kind 0) or columns (kind 1) to make up for it.
func (d *classicDraft) linesSwap(first, partner uint8, kind int) bool {
	line, across := housesOf[first][kind], partner-first
	for cell := first; d.givens[cell]|d.givens[cell+across] == 0; {
		cell = d.place[d.solution[cell+across]][line]
		if cell == first {
			return true
		}
	}
	return false
}
