package classic

import "math/bits"

// boxLines lists the cells of a box's three rows, then of its three columns,
// as offsets from its first cell.
var boxLines = [2][3][3]int{
	{{0, 1, 2}, {9, 10, 11}, {18, 19, 20}},
	{{0, 9, 18}, {1, 10, 19}, {2, 11, 20}},
}

// findHiddenTriples applies a rule that sweeps leave out for speed: three digits
// confined to one line of a box fill its cells, and four cannot fit. Without it,
// some sparse grids with no solution take thousands of times longer to refute.
// It reports whether the position changed.
func (s *Solver) findHiddenTriples(depth int) bool {
	c := &s.scratch
	s.frames.unload(depth, c)
	changed := false
	for b := range 9 {
		box := c[cellOf(b, 0):]
		for _, lines := range &boxLines {
			var digits [3]uint16
			for i, line := range lines {
				digits[i] = box[line[0]] | box[line[1]] | box[line[2]]
			}
			for i, line := range lines {
				confined := digits[i] &^ (digits[(i+1)%3] | digits[(i+2)%3])
				switch n := bits.OnesCount16(confined); {
				case n > 3:
					confined = 0 // which empties the cells, so that the position is dead
				case n < 3 || confined == digits[i]:
					continue
				}
				for _, cell := range line {
					box[cell] &= confined
				}
				changed = true
			}
		}
	}
	if changed {
		s.frames.load(depth, c)
	}
	return changed
}
