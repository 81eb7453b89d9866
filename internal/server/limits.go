package server

import (
	"context"
	"errors"
	"net/http"
	"runtime"
	"time"

	"example.com/sudoku/internal/app"
	"example.com/sudoku/internal/message"
)

// limits bound what requests may use.
type limits struct {
	BodyBytes int64
	Requests  int // under way at once
	Hard      int // of those, how many may run longer than FirstTry

	FirstTry, Time time.Duration
}

// defaultLimits are those that docs/web.md states.
func defaultLimits() limits {
	return limits{
		BodyBytes: 1 << 20, Requests: 128, Hard: max(4, runtime.GOMAXPROCS(0)),
		FirstTry: 30 * time.Millisecond, Time: 30 * time.Second,
	}
}

// A limiter keeps hard requests from starving easy ones. Each request gets a short
// first try, on a core of its own. One that needs more starts again as a hard
// request, and there is room for only a few of those.
type limiter struct {
	limits
	requests, firstTries, hard semaphore
}

func newLimiter(l limits) limiter {
	return limiter{l, make(semaphore, l.Requests), make(semaphore, runtime.GOMAXPROCS(0)), make(semaphore, l.Hard)}
}

// A semaphore holds a value for each place that is taken.
type semaphore chan struct{}

func (s semaphore) tryAcquire() bool {
	select {
	case s <- struct{}{}:
		return true
	default:
		return false
	}
}

func (s semaphore) release() { <-s }

var (
	errBusy    = &refusal{http.StatusTooManyRequests, message.New("the server is busy; try again in a moment")}
	errTooSlow = &refusal{
		http.StatusServiceUnavailable,
		message.New("the server's time for one request ran out; the sudoku command has no such limit"),
	}
)

// work is what the limiter needs of an [app.Call].
type work interface {
	Run(context.Context) (app.File, error)
	Uninterruptible() bool
}

// run does some work within the server's time, and the caller's own unless that is
// 0. Work that cannot be interrupted is hard from the start, since a first try at
// it would not end on time.
func (l limiter) run(ctx context.Context, w work, own time.Duration) (answer app.File, err error) {
	allowed := l.Time
	if own > 0 {
		allowed = min(own, l.Time)
	}
	// attempt gives up the place that has been taken for it.
	attempt := func(place semaphore, allowed time.Duration) {
		defer place.release()
		ctx, cancel := context.WithTimeout(ctx, allowed)
		defer cancel()
		answer, err = w.Run(ctx)
	}
	isHard := w.Uninterruptible()
	if !isHard {
		select {
		case l.firstTries <- struct{}{}:
		case <-ctx.Done():
			return answer, ctx.Err()
		}
		attempt(l.firstTries, min(l.FirstTry, allowed))
		isHard = errors.Is(err, context.DeadlineExceeded) && allowed > l.FirstTry
	}
	if isHard {
		if !l.hard.tryAcquire() {
			return answer, errBusy
		}
		attempt(l.hard, allowed)
	}
	if errors.Is(err, context.DeadlineExceeded) && allowed != own {
		return answer, errTooSlow
	}
	return answer, err
}
