package main

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
)

// row formats a line of a Markdown table.
func row(columns ...string) string {
	return "| " + strings.Join(columns, " | ") + " |\n"
}

func header(titles ...string) string {
	return row(titles...) + row(slices.Repeat([]string{"---"}, len(titles))...)
}

func writeComparisonHeader(w io.Writer, wall bool) error {
	clock := "CPU"
	if wall {
		clock = "Wall"
	}
	_, err := io.WriteString(w, header("Set", "Command", "Puzzles", clock+" µs a puzzle", "Spread", "Peak MB", "Ratio"))
	return err
}

// writeComparison writes a row for each result. A ratio is a peer's time over
// the first command's, so above 1 the first command is the faster.
func writeComparison(w io.Writer, setName string, results []result) error {
	fastest := 1
	for i := 2; i < len(results); i++ {
		if results[i].perPuzzle() < results[fastest].perPuzzle() {
			fastest = i
		}
	}
	var table strings.Builder
	for i, r := range results {
		ratio := fmt.Sprintf("%.2f×", r.perPuzzle()/results[0].perPuzzle())
		switch i {
		case 0:
			ratio = ""
		case fastest:
			ratio = "**" + ratio + "** (fastest peer)"
		}
		table.WriteString(row(setName, r.name, strconv.Itoa(r.puzzles), figure(r.perPuzzle()),
			fmt.Sprintf("%.0f%%", 100*r.spread()), megabytes(r.peak), ratio))
	}
	_, err := io.WriteString(w, table.String())
	return err
}

// perPuzzle returns the median microseconds for a puzzle.
func (r result) perPuzzle() float64 {
	return micros(median(r.times)) / float64(r.puzzles)
}

// spread returns the range of the times over their median: a gauge of noise.
func (r result) spread() float64 {
	return float64(slices.Max(r.times)-slices.Min(r.times)) / float64(median(r.times))
}

func median(times []time.Duration) time.Duration {
	s := slices.Sorted(slices.Values(times))
	return (s[(len(s)-1)/2] + s[len(s)/2]) / 2
}

func micros(d time.Duration) float64 {
	return float64(d) / float64(time.Microsecond)
}

func millis(d time.Duration) string { return figure(micros(d) / 1000) }

// percentile returns the least time that so many in a hundred do not pass.
func percentile(times []time.Duration, percent int) time.Duration {
	return slices.Sorted(slices.Values(times))[(len(times)*percent+99)/100-1]
}

// figure formats x to three significant digits, or to the unit if it has more.
func figure(x float64) string {
	if x >= 100 {
		return fmt.Sprintf("%.0f", x)
	}
	return fmt.Sprintf("%.3g", x)
}

func megabytes(n int64) string {
	if n == 0 {
		return "unknown"
	}
	return fmt.Sprintf("%.1f", float64(n)/1e6)
}
