package main

import (
	"fmt"
	"os"
	"strings"
	"time"
)

// watchMemory follows a process's peak resident memory until stop is called,
// which returns it in bytes, or 0 on a system without Linux's /proc.
//
// The figure that wait4 gives will not do: a child inherits its parent's peak,
// and this program is often the larger. Polling the kernel's high-water mark
// misses only what the process gains in its last few milliseconds.
func watchMemory(pid int) (stop func() int64) {
	result := make(chan int64)
	go func() {
		tick := time.NewTicker(10 * time.Millisecond)
		defer tick.Stop()
		var peak int64
		for {
			select {
			case <-tick.C:
				peak = max(peak, highWaterMark(pid))
			case result <- peak:
				return
			}
		}
	}()
	return func() int64 { return <-result }
}

func highWaterMark(pid int) int64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return 0
	}
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kib int64
	if _, err := fmt.Sscan(rest, &kib); err != nil {
		return 0 // The process has just ended.
	}
	return kib << 10
}
