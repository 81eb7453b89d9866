package cli

import (
	"context"
	"time"
)

// A timeLimit cancels a context, like a deadline, but can be paused while a
// puzzle waits for others. A nil timeLimit is no limit.
type timeLimit struct {
	timer  *time.Timer
	end    time.Time
	cancel context.CancelFunc
}

func startTimeLimit(ctx context.Context, allowed time.Duration) (context.Context, *timeLimit) {
	if allowed == 0 {
		return ctx, nil
	}
	ctx, cancel := context.WithCancel(ctx)
	return ctx, &timeLimit{time.AfterFunc(allowed, cancel), time.Now().Add(allowed), cancel}
}

func (l *timeLimit) pause() (resume func()) {
	if l == nil || !l.timer.Stop() {
		return func() {}
	}
	left := time.Until(l.end)
	return func() { l.restart(left) }
}

func (l *timeLimit) restart(allowed time.Duration) {
	if l != nil {
		l.end = time.Now().Add(allowed)
		l.timer.Reset(allowed)
	}
}

func (l *timeLimit) release() {
	if l != nil {
		l.timer.Stop()
		l.cancel()
	}
}
