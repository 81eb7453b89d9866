// Package memo lets a depth-first search count solutions faster than it could list them,
// by remembering the counts of the positions that it meets.
package memo

import (
	"context"
	"math/bits"
	"slices"

	"example.com/sudoku/internal/poll"
)

const (
	tableWords          = 1 << 19 // 4 MB
	guessesBetweenPolls = 64
)

// A Table holds counts by key. A new one takes the place of any that collides with it.
// All its keys must have one length. The zero Table is empty.
type Table struct{ words []uint64 }

// entry returns the count and the key that are stored where this key belongs.
func (t *Table) entry(key []uint64) []uint64 {
	if t.words == nil {
		t.words = make([]uint64, tableWords)
	}
	var hash uint64
	for _, word := range key {
		high, low := bits.Mul64(hash^word, 0x9E3779B97F4A7C15)
		hash = high ^ low
	}
	width := 1 + len(key)
	index, _ := bits.Mul64(hash, uint64(tableWords/width))
	return t.words[int(index)*width:][:width]
}

// Lookup returns the count that is stored under a key, which must not be all zeros.
func (t *Table) Lookup(key []uint64) (count uint64, ok bool) {
	entry := t.entry(key)
	return entry[0], slices.Equal(entry[1:], key)
}

// Store remembers a count.
func (t *Table) Store(key []uint64, count uint64) {
	entry := t.entry(key)
	entry[0] = count
	copy(entry[1:], key)
}

// A Progress passes on what a count has found, and learns when it must stop.
type Progress struct {
	Report  func(found uint64) (more bool)
	Stopped bool
	err     error  // why, unless Report asked for it
	pending uint64 // solutions not yet reported
}

// Add notes some more solutions, and returns their number.
func (p *Progress) Add(found uint64) uint64 {
	p.pending = Sum(p.pending, found)
	return found
}

// Guess counts a guess, and now and then reports and polls.
func (p *Progress) Guess(ctx context.Context, meter *poll.Meter) {
	meter.Guesses++
	if meter.Guesses%guessesBetweenPolls == 0 {
		more := p.Report(p.pending)
		p.pending = 0
		p.err = meter.Poll(ctx)
		p.Stopped = !more || p.err != nil
	}
}

// Finish reports the rest, and returns the error that stopped the count, if any.
func (p *Progress) Finish() error {
	p.Report(p.pending)
	return p.err
}

// Sum returns a+b, or the largest uint64 if that overflows.
func Sum(a, b uint64) uint64 { return a + min(b, ^a) }
