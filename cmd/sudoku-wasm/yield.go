//go:build js

package main

import (
	"runtime"
	"sync"
	"syscall/js"
	"time"
)

// timeSlice is how long searches may keep JavaScript waiting.
const timeSlice = 20 * time.Millisecond

var (
	yielding   sync.Mutex // blocks the other searches while one yields
	sliceStart time.Time
)

// yield lets JavaScript run during a search. Go returns to the event loop only when
// every goroutine is blocked, so otherwise no abort and no other call could arrive
// until the search had ended.
func yield() {
	runtime.Gosched()
	yielding.Lock()
	defer yielding.Unlock()
	if time.Since(sliceStart) > timeSlice {
		awaitEventLoop()
		sliceStart = time.Now()
	}
}

// awaitEventLoop blocks until JavaScript has had a turn. A Go timer would not do,
// since it can fire without one.
func awaitEventLoop() {
	done := make(chan struct{})
	wake := js.FuncOf(func(js.Value, []js.Value) any {
		close(done)
		return nil
	})
	defer wake.Release()
	global.Call("setTimeout", wake)
	<-done
}
