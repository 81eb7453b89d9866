//go:build !amd64 || purego

package classic

import "context"

func hasAVX2() bool { return false }

// Only the portable form runs here, so nothing below is reached.

type batch struct{}

func newVectorFrames() frames { panic("classic: no AVX2 in this build") }

func (*Solver) solveInLanes(context.Context, []Line, []Line, uint8) error {
	panic("classic: no AVX2 in this build")
}
