//go:build !unix && !windows

package cli

import "os"

func enableEscapes(*os.File) bool { return false }

func isClosedPipe(error) bool { return false }

func surviveClosedPipes() {}

func stopSignals() []os.Signal { return []os.Signal{os.Interrupt} }
