package logic

import "slices"

// A candidateID numbers a position's candidates, by cell and then digit.
type candidateID int32

// A literal is a [Node] as a number.
type literal int32

const noLiteral literal = -1

func (c candidateID) off() literal { return literal(c << 1) }
func (c candidateID) on() literal  { return literal(c<<1 | 1) }

func (l literal) candidate() candidateID { return candidateID(l >> 1) }
func (l literal) isOn() bool             { return l&1 != 0 }
func (l literal) opposite() literal      { return l ^ 1 }

// lists holds many short lists in one array.
type lists[T any] struct {
	items []T
	ends  []int32 // with a 0 in front
}

func (l *lists[T]) reset()       { l.items, l.ends = l.items[:0], append(l.ends[:0], 0) }
func (l *lists[T]) add(item T)   { l.items = append(l.items, item) }
func (l *lists[T]) endList()     { l.ends = append(l.ends, int32(len(l.items))) }
func (l *lists[T]) len() int     { return len(l.ends) - 1 }
func (l *lists[T]) at(i int) []T { return l.items[l.ends[i]:l.ends[i+1]] }

// A tally sums up what is left of a choice. With two members left, either one
// gives the other.
type tally struct {
	count int32
	xor   candidateID
}

// implications is a position as chains see it. A choice is a set of candidates
// of which exactly one is true: those of a cell, or a digit's places in a house.
type implications struct {
	of    snapshot // what all this was built from
	cells int

	candidates []Candidate
	ids        []candidateID // by digit and then cell; -1 for none

	rivals      lists[candidateID] // by candidate: those that it turns off, other digits first
	firstPeer   []int32            // by candidate: where the rivals with its own digit begin
	members     lists[candidateID] // by choice
	houseOf     []int              // by choice: None for a cell
	tallies     []tally            // by choice
	choices     lists[int32]       // by candidate: that of its cell, then those of its houses
	houseChoice []int32            // by house and then digit
}

// implications returns those of the position, or nil if interrupted.
func (s *search) implications() *implications {
	g := &s.scratch().implications
	if g.of.layout == s.layout && slices.Equal(g.of.candidates, s.candidates) {
		return g
	}
	g.of.layout, g.cells = nil, len(s.candidates)
	g.number(s.Position)
	g.findChoices(s.Position)
	if !g.findRivals(s) {
		return nil
	}
	g.of.take(s.Position)
	return g
}

func (g *implications) id(cell, digit int) candidateID { return g.idsOf(digit)[cell] }

// idsOf returns a digit's candidates by cell.
func (g *implications) idsOf(digit int) []candidateID {
	return g.ids[(digit-1)*g.cells : digit*g.cells]
}

func (g *implications) node(l literal) Node { return Node{g.candidates[l.candidate()], l.isOn()} }

// cellmates returns the candidates of a candidate's cell, itself included.
func (g *implications) cellmates(c candidateID) []candidateID {
	return g.members.at(int(g.choices.at(int(c))[0]))
}

// rivalsOf returns what a candidate turns off.
func (g *implications) rivalsOf(c candidateID, oneDigit bool) []candidateID {
	if oneDigit {
		return g.rivals.items[g.firstPeer[c]:g.rivals.ends[c+1]]
	}
	return g.rivals.at(int(c))
}

func (g *implications) number(p *Position) {
	g.candidates, g.ids = g.candidates[:0], zeroed(g.ids, p.size*len(p.candidates))
	for i := range g.ids {
		g.ids[i] = -1
	}
	for cell, digits := range p.candidates {
		for digit := range digits.All() {
			g.idsOf(digit)[cell] = candidateID(len(g.candidates))
			g.candidates = append(g.candidates, Candidate{cell, digit})
		}
	}
}

func (g *implications) findChoices(p *Position) {
	g.members.reset()
	g.choices.reset()
	g.houseOf, g.tallies, g.houseChoice = g.houseOf[:0], g.tallies[:0], zeroed(g.houseChoice, len(p.placeTable))
	for house := range p.houses {
		for i, places := range p.placesByDigit(house) {
			if places != 0 {
				for slot := range places.all() {
					g.members.add(g.id(p.houses[house].Cells[slot], i+1))
				}
				g.houseChoice[house*p.size+i] = g.endChoice(house)
			}
		}
	}
	for cell, digits := range p.candidates {
		for digit := range digits.All() {
			g.members.add(g.id(cell, digit))
			g.choices.add(int32(g.members.len()))
			for _, seat := range p.seats[cell] {
				g.choices.add(g.houseChoice[seat.house*p.size+digit-1])
			}
			g.choices.endList()
		}
		if digits != 0 {
			g.endChoice(None)
		}
	}
}

func (g *implications) endChoice(house int) int32 {
	choice := g.members.len()
	g.members.endList()
	var t tally
	for _, member := range g.members.at(choice) {
		t = tally{t.count + 1, t.xor ^ member}
	}
	g.houseOf, g.tallies = append(g.houseOf, house), append(g.tallies, t)
	return int32(choice)
}

func (g *implications) findRivals(s *search) (finished bool) {
	g.rivals.reset()
	g.firstPeer = g.firstPeer[:0]
	for i, c := range g.candidates {
		for _, mate := range g.cellmates(candidateID(i)) {
			if mate != candidateID(i) {
				g.rivals.add(mate)
			}
		}
		for _, r := range s.relationsOf(c.Cell) {
			for digit := range (s.candidates[r.other] &^ r.allowed[c.Digit]).All() {
				g.rivals.add(g.id(r.other, digit))
			}
		}
		g.firstPeer = append(g.firstPeer, int32(len(g.rivals.items)))

		// Writing every peer and keeping some avoids a branch that cannot be predicted.
		peers, ids, n := s.peers[c.Cell], g.idsOf(c.Digit), len(g.rivals.items)
		items := slices.Grow(g.rivals.items, len(peers))[:n+len(peers)]
		for _, peer := range peers {
			items[n] = ids[peer]
			n += int(ids[peer]>>31) + 1
		}
		g.rivals.items = items[:n]
		if g.rivals.endList(); s.interrupted() {
			return false
		}
	}
	return true
}

// A stampSet is a set of small numbers that empties in constant time.
type stampSet struct {
	stamps []uint32
	now    uint32
}

// reset empties the set, and makes room for the numbers below n.
func (m *stampSet) reset(n int) {
	if m.now++; m.now == 0 || n > len(m.stamps) {
		m.stamps, m.now = zeroed(m.stamps, max(n, len(m.stamps))), 1
	}
}

func (m *stampSet) add(i int32)      { m.stamps[i] = m.now }
func (m *stampSet) has(i int32) bool { return m.stamps[i] == m.now }
