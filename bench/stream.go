package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strconv"
)

func streamMain(ctx context.Context, args []string, w io.Writer) error {
	var (
		seed     uint64
		commands commandList
	)
	flags := newFlags("stream", &seed)
	flags.Var(&commands, "run", "the `NAME=COMMAND` to pipe puzzles through")
	n := flags.Int("n", 10_000_000, "number of puzzles")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if len(commands) != 1 || flags.NArg() != 1 || *n < 1 {
		return errors.New("stream needs one -run command, one set and at least one puzzle")
	}
	s, err := loadSet(flags.Arg(0))
	if err != nil {
		return err
	}
	c := commands[0]
	used, err := stream(ctx, c, s, seed, *n)
	if err != nil {
		return fmt.Errorf("%s: %w", c.name, err)
	}
	_, err = io.WriteString(w, header("Set", "Command", "Puzzles", "Peak MB")+
		row(s.name, c.name, strconv.Itoa(*n), megabytes(used.peak)))
	return err
}

// stream pipes n isomorphs through c and checks that each gets a solution.
func stream(ctx context.Context, c command, s set, seed uint64, n int) (cost, error) {
	if c.mentions(inMark) || c.mentions(outMark) {
		return cost{}, errors.New("a streamed command must use standard input and output")
	}
	stdin, puzzles := io.Pipe()
	defer stdin.Close() // Frees the writer if the command stops reading.
	go func() { puzzles.CloseWithError(writeGrids(puzzles, s.isomorphs(seed, n))) }()

	answers, stdout := io.Pipe()
	checked := make(chan error, 1)
	go func() {
		defer answers.Close()
		got, err := readAnswers(answers, isSolution)
		if err == nil && len(got) != n {
			err = fmt.Errorf("%d answers to %d puzzles", len(got), n)
		}
		checked <- err
	}()

	cmd := exec.CommandContext(ctx, c.args[0], c.args[1:]...)
	cmd.Stdin, cmd.Stdout = stdin, stdout
	used, err := measure(cmd)
	return used, errors.Join(err, stdout.Close(), <-checked)
}
