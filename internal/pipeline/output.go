package pipeline

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"syscall"

	"example.com/sudoku/internal/message"
)

// An Output is where answers go. A named file is written as a draft, under another
// name beside it, and takes its place only on Commit.
type Output struct {
	file   *os.File  // nil for standard output
	writer io.Writer // the file, or standard output
	name   any       // for messages
	target string    // what the draft will replace, or ""
}

// ErrClosedPipe says that the reader of the output has left.
var ErrClosedPipe = errors.New("closed pipe")

// OpenOutput opens a file. A name that means standard output, as "" and "-" do,
// gets stdout.
func OpenOutput(name string, stdout io.Writer) (*Output, error) {
	standard := &Output{writer: stdout, name: message.New("standard output")}
	if name == "" || name == "-" {
		return standard, nil
	}
	o := &Output{name: name}
	old, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = o.openDraft(name)
	case err != nil:
	case isStandardOutput(old): // such as /dev/stdout
		return standard, nil
	case old.Mode().IsRegular():
		err = o.openReplacement(name, old.Mode())
	default:
		// A device or a pipe has no contents to protect, and must not be replaced.
		o.file, err = os.OpenFile(name, os.O_WRONLY, 0)
	}
	o.writer = o.file
	return o, o.describe(err)
}

func isStandardOutput(file fs.FileInfo) bool {
	if runtime.GOOS == "windows" && !file.Mode().IsRegular() {
		return false // there, all devices and pipes are the same file to os.SameFile
	}
	stdout, err := os.Stdout.Stat()
	return err == nil && os.SameFile(file, stdout)
}

func (o *Output) openDraft(target string) (err error) {
	o.target = target
	draft := filepath.Join(filepath.Dir(target), fmt.Sprintf(".sudoku-%08x.tmp", rand.Uint32()))
	o.file, err = os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	return err
}

// openReplacement opens a draft that will keep a file's mode, and any link to it.
func (o *Output) openReplacement(name string, mode fs.FileMode) error {
	// Renaming would replace even a read-only file.
	probe, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	probe.Close()
	target, err := filepath.EvalSymlinks(name)
	if err != nil {
		return err
	}
	if err := o.openDraft(target); err != nil {
		return err
	}
	_ = o.file.Chmod(mode.Perm()) // some file systems have no modes
	return nil
}

// IsDraft reports whether nothing is kept until Commit.
func (o *Output) IsDraft() bool { return o.target != "" }

// IsStandard reports whether it is standard output.
func (o *Output) IsStandard() bool { return o.file == nil }

func (o *Output) Write(text []byte) (int, error) {
	n, err := o.writer.Write(text)
	return n, o.describe(err)
}

// Commit ends a run that reached its end.
func (o *Output) Commit() error {
	if !o.IsDraft() {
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

// Discard removes a draft that was not committed.
func (o *Output) Discard() {
	if o.IsDraft() {
		o.file.Close()
		os.Remove(o.file.Name())
	}
}

func (o *Output) describe(err error) error {
	switch {
	case err == nil:
		return nil
	case isClosedPipe(err):
		return ErrClosedPipe
	}
	return message.New("cannot write %v: %v", o.name, cause(err))
}

// CannotRead words the error of an input.
func CannotRead(err error) error { return message.New("cannot read it: %v", cause(err)) }

// cause leaves out the operation and path of a file error, and puts the common
// ones in words that can be translated.
func cause(err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return message.New("no such file or directory")
	case errors.Is(err, fs.ErrPermission):
		return message.New("permission denied")
	case errors.Is(err, syscall.EISDIR):
		return message.New("it is a directory")
	case errors.Is(err, syscall.ENOSPC):
		return message.New("no space left on device")
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}
