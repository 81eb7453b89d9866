package cli

import (
	"bufio"
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"example.com/sudoku"
	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
)

// An order is the flags of generate.
type order struct {
	sudoku.GenerateOptions
	count             uint64
	pattern, template string
}

func (a *app) generateCommand() *cobra.Command {
	o := &order{count: 1}
	o.Seed = front.NewSeed()
	cmd := &cobra.Command{
		Use:   "generate [flags]",
		Short: "Make puzzles to order",
		Long: `Make puzzles to order, each with exactly one solution.

When piped, each puzzle is a line, or a puzzle document if a line cannot carry
its rules or boxes. Every other command reads both. The same seed, flags and
version give the same puzzles on any machine.

A request that cannot be met ends with the puzzles found so far, the reason, and
exit status 1.`,
		Example: `  sudoku generate --level easy
  sudoku generate -n 100 --level medium --seed 7 -o week1.txt
  sudoku generate -n 10 --technique x-wing
  sudoku generate --size 16 --rules diagonal
  sudoku generate --template jigsaw.json --rating 2.0-3.0`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return message.New("generate takes only flags, not %.40q; -n sets the number of puzzles", args[0])
			}
			a.generate(cmd.Context(), o)
			return nil
		},
	}
	o.addFlags(cmd)
	a.addFileFlags(cmd)
	a.addVariantFlags(cmd)
	a.addLayoutFlags(cmd)
	a.addTimeoutFlag(cmd)
	flags := cmd.Flags()
	flags.Lookup("timeout").Usage = "give up when a puzzle takes this long, such as 30s (default: none)"
	flags.Lookup("box").Usage = "rows and columns of a box (default: the squarest)"
	flags.Lookup("size").Usage = "rows in each grid, up to 25 (default: 9)"
	flags.Lookup("from").Usage = "format of the template (default: detect it)"
	flags.BoolVar(&a.stats, "stats", false, "report the seed, speed and attempts")
	return cmd
}

func (o *order) addFlags(cmd *cobra.Command) {
	levels := []sudoku.Level{sudoku.Easy, sudoku.Medium, sudoku.Hard, sudoku.Expert, sudoku.Extreme}
	techniques := slices.DeleteFunc(sudoku.Techniques(), func(t sudoku.Technique) bool { return t == sudoku.Trial })
	flags := cmd.Flags()
	flags.VarP(between(&o.count, 1, math.MaxUint64), "count", "n", "how many puzzles (default: 1)")
	flags.Var(between(&o.Seed, 0, math.MaxUint64), "seed", "make the same puzzles again (default: new ones each run)")
	flags.Var(oneOf("LEVEL", levels, func(l sudoku.Level) { o.Level = l }), "level", front.Joined(levels))
	complete(cmd, "level", levels)
	flags.Var(flagValue{"LO-HI", o.setRating}, "rating", "range of the rating, such as 3.0-4.2, 7.2 or 8.0-")
	flags.Var(oneOf("NAME", techniques, func(t sudoku.Technique) { o.Technique = t }), "technique", "the hardest technique of the explanation, such as x-wing")
	complete(cmd, "technique", techniques)
	flags.Var(oneOf("S", sudoku.Symmetries(), func(s sudoku.Symmetry) { o.Symmetry = s }), "symmetry", front.Joined(sudoku.Symmetries())+" (default: rotate180)")
	complete(cmd, "symmetry", sudoku.Symmetries())
	flags.Var(between(&o.MaxClues, 1, sudoku.MaxSize*sudoku.MaxSize), "max-clues", "the most clues that a puzzle may have")
	flags.StringVar(&o.pattern, "pattern", "", "give just the cells that `FILE` marks, with x for a clue and . for a blank")
	flags.StringVar(&o.template, "template", "", "find givens for the size, regions and rules of the puzzle in `FILE`")
	flags.Var(between(&o.Attempts, 1, math.MaxInt32), "attempts", "give up when N in a row fail (default: to suit the request)")
}

func (o *order) setRating(text string) error { return front.SetRating(&o.GenerateOptions, text) }

func (a *app) generate(ctx context.Context, o *order) {
	template, err := a.readOrder(o)
	if err != nil {
		a.fail(err)
		return
	}
	out, err := a.startText()
	if err != nil {
		a.fail(err)
		return
	}
	defer out.discard()
	p := &press{app: a, order: o, out: bufio.NewWriterSize(out, 1<<15), start: time.Now()}
	if p.encode, err = a.puzzleEncoder(template); err != nil {
		a.fail(err)
		return
	}

	err = p.run(ctx)
	if _, unmet := errors.AsType[*sudoku.UnmetError](err); unmet || p.timedOut {
		a.tell(message.New("sudoku: made %d of %d: %v", p.made.Load(), o.count, err))
		if a.exit, err = exitUnanswered, nil; p.made.Load() == 0 {
			err = errIncomplete
		}
	}
	a.endOutput(ctx, out, err)
	if a.stats {
		elapsed := max(time.Since(p.start), time.Microsecond)
		a.tell(message.New("seed:     %d\npuzzles:  %s in %v, %s a second\nattempts: %s", o.Seed, front.Grouped(p.made.Load()),
			threeFigures(elapsed), perSecond(float64(p.made.Load())/elapsed.Seconds()), front.Grouped(p.attempts.Load())))
	}
}
