package main

import (
	"context"
	"strings"
	"testing"
	"time"
)

func TestSlowestIgnoresNoise(t *testing.T) {
	grids := []grid{{10}, {30}, {20}}
	noise := map[grid]time.Duration{{10}: 1000, {20}: 500}
	var noisy timer = func(_ context.Context, g []grid) (time.Duration, error) {
		defer delete(noise, g[0])
		return time.Duration(g[0][0]) + noise[g[0]], nil
	}
	got, err := noisy.slowest(t.Context(), grids)
	if want := (timing{1, 30}); err != nil || got != want {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestTailReportsBothCalls(t *testing.T) {
	var out strings.Builder
	if err := run([]string{"tail", "-n", "20", "-sample", "2", puzzle}, &out); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"Slowest of 20", "| Solve |", "| Batch |"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in\n%s", want, &out)
		}
	}
}
