package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"example.com/sudoku/format"
	"example.com/sudoku/internal/message"
)

// A pipeline runs a task on every core and keeps its answers in order:
//
//	read --> work --> workers
//	  `----> queue ------`--> write
//
// Each job goes on both channels. The writer takes them from the queue, and
// waits for each to be done.
type pipeline struct {
	*app
	task
	progress

	work, queue chan *job
	room        chan struct{} // a token for each puzzlesPerToken under way; it bounds memory
	blockLimit  atomic.Int64
	jobs        sync.Pool

	output    *output
	out       *bufio.Writer // in front of output
	colour    bool
	textWidth int // the terminal's, or 0
	cancel    context.CancelCauseFunc
	flawed    bool     // as in a job
	started   bool     // something has been written
	header    []string // of the input columns last written in CSV
}

const (
	puzzlesPerToken = 64
	tokensPerThread = 128

	// Blocks grow and shrink to take about this long: enough to hide the cost of
	// passing them around, and little enough that all threads finish together.
	blockTime          = 20 * time.Millisecond
	minBlock, maxBlock = 1, 2048
)

func newPipeline(a *app, t task, out *output) *pipeline {
	tokens := tokensPerThread * a.threads
	p := &pipeline{
		app: a, task: t,
		work: make(chan *job, tokens), queue: make(chan *job, tokens), room: make(chan struct{}, tokens),
		output: out, out: bufio.NewWriterSize(out, 1<<15), colour: out.isTerminal() && wantsColour(), textWidth: terminalColumns(out),
	}
	p.jobs.New = func() any { return &job{pipeline: p, turn: make(chan struct{}, 1), done: make(chan struct{}, 1)} }
	p.blockLimit.Store(16)
	return p
}

func (p *pipeline) run(ctx context.Context, sources []source) error {
	ctx, p.cancel = context.WithCancelCause(ctx)
	defer p.cancel(nil)
	defer p.watch(sources)()

	// Nothing waits for the reader, which may be stuck on a terminal or a pipe.
	go p.read(ctx, sources)
	for range p.threads {
		go new(worker).serve(ctx, p.work)
	}
	if p.write(ctx); p.closing != nil && ctx.Err() == nil {
		_, _ = p.out.Write(p.closing()) // flush reports the error
	}
	p.flush()
	return context.Cause(ctx)
}

func (p *pipeline) read(ctx context.Context, sources []source) {
	defer close(p.work)
	defer close(p.queue)
	for _, s := range sources {
		if err := p.readSource(ctx, s); err != nil && ctx.Err() == nil {
			j := p.newJob(s.name)
			j.failure = err
			p.submit(ctx, j)
		}
	}
}

func (p *pipeline) readSource(ctx context.Context, s source) error {
	in, err := s.open()
	if err != nil {
		return cannotRead(err)
	}
	defer in.Close()
	reader := format.NewReader(meter{in, &p.bytesRead}, p.reading)
	for n := 0; ctx.Err() == nil; n++ {
		j := p.newJob(s.name)
		if reader.ReadBlock(&j.block, int(p.blockLimit.Load())); len(j.block.Puzzles) == 0 {
			switch j.record, err = reader.Read(); {
			case errors.Is(err, io.EOF) && n == 0:
				return message.New("it holds no puzzle")
			case errors.Is(err, io.EOF):
				return nil
			case err != nil:
				return cannotRead(err)
			}
		}
		p.submit(ctx, j)
	}
	return nil
}

func (p *pipeline) submit(ctx context.Context, j *job) {
	for range j.tokens() {
		select {
		case p.room <- struct{}{}:
		case <-ctx.Done():
			return
		}
	}
	p.work <- j
	p.queue <- j
}

// write stops at the first job that was cut short, so that record k always
// answers puzzle k.
func (p *pipeline) write(ctx context.Context) {
	for ctx.Err() == nil {
		if len(p.queue) == 0 {
			p.flush() // a co-process may be waiting for its answer
		}
		var j *job
		select {
		case j = <-p.queue:
		case <-ctx.Done():
		}
		if j == nil {
			return
		}
		if len(j.done) == 0 {
			p.flush()
		}
		j.turn <- struct{}{}
		<-j.done
		j.send()
		p.exit, p.flawed = max(p.exit, j.exit), p.flawed || j.flawed
		if j.failure != nil && p.output.isDraft() {
			p.cancel(errIncomplete)
		}
		p.answered.Add(int64(j.answers))
		for range j.tokens() {
			<-p.room
		}
		if p.answerBlock == nil {
			j.out = nil // reuse saves little here, and every waiting job would hold room for long answers
		}
		p.jobs.Put(j)
	}
}

func (p *pipeline) flush() {
	if err := p.out.Flush(); err != nil {
		p.cancel(err)
	}
}
