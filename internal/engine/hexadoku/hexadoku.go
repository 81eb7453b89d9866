// Package hexadoku is the kernel for 16×16 puzzles with 4×4 boxes and no extra
// rules. It needs AVX2. docs/kernel-16.md explains how it works.
package hexadoku

import (
	"context"
	"math/bits"

	"example.com/sudoku/internal/poll"
)

// Candidates holds a mask for each cell in reading order; bit 0 is the digit 1.
type Candidates [256]uint16

// A Result tells why [Solver.Next] returned.
type Result int

// The results.
const (
	Paused    Result = iota // the search is unfinished, and can go on
	Found                   // Solution has a new solution
	Exhausted               // there are no more solutions
)

// stepsBetweenPolls is well under a millisecond of search.
const stepsBetweenPolls = 1024

// A Solver searches one puzzle at a time, depth first. It calls into assembly
// for single steps, so that it never holds up the garbage collector.
type Solver struct {
	poll.Meter // which the caller may reset

	*memory
	depth int // of the next position to try, or -1 at the end
}

// NewSolver returns a solver. It panics unless the kernel is [Available].
func NewSolver() *Solver {
	if !Available() {
		panic("hexadoku: no AVX2 on this processor or in this build")
	}
	return &Solver{memory: new(memory), depth: -1}
}

// Start begins a new search, which earlier ones do not affect.
func (s *Solver) Start(c *Candidates) {
	s.stack[0].load(c)
	s.work.weights = frame{}
	s.depth = 0
}

// Next searches on to the next solution. It gives up once it has met so many
// conflicts (at least one), or with its meter's error. Either way the result is
// Paused, and another call goes on from the same point.
func (s *Solver) Next(ctx context.Context, conflicts int) (Result, error) {
	for step := 0; s.depth >= 0; step++ {
		if step%stepsBetweenPolls == 0 {
			if err := s.Poll(ctx); err != nil {
				return Paused, err
			}
		}
		f := &s.stack[s.depth]
		switch propagate(f, &s.work) {
		case solved:
			s.depth--
			return Found, nil
		case dead:
			s.depth--
			if s.depth < 0 {
				return Exhausted, nil
			}
			bumpWeights(f, &s.work)
			if conflicts <= 1 {
				return Paused, nil
			}
			conflicts--
		case stalled:
			if s.guess(f) {
				s.depth++
				s.Guesses++
			}
		}
	}
	return Exhausted, nil
}

// guess splits a stalled frame into itself and the next. It reports false if the
// last sweep happened to decide every cell, which the next sweep will judge.
func (s *Solver) guess(f *frame) bool {
	slot := choose(f, &s.work)
	if slot < 0 {
		return false
	}
	branch(f, slot/16, slot%16)
	return true
}

// Solution returns what Next has just found, as a byte from 1 to 16 for each cell.
func (s *Solver) Solution() string {
	f := &s.stack[s.depth+1]
	var digits [256]byte
	for cell := range digits {
		digits[cell] = byte(bits.TrailingZeros16(f[slots[cell]]) + 1)
	}
	return string(digits[:])
}

// Split divides a position in two, so that the parts can be searched side by
// side. It reports false if there is nothing to guess. It abandons the search
// that was under way.
func (s *Solver) Split(c, with, without *Candidates) bool {
	s.Start(c)
	for propagate(&s.stack[0], &s.work) == stalled {
		if s.guess(&s.stack[0]) {
			s.stack[1].unload(with)
			s.stack[0].unload(without)
			return true
		}
	}
	return false
}
