// Package cli is the sudoku command. docs/command.md states what it promises.
package cli

import (
	"bytes"
	"errors"
)

// An exitCode is a process status. Of several, the highest applies.
type exitCode int

const (
	exitOK          exitCode = 0
	exitUnanswered  exitCode = 1
	exitFailed      exitCode = 2
	exitInterrupted exitCode = 130
)

// An app is one run of the command.
type app struct {
	options
	console *console
	exit    exitCode
}

func newApp() *app { return &app{options: defaultOptions(), console: newConsole()} }

// Main runs the command with these arguments, and returns its exit status. The
// process must then end.
func Main(args []string) int {
	ctx := watchSignals(args)
	a := newApp()
	var help bytes.Buffer // cobra would not report a failure to write it
	root := a.commandsFor(args, &help)
	root.SetArgs(args)
	if cmd, err := root.ExecuteContextC(ctx); err != nil {
		a.failUsage(cmd, args, err)
	}
	if help.Len() > 0 {
		_, err := standardOutput(a.console).Write(help.Bytes())
		a.fail(err)
	}
	return int(a.exit)
}

// tell writes a message to standard error, in the user's language.
func (a *app) tell(m error) { a.console.print(a.words(m) + "\n") }

// fail reports an error that belongs to no puzzle. A closed pipe is no failure:
// the reader has had all that it wants.
func (a *app) fail(err error) {
	if err == nil || errors.Is(err, errClosedPipe) {
		return
	}
	a.console.print("sudoku: " + a.words(err) + "\n")
	a.exit = max(a.exit, exitFailed)
}

// words returns a message in the user's language, safe to show on a terminal.
func (a *app) words(m error) string { return printable(a.language.Error(m)) }
