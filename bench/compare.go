package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"
)

// A comparison holds the settings of the compare subcommand.
type comparison struct {
	commands      commandList // the first is the one under test
	seed          uint64
	rounds        int
	target, limit time.Duration
	wall, count   bool
}

// A result is one command's measurements on one set.
type result struct {
	command
	puzzles int
	times   []time.Duration // one a round
	peak    int64
}

func compareMain(ctx context.Context, args []string, w io.Writer) error {
	var c comparison
	flags := newFlags("compare", &c.seed)
	flags.Var(&c.commands, "run", "a `NAME=COMMAND` to time; repeat it, with the one under test first")
	flags.IntVar(&c.rounds, "rounds", 5, "timed runs of each command")
	flags.DurationVar(&c.target, "time", time.Second, "how long a run of the first command should last")
	flags.DurationVar(&c.limit, "limit", 8*time.Second, "give fewer puzzles to a peer whose run would last longer")
	flags.BoolVar(&c.wall, "wall", false, "measure wall time, not CPU time")
	flags.BoolVar(&c.count, "count", false, "the commands print counts, not solutions")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if len(c.commands) == 0 || flags.NArg() == 0 || c.rounds < 1 {
		return errors.New("compare needs a -run command, a set and at least one round")
	}
	var sets []set
	for _, arg := range flags.Args() {
		s, err := loadSet(arg)
		if err != nil {
			return err
		}
		sets = append(sets, s)
	}
	if err := writeComparisonHeader(w, c.wall); err != nil {
		return err
	}
	for _, s := range sets {
		results, err := c.run(ctx, s)
		if err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		if err := writeComparison(w, s.name, results); err != nil {
			return err
		}
	}
	return nil
}

// run measures every command on s.
func (c *comparison) run(ctx context.Context, s set) ([]result, error) {
	isAnswer := isSolution
	if c.count {
		isAnswer = isCount
	}
	ws, err := newWorkspace(s, c.seed, isAnswer)
	if err != nil {
		return nil, err
	}
	defer ws.remove()
	return c.measureAll(func(cmd command, puzzles int) (cost, error) { return ws.run(ctx, cmd, puzzles) })
}

// A runner runs a command on some number of puzzles.
type runner func(cmd command, puzzles int) (cost, error)

func (c *comparison) measureAll(run runner) ([]result, error) {
	results := make([]result, len(c.commands))
	for i, cmd := range c.commands {
		each, err := c.estimate(run, cmd)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", cmd.name, err)
		}
		n := int(c.target.Seconds() / each)
		if i > 0 {
			n = min(results[0].puzzles, int(c.limit.Seconds()/each))
		}
		results[i] = result{command: cmd, puzzles: max(n, 1)}
	}

	// The commands take turns, so that a change in the machine's speed falls on all.
	for range c.rounds {
		for i := range results {
			r := &results[i]
			used, err := run(r.command, r.puzzles)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", r.name, err)
			}
			r.times = append(r.times, c.clock(used))
			r.peak = max(r.peak, used.peak)
		}
	}
	return results, nil
}

// estimate returns the seconds that cmd takes for a puzzle, from ever larger
// runs until one is long enough to hide the cost of starting a process.
func (c *comparison) estimate(run runner, cmd command) (float64, error) {
	for n := 1; ; n *= 4 {
		used, err := run(cmd, n)
		if err != nil {
			return 0, err
		}
		if t := c.clock(used); t > c.target/8 {
			return t.Seconds() / float64(n), nil
		}
	}
}

func (c *comparison) clock(used cost) time.Duration {
	if c.wall {
		return used.wall
	}
	return used.cpu
}
