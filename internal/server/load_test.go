package server

import (
	"context"
	"flag"
	"math/rand/v2"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

var loadRequests = flag.Int("load", 20, "requests from each client of TestLoad")

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties the pools
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// TestLoad has 64 clients mix easy, impossible and abandoned requests. It reports
// how long they wait, and holds the server only to what does not depend on speed.
func TestLoad(t *testing.T) {
	if testing.Short() {
		t.Skip("it keeps every core busy")
	}
	s := start(t, defaultLimits())
	s.Client().Transport.(*http.Transport).MaxIdleConnsPerHost = 64
	heap := liveHeap()

	var (
		clients       sync.WaitGroup
		mu            sync.Mutex
		waits         []time.Duration
		busy, dropped int
	)
	begun := time.Now()
	for client := range 64 {
		clients.Go(func() {
			r := rand.New(rand.NewPCG(1, uint64(client)))
			for range *loadRequests {
				route, body, want, patience := "solve", `{"puzzle": UNIQUE}`, solved, 24*time.Hour
				switch r.IntN(10) {
				case 0:
					route, body, want, patience = "count", endless, "", time.Duration(r.IntN(300))*time.Millisecond
				case 1, 2:
					body, want = `{"puzzle": UNSOLVABLE}`, `{"status":"none"}`
				}
				ctx, cancel := context.WithTimeout(t.Context(), patience)
				sent := time.Now()
				got, err := post(ctx, s, "/api/v1/"+route, puzzles.Replace(body))
				cancel()
				mu.Lock()
				switch {
				case err == nil && got.StatusCode == http.StatusTooManyRequests:
					busy++
				case want == "" && err != nil:
					dropped++
				case want == "" || err != nil || !strings.Contains(got.body, want):
					t.Errorf("%s: got %q, %v", body, got.body, err)
				default:
					waits = append(waits, time.Since(sent))
				}
				mu.Unlock()
			}
		})
	}
	clients.Wait()
	took := time.Since(begun)

	s.Close() // waits for every handler
	checkIdle(t, s.Config.Handler.(*server).limiter)
	slices.Sort(waits)
	grown := int64(liveHeap()) - int64(heap)
	if grown > 8<<20 || len(waits) == 0 {
		t.Fatalf("the heap grew by %d bytes, and %d requests were answered", grown, len(waits))
	}
	t.Logf("in %v: %d answered (median %v, 99%% within %v), %d abandoned, %d told busy; the heap grew by %d kB",
		took, len(waits), waits[len(waits)/2], waits[len(waits)*99/100], dropped, busy, grown>>10)
}
