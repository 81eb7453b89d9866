//go:build !purego

package classic

import (
	"context"
	"math/bits"
)

// A batch searches a list of puzzles at once. Open positions of all of them
// share one stack. Each round takes the top sixteen, sweeps them, and puts back
// those still open, twice over where it guesses.
type batch struct {
	lanes lanes
	stack stack
	top   int

	text    [16]Line
	packs   [256][16]byte // for each set of eight lanes, the shuffle that packs it
	guesses [MaxLines]uint16

	// A puzzle is closed once it has its answer, and its other positions are dropped.
	closed    [MaxLines]bool
	anyClosed bool
}

const (
	// A round guesses only if at most this many positions wait under it. It then
	// puts back at most 32, and any other round no more than it took. So top never
	// passes roomToGuess+32, and a store of sixteen there still fits in a row.
	roomToGuess = stackRow - 32 - 16

	// A puzzle that takes more guesses than this is left to the single search,
	// which has a remedy for the worst ones.
	maxGuesses = 1000

	// While more lanes than this still place digits, a sweep is worth more than
	// a new round.
	busyLanes = 5
)

func newBatch() *batch {
	b := aligned[batch]()
	for set := range b.packs {
		pack := b.packs[set][:0]
		for lane := range laneSet(set).all() {
			pack = append(pack, byte(2*lane), byte(2*lane+1))
		}
	}
	return b
}

func (s *Solver) solveInLanes(ctx context.Context, puzzles, solutions []Line, limit uint8) error {
	if s.batch == nil {
		s.batch = newBatch()
	}
	b, found := s.batch, s.found[:len(puzzles)]
	b.reset(len(puzzles))
	clear(found)

	for next := 0; next < len(puzzles) || b.top > 0; {
		if b.top < 16 && next < len(puzzles) {
			if err := ctx.Err(); err != nil {
				return err
			}
			next += b.read(puzzles[next:], next)
		}
		open, finished, stuck := b.sweepTop()
		if finished != 0 {
			b.record(finished, solutions, found, limit)
		}
		if b.anyClosed {
			open = b.dropClosed(open)
		}
		if open == 0 {
			continue
		}
		for lane := range b.putBack(open, stuck&open, &s.Guesses).all() {
			if p := b.lanes.puzzle[lane]; !b.closed[p] {
				var err error
				if found[p], err = s.solveLine(ctx, &puzzles[p], &solutions[p], limit); err != nil {
					return err
				}
				b.close(p)
			}
		}
	}
	return nil
}

func (b *batch) reset(puzzles int) {
	b.top, b.anyClosed = 0, false
	clear(b.guesses[:puzzles])
	clear(b.closed[:puzzles])
}

func (b *batch) close(puzzle uint16) { b.closed[puzzle], b.anyClosed = true, true }

// read puts up to sixteen puzzles on the stack, and returns how many.
func (b *batch) read(puzzles []Line, firstIndex int) int {
	n, lines := min(len(puzzles), 16), &b.text
	if n == 16 {
		lines = (*[16]Line)(puzzles)
	} else {
		copy(lines[:], puzzles)
	}
	readLines(&b.stack[0][b.top], lines)
	for i := range n {
		b.stack[puzzleRow][b.top+i] = uint16(firstIndex + i)
	}
	b.top += n
	return n
}

// sweepTop moves the top of the stack into the lanes, and sweeps them until
// most have nothing more to place. An open lane is neither dead nor finished,
// and a stuck one placed nothing in the last sweep.
func (b *batch) sweepTop() (open, finished, stuck laneSet) {
	n := min(b.top, 16)
	b.top -= n
	takeLanes(&b.lanes, &b.stack[0][b.top])
	sweepLanes(&b.lanes)
	for {
		alive, finished, stuck := sweepLanes(&b.lanes)
		alive &= 1<<n - 1
		if open := alive &^ finished; (open &^ stuck).len() <= busyLanes {
			return open, alive & finished, stuck
		}
	}
}

// record notes the solutions in some lanes.
func (b *batch) record(finished laneSet, solutions []Line, found []uint8, limit uint8) {
	writeLines(&b.text, &b.lanes)
	for lane := range finished.all() {
		if p := b.lanes.puzzle[lane]; !b.closed[p] {
			solutions[p] = b.text[lane]
			if found[p]++; found[p] == limit {
				b.close(p)
			}
		}
	}
}

// dropClosed takes the positions of closed puzzles off the top of the stack, and
// out of a set of lanes.
func (b *batch) dropClosed(open laneSet) laneSet {
	for b.top > 0 && b.closed[b.stack[puzzleRow][b.top-1]] {
		b.top--
	}
	for lane := range open.all() {
		if b.closed[b.lanes.puzzle[lane]] {
			open &^= 1 << lane
		}
	}
	return open
}

// putBack returns the open lanes to the stack, with a guess in each stuck one.
// It reports the lanes whose puzzles the single search must take over.
func (b *batch) putBack(open, stuck laneSet, guesses *uint64) (givenUp laneSet) {
	if b.top > roomToGuess {
		b.push(open&^stuck, 0)
		return stuck
	}
	first := b.top
	b.push(open, stuck)
	*guesses += uint64(stuck.len())
	for lane := range stuck.all() {
		b.guess(lane, first, open, stuck)
		p := b.lanes.puzzle[lane]
		if b.guesses[p]++; b.guesses[p] > maxGuesses {
			givenUp |= 1 << lane
		}
	}
	return givenUp
}

// push puts the stuck lanes on the stack, and all the open ones above them.
func (b *batch) push(open, stuck laneSet) {
	var shuffles [4][16]byte
	var starts [4]int
	for i, half := range [4]uint8{uint8(stuck), uint8(stuck >> 8), uint8(open), uint8(open >> 8)} {
		shuffles[i], starts[i] = b.packs[half], b.top
		b.top += bits.OnesCount8(half)
	}
	if stuck == 0 {
		pushLanes(&b.lanes, &b.stack[0][0], &shuffles, &starts)
	} else {
		pushAndChoose(&b.lanes, &b.stack[0][0], &shuffles, &starts)
	}
}

// guess makes the two pushed copies of a lane differ: the upper one places the
// lowest digit of the chosen cell, and the lower one goes without it.
func (b *batch) guess(lane, first int, open, stuck laneSet) {
	before := laneSet(1)<<lane - 1
	lower := first + (stuck & before).len()
	upper := first + stuck.len() + (open & before).len()

	cell := uint8(b.lanes.choice[lane])
	digits := b.stack[cell][lower]
	rest := digits & (digits - 1)
	digit := digits ^ rest

	// Clearing the box now saves about a sweep in eight.
	var forced uint16
	if rest&(rest-1) == 0 {
		forced = rest
	}
	corner := cell/27*27 + cell%9/3*3
	box := (*[21][stackRow]uint16)(b.stack[corner:])
	for row := 0; row < 21; row += 9 {
		box[row][upper] &^= digit
		box[row+1][upper] &^= digit
		box[row+2][upper] &^= digit
		box[row][lower] &^= forced
		box[row+1][lower] &^= forced
		box[row+2][lower] &^= forced
	}
	b.stack[cell][lower], b.stack[cell][upper] = rest, digit
}
