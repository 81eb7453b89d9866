// Package learn is the engine for any size and any rule: a clause-learning
// search over groups of variables, of which exactly one holds.
// docs/engine.md explains how it works.
package learn

import (
	"math/bits"

	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/poll"
)

// A variable is a digit in a cell, or one way to fill a cage.
type variable int32

const noVariable variable = -1

// A literal says that a variable is placed, or that it is ruled out.
type literal int32

func (v variable) placed() literal   { return literal(2 * v) }
func (v variable) ruledOut() literal { return literal(2*v + 1) }

func (l literal) variable() variable { return variable(l >> 1) }
func (l literal) not() literal       { return l ^ 1 }
func (l literal) places() bool       { return l&1 == 0 }

type truth int8

const (
	no      truth = -1
	unknown truth = 0
	yes     truth = 1
)

// A group is up to 64 variables of which exactly one is placed. The first groups
// are the cells, in which bit d-1 is the digit d.
type group struct {
	initial uint64 // the members not ruled out before any guess
	members int32  // where they start in Solver.members

	locks, locksEnd int32 // its range of Solver.locks
	lockSize        uint8 // the most members it shares with another group
}

// A seat is a variable's place in a group.
type seat uint32

func seatIn(group, bit int) seat { return seat(group<<6 | bit) }
func (s seat) group() int32      { return int32(s >> 6) }
func (s seat) bit() uint64       { return 1 << (s & 63) }

// A lock is the overlap of two groups. If all open members of the first lie in
// it, the second's other members are ruled out.
type lock struct {
	inFrom, inTo uint64
	from, to     int32
}

// A reason says briefly why a literal holds. Only a conflict has it spelt out.
type reason uint32

const (
	byGuess     reason = iota // also for what holds before any guess
	byPlacement               // a variable that it clashes with is placed
	byGroup                   // it is the last open member
	byLock
	byClause
	byPair    // the other cell has no digit to go with it
	bySumHigh // the sum would be too high
	bySumLow
)

func (r reason) of(index int32) reason { return r | reason(index)<<3 }
func (r reason) kind() reason          { return r & 7 }
func (r reason) index() int32          { return int32(r >> 3) }

// An origin tells how a variable got its value.
type origin struct {
	level  int32 // the number of guesses in force
	reason reason
}

// A Solver searches one model.
type Solver struct {
	poll.Meter
	Conflicts uint64 // so far

	// The problem. It is fixed once built.
	size, cells int
	groups      []group
	members     []variable
	seats       []seat
	firstSeat   []int32 // variable v has seats[firstSeat[v]:firstSeat[v+1]]
	locks       []lock
	rules       rules
	boxOrder    []int          // the cells, box by box
	candidates  []model.Digits // that have variables
	hasSums     bool
	impossible  bool

	// The assignment. Every literal on the trail is true, and comes after those
	// that its reason needs. Level n starts with the n-th guess.
	value   []truth  // by literal
	open    []uint64 // by group: the members not ruled out
	origins []origin
	trail   []literal
	levels  []int32 // where each level starts on the trail

	// Work that propagation has yet to do.
	nextPlacement, nextWatched, nextChanged int      // positions on the trail
	singles                                 []int32  // groups down to one member or none; it never outgrows its capacity
	narrowed                                []uint64 // a bit for each group whose locks are unchecked
	conflict                                conflict

	clauses clauses
	order   order
	cache   []uint64 // of counts; see counter
	search
	aim
	analysis
}

// A conflict is a reason for a literal that is false.
type conflict struct {
	literal literal
	reason  reason
}

func (s *Solver) level() int32 { return int32(len(s.levels)) }

func (s *Solver) seatsOf(v variable) []seat { return s.seats[s.firstSeat[v]:s.firstSeat[v+1]] }

// digit returns the variable of a digit in a cell, or noVariable.
func (s *Solver) digit(cell, digit int) variable { return s.members[cell*s.size+digit-1] }

// cellAndDigit returns a cell past the last for a variable of a cage.
func (s *Solver) cellAndDigit(v variable) (cell, digit int) {
	first := s.seats[s.firstSeat[v]]
	return int(first.group()), int(first&63) + 1
}

func (s *Solver) openDigits(cell int) model.Digits { return model.Digits(s.open[cell]) }

// member returns the first of some members of a group.
func (s *Solver) member(g int32, set uint64) variable {
	return s.members[int(s.groups[g].members)+bits.TrailingZeros64(set)]
}
