//go:build !race

package server

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
)

// All that is allocated is counted, even what could be collected, so this also bounds the peak.
func TestLargeRequestsNeedLittleMemory(t *testing.T) {
	limits := defaultLimits()
	limits.FirstTry = limits.Time // so that each is read once
	s := start(t, limits)
	var wide strings.Builder
	for i := range 90_000 {
		fmt.Fprintf(&wide, `"%d":0,`, i)
	}
	for _, c := range []struct {
		body string
		code int
		want string
	}{
		{`{"puzzle":{"givens":"` + easy + `","solution":[` + strings.Repeat("0,", 520_000) + `0]}}`, 200, `"count":1`},
		{`{"puzzle":{"givens":"` + easy + `","solution":{` + wide.String() + `"a":0}}}`, 200, `"count":1`},
		{`{` + wide.String() + `"a":0}`, 400, "more than 1000 fields"},
		{`{"rules":[` + strings.Repeat(`"",`, 340_000) + `""]}`, 400, `the field \"rules\" is wrong`},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		expect(t, s, "/api/v1/count", c.body, c.code, c.want)
		runtime.ReadMemStats(&after)
		if times := float64(after.TotalAlloc-before.TotalAlloc) / float64(len(c.body)); times >= 10 {
			t.Errorf("%.30s took %.1f times its size", c.body, times)
		}
	}
}
