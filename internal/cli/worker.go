package cli

import (
	"context"
	"time"

	"example.com/sudoku"
)

// A worker does jobs, one after another.
type worker struct{ batch sudoku.Batch }

func (w *worker) serve(run context.Context, work <-chan *job) {
	for j := range work {
		switch {
		case j.failure != nil:
			j.note(0, j.failure)
			j.exit = exitFailed
		case j.record != nil:
			j.answer(run, j.record)
		default:
			w.doBlock(run, j)
		}
		j.done <- struct{}{}
	}
}

func (w *worker) doBlock(run context.Context, j *job) {
	p, start, n := j.pipeline, time.Now(), len(j.block.Puzzles)
	// No 9×9 puzzle takes a batch anywhere near a second.
	if p.answerBlock != nil && len(p.rules) == 0 && p.layout != gridLayout && (p.timeout == 0 || p.timeout >= time.Second) {
		p.answerBlock(run, w, j)
	} else {
		for i := range n {
			if !j.answer(run, j.block.Record(i)) {
				break
			}
		}
	}
	fits := int64(n) * int64(blockTime) / int64(time.Since(start)+1)
	p.blockLimit.Store(max(minBlock, min(fits, 4*p.blockLimit.Load(), maxBlock)))
}
