package depthfirst

import (
	"context"
	"slices"

	"example.com/sudoku/internal/engine/memo"
)

// A long count that keeps finding solutions fills the boxes in order, so that different
// fillings of the early ones leave the same position. At other times that order would
// meet the same dead end under each filling, and the count guesses as a search does.
const (
	longCount      = 30_000 // guesses
	recentSolution = 20     // guesses ago
)

// A counter is one call of Count.
type counter struct {
	*Solver
	memo.Progress
	ctx        context.Context
	solutionAt uint64   // the number of guesses when solutions were last found
	keys       []uint64 // a stack, for the positions being counted
}

// Count counts the solutions of the search that has just been started, faster than Next
// can list them. Every so often it reports how many more it has found, and stops if
// report returns false.
func (s *Solver) Count(ctx context.Context, report func(found uint64) (more bool)) error {
	c := counter{Solver: s, Progress: memo.Progress{Report: report}, ctx: ctx}
	if s.depth == 0 {
		c.count(0)
	}
	return c.Finish()
}

func (c *counter) count(depth int) uint64 {
	f := &c.stack[depth]
	if !c.enter(f) {
		return 0
	}
	if f.open.isEmpty() {
		return c.found(1)
	}
	start := len(c.keys)
	c.keys = c.appendKey(c.keys, &f.position)
	key := c.keys[start:]
	defer func() { c.keys = c.keys[:start] }()
	if known, ok := c.counts.Lookup(key); ok {
		return c.found(known)
	}
	if c.Guesses > longCount && c.Guesses-c.solutionAt < recentSolution {
		c.branch(depth, c.guessIn(&f.position, c.inFirstBox(&f.position)))
	} else {
		c.branch(depth, c.nextGuess(&f.position))
	}
	c.Guess(c.ctx, &c.Meter)
	var total uint64
	for next := depth + 1; next >= depth && !c.Stopped; next-- {
		total = memo.Sum(total, c.count(next))
	}
	if !c.Stopped {
		c.counts.Store(key, total)
	}
	return total
}

func (c *counter) found(solutions uint64) uint64 {
	if solutions > 0 {
		c.solutionAt = c.Guesses
	}
	return c.Add(solutions)
}

// inFirstBox returns the cell with the fewest digits, in the first box that is not full.
func (s *Solver) inFirstBox(p *position) (best int) {
	box := slices.IndexFunc(s.boxes, func(box set) bool { return !box.and(p.open).isEmpty() })
	least := maxDigit + 1
	for cells := s.boxes[box].and(p.open); !cells.isEmpty(); cells = cells.rest() {
		if n := p.cells[cells.first()].len(); n < least {
			best, least = cells.first(), n
		}
	}
	return best
}

// appendKey appends all that the number of a position's solutions depends on: the
// candidates of its open cells, what each sum is owed, and the digits in each global that
// is not yet full.
func (s *Solver) appendKey(key []uint64, p *position) []uint64 {
	const highBits = maxCells - 64
	relevant := p.open
	for _, lot := range s.globals {
		for i := range lot {
			if cells := lot[i].cells; !cells.and(p.open).isEmpty() {
				relevant = relevant.or(cells)
			}
		}
	}
	for three := range slices.Chunk(p.places[:], 3) {
		var highs uint64
		for _, places := range three {
			places = places.and(relevant)
			key = append(key, places.low)
			highs = highs<<highBits | places.high
		}
		key = append(key, highs)
	}
	for i := 0; i < len(s.sums); i += 2 {
		key = append(key, uint64(uint32(p.owed[i]))<<32|uint64(uint32(p.owed[i+1])))
	}
	return key
}
