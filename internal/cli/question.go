package cli

import (
	"context"
	"errors"

	"example.com/sudoku"
	"example.com/sudoku/format"
	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
)

// A question is one puzzle on its way to an answer.
type question struct {
	*job
	*format.Record
	puzzle *sudoku.Puzzle // nil if the record is invalid

	run   context.Context // ends with the run
	limit *timeLimit

	rulesShown bool // in the grid layout
}

// answer replies to a record. It reports false if the run ended first, and then
// no later record of the job may have a reply.
func (j *job) answer(run context.Context, record *format.Record) bool {
	q := &question{job: j, Record: record, run: run}
	for _, warning := range record.Warnings {
		j.note(record.Line, message.New("warning: %v", warning))
	}
	if j.pipeline.manyLines && j.pipeline.layout == lineLayout {
		j.out = append(j.out, '\n')
	}
	front.AddRules(record, j.pipeline.rules)
	if j.pipeline.takesInvalid {
		j.pipeline.answer(run, q)
		return run.Err() == nil
	}
	err := record.Err
	if err == nil {
		q.puzzle, err = record.Puzzle()
	}
	if err != nil {
		q.refuse(err)
		return run.Err() == nil
	}
	ctx, limit := startTimeLimit(run, j.pipeline.timeout)
	defer limit.release()
	q.limit = limit
	j.pipeline.answer(ctx, q)
	return run.Err() == nil
}

// takeTurn is the job's, but the wait is not charged to the puzzle.
func (q *question) takeTurn() bool {
	defer q.limit.pause()()
	return q.job.takeTurn(q.run)
}

// noteHowFar tells how far a search got before its time ran out or it was
// interrupted. If the output failed instead, that is beside the point.
func (q *question) noteHowFar(m error) {
	if why := context.Cause(q.run); why == nil || errors.Is(why, context.Canceled) {
		q.note(q.Line, m)
	}
}

// refuse replies that there is no answer, and why. An interrupted puzzle gets no reply.
func (q *question) refuse(err error) {
	multiple, isMultiple := errors.AsType[*sudoku.MultipleError](err)
	switch {
	case q.run.Err() != nil:
	case isMultiple:
		q.replyMultiple(multiple)
	case errors.Is(err, sudoku.ErrNoSolution):
		q.reply(answer{status: statusNone, show: func(s *screen) {
			s.say(message.New("This puzzle has no solution."))
			s.say(message.New("'sudoku check' finds the clues that may have been miscopied."))
		}})
	case errors.Is(err, context.Canceled):
		q.reply(answer{status: statusTimeout, show: func(s *screen) { s.say(message.New("No answer within %v.", q.pipeline.timeout)) }})
	default:
		q.note(q.Line, err)
		q.reply(answer{status: statusInvalid, details: front.Record{}.With("error", q.pipeline.language.Error(err))})
	}
}

func (q *question) replyMultiple(e *sudoku.MultipleError) {
	q.reply(answer{status: statusMultiple, show: func(s *screen) {
		s.say(message.New("This puzzle has more than one solution. Here are two, with their differences marked."))
		s.gridAgainst(e.A, e.B)
		s.gridAgainst(e.B, e.A)
		s.say(message.New("'sudoku check' finds the clues that may be missing."))
	}})
}

func (q *question) digit(digit int) string { return q.Symbols.Digit(digit, q.Givens.Size()) }
