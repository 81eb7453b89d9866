// This program writes the AVX2 forms of the 9×9 kernel. Read rule.go first:
// single.go and batch.go lay the same rule out in two ways.
package main

import "github.com/mmcloughlin/avo/build"

func main() {
	build.ConstraintExpr("!purego")
	propagateFrame()
	chooseInFrame()
	branchFrame()
	summarizeFrame()
	readFrame()
	writeFrame()

	readLines()
	takeLanes()
	sweepLanes()
	pushLanes()
	pushAndChoose()
	writeLines()
	build.Generate()
}
