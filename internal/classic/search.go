package classic

import "context"

// frames is a stack of positions, in the layout of one form. A search calls it
// once for each node, so no call into assembly lasts long enough to hold up the
// garbage collector.
type frames interface {
	load(depth int, c *Candidates)
	unload(depth int, c *Candidates)

	// settle applies the rule until it places nothing more. It returns dead,
	// solved, or the slot of the best cell to guess.
	settle(depth int) (slot int)

	// fork removes the lowest candidate of a slot, and copies the position to
	// depth+1 with that candidate placed instead.
	fork(depth, slot int)

	// summarize describes what is left to solve in a settled position, and
	// returns the slot of a cell in its first unsolved box.
	summarize(depth int, key *summary) (slot int)
}

const (
	dead   = -1
	solved = -2

	// maxDepth allows a guess in every cell, and two frames of scratch space.
	maxDepth = 81 + 3

	// patience is how many guesses may pass without a solution before the
	// search also looks for crowded lines, which rarely pays before then.
	patience = 256

	guessesBetweenChecks = 1024
)

// A Solver searches one puzzle, or one list of puzzles, at a time.
type Solver struct {
	// Guesses counts the guesses made so far. The caller may reset it.
	Guesses uint64

	form      Form
	frames    frames
	depth     int // of the next position to try, or -1 at the end
	fruitless int // guesses since the last solution
	scratch   Candidates
	found     [MaxLines]uint8
	batch     *batch
	cache     *cache
}

// NewSolver returns a solver of a form no later than [Fastest].
func NewSolver(form Form) *Solver {
	if form == Portable {
		return &Solver{form: form, frames: new(portableFrames)}
	}
	return &Solver{form: form, frames: newVectorFrames()}
}

// Start begins a new search.
func (s *Solver) Start(c *Candidates) {
	s.scratch = *c // so that c does not escape
	s.start()
}

func (s *Solver) start() {
	s.frames.load(0, &s.scratch)
	s.depth, s.fruitless = 0, 0
}

// Next searches on to the next solution, and reports whether there was one.
func (s *Solver) Next(ctx context.Context) (bool, error) {
	for s.depth >= 0 {
		switch slot := s.frames.settle(s.depth); {
		case slot == dead:
			s.depth--
		case slot == solved:
			s.depth--
			s.fruitless = 0
			return true, nil
		case s.fruitless >= patience && s.thinCrowdedLines(s.depth):
			// The position has changed, so settle it again.
		default:
			s.frames.fork(s.depth, slot)
			s.depth++
			s.fruitless++
			if s.Guesses++; s.Guesses%guessesBetweenChecks == 0 && ctx.Err() != nil {
				return false, ctx.Err()
			}
		}
	}
	return false, nil
}

// digitOf is 0 but for a mask of one digit.
var digitOf = [allDigits + 1]byte{1: 1, 2: 2, 4: 3, 8: 4, 16: 5, 32: 6, 64: 7, 128: 8, 256: 9}

// Solution writes the solution that Next has just found, as zero plus each
// digit: pass '0' for text and 0 for numbers.
func (s *Solver) Solution(to *[81]byte, zero byte) {
	s.frames.unload(s.depth+1, &s.scratch)
	for i, mask := range &s.scratch {
		to[i] = zero + digitOf[mask&allDigits]
	}
}
