//go:build !unix

package main

import "time"

var started = time.Now()

// cpuTime returns the wall time instead, which on one thread is no less.
func cpuTime() time.Duration { return time.Since(started) }
