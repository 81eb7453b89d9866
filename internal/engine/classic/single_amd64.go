//go:build !purego

package classic

import "golang.org/x/sys/cpu"

//go:generate go run -C ../_asm ./classic -out ../classic/kernel_amd64.s -pkg classic

func hasAVX2() bool { return cpu.X86.HasAVX2 }

// A frame is a whole grid in nine vectors: cell k of the box in a band and
// stack is at slot 16*k + 4*band + stack. The other slots stay 0.
type frame [9 * 16]uint16

type vectorFrames [maxDepth]frame

func newVectorFrames() frames { return aligned[vectorFrames]() }

// These use the frames after their own, too.

//go:noescape
func propagateFrame(frames *frame) status

//go:noescape
func chooseInFrame(frames *frame) int

//go:noescape
func branchFrame(frames *frame, slot int)

//go:noescape
func summarizeFrame(frames *frame, key *summary) int

//go:noescape
func readFrame(to *frame, givens *[81]byte, zero int)

//go:noescape
func writeFrame(to *[81]byte, from *frame, zero int)

func (v *vectorFrames) propagate(depth int) status { return propagateFrame(&v[depth]) }

func (v *vectorFrames) choose(depth int) int { return chooseInFrame(&v[depth]) }

func (v *vectorFrames) read(givens *[81]byte, zero byte) { readFrame(&v[0], givens, int(zero)) }

func (v *vectorFrames) write(depth int, to *[81]byte, zero byte) {
	writeFrame(to, &v[depth], int(zero))
}

func (v *vectorFrames) branch(depth, slot int) { branchFrame(&v[depth], slot) }

func (v *vectorFrames) summarize(depth int, key *summary) int { return summarizeFrame(&v[depth], key) }

var slots = func() (ofCell [81]uint8) {
	for b := range 9 {
		for k := range 9 {
			ofCell[cellOf(b, k)] = uint8(16*k + 4*(b/3) + b%3)
		}
	}
	return ofCell
}()

func (v *vectorFrames) load(depth int, c *Candidates) {
	for cell, slot := range &slots {
		v[depth][slot] = c[cell]
	}
}

func (v *vectorFrames) unload(depth int, c *Candidates) {
	for cell, slot := range &slots {
		c[cell] = v[depth][slot]
	}
}

func (v *vectorFrames) restrict(cell int, digits uint16) { v[0][slots[cell]] = digits }
