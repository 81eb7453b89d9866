package logic

import (
	"iter"
	"math/bits"
	"slices"
	"sync"

	"example.com/sudoku/internal/model"
)

// slots is a set of the cells of one house. Bit i stands for its i-th cell.
type slots uint64

func (s slots) len() int          { return bits.OnesCount64(uint64(s)) }
func (s slots) first() int        { return bits.TrailingZeros64(uint64(s)) }
func (s slots) rest() slots       { return s & (s - 1) }
func (s slots) has(slot int) bool { return s>>uint(slot)&1 != 0 }
func (s slots) single() bool      { return s != 0 && s.rest() == 0 }

func (s slots) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(rest.first()); {
			rest = rest.rest()
		}
	}
}

// A seat is a cell's place in a house.
type seat struct {
	house int
	bit   slots
}

// A crossing is two houses with at least two cells in common.
type crossing struct {
	source, target     int
	inSource, inTarget slots // the common cells
}

// A relation is a pair constraint, seen from one of its cells.
type relation struct {
	other, rule int
	allowed     []model.Digits // in the other cell, by the digit in this one
}

// A layout is what follows from a puzzle's houses, distinct cells and pairs.
type layout struct {
	size        int
	houses      []model.House
	constraints []model.Constraint
	scanOrder   []int    // houses: boxes, columns, rows, then any extra
	seats       [][]seat // by cell: in its box, row and column, then in any extra house
	peers       [][]int  // by cell: in the order of its seats, then those that a rule adds
	peerBits    []uint64 // the same, as a row of words for each cell
	words       int      // in such a row

	fromBoxes, fromOthers []crossing // by the kind of the source

	relations [][]relation // by cell; nil if there are none at all
}

var classicLayout = sync.OnceValue(func() *layout {
	return newLayout(&model.Model{Board: model.Boxed(3, 3)})
})

// layoutOf returns the last layout, which may be nil, if the model is a copy of
// that one's with other givens. A generator rates hundreds of those in a row.
func layoutOf(m *model.Model, last *layout) *layout {
	if m.Plain(3, 3) {
		return classicLayout()
	}
	if last != nil && sameMemory(last.houses, m.Houses) && sameMemory(last.constraints, m.Constraints) {
		return last
	}
	return newLayout(m)
}

func sameMemory[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

func newLayout(m *model.Model) *layout {
	cells := m.Area()
	l := &layout{size: m.MaxDigit, houses: m.Houses, constraints: m.Constraints, words: (cells + 63) / 64}
	l.seats = make([][]seat, cells)
	for h, house := range l.houses {
		for slot, cell := range house.Cells {
			l.seats[cell] = append(l.seats[cell], seat{h, 1 << slot})
		}
	}
	for _, kind := range [...]model.HouseKind{model.Box, model.Column, model.Row, model.Extra} {
		from, to := l.housesOfKind(kind)
		for h := from; h < to; h++ {
			l.scanOrder = append(l.scanOrder, h)
		}
	}
	l.findPeers(slices.Collect(model.All[model.Distinct](m)))
	l.findRelations(slices.Collect(model.All[model.Pair](m)))
	l.fromBoxes = l.crossings(model.Box, model.Column, model.Row, model.Extra)
	l.fromOthers = append(l.crossings(model.Column, model.Box, model.Extra), l.crossings(model.Row, model.Box, model.Extra)...)
	l.fromOthers = append(l.fromOthers, l.crossings(model.Extra, model.Box, model.Column, model.Row, model.Extra)...)
	return l
}

// housesOfKind returns a half-open range of houses.
func (l *layout) housesOfKind(kind model.HouseKind) (from, to int) {
	if from = int(kind) * l.size; kind == model.Extra {
		return from, len(l.houses)
	}
	return from, from + l.size
}

func (l *layout) findPeers(distincts []model.Distinct) {
	l.peers = make([][]int, len(l.seats))
	l.peerBits = make([]uint64, len(l.seats)*l.words)
	join := func(cells []int) {
		for _, a := range cells {
			for _, b := range cells {
				if a != b && !l.sees(a, b) {
					l.peerBits[a*l.words+b/64] |= 1 << (b % 64)
					l.peers[a] = append(l.peers[a], b)
				}
			}
		}
	}
	for cell := range l.peers {
		l.peers[cell] = make([]int, 0, 3*l.size)
	}
	for _, house := range l.houses {
		join(house.Cells)
	}
	for _, distinct := range distincts {
		join(distinct.Cells)
	}
}

func (l *layout) findRelations(pairs []model.Pair) {
	if len(pairs) > 0 {
		l.relations = make([][]relation, len(l.seats))
	}
	for _, pair := range pairs {
		l.relations[pair.A] = append(l.relations[pair.A], relation{pair.B, pair.Rule, pair.ForA})
		l.relations[pair.B] = append(l.relations[pair.B], relation{pair.A, pair.Rule, pair.ForB})
	}
}

func (l *layout) relationsOf(cell int) []relation {
	if l.relations == nil {
		return nil
	}
	return l.relations[cell]
}

func (l *layout) crossings(sourceKind model.HouseKind, targetKinds ...model.HouseKind) (found []crossing) {
	with := make([]crossing, len(l.houses))
	for _, kind := range targetKinds {
		first, end := l.housesOfKind(kind)
		for source, last := l.housesOfKind(sourceKind); source < last; source++ {
			clear(with[first:end])
			for slot, cell := range l.houses[source].Cells {
				for _, seat := range l.seats[cell] {
					with[seat.house].inSource |= 1 << slot
					with[seat.house].inTarget |= seat.bit
				}
			}
			for target := first; target < end; target++ {
				if c := with[target]; target != source && c.inSource.len() > 1 {
					found = append(found, crossing{source, target, c.inSource, c.inTarget})
				}
			}
		}
	}
	return found
}

// sees reports whether two cells are peers: different, and unable to hold the same digit.
func (l *layout) sees(a, b int) bool { return l.peerBits[a*l.words+b>>6]>>(uint(b)&63)&1 != 0 }

func (l *layout) seesAll(cell int, others []int) bool {
	for _, other := range others {
		if !l.sees(cell, other) {
			return false
		}
	}
	return true
}

// slotsOf returns those of some cells that are in a house, as its slots.
func (l *layout) slotsOf(house int, cells ...int) (set slots) {
	for _, cell := range cells {
		for _, seat := range l.seats[cell] {
			if seat.house == house {
				set |= seat.bit
			}
		}
	}
	return set
}

// commonHouse returns the first house that has both cells, or None.
func (l *layout) commonHouse(a, b int) int {
	for _, seat := range l.seats[a] {
		if l.slotsOf(seat.house, b) != 0 {
			return seat.house
		}
	}
	return None
}
