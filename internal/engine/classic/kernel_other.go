//go:build !amd64 || purego

package classic

import "context"

func hasAVX2() bool { return false }

// Only the portable form runs here, so nothing below is reached.

type (
	batch struct{}
	wide  struct{}
)

const noVectors = "classic: no vector code in this build"

func hasAVX512() bool                                     { panic(noVectors) }
func newVectorFrames() frames                             { panic(noVectors) }
func (*Solver) solveInLanes(context.Context, *list) error { panic(noVectors) }
func (*Solver) solveWide(context.Context, *list) error    { panic(noVectors) }
