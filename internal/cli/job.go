package cli

import (
	"context"
	"fmt"

	"example.com/sudoku/format"
)

// A job is some input and the answers to it.
type job struct {
	pipeline *pipeline
	source   string

	// One of these is the input.
	block   format.Block
	record  *format.Record
	failure error // of the source as a whole

	out     []byte
	notes   []note
	inOrder []func() // called when the output is written, so never at the same time as another job's
	answers int
	exit    exitCode
	flawed  bool // some puzzle had no solution, or several

	turn, done chan struct{}
	hasTurn    bool
}

// A note is a line for standard error, due after some of a job's output.
type note struct {
	after int
	text  string
}

func (p *pipeline) newJob(source string) *job {
	j := p.jobs.Get().(*job)
	if len(j.turn) > 0 {
		<-j.turn
	}
	j.block.Puzzles = j.block.Puzzles[:0]
	*j = job{pipeline: p, source: source, block: j.block, out: j.out[:0], turn: j.turn, done: j.done}
	return j
}

// header returns the names of the input's columns, if it is a table.
func (j *job) header() []string {
	if j.record != nil {
		return j.record.Header
	}
	return j.block.Header
}

func (j *job) tokens() int { return 1 + len(j.block.Puzzles)/puzzlesPerToken }

// note queues a message about a line of the input, or about all of it if line is 0.
func (j *job) note(line int, m error) {
	place := printable(j.source)
	if line > 0 {
		place = fmt.Sprintf("%s:%d", place, line)
	}
	j.notes = append(j.notes, note{len(j.out), place + ": " + j.pipeline.words(m) + "\n"})
}

// takeTurn waits until all earlier jobs are written, and then writes what this
// one has so far. It is for answers too long or too slow to hold back. It
// reports false if the run ends first.
func (j *job) takeTurn(run context.Context) bool {
	if !j.hasTurn {
		select {
		case <-j.turn:
			j.hasTurn = true
		case <-run.Done():
			return false
		}
	}
	j.send()
	j.pipeline.flush()
	return true
}

// isTurn reports whether takeTurn would not have to wait.
func (j *job) isTurn() bool { return j.hasTurn || len(j.turn) > 0 }

// showFound puts a number of solutions in the progress line, which follows the
// job whose turn it is. 0 takes it out again.
func (j *job) showFound(n uint64) {
	if j.isTurn() {
		j.pipeline.found.Store(n)
	}
}

// send writes the output and the notes so far. It must be the job's turn.
func (j *job) send() {
	p, sent := j.pipeline, 0
	write := func(end int) {
		text := j.out[sent:end]
		if sent = end; len(text) == 0 {
			return
		}
		if _, err := p.out.Write(p.introduce(text, j.header())); err != nil {
			p.cancel(err)
		}
	}
	for _, n := range j.notes {
		write(n.after)
		p.flush()
		p.console.print(n.text)
	}
	write(len(j.out))
	for _, call := range j.inOrder {
		call()
	}
	j.out, j.notes, j.inOrder = j.out[:0], j.notes[:0], nil
}
