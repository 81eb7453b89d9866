package chains

import (
	"testing"

	"example.com/sudoku/internal/logic/core"
)

func TestLengthSurcharge(t *testing.T) {
	for want, last := range []int{6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130} {
		if lengthSurcharge(last) != core.Score(want) || lengthSurcharge(last+1) != core.Score(want+1) {
			t.Errorf("complexity %d is not the last to add %d", last, want)
		}
	}
}
