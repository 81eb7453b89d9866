package cli

import (
	"context"
	"time"

	"example.com/sudoku"
	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
)

// A list is sent on when it is this long, or this old.
const (
	listBytes = 1 << 16
	listDelay = 50 * time.Millisecond
)

// listTask is solve --all. A limit of 0 means none.
func listTask(limit uint64) task {
	return task{columns: []string{"solution"}, manyLines: true, answer: func(ctx context.Context, q *question) {
		var n uint64
		var failure error
		sent := time.Now()
		for solution, err := range q.puzzle.Solutions(ctx) {
			if failure = err; err != nil {
				break
			}
			n++
			q.putListed(solution, n)
			if n == limit {
				break
			}
			if len(q.out) >= listBytes || q.isTurn() && time.Since(sent) > listDelay {
				if !q.takeTurn() {
					failure = q.run.Err()
					break
				}
				q.showFound(n)
				sent = time.Now()
			}
		}
		q.showFound(0)
		q.endList(n, n == limit, failure)
	}}
}

func (q *question) putListed(solution sudoku.Grid, n uint64) {
	if q.pipeline.layout != jsonLayout {
		q.put(q.solutionAnswer(solution))
		return
	}
	before := `,"`
	if n == 1 {
		before = `{"solutions":["`
	}
	q.out = append(append(append(q.out, before...), q.Symbols.Line(solution)...), '"')
}

func (q *question) endList(n uint64, limited bool, failure error) {
	status := statusOK
	switch {
	case failure != nil && q.run.Err() != nil:
		status = statusInterrupted
	case failure != nil:
		status = statusTimeout
	case n == 0:
		failure = sudoku.ErrNoSolution
	}
	switch layout := q.pipeline.layout; {
	case layout == jsonLayout && n > 0:
		fields := append(front.Status(status), front.Count(n, limited)...)
		q.out = append(fields.AppendFields(append(q.out, "],"...)), "}\n"...)
		q.finish(status)
	case failure != nil:
		q.refuse(failure)
	default:
		if layout == gridLayout && limited {
			(&screen{q}).say(message.New("Stopped at the limit of %s.", front.Grouped(n)))
		} else if layout == gridLayout {
			countAnswer(n, false).show(&screen{q})
		}
		q.finish(status)
	}
}
