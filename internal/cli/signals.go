package cli

import (
	"context"
	"os"
	"os/signal"
	"strings"
	"time"

	"example.com/sudoku"
)

// watchSignals returns a context that ends when the run is interrupted.
//
// Catching signals takes two threads and a tenth of a short run. So a command
// with one typed 9×9 line and no flags, which has no draft to remove and writes
// its one answer at once, does without unless it proves long.
func watchSignals(args []string) context.Context {
	const shortRun = 20 * time.Millisecond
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
	if len(args) == 2 && len(args[1]) == len(sudoku.Line{}) && isTypedPuzzle(args[1]) && !strings.HasPrefix(args[1], "-") {
		time.AfterFunc(shortRun, catch)
	} else {
		catch()
	}
	return ctx
}
