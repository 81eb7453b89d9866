//go:build !unix && !windows

package pipeline

import "os"

func isClosedPipe(error) bool { return false }

func surviveClosedPipes() {}

func stopSignals() []os.Signal { return []os.Signal{os.Interrupt} }
