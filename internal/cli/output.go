package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"example.com/sudoku/internal/message"
)

// An output is where answers go. A named file is written under another name
// beside it, and takes its place only on commit.
type output struct {
	file    *os.File
	name    any      // for messages
	target  string   // what the file will replace, or ""
	console *console // set if progress may be on the same terminal
}

func standardOutput(c *console) *output {
	o := &output{file: os.Stdout, name: message.New("standard output")}
	if isTerminal(os.Stdout) {
		o.console = c
	}
	return o
}

func openOutput(name string, c *console) (*output, error) {
	if name == "" || name == "-" {
		return standardOutput(c), nil
	}
	o := &output{name: name, target: name}
	old, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = o.openDraft()
	case err != nil:
	case isStandardOutput(old): // such as /dev/stdout
		return standardOutput(c), nil
	case old.Mode().IsRegular():
		err = o.openReplacement(old)
	default:
		// A device or a pipe has no contents to protect, and must not be replaced.
		o.target = ""
		o.file, err = os.OpenFile(name, os.O_WRONLY, 0)
	}
	return o, o.describe(err)
}

func isStandardOutput(file fs.FileInfo) bool {
	stdout, err := os.Stdout.Stat()
	return err == nil && os.SameFile(file, stdout)
}

func (o *output) openDraft() (err error) {
	draft := filepath.Join(filepath.Dir(o.target), fmt.Sprintf(".sudoku-%08x.tmp", rand.Uint32()))
	o.file, err = os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	return err
}

// openReplacement opens a draft that will keep a file's mode, and any link to it.
func (o *output) openReplacement(old fs.FileInfo) error {
	// Renaming would replace even a read-only file.
	probe, err := os.OpenFile(o.target, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	probe.Close()
	if o.target, err = filepath.EvalSymlinks(o.target); err != nil {
		return err
	}
	if err := o.openDraft(); err != nil {
		return err
	}
	_ = o.file.Chmod(old.Mode().Perm()) // some file systems have no modes
	return nil
}

func (o *output) isDraft() bool { return o.target != "" }

func (o *output) isTerminal() bool { return o.console != nil }

func (o *output) Write(text []byte) (n int, err error) {
	if o.isTerminal() {
		n, err = o.console.write(o.file, text)
	} else {
		n, err = o.file.Write(text)
	}
	return n, o.describe(err)
}

// commit ends a run that reached its end.
func (o *output) commit() error {
	if !o.isDraft() {
		return nil
	}
	err := o.file.Sync()
	if err == nil {
		err = o.file.Close()
	}
	if err == nil {
		err = os.Rename(o.file.Name(), o.target)
	}
	return o.describe(err)
}

// discard removes a draft that was not committed.
func (o *output) discard() {
	if o.isDraft() {
		o.file.Close()
		os.Remove(o.file.Name())
	}
}

var errClosedPipe = errors.New("closed pipe")

func (o *output) describe(err error) error {
	switch {
	case err == nil:
		return nil
	case isClosedPipe(err):
		return errClosedPipe
	}
	return message.New("cannot write %v: %v", o.name, cause(err))
}
