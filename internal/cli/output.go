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
	name    string   // for messages
	target  string   // what the file will replace, or ""
	console *console // set if progress may be on the same terminal
}

func openOutput(name string, c *console) (*output, error) {
	if name == "" || name == "-" {
		o := &output{file: os.Stdout, name: "standard output"}
		if isTerminal(os.Stdout) {
			o.console = c
		}
		return o, nil
	}
	o := &output{name: name}
	old, err := os.Stat(name)
	if err == nil && !old.Mode().IsRegular() {
		// A device or a pipe has no contents to protect, and must not be replaced.
		o.file, err = os.OpenFile(name, os.O_WRONLY, 0)
		return o, o.describe(err)
	}
	if o.target, err = filepath.EvalSymlinks(name); err != nil {
		o.target = name
	}
	draft := filepath.Join(filepath.Dir(o.target), fmt.Sprintf(".sudoku-%08x.tmp", rand.Uint32()))
	if o.file, err = os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); err == nil && old != nil {
		_ = o.file.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	return o, o.describe(err)
}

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
	if o.target == "" {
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
	if o.target != "" {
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
	return message.New("cannot write %s: %v", o.name, cause(err))
}

// cause leaves out the operation and path of a file error.
func cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}
