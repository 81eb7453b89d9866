package pipeline

import (
	"context"
	"os"
	"os/signal"
	"time"
)

// WatchSignals returns a context that ends when the process is interrupted, so
// that a run can end on a whole record and remove its draft. Until the delay has
// passed, a signal kills the process as usual.
func WatchSignals(delay time.Duration) context.Context {
	surviveClosedPipes()
	ctx, cancel := context.WithCancel(context.Background())
	catch := func() {
		caught := make(chan os.Signal, 1)
		signal.Notify(caught, stopSignals()...)
		go func() {
			<-caught
			signal.Stop(caught) // a second Ctrl-C kills at once
			cancel()
		}()
	}
	if delay > 0 {
		time.AfterFunc(delay, catch)
	} else {
		catch()
	}
	return ctx
}
