// Package cli is the sudoku command. docs/command.md states what it promises.
package cli

import (
	"bytes"
	"context"
	"errors"
	"os/signal"
	"runtime/debug"

	"github.com/spf13/cobra"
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

// Main runs the command with these arguments, and returns its exit status.
func Main(args []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals()...)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C kills at once
	surviveClosedPipes()

	a := &app{options: defaultOptions(), console: newConsole()}
	root := a.rootCommand()
	root.SetArgs(args)
	var help bytes.Buffer // cobra would not report a failure to write it
	root.SetOut(&help)
	if cmd, err := root.ExecuteContextC(ctx); err != nil {
		a.failUsage(cmd, args, err)
	}
	if help.Len() > 0 {
		_, err := standardOutput(a.console).Write(help.Bytes())
		a.fail(err)
	}
	return int(a.exit)
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "sudoku",
		Short: "Solve, explain, rate, make and print Sudoku puzzles",
		Long: `Solve, explain, rate, make and print Sudoku puzzles.

It also counts solutions, gives hints, checks a setter's draft, finds equivalent
puzzles, converts between formats, compares search methods and serves a web page.
Grids go up to 64×64, and may be jigsaws, killers and other variants.

A command's arguments are files, - for standard input, or a puzzle typed in
place. With none, it reads standard input.

Exit status: 0 if every puzzle got its answer; 1 if one had no solution, had
several or timed out; 2 for bad input, usage or output; 130 if interrupted.`,
		Example: `  sudoku solve 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
  sudoku solve puzzles.txt -o solutions.txt
  sudoku hint --progress so-far.txt newspaper.txt
  sudoku check draft.txt
  sudoku generate -n 100 --level medium | sudoku print --answers -o book.pdf
  sudoku serve`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	a.addLanguageFlag(root)
	root.AddCommand(a.solveCommand(), a.countCommand(), a.hintCommand(), a.explainCommand(), a.rateCommand(), a.compareCommand(), a.convertCommand())
	root.AddCommand(a.generateCommand(), a.checkCommand(), a.canonCommand())
	root.AddCommand(a.printCommand(), a.serveCommand())
	return root
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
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
