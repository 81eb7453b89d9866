package server

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"example.com/sudoku/internal/app"
)

// timedWork takes some time of synctest's clock, and counts how often it is started.
type timedWork struct {
	needs           time.Duration
	uninterruptible bool
	starts          int
}

func (w *timedWork) Uninterruptible() bool { return w.uninterruptible }

func (w *timedWork) Run(ctx context.Context) (app.File, error) {
	w.starts++
	select {
	case <-time.After(w.needs):
		return app.File{}, nil
	case <-ctx.Done():
		return app.File{}, ctx.Err()
	}
}

func checkIdle(t *testing.T, l limiter) {
	t.Helper()
	if len(l.requests)+len(l.firstTries)+len(l.hard) > 0 {
		t.Errorf("still taken: %d requests, %d first tries, %d hard", len(l.requests), len(l.firstTries), len(l.hard))
	}
}

func TestTimeLimits(t *testing.T) {
	const ms = time.Millisecond
	for name, test := range map[string]struct {
		work      timedWork
		own, took time.Duration
		starts    int
		want      error
	}{
		"easy":            {timedWork{needs: 29 * ms}, 0, 29 * ms, 1, nil},
		"hard":            {timedWork{needs: 31 * ms}, 0, 61 * ms, 2, nil},
		"uninterruptible": {timedWork{needs: 31 * ms, uninterruptible: true}, 0, 31 * ms, 1, nil},
		"server's limit":  {timedWork{needs: time.Hour}, 0, 30030 * ms, 2, errTooSlow},
		"own, too long":   {timedWork{needs: time.Hour}, time.Minute, 30030 * ms, 2, errTooSlow},
		"own":             {timedWork{needs: time.Hour}, time.Second, 1030 * ms, 2, context.DeadlineExceeded},
		"own, short":      {timedWork{needs: time.Hour}, 5 * ms, 5 * ms, 1, context.DeadlineExceeded},
	} {
		synctest.Test(t, func(t *testing.T) {
			l, begun := newLimiter(defaultLimits()), time.Now()
			_, err := l.run(t.Context(), &test.work, test.own)
			if took := time.Since(begun); !errors.Is(err, test.want) || took != test.took || test.work.starts != test.starts {
				t.Errorf("%s: got %v after %v and %d starts", name, err, took, test.work.starts)
			}
			checkIdle(t, l)
		})
	}
}

func TestHardRequestsLeaveRoomForEasyOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLimiter(defaultLimits())
		ctx, leave := context.WithCancel(t.Context())
		ended := make(chan error)
		for range l.Hard + 1 {
			go func() {
				_, err := l.run(ctx, &timedWork{needs: time.Hour}, 0)
				ended <- err
			}()
		}
		if err := <-ended; !errors.Is(err, errBusy) {
			t.Errorf("one hard request too many got %v", err)
		}
		if _, err := l.run(t.Context(), &timedWork{needs: time.Millisecond}, 0); err != nil {
			t.Errorf("an easy request got %v", err)
		}
		leave()
		for range l.Hard {
			if err := <-ended; !errors.Is(err, context.Canceled) {
				t.Errorf("a request whose client left got %v", err)
			}
		}
		checkIdle(t, l)
	})
}
