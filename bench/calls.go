package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"

	"example.com/sudoku"
)

func callsMain(ctx context.Context, args []string, w io.Writer) error {
	if len(args) == 0 {
		return solveLines(ctx, os.Stdin, w)
	}
	if len(args) > 1 {
		return errors.New("calls takes at most one file")
	}
	f, err := os.Open(args[0])
	if err != nil {
		return err
	}
	defer f.Close()
	return solveLines(ctx, f, w)
}

// solveLines answers each line of r as a plain user of the library would.
func solveLines(ctx context.Context, r io.Reader, w io.Writer) error {
	const block = 1 << 18
	lines := bufio.NewScanner(r)
	lines.Buffer(make([]byte, block), block)
	out := bufio.NewWriterSize(w, block)
	for lines.Scan() {
		answer, err := solveLine(ctx, lines.Text())
		if err != nil {
			return err
		}
		if _, err := out.WriteString(answer); err != nil {
			return err
		}
		if err := out.WriteByte('\n'); err != nil {
			return err
		}
	}
	return errors.Join(lines.Err(), out.Flush())
}

// solveLine returns the puzzle's only solution, "none" or "multiple".
func solveLine(ctx context.Context, line string) (string, error) {
	p, err := sudoku.Parse(line)
	if err != nil {
		return "", err
	}
	solution, err := p.Solve(ctx)
	if err == nil {
		return solution.String(), nil
	}
	if errors.Is(err, sudoku.ErrNoSolution) {
		return "none", nil
	}
	if _, ok := errors.AsType[*sudoku.MultipleError](err); ok {
		return "multiple", nil
	}
	return "", err
}
