// This program writes the AVX-512 form of the 9×9 kernel. It has the rule of
// ../classic/rule.go, with three-way logic and masks in place of AVX2's tricks.
package main

import "github.com/mmcloughlin/avo/build"

func main() {
	build.ConstraintExpr("!purego")
	sweepWide()
	chooseWide()
	refillWide()
	branchWide()
	writeWide()
	build.Generate()
}
