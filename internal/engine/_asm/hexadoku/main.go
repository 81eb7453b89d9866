// This program writes the AVX2 code of the 16×16 kernel. rule.go deduces, and
// guess.go decides what to try when it can deduce no more.
package main

import (
	. "example.com/sudoku/internal/engine/_asm/vector"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// A frame is a whole grid in sixteen vectors. Each lane is a box, and vector k
// holds cell k of every box as a mask of candidates. A cell's slot is 16*k + lane.
//
//	lane, or box   0  1  2  3 |  4  5  6  7 |  8  9 10 11 | 12 13 14 15
//	                 band 0   |    band 1   |    band 2   |    band 3
//
//	vector, or cell    0  1  2  3   row 0
//	                   4  5  6  7   row 1
//	                   8  9 10 11   row 2
//	                  12 13 14 15   row 3
type frame struct{ operand.Mem }

const cells = 16

func (f frame) cell(k int) operand.Mem { return At(f.Mem, k) }

func (f frame) next() frame { return frame{f.cell(cells)} }

// A workspace mirrors the Go type of that name.
type workspace struct{ weights, start, draft, singles frame }

func frameArgument() frame { return frame{Pointer("f")} }

func workspaceArgument() workspace {
	first := frame{Pointer("w")}
	return workspace{first, first.next(), first.next().next(), first.next().next().next()}
}

func main() {
	build.ConstraintExpr("!purego")
	propagate()
	bumpWeights()
	choose()
	branch()
	build.Generate()
}
