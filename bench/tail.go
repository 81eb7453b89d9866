package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"example.com/sudoku"
)

// retries is how often a measurement is repeated. Noise only ever adds time, so
// the least is kept.
const retries = 5

// A timer solves grids in one of the library's ways and returns the time taken.
type timer func(context.Context, []grid) (time.Duration, error)

func tailMain(ctx context.Context, args []string, w io.Writer) error {
	var seed uint64
	flags := newFlags("tail", &seed)
	n := flags.Int("n", 1_000_000, "number of sparse grids")
	sample := flags.Int("sample", 7500, "number of the set's isomorphs to average over")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() != 1 || *n < 1 || *sample < 1 {
		return errors.New("tail needs one set, and -n and -sample above 0")
	}
	s, err := loadSet(flags.Arg(0))
	if err != nil {
		return err
	}
	reference := slices.Collect(s.isomorphs(seed, *sample))
	rng := newRand(seed)
	sparse := make([]grid, *n)
	for i := range sparse {
		sparse[i] = sparseGrid(rng)
	}

	table := header("Call", fmt.Sprintf("Slowest of %d, µs", *n), "Average of "+s.name+", µs", "Ratio", "Slowest grid")
	for _, way := range []struct {
		name  string
		timer timer
	}{{"Solve", timeCalls}, {"Batch", new(batch).time}} {
		total, err := way.timer.best(ctx, reference)
		if err != nil {
			return err
		}
		worst, err := way.timer.slowest(ctx, sparse)
		if err != nil {
			return err
		}
		average := micros(total) / float64(len(reference))
		table += row(way.name, figure(micros(worst.took)), figure(average),
			figure(micros(worst.took)/average)+"×", fmt.Sprintf("`%s`", sparse[worst.index]))
	}
	_, err = io.WriteString(w, table)
	return err
}

// best returns the least of several timings of grids.
func (t timer) best(ctx context.Context, grids []grid) (time.Duration, error) {
	var times [retries]time.Duration
	for i := range times {
		var err error
		if times[i], err = t(ctx, grids); err != nil {
			return 0, err
		}
	}
	return slices.Min(times[:]), nil
}

// A timing is how long the grid at an index took.
type timing struct {
	index int
	took  time.Duration
}

// slowest finds the grid that takes longest. It times each once, then times the
// slow ones again until no first timing is left that exceeds a confirmed one.
func (t timer) slowest(ctx context.Context, grids []grid) (timing, error) {
	first := make([]timing, len(grids))
	for i := range grids {
		took, err := t(ctx, grids[i:i+1])
		if err != nil {
			return timing{}, err
		}
		first[i] = timing{i, took}
	}
	slices.SortFunc(first, func(a, b timing) int { return cmp.Compare(b.took, a.took) })
	var worst timing
	for _, f := range first {
		if f.took <= worst.took {
			break
		}
		took, err := t.best(ctx, grids[f.index:f.index+1])
		if err != nil {
			return timing{}, err
		}
		if took = min(took, f.took); took > worst.took {
			worst = timing{f.index, took}
		}
	}
	return worst, nil
}

func timeCalls(ctx context.Context, grids []grid) (time.Duration, error) {
	start := time.Now()
	for i := range grids {
		if _, err := solveLine(ctx, string(grids[i][:])); err != nil {
			return 0, err
		}
	}
	return time.Since(start), nil
}

// A batch holds the buffers of the batch call, for reuse between timings.
type batch struct{ sudoku.Batch }

// A lone grid is padded with finished ones, which cost next to nothing, so that
// it takes the path it would take inside a long batch.
const minBatch = 32

var finished = sudoku.Line([]byte("123456789456789123789123456234567891567891234891234567345678912678912345912345678"))

func (b *batch) time(ctx context.Context, grids []grid) (time.Duration, error) {
	n := max(len(grids), minBatch)
	b.Puzzles = slices.Grow(b.Puzzles[:0], n)[:n]
	for i := range b.Puzzles {
		b.Puzzles[i] = finished
		if i < len(grids) {
			b.Puzzles[i] = sudoku.Line(grids[i])
		}
	}
	start := time.Now()
	err := b.Solve(ctx)
	return time.Since(start), err
}
