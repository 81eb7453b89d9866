// Package sudoku solves, counts, explains, rates and makes Sudoku puzzles of any
// size from 4×4 to 64×64, with boxes or jigsaw regions and with variant rules.
//
// Make a [Puzzle] with [Parse], [New] or [Spec.Puzzle], then call its methods.
// A Puzzle never changes, so any number of goroutines may share it. Every search
// takes a context, and returns that context's error promptly when it ends. For
// long lists of 9×9 puzzles, a [Batch] is faster still.
package sudoku
