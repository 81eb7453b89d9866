package cli

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/sudoku"
	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
)

var checkColumns = []string{"solutions", "clues", "symmetry", "er", "level", "redundant", "conflict", "suspects", "fixes"}

func (a *app) checkCommand() *cobra.Command {
	var limit uint64
	cmd := &cobra.Command{
		Use:   "check [flags] [FILE | PUZZLE | -]...",
		Short: "Report on a draft, and on how to mend it",
		Long: `Report on a draft, and on how to mend it.

With one solution: its clues, symmetry and rating, and the clues that could go.
With several: how many, two of them, each cell's true candidates, and the single
clues that would leave just one. With none: clues that contradict each other,
and those that were probably miscopied.

When piped, line k is ok, multiple or none, and then NAME=VALUE fields with tabs
between. --format grid gives the whole report in words, and json gives it as data.`,
		Example: `  sudoku check ........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58
  sudoku check --format json killer.json`,
		Run: func(cmd *cobra.Command, args []string) {
			a.run(cmd.Context(), args, task{
				columns: checkColumns, takesInvalid: true, explainsFlaws: true,
				answer: func(ctx context.Context, q *question) { q.check(ctx, limit) },
			})
		},
	}
	cmd.Flags().Var(between(&limit, 2, math.MaxUint64), "limit", fmt.Sprintf("stop counting solutions at N (default: %d)", sudoku.DefaultCheckLimit))
	a.addSearchFlags(cmd)
	return cmd
}

func (q *question) check(run context.Context, most uint64) {
	if q.Err != nil {
		q.refuse(q.Err)
		return
	}
	ctx, limit := startTimeLimit(run, q.pipeline.timeout)
	defer limit.release()
	report, err := q.Check(ctx, most)
	if err != nil {
		q.refuse(err)
		return
	}
	f := findings{front.Findings{Report: report, Draft: q.Record}}
	a := answer{status: status(f.Status()), row: f.row(), details: f.Record(), show: f.show}
	if q.pipeline.layout != lineLayout {
		q.reply(a)
		return
	}
	q.out = append(q.out, a.status...)
	for i, value := range a.row {
		if value != "" {
			q.out = fmt.Appendf(q.out, "\t%s=%s", checkColumns[i], value)
		}
	}
	q.out = append(q.out, '\n')
	q.finish(a.status)
}

type findings struct{ front.Findings }

// row has the values of checkColumns.
func (f findings) row() []string {
	var er, level string
	if f.RatingLimited {
		er = f.Rating.ER.String() + "+"
	} else if f.Solutions == 1 {
		er, level = f.Rating.ER.String(), string(f.Rating.Level())
	}
	list := func(clues []sudoku.Candidate) string { return strings.Join(f.Names(clues), " ") }
	return []string{
		countAnswer(f.Solutions, f.Limited).line, strconv.Itoa(f.Clues), string(f.Symmetry), er, level,
		list(f.CluesIn(f.Redundant)), list(f.CluesIn(f.Conflict)), list(f.CluesIn(f.Suspects)), list(f.Fixes),
	}
}

func (f findings) show(s *screen) {
	countAnswer(f.Solutions, f.Limited).show(s)
	s.say(message.New("Clues: %d. Symmetry: %s.", f.Clues, f.Symmetry))
	switch {
	case f.Solutions == 1:
		f.showOne(s)
		return
	case f.Solutions > 1:
		f.showSeveral(s)
	case f.Conflict != nil:
		f.showConflict(s)
	}
	for _, advice := range f.Advice() {
		f.list(s, advice.Sentence, advice.Clues)
	}
}

// list writes a heading, and some clues under it.
func (f findings) list(s *screen, heading error, clues []sudoku.Candidate) {
	s.say(heading)
	for line := range slices.Chunk(f.Names(clues), 8) {
		s.print("  " + strings.Join(line, "  ") + "\n")
	}
}

func (f findings) showOne(s *screen) {
	if f.RatingLimited {
		s.say(message.New("Rating: at least %v. 'sudoku rate' goes further, but may take long.", f.Rating.ER))
	} else {
		s.say(message.New("Rating: %v (%v).", f.Rating.ER, s.pipeline.language.Level(f.Rating.Level())))
	}
	if f.Redundant == nil {
		s.say(message.New("No clue can be spared."))
		return
	}
	f.list(s, message.New("Any one of these clues could go, though perhaps not two together:"), f.CluesIn(f.Redundant))
}

func (f findings) showSeveral(s *screen) {
	s.puzzle, _ = s.Puzzle() // it has solutions, so it is valid
	s.say(message.New("Here are two, with their differences marked."))
	s.gridAgainst(f.Examples[0], f.Examples[1])
	s.gridAgainst(f.Examples[1], f.Examples[0])

	s.say(message.New("These are the digits that each cell has in some solution."))
	size, between := s.Givens.Size(), ""
	if len(s.digit(size)) > 1 {
		between = ","
	}
	texts, widths := map[sudoku.Cell]string{}, make([]int, size+1)
	for i, set := range f.Candidates {
		var digits []string
		for _, digit := range set.Values() {
			digits = append(digits, s.digit(digit))
		}
		cell := front.CellAt(i, size)
		texts[cell] = strings.Join(digits, between)
		widths[cell.Column] = max(widths[cell.Column], len(texts[cell]))
	}
	f.draw(s, widths, func(c sudoku.Cell) (string, style) {
		if s.Givens.At(c) != 0 {
			return texts[c], givenStyle
		}
		return texts[c], foundStyle
	})
}

func (f findings) showConflict(s *screen) {
	size := s.Givens.Size()
	f.draw(s, slices.Repeat([]int{len(s.digit(size))}, size+1), func(c sudoku.Cell) (string, style) {
		if slices.Contains(f.Conflict, c) {
			return s.digit(s.Givens.At(c)), differentStyle
		}
		return s.digit(s.Givens.At(c)), style{"", " ", " "}
	})
}

// draw draws a numbered grid whose columns, from 1, have the given widths.
func (f findings) draw(s *screen, widths []int, cell func(sudoku.Cell) (string, style)) {
	board := s.Spec
	board.Givens, _ = sudoku.NewGrid(make([]int, len(s.Givens.Values()))) // they may clash
	blank, _ := board.Puzzle()
	s.print(frame{spec: blank.Spec(), numbered: true, width: func(column int) int { return widths[column] + 2 }, cell: func(c sudoku.Cell) string {
		text, style := cell(c)
		return strings.Repeat(" ", widths[c.Column]-len(text)) + s.styled(style, text)
	}}.String())
}
