package cli

import (
	"context"
	"iter"
	"sync"
	"time"

	"example.com/sudoku"
	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
)

// A list is sent on when it is this long, and at least this often.
const (
	listBytes = 1 << 16
	listDelay = 50 * time.Millisecond
)

// listTask is solve --all. A limit of 0 means none.
func listTask(limit uint64) task {
	return task{columns: []string{"solution"}, manyLines: true, answer: func(ctx context.Context, q *question) {
		n, err := (&list{question: q}).fill(limit, q.puzzle.Solutions(ctx))
		q.showFound(0)
		q.endList(n, n == limit, err)
	}}
}

// A list sends on solutions as they come. A timer sends those that would
// otherwise wait through a long search for the next.
type list struct {
	*question

	mu    sync.Mutex // for the question's output, and what follows
	n     uint64
	timer *time.Timer
	ended bool
}

func (l *list) fill(limit uint64, solutions iter.Seq2[sudoku.Grid, error]) (uint64, error) {
	defer l.end()
	for solution, err := range solutions {
		if err == nil {
			err = l.add(solution)
		}
		if err != nil || l.n == limit {
			return l.n, err
		}
	}
	return l.n, nil
}

func (l *list) add(solution sudoku.Grid) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.n++; l.n == 1 {
		l.timer = time.AfterFunc(listDelay, l.tick)
	}
	l.putListed(solution, l.n)
	if len(l.out) >= listBytes && !l.takeTurn() {
		return l.run.Err()
	}
	return nil
}

func (l *list) tick() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ended {
		return
	}
	if l.isTurn() && l.takeTurn() {
		l.showFound(l.n)
	}
	l.timer.Reset(listDelay)
}

func (l *list) end() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ended = true; l.timer != nil {
		l.timer.Stop()
	}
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
