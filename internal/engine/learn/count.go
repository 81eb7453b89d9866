package learn

import (
	"context"
	"slices"

	"example.com/sudoku/internal/engine/memo"
	"example.com/sudoku/internal/model"
)

const (
	// A count lists this many solutions to see how hard they are to find.
	sampleSolutions = 128

	// On larger grids positions do not recur, and a dead end needs learning.
	maxCachedSize = 12

	// Each sum adds a word to the key.
	maxCachedSums = 1000
)

// Count counts the solutions within some candidates. Every so often it reports
// how many more it has found, and stops if report returns false.
func (s *Solver) Count(ctx context.Context, candidates []model.Digits, report func(found uint64) (more bool)) error {
	s.Start(candidates)
	cacheable := s.size <= maxCachedSize && len(s.rules.sums) <= maxCachedSums && s.rules.globals == nil
	before := s.Conflicts
	for pending, listed := uint64(0), 0; ; {
		ok, err := s.Next(ctx)
		if !ok {
			report(pending)
			return err
		}
		pending++
		listed++
		if cacheable && listed == sampleSolutions && s.Conflicts-before < sampleSolutions {
			return s.countCached(ctx, candidates, report)
		}
		if pending >= sampleSolutions {
			if !report(pending) {
				return nil
			}
			pending = 0
		}
	}
}

// A counter is a plain depth-first search that remembers the counts of
// positions. What is left to solve depends only on which variables have no value
// and on the running totals of sums, so those are the key.
type counter struct {
	*Solver
	memo.Progress
	ctx  context.Context
	keys []uint64 // a stack, for the positions being counted
}

func (s *Solver) countCached(ctx context.Context, candidates []model.Digits, report func(uint64) bool) error {
	c := counter{Solver: s, Progress: memo.Progress{Report: report}, ctx: ctx}
	if s.enter(candidates) {
		c.count()
	}
	return c.Finish()
}

// count guesses the cell with the fewest digits. Taking the boxes in order would make
// more positions recur, but could meet one dead end under every filling of the early ones.
func (c *counter) count() (total uint64) {
	if len(c.trail) == len(c.origins) {
		return c.Add(1)
	}
	start := len(c.keys)
	c.keys = c.appendKey(c.keys)
	key := c.keys[start:]
	defer func() { c.keys = c.keys[:start] }()
	if known, ok := c.counts.Lookup(key); ok {
		return c.Add(known)
	}

	cell, _ := c.cellAndDigit(c.mostConstrained())
	level := c.level()
	for digit := range c.openDigits(cell).All() {
		c.Guess(c.ctx, &c.Meter)
		if !c.Stopped && c.guess(c.digit(cell, digit).placed()) && c.propagate() {
			total = memo.Sum(total, c.count())
		}
		c.backtrack(level)
		if c.Stopped {
			return 0
		}
	}
	c.counts.Store(key, total)
	return total
}

// appendKey appends the position's key: a bit for each variable, set if it has no
// value, and then a word for each sum.
func (s *Solver) appendKey(key []uint64) []uint64 {
	for values := range slices.Chunk(s.value, 2*64) {
		var open uint64
		for i := 0; i < len(values); i += 2 {
			open = open<<1 | uint64(^values[i]&1)
		}
		key = append(key, open)
	}
	for _, sum := range s.rules.sums {
		total := 0
		for i, cell := range sum.Cells {
			if digits := s.openDigits(cell); digits.Len() == 1 {
				total += sum.Weights[i] * digits.Min()
			}
		}
		key = append(key, uint64(total))
	}
	return key
}
