package pipeline

import (
	"context"
	"time"
)

// A clock is a puzzle's time limit. It cancels a context, like a deadline, but can
// be paused while the puzzle waits for others. The zero clock is no limit.
type clock struct {
	timer  *time.Timer
	end    time.Time
	cancel context.CancelFunc
}

// StartClock returns a context that is cancelled when the run ends, or when the
// pipeline's Timeout has passed. The clock stops once the puzzle is answered.
func (j *Job) StartClock() context.Context { return j.clock.start(j.pipeline.ctx, j.pipeline.Timeout) }

func (c *clock) start(ctx context.Context, allowed time.Duration) context.Context {
	if allowed == 0 {
		return ctx
	}
	ctx, cancel := context.WithCancel(ctx)
	*c = clock{time.AfterFunc(allowed, cancel), time.Now().Add(allowed), cancel}
	return ctx
}

// RestartClock allows the whole Timeout again, for a job that goes on to another puzzle.
func (j *Job) RestartClock() { j.clock.allow(j.pipeline.Timeout) }

func (c *clock) stop() {
	if c.timer != nil {
		c.timer.Stop()
		c.cancel()
		*c = clock{}
	}
}

func (c *clock) pause() (resume func()) {
	if c.timer == nil || !c.timer.Stop() {
		return func() {}
	}
	left := time.Until(c.end)
	return func() { c.allow(left) }
}

func (c *clock) allow(left time.Duration) {
	if c.timer != nil {
		c.end = time.Now().Add(left)
		c.timer.Reset(left)
	}
}
