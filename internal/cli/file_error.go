package cli

import (
	"errors"
	"io/fs"
	"os"
	"syscall"

	"example.com/sudoku/internal/message"
)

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

func cannotRead(err error) error { return message.New("cannot read it: %v", cause(err)) }

// within puts the name of a file or a flag before an error.
func within(name string, err error) error { return message.New("%v: %v", name, err) }
