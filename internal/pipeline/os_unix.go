//go:build unix

package pipeline

import (
	"errors"
	"os"
	"os/signal"
	"syscall"
)

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }

// surviveClosedPipes turns a write to one into an error. Dying of the signal
// would leave the draft of an output file behind.
func surviveClosedPipes() { signal.Ignore(syscall.SIGPIPE) }

func stopSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) { // as under nohup
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}
