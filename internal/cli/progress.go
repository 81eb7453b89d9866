package cli

import (
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/solve"
)

// progress is how far a run has got.
type progress struct {
	start     time.Time
	bytesRead atomic.Int64
	answered  atomic.Int64
	found     atomic.Uint64 // solutions so far, of a count or list under way
}

const (
	progressDelay = 700 * time.Millisecond
	progressStep  = 200 * time.Millisecond
)

// watch shows progress on a terminal once a run proves long, until stopped.
func (p *pipeline) watch(sources []source) (stop func()) {
	p.start = time.Now()
	if !p.console.isTerminal {
		return func() {}
	}
	var size int64
	for _, s := range sources {
		if size += s.size; s.size < 0 {
			size = 0
			break
		}
	}
	stopped := make(chan struct{})
	var watcher sync.WaitGroup
	watcher.Go(func() {
		for wait := progressDelay; ; wait = progressStep {
			select {
			case <-stopped:
				p.console.hideProgress()
				return
			case <-time.After(wait):
				if len(p.room) > 0 {
					p.console.showProgress(p.words(p.status(size)))
				} else {
					p.console.hideProgress() // a person or a program has yet to send a puzzle
				}
			}
		}
	})
	return func() {
		close(stopped)
		watcher.Wait()
	}
}

func (p *progress) status(size int64) *message.Message {
	elapsed, answered := time.Since(p.start).Round(time.Second), front.Grouped(uint64(p.answered.Load()))
	switch found, read := p.found.Load(), p.bytesRead.Load(); {
	case found > 0:
		return message.New("%s solutions so far (%v)", front.Grouped(found), elapsed)
	case p.answered.Load() == 0:
		return message.New("Searching (%v)", elapsed)
	case read < size:
		return message.New("%s puzzles done, %d%% read (%v)", answered, 100*read/size, elapsed)
	}
	return message.New("%s puzzles done (%v)", answered, elapsed)
}

// summary is the report of --stats. Rates and averages need two puzzles or more.
func (p *progress) summary(stats *solve.Stats) *message.Message {
	engines, guesses := stats.Totals()
	var kernel any = strings.Join(engines, ", ")
	if len(engines) == 0 {
		kernel = message.New("none was needed")
	}
	elapsed, n := max(time.Since(p.start), time.Microsecond), uint64(p.answered.Load())
	if n < 2 {
		return message.New("puzzles: %d in %v\nguesses: %s\nkernel:  %v", n, threeFigures(elapsed), front.Grouped(guesses), kernel)
	}
	return message.New("puzzles: %s in %v, %s a second\nguesses: %s, %.1f a puzzle\nkernel:  %v",
		front.Grouped(n), threeFigures(elapsed), perSecond(float64(n)/elapsed.Seconds()),
		front.Grouped(guesses), float64(guesses)/float64(n), kernel)
}

// threeFigures rounds away the digits that are only noise.
func threeFigures[T ~int64](n T) T {
	unit := T(1)
	for n/unit >= 1000 {
		unit *= 10
	}
	return (n + unit/2) / unit * unit
}

func perSecond(r float64) string {
	if r < 100 {
		return strconv.FormatFloat(r, 'g', 3, 64)
	}
	return front.Grouped(uint64(threeFigures(int64(r))))
}
