package textbook

import (
	"slices"

	"example.com/sudoku/internal/model"
)

// A Method is a way of searching.
type Method struct {
	Name   string
	search func(*search)
}

// Methods returns the methods, from the most naive on.
func Methods() []Method {
	return []Method{
		{"exhaustive", func(s *search) { s.exhaustive(s.blanks()) }},
		{"backtrack", func(s *search) { s.backtrack(s.blanks()) }},
		{"fewest", (*search).fewest},
		{"static", func(s *search) { s.backtrack(s.mostPeersFirst()) }},
		{"singles", (*search).singles},
	}
}

// exhaustive fills every blank with any digit at all, and only then looks for a clash.
func (s *search) exhaustive(cells []int) {
	if len(cells) > 0 {
		s.try(cells[0], s.allowed[cells[0]], func() { s.exhaustive(cells[1:]) })
	} else if s.housesAreComplete() {
		s.found()
	}
}

func (s *search) housesAreComplete() bool {
	for h := range s.Houses {
		var digits model.Digits
		for _, cell := range s.Houses[h].Cells {
			digits |= model.Only(s.grid[cell])
		}
		if digits.Len() < s.MaxDigit {
			return false
		}
	}
	return true
}

// backtrack takes the cells in a fixed order, and tries only their options.
func (s *search) backtrack(cells []int) {
	if len(cells) == 0 {
		s.found()
		return
	}
	s.try(cells[0], s.options(cells[0]), func() { s.backtrack(cells[1:]) })
}

// fewest chooses afresh at each step: the first cell with the fewest options.
func (s *search) fewest() {
	best, least := -1, s.MaxDigit+1
	for cell, digit := range s.grid {
		if digit != 0 {
			continue
		}
		if n := s.options(cell).Len(); n < least {
			best, least = cell, n
		}
	}
	if best < 0 {
		s.found()
		return
	}
	s.try(best, s.options(best), s.fewest)
}

// mostPeersFirst orders the blanks so that each has as many peers as it can that
// are given or earlier in the order. Ties go in reading order.
func (s *search) mostPeersFirst() (order []int) {
	known := make([]int, len(s.grid)) // by cell: how many such peers it has
	countedFor := slices.Repeat([]int{-1}, len(s.grid))
	add := func(cell int) {
		for _, h := range s.housesOf[cell] {
			for _, peer := range s.Houses[h].Cells {
				if countedFor[peer] != cell { // a peer may share two houses
					countedFor[peer] = cell
					known[peer]++
				}
			}
		}
	}
	for cell, digit := range s.grid {
		if digit != 0 {
			add(cell)
		}
	}
	for rest := s.blanks(); len(rest) > 0; {
		next := slices.MaxFunc(rest, func(a, b int) int { return known[a] - known[b] })
		order = append(order, next)
		rest = slices.DeleteFunc(rest, func(cell int) bool { return cell == next })
		add(next)
	}
	return order
}

// singles places hidden singles while there are any, and then tries the first blank.
func (s *search) singles() {
	if cell, digit, ok := s.hiddenSingle(); ok {
		s.try(cell, model.Only(digit), s.singles)
	} else if cell := slices.Index(s.grid, 0); cell >= 0 {
		s.try(cell, s.options(cell), s.singles)
	} else {
		s.found()
	}
}

// hiddenSingle finds a digit that has one place left in a box, row or column.
func (s *search) hiddenSingle() (cell, digit int, ok bool) {
	for _, h := range s.basicHouses {
		house := s.Houses[h].Cells
		var once, twice model.Digits
		for _, cell := range house {
			if s.grid[cell] == 0 {
				options := s.options(cell)
				twice |= once & options
				once |= options
			}
		}
		if lone := once &^ twice; lone != 0 {
			digit := lone.Min()
			fits := func(cell int) bool { return s.grid[cell] == 0 && s.options(cell).Has(digit) }
			at := slices.IndexFunc(house, fits)
			return house[at], digit, true
		}
	}
	return 0, 0, false
}
