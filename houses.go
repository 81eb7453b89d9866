package sudoku

// Houses returns the sets of cells that hold each digit once: the boxes or
// regions, the rows, the columns, and then any that rules add.
func (p *Puzzle) Houses() [][]Cell {
	houses := make([][]Cell, len(p.model.Houses))
	for i, house := range p.model.Houses {
		houses[i] = cellsAt(house.Cells, p.model.Size)
	}
	return houses
}
