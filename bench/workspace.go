package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
)

// A workspace runs commands on prefixes of one sequence of isomorphs, and holds
// every run to the answers of the runs before it.
type workspace struct {
	set      set
	seed     uint64
	isAnswer answerKind
	dir      string
	answers  []uint32 // checksums, as far as any run has reached
}

func newWorkspace(s set, seed uint64, isAnswer answerKind) (*workspace, error) {
	dir, err := os.MkdirTemp("", "bench")
	if err != nil {
		return nil, err
	}
	return &workspace{set: s, seed: seed, isAnswer: isAnswer, dir: dir}, nil
}

func (ws *workspace) remove() {
	_ = os.RemoveAll(ws.dir) // A leftover does not spoil the measurements.
}

// run runs cmd on the first n puzzles and checks its answers.
func (ws *workspace) run(ctx context.Context, cmd command, n int) (cost, error) {
	in, err := ws.input(n)
	if err != nil {
		return cost{}, err
	}
	out := filepath.Join(ws.dir, "out")
	used, err := cmd.runFiles(ctx, in, out)
	if err != nil {
		return cost{}, err
	}
	if err := ws.check(out, n); err != nil {
		return cost{}, err
	}
	// The next command must neither pay to truncate this file nor pass on its contents.
	return used, os.Remove(out)
}

// input returns the name of a file of the first n puzzles, writing it if need be.
func (ws *workspace) input(n int) (string, error) {
	name := filepath.Join(ws.dir, strconv.Itoa(n))
	if _, err := os.Stat(name); err == nil {
		return name, nil
	}
	f, err := os.Create(name)
	if err != nil {
		return "", err
	}
	// Sync, or the kernel would write the file back during a timed run.
	return name, errors.Join(writeGrids(f, ws.set.isomorphs(ws.seed, n)), f.Sync(), f.Close())
}

func (ws *workspace) check(out string, n int) error {
	f, err := os.Open(out)
	if err != nil {
		return err
	}
	defer f.Close()
	got, err := readAnswers(f, ws.isAnswer)
	if err != nil {
		return err
	}
	if len(got) != n {
		return fmt.Errorf("%d answers to %d puzzles", len(got), n)
	}
	for i := range min(n, len(ws.answers)) {
		if got[i] != ws.answers[i] {
			return fmt.Errorf("disagrees with an earlier run on %s", ws.puzzle(i))
		}
	}
	if n > len(ws.answers) {
		ws.answers = got
	}
	return nil
}

// puzzle makes isomorph i again, for a message.
func (ws *workspace) puzzle(i int) (last grid) {
	for g := range ws.set.isomorphs(ws.seed, i+1) {
		last = g
	}
	return last
}
