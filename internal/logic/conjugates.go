package logic

import "example.com/sudoku/internal/model"

// These patterns join a digit's conjugate pairs, the houses where it has just
// two places, to one more thing.
var (
	skyscraper     = twoPairs("skyscraper", skyscraperShape)
	twoStringKite  = twoPairs("two-string-kite", kiteShape)
	turbotFish     = twoPairs("turbot-fish", otherShape)
	emptyRectangle = &Technique{Name: "empty-rectangle", find: findEmptyRectangles}
	wWing          = &Technique{Name: "w-wing", find: findWWings}
)

// A conjugate is a pair seen from one end: if the near cell lacks the digit, the far one has it.
type conjugate struct{ house, near, far int }

// conjugates returns each of a digit's pairs twice, once from each end.
func (p *Position) conjugates(digit int) (pairs []conjugate) {
	for house := range p.houses {
		if places := p.places(house, digit); places.len() == 2 {
			a, b := p.houses[house].Cells[places.first()], p.houses[house].Cells[places.rest().first()]
			pairs = append(pairs, conjugate{house, a, b}, conjugate{house, b, a})
		}
	}
	return pairs
}

// showChain adds a chain that runs from a false candidate to a true one, by
// strong and weak links in turn.
func (s *search) showChain(path ...Candidate) *Branch {
	branch := Branch{Assume: Node{path[0], false}}
	for i, c := range path[1:] {
		branch.Links = append(branch.Links, s.link(Node{path[i], i%2 == 1}, Node{c, i%2 == 0}))
	}
	for _, end := range [...]Candidate{path[0], path[len(path)-1]} {
		s.show(Pincer, end.Cell, model.Only(end.Digit))
		s.step.Digits |= model.Only(end.Digit)
	}
	s.step.Branches, s.step.Complexity = append(s.step.Branches, branch), len(path)
	return &s.step.Branches[len(s.step.Branches)-1]
}

type pairsShape int

const (
	skyscraperShape pairsShape = iota // parallel lines, joined by a line across
	kiteShape                         // a row and a column, joined in a box
	otherShape
)

func (l *layout) shapeOf(a, b conjugate) pairsShape {
	first, second := l.houses[a.house].Kind, l.houses[b.house].Kind
	shares := func(kind model.HouseKind) bool { return l.seats[a.near][kind].house == l.seats[b.near][kind].house }
	switch {
	case first == model.Row && second == model.Row && shares(model.Column),
		first == model.Column && second == model.Column && shares(model.Row):
		return skyscraperShape
	case first == model.Row && second == model.Column && shares(model.Box):
		return kiteShape
	}
	return otherShape
}

// twoPairs finds pairs whose near ends see each other, so that a far end has the digit.
func twoPairs(name string, shape pairsShape) *Technique {
	return &Technique{Name: name, find: func(s *search) {
		for digit := 1; digit <= s.size && !s.interrupted(); digit++ {
			pairs := s.conjugates(digit)
			for i, a := range pairs {
				for _, b := range pairs[i+1:] {
					if s.sees(a.near, b.near) && s.shapeOf(a, b) == shape && s.joinPairs(a, b, digit) {
						return
					}
				}
			}
		}
	}}
}

func (s *search) joinPairs(a, b conjugate, digit int) (stop bool) {
	if a.far == b.near || a.near == b.far || a.far == b.far {
		return false
	}
	step := s.begin()
	if s.eliminateSeeing(model.Only(digit), a.far, b.far); s.wantsEvidence() {
		links := s.showChain(Candidate{a.far, digit}, Candidate{a.near, digit}, Candidate{b.near, digit}, Candidate{b.far, digit}).Links
		links[0].House, links[2].House = a.house, b.house
		step.addHouse(Base, a.house)
		step.addHouse(Base, b.house)
	}
	return s.emit()
}

// findEmptyRectangles finds a box whose places lie in one row and one column. If
// a pair's near end takes one of those lines, the box needs the other.
func findEmptyRectangles(s *search) {
	for digit := 1; digit <= s.size && !s.interrupted(); digit++ {
		for _, pair := range s.conjugates(digit) {
			for box := range s.size {
				if s.places(box, digit) != 0 && s.slotsOf(box, pair.near, pair.far) == 0 &&
					(s.turnInBox(box, digit, pair, model.Row, model.Column) || s.turnInBox(box, digit, pair, model.Column, model.Row)) {
					return
				}
			}
		}
	}
}

func (s *search) turnInBox(box, digit int, pair conjugate, along, across model.HouseKind) (stop bool) {
	taken, left, inTaken := s.seats[pair.near][along].house, None, false
	for slot := range s.places(box, digit).all() {
		switch seats := s.seats[s.houses[box].Cells[slot]]; {
		case seats[along].house == taken:
			inTaken = true
		case left == None || left == seats[across].house:
			left = seats[across].house
		default:
			return false
		}
	}
	if !inTaken || left == None {
		return false
	}
	step, only := s.begin(), model.Only(digit)
	for _, cell := range s.houses[left].Cells {
		if s.slotsOf(box, cell) == 0 && s.sees(cell, pair.far) {
			s.eliminate(cell, only)
		}
	}
	if s.wantsEvidence() {
		step.Digits = only
		step.Houses = append(step.Houses, HouseRole{box, Base}, HouseRole{pair.house, Base}, HouseRole{taken, Cover}, HouseRole{left, Cover})
		s.show(Partner, pair.near, only)
		s.show(Pincer, pair.far, only)
		s.showIn(Pattern, box, s.places(box, digit), only)
	}
	return s.emit()
}

// findWWings finds two cells xz that see the ends of a pair of x. One of them is z.
func findWWings(s *search) {
	pairs := make([][]conjugate, s.size+1)
	for digit := 1; digit <= s.size; digit++ {
		pairs[digit] = s.conjugates(digit)
	}
	for a, digits := range s.candidates {
		if digits.Len() != 2 {
			continue
		}
		for b := a + 1; b < len(s.candidates); b++ {
			if s.candidates[b] != digits || s.sees(a, b) {
				continue
			}
			for x := range digits.All() {
				if s.tryWWing(a, b, x, pairs[x]) {
					return
				}
			}
		}
		if s.interrupted() {
			return
		}
	}
}

func (s *search) tryWWing(a, b, x int, pairs []conjugate) (stop bool) {
	z := (s.candidates[a] &^ model.Only(x)).Min()
	for _, pair := range pairs {
		if s.sees(a, pair.near) && s.sees(b, pair.far) {
			s.begin()
			if s.eliminateSeeing(model.Only(z), a, b); s.wantsEvidence() {
				s.showChain(Candidate{a, z}, Candidate{a, x}, Candidate{pair.near, x}, Candidate{pair.far, x}, Candidate{b, x}, Candidate{b, z})
			}
			return s.emit()
		}
	}
	return false
}
