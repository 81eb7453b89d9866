package cli

import (
	"os"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/solve"
)

// progress is how far a run has got.
type progress struct {
	start     time.Time
	bytesRead atomic.Int64
	answered  atomic.Int64
	counted   atomic.Uint64 // by the long count under way, if any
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
	typing, stopped := size == 0 && isTerminal(os.Stdin), make(chan struct{})
	var watcher sync.WaitGroup
	watcher.Go(func() {
		for wait := progressDelay; ; wait = progressStep {
			select {
			case <-stopped:
				p.console.print("")
				return
			case <-time.After(wait):
				if !typing || len(p.room) > 0 {
					p.console.showProgress(p.words(p.status(size)))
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
	elapsed, answered := time.Since(p.start).Round(time.Second), grouped(uint64(p.answered.Load()))
	switch counted, read := p.counted.Load(), p.bytesRead.Load(); {
	case counted > 0:
		return message.New("%s solutions so far (%v)", grouped(counted), elapsed)
	case p.answered.Load() == 0:
		return message.New("Searching (%v)", elapsed)
	case read < size:
		return message.New("%s puzzles done, %d%% read (%v)", answered, 100*read/size, elapsed)
	}
	return message.New("%s puzzles done (%v)", answered, elapsed)
}

// summary is the report of --stats.
func (p *progress) summary(stats *solve.Stats) *message.Message {
	engines, guesses := stats.Totals()
	elapsed, n := time.Since(p.start), p.answered.Load()
	return message.New("puzzles: %s in %v, %s a second\nguesses: %s, %.1f a puzzle\nkernel:  %s",
		grouped(uint64(n)), elapsed.Round(time.Microsecond), rate(float64(n)/elapsed.Seconds()),
		grouped(guesses), float64(guesses)/float64(max(n, 1)), strings.Join(engines, ", "))
}

func rate(r float64) string {
	if r < 100 {
		return strconv.FormatFloat(r, 'g', 3, 64)
	}
	return grouped(uint64(r))
}

// grouped writes a number with commas between its thousands.
func grouped(n uint64) string {
	text := strconv.FormatUint(n, 10)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}
