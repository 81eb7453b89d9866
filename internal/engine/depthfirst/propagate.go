package depthfirst

// A position is the candidates, by cell and again by digit. A guess copies it.
type position struct {
	cells  [setSize]digits
	places [maxDigit]set // by digit, from 0

	// A cell is open until its last digit has been taken from its peers and its sums.
	open set

	count   [maxDigit]tally // by digit: its places in each house
	done    [maxDigit]tally // by digit: 1 for each house in which it has been placed
	pointed [maxDigit]tally // by digit: the count when pointing was last checked
	owed    [maxSums]int32  // by sum: what its open cells must add up to
}

// agenda is the work that propagation has yet to do.
type agenda struct {
	singles                set    // open cells that have one digit left
	forArcs, forGlobals    set    // cells that have lost digits, since each was last checked
	forHouses, forPointing digits // digits that have lost places, likewise
	dueSums, dueGlobals    set
	culprits               set // after a dead end, the cells of the constraint that failed
}

// keep leaves a cell only some of its digits, and reports whether any are left.
func (s *Solver) keep(p *position, cell int, kept digits) bool {
	lost := p.cells[cell%setSize] &^ kept
	return lost == 0 || s.remove(p, cell, lost)
}

// remove takes some digits, which it has, from a cell.
func (s *Solver) remove(p *position, cell int, lost digits) bool {
	cell &= setSize - 1
	left, here, houses := p.cells[cell]&^lost, only[cell], s.housesOf[cell]
	p.cells[cell] = left
	s.forHouses |= lost
	for ; lost != 0; lost &= lost - 1 {
		d := lost.index()
		p.places[d] = p.places[d].andNot(here)
		p.count[d] = p.count[d].minus(houses)
	}
	s.forArcs = s.forArcs.or(here)
	s.forGlobals = s.forGlobals.or(here)
	s.dueSums = s.dueSums.or(s.sumsOf[cell])
	if left.isSingle() {
		s.singles = s.singles.or(here)
	}
	return left != 0
}

// eliminate takes a digit, numbered from 0, from some cells that all have it.
func (s *Solver) eliminate(p *position, d int, from set) bool {
	p.places[d] = p.places[d].andNot(from)
	s.forArcs = s.forArcs.or(from)
	s.forGlobals = s.forGlobals.or(from)
	count, singles, sums := p.count[d], s.singles, s.dueSums
	fewest, digit := allDigits, digits(1)<<(d&15)
	for ; !from.isEmpty(); from = from.rest() {
		cell := from.first()
		left := p.cells[cell] &^ digit
		p.cells[cell] = left
		count = count.minus(s.housesOf[cell])
		sums = sums.or(s.sumsOf[cell])
		fewest = min(fewest, left)
		isSingle := uint64((int64(left&(left-1)) - 1) >> 63) // all ones or none, with no branch
		singles = singles.or(only[cell].and(set{isSingle, isSingle}))
	}
	p.count[d], s.singles, s.dueSums = count, singles, sums
	s.forHouses |= digit
	return fewest != 0
}

// propagate draws every conclusion, always by the cheapest means that has work to do.
// It reports false at a dead end.
func (s *Solver) propagate(p *position) bool {
	for {
		var ok bool
		switch {
		case !s.singles.isEmpty():
			ok = s.placeSingles(p)
		case !s.forArcs.and(s.hasArcs).isEmpty():
			ok = s.checkArcs(p)
		case s.forHouses != 0:
			ok = s.checkHouses(p)
		case !s.dueSums.isEmpty():
			ok = s.checkSums(p)
		case s.queueGlobals():
			ok = s.checkGlobals(p)
		case s.forPointing != 0:
			ok = s.checkPointing(p)
		default:
			return true
		}
		if !ok {
			return false
		}
	}
}

func (s *Solver) placeSingles(p *position) bool {
	for !s.singles.isEmpty() {
		cell := s.singles.first()
		s.singles = s.singles.rest()
		d := p.cells[cell].index()
		p.open = p.open.andNot(only[cell])
		p.done[d] = p.done[d].or(s.housesOf[cell])
		s.dueSums = s.dueSums.or(s.sumsOf[cell])
		for _, t := range s.termsOf[cell] {
			p.owed[t.sum%maxSums] -= t.weight * int32(d+1)
		}
		if from := p.places[d].and(s.peersFor[d][cell]); !s.eliminate(p, d, from) {
			s.culprits = only[cell]
			return false
		}
	}
	return true
}

func (s *Solver) checkArcs(p *position) bool {
	changed := s.forArcs.and(s.hasArcs)
	s.forArcs = set{}
	for ; !changed.isEmpty(); changed = changed.rest() {
		cell := changed.first()
		for _, a := range s.arcs[cell] {
			if !s.keep(p, a.to, a.support[p.cells[cell]&allDigits]) {
				s.culprits = setOf(cell, a.to)
				return false
			}
		}
	}
	return true
}

// require draws on the fact that a digit, numbered from 0, is in one of some cells.
// It leaves each cell that sees all its places there.
func (s *Solver) require(p *position, d int, cells set) bool {
	places := p.places[d].and(cells)
	if places.rest().isEmpty() {
		return !places.isEmpty() && s.keep(p, places.first(), 1<<d)
	}
	seeing, peers := p.places[d], s.peersFor[d]
	for ; !places.isEmpty(); places = places.rest() {
		seeing = seeing.and(peers[places.first()])
	}
	return seeing.isEmpty() || s.eliminate(p, d, seeing)
}
