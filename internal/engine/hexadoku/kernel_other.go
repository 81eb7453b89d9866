//go:build !amd64 || purego

package hexadoku

// Available reports whether this processor and build can run the kernel.
func Available() bool { return false }

// NewSolver refuses to make a solver here, so nothing below is reached.

func propagate(*frame, *workspace) status { panic("unreachable") }
func bumpWeights(*frame, *workspace)      { panic("unreachable") }
func choose(*frame, *workspace) int       { panic("unreachable") }
func branch(*frame, int, int)             { panic("unreachable") }
