package learn

import (
	"context"
	"math/bits"
	"slices"

	"example.com/sudoku/internal/model"
)

const (
	// A count lists this many solutions to see how hard they are to find.
	sampleSolutions = 128

	// On larger grids positions do not recur, and a dead end needs learning.
	maxCachedSize = 12

	// Each sum adds a word to the key.
	maxCachedSums = 1000

	cacheWords = 1 << 19 // 4 MB
)

// Count counts the solutions within some candidates. Every so often it reports
// how many more it has found, and stops if report returns false.
func (s *Solver) Count(ctx context.Context, candidates []model.Digits, report func(found uint64) (more bool)) error {
	s.Start(candidates)
	cacheable := s.size <= maxCachedSize && len(s.rules.sums) <= maxCachedSums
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
	ctx     context.Context
	report  func(uint64) bool
	pending uint64 // solutions not yet reported
	stopped bool
	err     error    // why, unless report asked for it
	keys    []uint64 // a stack, for the positions being counted
}

func (s *Solver) countCached(ctx context.Context, candidates []model.Digits, report func(uint64) bool) error {
	if s.cache == nil {
		s.cache = make([]uint64, cacheWords)
	}
	c := counter{Solver: s, ctx: ctx, report: report}
	if s.enter(candidates) {
		c.count()
	}
	report(c.pending)
	return c.err
}

// count takes the boxes in order, so that different fillings of the early ones
// leave the same position.
func (c *counter) count() (total uint64) {
	if len(c.trail) == len(c.origins) {
		return c.add(1)
	}
	start := len(c.keys)
	c.keys = c.appendKey(c.keys)
	key := c.keys[start:]
	defer func() { c.keys = c.keys[:start] }()
	entry := c.entry(key)
	if slices.Equal(entry[1:], key) {
		return c.add(entry[0])
	}

	cell := c.firstUnsolved()
	level := c.level()
	for digit := range c.openDigits(cell).All() {
		c.Guesses++
		if c.Guesses%256 == 0 {
			more := c.report(c.pending)
			c.pending = 0
			c.err = c.Poll(c.ctx)
			c.stopped = !more || c.err != nil
		}
		if !c.stopped && c.guess(c.digit(cell, digit).placed()) && c.propagate() {
			total = clampedSum(total, c.count())
		}
		c.backtrack(level)
		if c.stopped {
			return 0
		}
	}
	entry[0] = total
	copy(entry[1:], key)
	return total
}

func (c *counter) add(found uint64) uint64 {
	c.pending = clampedSum(c.pending, found)
	return found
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

// entry returns the count and key that are stored where this key belongs.
func (s *Solver) entry(key []uint64) []uint64 {
	var hash uint64
	for _, word := range key {
		high, low := bits.Mul64(hash^word, 0x9E3779B97F4A7C15)
		hash = high ^ low
	}
	width := 1 + len(key)
	index, _ := bits.Mul64(hash, uint64(cacheWords/width))
	return s.cache[int(index)*width:][:width]
}

// clampedSum returns a+b, or the largest uint64 if that overflows.
func clampedSum(a, b uint64) uint64 { return a + min(b, ^a) }
