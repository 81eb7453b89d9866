//go:build !purego

package hexadoku

import "golang.org/x/sys/cpu"

//go:generate go run -C ../_asm ./hexadoku -out ../hexadoku/kernel_amd64.s -pkg hexadoku

// Available reports whether this processor and build can run the kernel.
func Available() bool { return cpu.X86.HasAVX2 }

// propagate applies the rules until they place nothing more.
//
//go:noescape
func propagate(f *frame, w *workspace) status

// bumpWeights adds weight to the cells involved, when propagate has just found f dead.
//
//go:noescape
func bumpWeights(f *frame, w *workspace)

// choose returns the slot of the best cell to guess, or -1 if all are decided.
//
//go:noescape
func choose(f *frame, w *workspace) int

// branch removes the lowest candidate of a cell, and copies the position to the
// frame after f with that candidate placed instead.
//
//go:noescape
func branch(f *frame, vector, lane int)
