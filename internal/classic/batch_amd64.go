//go:build !purego

package classic

import (
	"context"
	"math/bits"
)

// The generator in ../_asm mirrors the layout of these types.

type vector [16]uint16

type laneBox struct {
	_ [9]vector // cells
	_ [6]vector // the digits of its rows, then of its columns
}

// lanes holds the sixteen positions being worked on.
type lanes struct {
	_      [9]laneBox
	puzzle vector     // the index of the puzzle that each belongs to
	_      [2]vector  // progress, and contradictions
	choice vector     // the low byte is the best cell to guess
	_      [9]laneBox // scratch
}

// A row is an odd number of cache lines, so that rows do not evict each other.
const stackRow = 544

// A batch searches a list of puzzles at once. Open positions of all of them
// share one stack. Each round takes the top sixteen, sweeps them, and puts back
// those still open, twice over where it guesses.
type batch struct {
	lanes lanes
	stack [81 + 1][stackRow]uint16 // a row for each cell, and one for the puzzle
	top   int

	text    [16]Line
	guesses [MaxLines]uint16
	packs   [256][16]byte // for each set of eight lanes, the shuffle that packs it
}

const (
	puzzleRow = 81

	// A round adds at most sixteen positions, and stores junk a little past them.
	maxTop = stackRow - 64

	// A puzzle that takes more guesses than this is left to the single search,
	// which has a remedy for the worst ones.
	maxGuesses = 1000

	// While more lanes than this still place digits, a sweep is worth more than
	// a new round.
	busyLanes = 5
)

//go:noescape
func readLines(to *uint16, lines *[16]Line)

//go:noescape
func takeLanes(l *lanes, from *uint16)

//go:noescape
func sweepLanes(l *lanes) (alive, finished, stuck uint32)

//go:noescape
func pushAndChoose(l *lanes, to *uint16, shuffles *[4][16]byte, starts *[4]int)

//go:noescape
func pushLanes(l *lanes, to *uint16, shuffles *[4][16]byte, starts *[4]int)

//go:noescape
func writeLines(lines *[16]Line, l *lanes)

func newBatch() *batch {
	b := aligned[batch]()
	for set := range b.packs {
		pack := b.packs[set][:0]
		for lane := range members(uint32(set)) {
			pack = append(pack, byte(2*lane), byte(2*lane+1))
		}
	}
	return b
}

func members(set uint32) func(func(int) bool) {
	return func(yield func(int) bool) {
		for ; set != 0 && yield(bits.TrailingZeros32(set)&15); set &= set - 1 {
		}
	}
}

func (s *Solver) solveInLanes(ctx context.Context, puzzles, solutions []Line, limit uint8) error {
	if s.batch == nil {
		s.batch = newBatch()
	}
	b, found := s.batch, s.found[:len(puzzles)]
	b.top = 0
	clear(found)
	clear(b.guesses[:len(puzzles)])

	// A puzzle is closed when its other positions no longer matter.
	const closed = 0x80
	anyClosed := false
	isClosed := func(puzzle uint16) bool { return found[puzzle] >= limit }

	for next := 0; next < len(puzzles) || b.top > 0; {
		if b.top < 16 && next < len(puzzles) {
			if err := ctx.Err(); err != nil {
				return err
			}
			next += b.read(puzzles[next:], next)
		}
		open, finished, stuck := b.sweepTop()

		if finished != 0 {
			writeLines(&b.text, &b.lanes)
			for lane := range members(finished) {
				if p := b.lanes.puzzle[lane]; !isClosed(p) {
					solutions[p] = b.text[lane]
					found[p]++
					anyClosed = anyClosed || isClosed(p)
				}
			}
		}
		if anyClosed {
			for lane := range members(open) {
				if isClosed(b.lanes.puzzle[lane]) {
					open &^= 1 << lane
				}
			}
			for b.top > 0 && isClosed(b.stack[puzzleRow][b.top-1]) {
				b.top--
			}
		}
		if open == 0 {
			continue
		}

		stuck &= open
		first := b.top
		b.push(open, stuck)
		s.Guesses += uint64(bits.OnesCount32(stuck))
		for lane := range members(stuck) {
			b.guess(lane, first, open, stuck)
			p := b.lanes.puzzle[lane]
			if b.guesses[p]++; (b.guesses[p] > maxGuesses || b.top > maxTop) && !isClosed(p) {
				n, err := s.solveLine(ctx, &puzzles[p], &solutions[p], limit)
				if err != nil {
					return err
				}
				found[p], anyClosed = n|closed, true
			}
		}
	}
	for i := range found {
		found[i] &^= closed
	}
	return nil
}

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
// most have nothing more to place. It returns sets of lanes.
func (b *batch) sweepTop() (open, finished, stuck uint32) {
	n := min(b.top, 16)
	b.top -= n
	takeLanes(&b.lanes, &b.stack[0][b.top])
	sweepLanes(&b.lanes)
	for {
		alive, finished, stuck := sweepLanes(&b.lanes)
		alive &= 1<<n - 1
		if open := alive &^ finished; bits.OnesCount32(open&^stuck) <= busyLanes {
			return open, alive & finished, stuck
		}
	}
}

// push puts the stuck lanes on the stack, and all the open ones above them.
func (b *batch) push(open, stuck uint32) {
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
func (b *batch) guess(lane, first int, open, stuck uint32) {
	before := uint32(1)<<lane - 1
	lower := first + bits.OnesCount32(stuck&before)
	upper := first + bits.OnesCount32(stuck) + bits.OnesCount32(open&before)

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
