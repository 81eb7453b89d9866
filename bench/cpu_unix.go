//go:build unix

package main

import (
	"syscall"
	"time"
)

// cpuTime returns what this process has used so far.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // which cannot fail for these arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
