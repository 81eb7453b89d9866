package logic

import (
	"slices"

	"example.com/sudoku/internal/model"
)

// The cells that a digit's conjugate pairs connect take two colours, and all the
// cells of just one colour have the digit.
var (
	simpleColouring = &Technique{Name: "simple-colouring", find: func(s *search) { s.colour(s.oneCluster) }}
	multiColouring  = &Technique{Name: "multi-colouring", find: func(s *search) { s.colour(s.twoClusters) }}
)

// The variants of colouring.
const (
	colourTrap = 1 // a candidate sees two colours, of which one is true
	colourWrap = 2 // a colour is false
)

type cluster struct {
	digit        int
	this, theirs []int // the cells of each colour
	houses       []int
}

func (c cluster) swapped() cluster { return cluster{c.digit, c.theirs, c.this, c.houses} }

// colour tries each cluster, with either colour first.
func (s *search) colour(try func(c cluster, all []cluster) (stop bool)) {
	for digit := 1; digit <= s.size; digit++ {
		all := s.clusters(digit)
		for _, c := range all {
			if try(c, all) || s.interrupted() {
				return
			}
		}
	}
}

func (p *Position) clusters(digit int) (all []cluster) {
	pairs, coloured := p.conjugates(digit), map[int]bool{}
	var spread func(c *cluster, cell int, this, theirs *[]int)
	spread = func(c *cluster, cell int, this, theirs *[]int) {
		coloured[cell], *this = true, append(*this, cell)
		for _, pair := range pairs {
			if pair.near == cell && !coloured[pair.far] {
				c.houses = append(c.houses, pair.house)
				spread(c, pair.far, theirs, this)
			}
		}
	}
	for _, pair := range pairs {
		if c := (cluster{digit: digit}); !coloured[pair.near] {
			spread(&c, pair.near, &c.this, &c.theirs)
			all = append(all, c, c.swapped())
		}
	}
	return all
}

// sighting returns a link from one of some cells to one of others that it sees.
func (p *Position) sighting(digit int, from, to []int) (link Link, ok bool) {
	for _, a := range from {
		for _, b := range to {
			if p.sees(a, b) {
				return p.link(Node{Candidate{a, digit}, true}, Node{Candidate{b, digit}, false}), true
			}
		}
	}
	return Link{}, false
}

func (s *search) oneCluster(c cluster, _ []cluster) (stop bool) {
	s.begin()
	if clash, ok := s.sighting(c.digit, c.this, c.this); ok {
		s.eliminateColour(c)
		return s.emitColours([]cluster{c}, clash)
	}
	if c.this[0] < c.theirs[0] {
		s.trap(c.digit, c.this, c.theirs)
	}
	return s.emitColours([]cluster{c})
}

func (s *search) twoClusters(c cluster, all []cluster) (stop bool) {
	for _, other := range all {
		if other.this[0] == c.this[0] || other.this[0] == c.theirs[0] {
			continue
		}
		first, ok := s.sighting(c.digit, c.this, other.this)
		if !ok {
			continue
		}
		s.begin()
		links := []Link{first}
		if second, ok := s.sighting(c.digit, c.this, other.theirs); ok {
			s.eliminateColour(c)
			links = append(links, second)
		} else {
			s.trap(c.digit, c.theirs, other.theirs)
		}
		if s.emitColours([]cluster{c, other}, links...) {
			return true
		}
	}
	return false
}

func (s *search) eliminateColour(c cluster) {
	s.step.Variant = colourWrap
	for _, cell := range c.this {
		s.eliminate(cell, model.Only(c.digit))
	}
}

func (s *search) trap(digit int, a, b []int) {
	s.step.Variant = colourTrap
	for cell, digits := range s.candidates {
		sees := func(other int) bool { return s.sees(cell, other) }
		if digits.Has(digit) && slices.ContainsFunc(a, sees) && slices.ContainsFunc(b, sees) {
			s.eliminate(cell, model.Only(digit))
		}
	}
}

func (s *search) emitColours(clusters []cluster, clashes ...Link) (stop bool) {
	if step := &s.step; s.wantsEvidence() {
		roles := [...][2]Role{{Pattern, Partner}, {Pivot, Pincer}}
		step.Digits = model.Only(clusters[0].digit)
		for i, c := range clusters {
			for _, house := range c.houses {
				step.addHouse(Base, house)
			}
			for colour, cells := range [...][]int{c.this, c.theirs} {
				for _, cell := range slices.Sorted(slices.Values(cells)) {
					s.show(roles[i][colour], cell, step.Digits)
				}
			}
		}
		for _, link := range clashes {
			step.Branches = append(step.Branches, Branch{link.From, []Link{link}})
		}
	}
	return s.emit()
}
