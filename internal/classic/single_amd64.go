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
func settleFrame(frames *frame) int

//go:noescape
func forkFrame(frames *frame, slot int)

//go:noescape
func summarizeFrame(frames *frame, key *summary) int

func (v *vectorFrames) settle(depth int) int { return settleFrame(&v[depth]) }

func (v *vectorFrames) fork(depth, slot int) { forkFrame(&v[depth], slot) }

func (v *vectorFrames) summarize(depth int, key *summary) int { return summarizeFrame(&v[depth], key) }

func (v *vectorFrames) load(depth int, c *Candidates) {
	for row := range 9 {
		from, to := (*[9]uint16)(c[9*row:]), v[depth].row(row)
		to[0], to[16], to[32] = from[0], from[1], from[2]
		to[1], to[17], to[33] = from[3], from[4], from[5]
		to[2], to[18], to[34] = from[6], from[7], from[8]
	}
}

func (v *vectorFrames) unload(depth int, c *Candidates) {
	for row := range 9 {
		from, to := v[depth].row(row), (*[9]uint16)(c[9*row:])
		to[0], to[1], to[2] = from[0], from[16], from[32]
		to[3], to[4], to[5] = from[1], from[17], from[33]
		to[6], to[7], to[8] = from[2], from[18], from[34]
	}
}

// row returns the slots from a row's first cell to its last.
func (f *frame) row(row int) *[35]uint16 {
	return (*[35]uint16)(f[3*16*(row%3)+4*(row/3):])
}
