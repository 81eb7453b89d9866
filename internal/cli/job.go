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
	calls   []call
	answers int
	exit    exitCode
	flawed  bool // some puzzle had no solution, or several

	turn, done chan struct{}
	hasTurn    bool
}

// A call is due when some of a job's output has been written.
type call struct {
	after int
	do    func()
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
	p, text := j.pipeline, place+": "+j.pipeline.words(m)+"\n"
	j.inOrder(func() {
		p.flush()
		p.console.print(text)
	})
}

// inOrder calls a function when the output so far has been written. So calls
// come in the order of the input, and never two at once.
func (j *job) inOrder(do func()) { j.calls = append(j.calls, call{len(j.out), do}) }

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

// send writes the output so far, and makes its calls. It must be the job's turn.
func (j *job) send() {
	sent := 0
	for _, c := range j.calls {
		j.write(j.out[sent:c.after])
		sent = c.after
		c.do()
	}
	j.write(j.out[sent:])
	j.out, j.calls = j.out[:0], nil
}

func (j *job) write(text []byte) {
	if len(text) == 0 {
		return
	}
	if _, err := j.pipeline.out.Write(j.pipeline.introduce(text, j.header())); err != nil {
		j.pipeline.cancel(err)
	}
}
