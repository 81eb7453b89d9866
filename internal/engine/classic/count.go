package classic

import (
	"context"
	"math"
	"math/bits"
)

// A summary is the candidates of a settled position's unsolved cells. They alone
// decide how many solutions it has, whatever puzzle it came from. The last word
// is only room for a vector store, and stays 0.
type summary [19]uint64

func (k *summary) hash() uint64 {
	var even, odd uint64
	for i := 0; i < 18; i += 2 {
		even = bits.RotateLeft64(even, 29) + k[i]*0x9E3779B97F4A7C15
		odd = bits.RotateLeft64(odd, 29) + k[i+1]*0xC2B2AE3D27D4EB4F
	}
	high, low := bits.Mul64(even^0xA0761D6478BD642F, odd^0xE7037ED1A0B428DB)
	return high ^ low
}

const cacheSize = 1 << 15

// A cache remembers the counts of positions. It compares whole summaries, so it
// is exact.
type cache struct {
	tags    [cacheSize]uint8 // more bits of each entry's hash, so that a miss stays out of slow memory
	entries [cacheSize]struct {
		key   summary
		count uint64
	}
	path [81 * 9]summary // of the positions being counted; each lacks one more candidate
}

// A counter is one call of Count.
type counter struct {
	*Solver
	ctx     context.Context
	report  func(found uint64) bool
	pending uint64 // solutions not yet reported
	stopped bool
	err     error // why, unless report asked for it
}

// Count counts solutions far faster than Next can list them. Every so often it
// reports how many more it has found, and stops if report returns false.
func (s *Solver) Count(ctx context.Context, c *Candidates, report func(found uint64) (more bool)) error {
	if s.cache == nil {
		s.cache = new(cache)
	}
	s.Start(c)
	n := counter{Solver: s, ctx: ctx, report: report}
	n.count(0, 0)
	report(n.pending)
	return n.err
}

// count guesses box by box, not where it is most promising, so that different
// fillings of the early boxes leave the same position to count.
func (n *counter) count(depth, level int) uint64 {
	switch n.frames.propagate(depth) {
	case dead:
		return 0
	case solved:
		return n.add(1)
	}
	if n.sinceSolution >= triplesAfter && n.findHiddenTriples(depth) {
		return n.count(depth, level)
	}
	key := &n.cache.path[level]
	slot := n.frames.summarize(depth, key)
	hash := key.hash()
	entry, tag := &n.cache.entries[hash%cacheSize], &n.cache.tags[hash%cacheSize]
	if *tag == uint8(hash>>56) && entry.key == *key {
		return n.add(entry.count)
	}

	n.sinceSolution++
	n.Guesses++
	if n.Guesses%guessesBetweenPolls == 0 {
		more := n.report(n.pending)
		n.err = n.Poll(n.ctx)
		n.stopped = !more || n.err != nil
		n.pending = 0
	}
	if n.stopped {
		return 0
	}
	n.frames.branch(depth, slot)
	total := n.count(depth+1, level+1)
	if !n.stopped {
		total = clampedSum(total, n.count(depth, level+1))
	}
	if !n.stopped {
		*tag = uint8(hash >> 56)
		entry.key, entry.count = *key, total
	}
	return total
}

func (n *counter) add(found uint64) uint64 {
	if found > 0 {
		n.sinceSolution = 0
	}
	n.pending = clampedSum(n.pending, found)
	return found
}

// clampedSum returns a+b, or the largest uint64 if that overflows.
func clampedSum(a, b uint64) uint64 { return a + min(b, math.MaxUint64-a) }

// Split divides a position in two as Count would, so that the parts can be
// counted side by side. It reports false if there is nothing to guess.
func (s *Solver) Split(c, with, without *Candidates) bool {
	s.Start(c)
	if s.frames.propagate(0) != stalled {
		return false
	}
	s.frames.branch(0, s.frames.summarize(0, new(summary)))
	s.frames.unload(1, with)
	s.frames.unload(0, without)
	return true
}
