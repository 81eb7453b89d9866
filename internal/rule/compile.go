package rule

import (
	"slices"
	"sync"

	"example.com/sudoku/internal/model"
)

// These bound the time and memory that compiling takes. A step is one digit tried in one
// state, or one edge made.
const (
	looseSteps, allLooseSteps = 5_000_000, 25_000_000 // for one graph, and for a puzzle's
	smallSteps                = 20_000                // for one that a rule can do without

	// An exact graph may take exactSteps. The k-th of a puzzle may take at most 1/k of sharedSteps.
	exactSteps, sharedSteps = 200_000, 3_000_000

	widestLayer = 200_000 // a new state costs far more time and memory than a step
)

// A machine reads the digits of some cells in order, and accepts the legal fillings.
// Its state should hold no more than the rest of the cells need to know.
type machine[S comparable] struct {
	cells       []int
	distinct    bool // the rule also says, by other means, that the cells all differ
	alwaysLoose bool // an exact graph would not be worth its size

	// clue is all that the machine depends on beside the rule's kind, its number and how
	// many cells there are. It must be comparable.
	clue any

	starts []S // the zero state, if there are none
	step   func(s S, i, digit int) (next S, ok bool)
	steps  func(next []S, s S, i, digit int) []S // in place of step, to append any number of states
	accept func(S) bool                          // nil to accept any
}

// Graphs holds those that have been compiled, so that like rules share one.
type Graphs map[graphKey]*model.Graph

type graphKey struct {
	kind          *Kind
	number, cells int
	clue          any
	peers         model.Peers
}

// A compiler turns machines into graphs.
type compiler struct {
	board    *model.Board
	graphs   Graphs
	houseOf  [][]int // by kind of house and then cell, once needed
	builder  model.GraphBuilder
	spent    int // steps
	tooLarge bool
}

func (c *compiler) houses() [][]int {
	if c.houseOf == nil {
		c.houseOf = [][]int{c.board.HouseOf(model.Row), c.board.HouseOf(model.Column), c.board.HouseOf(model.Box)}
	}
	return c.houseOf
}

func (c *compiler) shareHouse(a, b int) bool {
	return slices.ContainsFunc(c.houses(), func(of []int) bool { return of[a] >= 0 && of[a] == of[b] })
}

// mostInOneHouse returns the most of some cells that any row, column or box has.
func (c *compiler) mostInOneHouse(cells []int) (most int) {
	held := map[int]int{}
	for _, houseOf := range c.houses() {
		for _, cell := range cells {
			if house := houseOf[cell]; house >= 0 {
				held[house]++
				most = max(most, held[house])
			}
		}
	}
	return most
}

// add adds the machine's diagram.
func (m machine[S]) add(l *lowering) {
	diagram, ok := m.diagram(l, looseSteps)
	if ok {
		l.add(diagram)
	}
	l.tooLarge = l.tooLarge || !ok
}

// diagram returns a loose diagram, which leaves it to the houses to forbid repeats. An exact
// one filters far better, but can take longer to compile than the puzzle does to solve, so
// that waits until it is asked for. It reports false if it would take more than so many steps.
func (m machine[S]) diagram(l *lowering, most int) (model.Diagram, bool) {
	key := graphKey{l.Kind, l.Number, len(m.cells), m.clue, model.Peers{}}
	loose := l.graphs[key]
	if loose == nil {
		loose = m.compile(l.compiler, min(most, allLooseSteps-l.spent))
		if loose == nil {
			return model.Diagram{}, false
		}
		l.graphs[key] = loose
	}
	if !m.alwaysLoose {
		key.peers = model.PeersOf(m.cells, l.Board.MaxDigit, func(a, b int) bool { return m.distinct || l.shareHouse(a, b) })
	}
	if l.graphs[key] == nil {
		peers, most := key.peers, min(exactSteps, sharedSteps/len(l.graphs))
		graph := *loose
		graph.Exact = sync.OnceValue(func() *model.Graph { return loose.WithoutRepeats(&peers, most) })
		l.graphs[key] = &graph
	}
	return model.Diagram{Rule: l.index, Cells: m.cells, Graph: l.graphs[key]}, true
}

// compile runs the machine on every filling at once, a cell at a time. It returns nil if
// that takes more than so many steps.
func (m machine[S]) compile(c *compiler, most int) *model.Graph {
	b := &c.builder
	b.Reset()
	states := slices.Clone(m.starts)
	if states == nil {
		states = make([]S, 1)
	}
	limit := c.spent + most
	placeOf := map[S]int32{}
	var next, targets []S
	for i := range m.cells {
		for _, from := range states {
			for digit := 1; digit <= c.board.MaxDigit; digit++ {
				targets = m.next(targets[:0], from, i, digit)
				c.spent += max(len(targets), 1)
				for _, to := range targets {
					place, known := placeOf[to]
					if !known && i < len(m.cells)-1 {
						place = int32(len(next))
						placeOf[to] = place
						next = append(next, to)
					}
					b.AddEdge(model.Only(digit), place)
				}
			}
			if c.spent > limit || len(next) > widestLayer {
				return nil
			}
			b.EndNode()
		}
		b.EndLayer()
		states, next = next, states[:0]
		clear(placeOf)
	}
	return b.Graph()
}

// next appends the states to which a digit leads. After the last cell they must accept.
func (m machine[S]) next(states []S, from S, i, digit int) []S {
	if m.steps != nil {
		states = m.steps(states, from, i, digit)
	} else if to, ok := m.step(from, i, digit); ok {
		states = append(states, to)
	}
	if i == len(m.cells)-1 && m.accept != nil {
		return slices.DeleteFunc(states, func(s S) bool { return !m.accept(s) })
	}
	return states
}
