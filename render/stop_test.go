package render

import (
	"context"
	"errors"
	"io"
	"runtime"
	"slices"
	"testing"

	"example.com/sudoku"
)

// A countdown is a context that ends once it has been asked often enough. It notes
// the size of the live heap at that point.
type countdown struct {
	context.Context
	left int
	heap uint64
}

func (c *countdown) Err() error {
	c.left--
	if c.left >= 0 {
		return nil
	}
	if c.heap == 0 {
		c.heap = liveHeap()
	}
	return context.Canceled
}

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func TestDrawingStopsAndKeepsNoShapes(t *testing.T) {
	f := blank(36)
	f.Position.Marks = slices.Repeat([]sudoku.Digits{1<<36 - 1}, 36*36)
	regular()             // so that the font is not counted
	const slack = 2 << 20 // 30,000 shapes would take more
	for name, test := range map[string]struct {
		draw    func(context.Context) error
		picture uint64 // bytes
	}{
		"SVG": {func(ctx context.Context) error { return SVGContext(ctx, io.Discard, f, Options{}) }, 0},
		"PDF": {func(ctx context.Context) error { return PDF(ctx, io.Discard, Book{Figures: []Figure{f}}, Options{}) }, 1 << 20},
		"PNG": {func(ctx context.Context) error { return PNGContext(ctx, io.Discard, f, Options{Bare: true}) }, 4 * 3620 * (3620 + 2*bandHeight)},
	} {
		before, ctx := liveHeap(), &countdown{Context: t.Context(), left: 30_000}
		if err := test.draw(ctx); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", name, err)
		}
		if ctx.heap > before+test.picture+slack {
			t.Errorf("%s: the heap grew by %d bytes", name, ctx.heap-before)
		}
	}
}
