package chains

import (
	"slices"

	"example.com/sudoku/internal/logic/core"
)

// A candidateID numbers a position's candidates, by cell and then digit.
type candidateID int32

// A literal is a [core.Node] as a number.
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

// A tally is the number of members that a choice has left, and the XOR of their IDs.
// With one left that is its ID, and with two, either ID gives the other.
type tally struct {
	count int32
	xor   candidateID
}

// A graph is a position as chains see it. A choice is a set of candidates of which
// exactly one is true: those of a cell, or a digit's places in a house.
type graph struct {
	of    core.Snapshot // what all this was built from
	cells int

	candidates []core.Candidate
	ids        []candidateID // by digit and then cell; -1 for none

	weakLinks   lists[candidateID] // by candidate: those that it turns off, other digits first
	firstPeer   []int32            // by candidate: where the weak links on its own digit begin
	members     lists[candidateID] // by choice
	houseOf     []int              // by choice: None for a cell
	tallies     []tally            // by choice
	choices     lists[int32]       // by candidate: that of its cell, then those of its houses
	houseChoice []int32            // by house and then digit
}

// graphOf returns the graph of a search's position, or nil if interrupted.
func graphOf(s *core.Search) *graph {
	g := core.Scratch[graph](s)
	if g.of.Layout == s.Layout && slices.Equal(g.of.Candidates, s.Candidates) {
		return g
	}
	g.of.Layout, g.cells = nil, len(s.Candidates)
	g.number(s.Position)
	g.findChoices(s.Position)
	if !g.findWeakLinks(s) {
		return nil
	}
	g.of.Take(s.Position)
	return g
}

func (g *graph) id(cell, digit int) candidateID { return g.idsOf(digit)[cell] }

// idsOf returns a digit's candidates by cell.
func (g *graph) idsOf(digit int) []candidateID {
	return g.ids[(digit-1)*g.cells : digit*g.cells]
}

func (g *graph) node(l literal) core.Node {
	return core.Node{Candidate: g.candidates[l.candidate()], On: l.isOn()}
}

// cellmates returns the candidates of a candidate's cell, itself included.
func (g *graph) cellmates(c candidateID) []candidateID {
	return g.members.at(int(g.choices.at(int(c))[0]))
}

// weakLinksOf returns what a candidate turns off.
func (g *graph) weakLinksOf(c candidateID, oneDigit bool) []candidateID {
	if oneDigit {
		return g.weakLinks.items[g.firstPeer[c]:g.weakLinks.ends[c+1]]
	}
	return g.weakLinks.at(int(c))
}

func (g *graph) number(p *core.Position) {
	g.candidates, g.ids = g.candidates[:0], core.Zeroed(g.ids, p.MaxDigit*len(p.Candidates))
	for i := range g.ids {
		g.ids[i] = -1
	}
	for cell, digits := range p.Candidates {
		for digit := range digits.All() {
			g.idsOf(digit)[cell] = candidateID(len(g.candidates))
			g.candidates = append(g.candidates, core.Candidate{Cell: cell, Digit: digit})
		}
	}
}

func (g *graph) findChoices(p *core.Position) {
	g.members.reset()
	g.choices.reset()
	g.houseOf, g.tallies = g.houseOf[:0], g.tallies[:0]
	g.houseChoice = core.Zeroed(g.houseChoice, len(p.Houses)*p.MaxDigit)
	for house := range p.Houses {
		for i, places := range p.PlacesByDigit(house) {
			if places != 0 {
				for cell := range p.CellsIn(house, places) {
					g.members.add(g.id(cell, i+1))
				}
				g.houseChoice[house*p.MaxDigit+i] = g.endChoice(house)
			}
		}
	}
	for cell, digits := range p.Candidates {
		for digit := range digits.All() {
			g.members.add(g.id(cell, digit))
			g.choices.add(int32(g.members.len()))
			for _, in := range p.Memberships[cell] {
				g.choices.add(g.houseChoice[in.House*p.MaxDigit+digit-1])
			}
			g.choices.endList()
		}
		if digits != 0 {
			g.endChoice(core.None)
		}
	}
}

func (g *graph) endChoice(house int) int32 {
	choice := g.members.len()
	g.members.endList()
	var t tally
	for _, member := range g.members.at(choice) {
		t = tally{t.count + 1, t.xor ^ member}
	}
	g.houseOf, g.tallies = append(g.houseOf, house), append(g.tallies, t)
	return int32(choice)
}

func (g *graph) findWeakLinks(s *core.Search) (finished bool) {
	g.weakLinks.reset()
	g.firstPeer = g.firstPeer[:0]
	for i, c := range g.candidates {
		for _, mate := range g.cellmates(candidateID(i)) {
			if mate != candidateID(i) {
				g.weakLinks.add(mate)
			}
		}
		for _, r := range s.Relations[c.Cell] {
			for digit := range (s.Candidates[r.Other] &^ r.Allowed[c.Digit]).All() {
				g.weakLinks.add(g.id(r.Other, digit))
			}
		}
		g.firstPeer = append(g.firstPeer, int32(len(g.weakLinks.items)))

		// Writing every peer and keeping some avoids a branch that cannot be predicted.
		peers, ids := s.Peers[c.Cell], g.idsOf(c.Digit)
		n := len(g.weakLinks.items)
		items := slices.Grow(g.weakLinks.items, len(peers))[:n+len(peers)]
		for _, peer := range peers {
			items[n] = ids[peer]
			n += int(ids[peer]>>31) + 1 // 0 for no candidate, and otherwise 1
		}
		g.weakLinks.items = items[:n]
		g.weakLinks.endList()
		if s.Interrupted() {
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
	m.now++
	if m.now == 0 || n > len(m.stamps) {
		m.stamps, m.now = core.Zeroed(m.stamps, max(n, len(m.stamps))), 1
	}
}

func (m *stampSet) add(i int32)      { m.stamps[i] = m.now }
func (m *stampSet) has(i int32) bool { return m.stamps[i] == m.now }
