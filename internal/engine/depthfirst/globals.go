package depthfirst

import (
	"slices"

	"example.com/sudoku/internal/model"
)

// A global is a constraint that filters its own cells.
type global struct {
	model.Global
	list    []int
	number  int
	cells   set
	isHouse bool // so it is no news that a digit is in it
	settles bool // filtering it twice does no more than once
}

func (r *rules) addGlobals(globals []model.Global) {
	slices.SortStableFunc(globals, func(a, b model.Global) int { return a.Size() - b.Size() })
	edges := 0
	r.globalCount = len(globals)
	r.globals = make([][]global, min(len(globals), setSize))
	for i, from := range globals {
		g := global{Global: from, number: i, list: from.Scope(), cells: setOf(from.Scope()...)}
		g.isHouse = slices.Contains(r.houses[:], g.cells)
		g.settles = isExact(from) && g.cells.len() == len(g.list) && len(globals) <= setSize
		edges += from.Size()
		r.slow = edges > 100_000
		lot := i * len(r.globals) / len(globals)
		r.globals[lot] = append(r.globals[lot], g)
		r.hasGlobals = r.hasGlobals.or(g.cells)
		for _, cell := range g.list {
			r.globalsOf[cell] = r.globalsOf[cell].or(only[lot])
		}
	}
}

// queueGlobals queues those whose cells have lost digits, and reports whether any wait.
func (s *Solver) queueGlobals() bool {
	for cells := s.forGlobals.and(s.hasGlobals); !cells.isEmpty(); cells = cells.rest() {
		s.dueGlobals = s.dueGlobals.or(s.globalsOf[cells.first()])
	}
	s.forGlobals = set{}
	return !s.dueGlobals.isEmpty()
}

// checkGlobals filters the cheapest lot that waits.
func (s *Solver) checkGlobals(p *position) bool {
	lot := s.dueGlobals.first()
	s.dueGlobals = s.dueGlobals.rest()
	for i := range s.globals[lot] {
		if g := &s.globals[lot][i]; !s.checkGlobal(p, g, lot) {
			s.culprits = g.cells
			return false
		}
	}
	return true
}

func (s *Solver) checkGlobal(p *position, g *global, lot int) bool {
	open := s.open[:0]
	for _, cell := range g.list {
		open = append(open, model.Digits(p.cells[cell%setSize]))
	}
	s.open = open
	required, ok := s.filter(g, open)
	if !ok {
		return false
	}
	for i, cell := range g.list {
		if !s.keep(p, cell, digits(open[i])) {
			return false
		}
	}
	if g.settles {
		s.queueGlobals()
		s.dueGlobals = s.dueGlobals.andNot(only[lot])
	}
	return s.requireAll(p, required, g.cells)
}

// isExact reports whether a global keeps just the digits of its legal fillings.
func isExact(g model.Global) bool {
	switch g.(type) {
	case model.Diagram, model.Stretches:
		return true
	}
	return false
}
