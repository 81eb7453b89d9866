//go:build !purego

package classic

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

//go:noescape
func takeLanes(l *lanes, from *uint16)

//go:noescape
func sweepLanes(l *lanes) (alive, finished, stuck laneSet)

//go:noescape
func pushAndChoose(l *lanes, to *uint16, shuffles *[4][16]byte, starts *[4]int)

//go:noescape
func pushLanes(l *lanes, to *uint16, shuffles *[4][16]byte, starts *[4]int)

//go:noescape
func writeLines(lines *[16]Line, l *lanes)
