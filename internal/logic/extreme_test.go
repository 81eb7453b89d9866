package logic

import (
	"context"
	"flag"
	"strings"
	"testing"
	"time"

	"example.com/sudoku/internal/corpus"
)

var extremeLimit = flag.Duration("extreme", 0, "compare with the published ratings above 9.0, with this long for each puzzle")

// The published ratings come from several programs, and the scale leaves some
// orders open up here, so this fails only if they are far off on the whole.
func TestExtremeCorpus(t *testing.T) {
	if *extremeLimit == 0 {
		t.Skip("it takes minutes; see the -extreme flag")
	}
	finished, equal := 0, 0
	for _, line := range corpus.Lines(t, "rating/rated-extreme.txt") {
		puzzle, want, _ := strings.Cut(line, " ")
		t.Run(want, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), *extremeLimit)
			defer cancel()
			start := time.Now()
			r, err := Rate(ctx, classicModel(puzzle))
			t.Log(puzzle, "published", want, "got", ratingText(r), time.Since(start).Round(time.Millisecond), err)
			if err == nil {
				finished++
			}
			if err == nil && strings.HasPrefix(ratingText(r), want) {
				equal++
			}
		})
	}
	if t.Logf("%d of %d equal", equal, finished); 2*equal <= finished {
		t.Error("that is too few")
	}
}
