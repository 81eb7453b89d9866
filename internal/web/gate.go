package web

import (
	"context"
	"errors"
	"net/http"
	"runtime"
	"time"

	"example.com/sudoku/internal/message"
)

// Limits bound what requests may use.
type Limits struct {
	BodyBytes int64
	Solutions uint64 // in one list
	Puzzles   int    // made or printed at once
	Requests  int    // under way at once
	Hard      int    // of those, how many may run longer than Glance

	Glance, Time time.Duration
}

// DefaultLimits are those that docs/web.md states.
func DefaultLimits() Limits {
	return Limits{
		BodyBytes: 1 << 20, Solutions: 1000, Puzzles: 200, Requests: 128, Hard: max(4, runtime.GOMAXPROCS(0)),
		Glance: 30 * time.Millisecond, Time: 30 * time.Second,
	}
}

// A gate keeps hard requests from starving easy ones. Each request gets a glance,
// on a core of its own. One that needs more starts again as a hard request, and
// there is room for only a few of those.
type gate struct {
	Limits
	requests, glances, hard chan struct{}
}

func newGate(l Limits) *gate {
	return &gate{l, make(chan struct{}, l.Requests), make(chan struct{}, runtime.GOMAXPROCS(0)), make(chan struct{}, l.Hard)}
}

var (
	errBusy    = &refusal{http.StatusTooManyRequests, message.New("the server is busy; try again in a moment")}
	errTooSlow = message.New("the server's time for one request ran out; the sudoku command has no such limit")
)

func take(places chan struct{}) (leave func(), err error) {
	select {
	case places <- struct{}{}:
		return func() { <-places }, nil
	default:
		return nil, errBusy
	}
}

func (g *gate) enter() (leave func(), err error) { return take(g.requests) }

// run does some work within the server's time, and the caller's own unless that is 0.
// Work that cannot be cut short gets no glance.
func (g *gate) run(ctx context.Context, own time.Duration, unstoppable bool, work func(context.Context) (any, error)) (any, error) {
	within := func(allowed time.Duration) (any, error) {
		ctx, cancel := context.WithTimeout(ctx, allowed)
		defer cancel()
		return work(ctx)
	}
	allowed := g.Time
	if own > 0 {
		allowed = min(own, g.Time)
	}

	var answer any
	var err error
	if !unstoppable {
		select {
		case g.glances <- struct{}{}:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		answer, err = func() (any, error) {
			defer func() { <-g.glances }()
			return within(min(g.Glance, allowed))
		}()
	}
	if unstoppable || errors.Is(err, context.DeadlineExceeded) && allowed > g.Glance {
		var leave func()
		if leave, err = take(g.hard); err != nil {
			return nil, err
		}
		defer leave()
		answer, err = within(allowed)
	}
	if errors.Is(err, context.DeadlineExceeded) && allowed != own {
		return nil, &refusal{http.StatusServiceUnavailable, errTooSlow}
	}
	return answer, err
}
