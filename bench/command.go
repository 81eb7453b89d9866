package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

const (
	inMark  = "{in}"
	outMark = "{out}"
)

// A command is a program to measure.
type command struct {
	name string
	args []string
}

// commandList collects repeated -run flags.
type commandList []command

func (l *commandList) String() string { return fmt.Sprint([]command(*l)) }

func (l *commandList) Set(spec string) error {
	name, line, _ := strings.Cut(spec, "=")
	args := strings.Fields(line)
	if name == "" || len(args) == 0 {
		return errors.New("expected NAME=COMMAND")
	}
	*l = append(*l, command{name, args})
	return nil
}

func (c command) mentions(mark string) bool {
	return slices.ContainsFunc(c.args, func(arg string) bool { return strings.Contains(arg, mark) })
}

// A cost is what one run of a process used.
type cost struct {
	cpu, wall time.Duration
	peak      int64 // resident bytes; 0 if unknown
}

// runFiles runs c on the puzzles in the file in, leaving its answers in out.
func (c command) runFiles(ctx context.Context, in, out string) (cost, error) {
	fill := strings.NewReplacer(inMark, in, outMark, out)
	args := make([]string, len(c.args))
	for i, arg := range c.args {
		args[i] = fill.Replace(arg)
	}
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	if !c.mentions(inMark) {
		f, err := os.Open(in)
		if err != nil {
			return cost{}, err
		}
		defer f.Close()
		cmd.Stdin = f
	}
	if !c.mentions(outMark) {
		f, err := os.Create(out)
		if err != nil {
			return cost{}, err
		}
		defer f.Close()
		cmd.Stdout = f
	}
	return measure(cmd)
}

// measure runs cmd to its end. Any exit status but 0 is an error, though
// the cost is still returned.
func measure(cmd *exec.Cmd) (cost, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return cost{}, err
	}
	peak := watchMemory(cmd.Process.Pid)
	err := cmd.Wait()
	used := cost{wall: time.Since(start), peak: peak()}
	if cmd.ProcessState != nil {
		used.cpu = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	}
	if err != nil {
		return used, fmt.Errorf("%w: %.500q", err, bytes.TrimSpace(stderr.Bytes()))
	}
	return used, nil
}
