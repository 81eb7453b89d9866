package server

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"
)

// timedWork takes some time of synctest's clock, and counts how often it is started.
type timedWork struct {
	needs  time.Duration
	starts int
}

func (w *timedWork) Run(ctx context.Context) error {
	w.starts++
	select {
	case <-time.After(w.needs):
		return nil
	case <-ctx.Done():
		return ctx.Err()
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
		"easy":           {timedWork{needs: 29 * ms}, 0, 29 * ms, 1, nil},
		"hard":           {timedWork{needs: 31 * ms}, 0, 61 * ms, 2, nil},
		"server's limit": {timedWork{needs: time.Hour}, 0, 30000 * ms, 2, errTooSlow},
		"own, too long":  {timedWork{needs: time.Hour}, time.Minute, 30000 * ms, 2, errTooSlow},
		"own":            {timedWork{needs: time.Hour}, time.Second, 1030 * ms, 2, context.DeadlineExceeded},
		"own, short":     {timedWork{needs: time.Hour}, 5 * ms, 5 * ms, 1, context.DeadlineExceeded},
	} {
		synctest.Test(t, func(t *testing.T) {
			l, begun := newLimiter(defaultLimits()), time.Now()
			err := l.run(t.Context(), test.own, test.work.Run)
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
				ended <- l.run(ctx, 0, (&timedWork{needs: time.Hour}).Run)
			}()
		}
		if err := <-ended; !errors.Is(err, errBusy) {
			t.Errorf("one hard request too many got %v", err)
		}
		if err := l.run(t.Context(), 0, (&timedWork{needs: time.Millisecond}).Run); err != nil {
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

func TestWaitingCountsTowardTheServersTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, begun := newLimiter(defaultLimits()), time.Now()
		for range cap(l.firstTries) {
			l.firstTries <- struct{}{}
		}
		if err := l.run(t.Context(), time.Second, new(timedWork).Run); !errors.Is(err, errTooSlow) || time.Since(begun) != l.Time {
			t.Errorf("got %v after %v", err, time.Since(begun))
		}
	})
}

func TestUnfinishedBodiesLockNobodyOut(t *testing.T) {
	limits := defaultLimits()
	limits.Uploads, limits.Requests = 3, 1
	s := start(t, limits)
	var stalled []*bufio.Reader
	for range 2 * limits.Uploads {
		c, err := net.Dial("tcp", s.Listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		defer c.Close()
		fmt.Fprint(c, "POST /api/v1/solve HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: 99\r\n\r\n{")
		stalled = append(stalled, bufio.NewReader(c))
		expectStatus(t, stalled[len(stalled)-1], http.StatusContinue) // so the server is reading the body
	}
	expect(t, s, "/api/v1/solve", `{"puzzle": "`+unique+`"}`, http.StatusOK, solved)
	for _, cutOff := range stalled[:limits.Uploads+1] {
		expectStatus(t, cutOff, http.StatusRequestTimeout)
	}
}

func expectStatus(t *testing.T, from *bufio.Reader, want int) {
	t.Helper()
	response, err := http.ReadResponse(from, nil)
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	if response.StatusCode != want {
		t.Fatalf("got %s; want %d", response.Status, want)
	}
}
