package cli

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"example.com/sudoku"
	"example.com/sudoku/format"
	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
)

// A press writes puzzles as they are made.
type press struct {
	*app
	order  *order
	encode func(out []byte, p *sudoku.Puzzle, first bool) []byte

	start          time.Time
	made, attempts atomic.Uint64
	timedOut       bool

	mu  sync.Mutex
	out *bufio.Writer
}

func (p *press) run(ctx context.Context) error {
	ctx, cancel := context.WithCancelCause(ctx)
	var watcher sync.WaitGroup
	watcher.Go(func() { cancel(p.watch(ctx)) })

	options := p.order.GenerateOptions
	options.Threads, options.Progress = p.threads, p.attempts.Store
	search, limit := startTimeLimit(ctx, p.timeout)
	defer limit.release()
	var text []byte
	for puzzle, err := range sudoku.Generate(search, options) {
		if err == nil {
			limit.pause() // a slow reader is not charged
			text = p.encode(text[:0], puzzle, p.made.Load() == 0)
			err = p.write(text)
			limit.restart(p.timeout)
		} else if p.timedOut = search.Err() != nil && ctx.Err() == nil; p.timedOut {
			err = message.New("found no such puzzle in %v; ask for less, or allow more time", p.timeout)
		}
		if err != nil {
			cancel(err)
		}
		if err != nil || p.made.Add(1) == p.order.count {
			break
		}
	}
	err := context.Cause(ctx)
	cancel(nil)
	watcher.Wait()
	return cmp.Or(p.out.Flush(), err)
}

func (p *press) write(text []byte) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(text) > p.out.Available() { // so that progress never lands inside a puzzle
		_ = p.out.Flush() // Write repeats the error
	}
	_, err := p.out.Write(text)
	return err
}

// watch passes on puzzles that come slowly, and shows progress on a terminal.
func (p *press) watch(ctx context.Context) error {
	defer p.console.hideProgress()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(progressStep):
		}
		p.mu.Lock()
		err := p.out.Flush()
		p.mu.Unlock()
		if err != nil {
			return err
		}
		if elapsed := time.Since(p.start); p.console.isTerminal && elapsed > progressDelay {
			p.console.showProgress(p.words(message.New("%s of %s puzzles made, in %s attempts (%v)",
				front.Grouped(p.made.Load()), front.Grouped(p.order.count), front.Grouped(p.attempts.Load()), elapsed.Round(time.Second))))
		}
	}
}

// puzzleEncoder returns a function that appends a puzzle made from a template,
// in a form that other commands read back whole.
func (a *app) puzzleEncoder(template *format.Record) (func(out []byte, p *sudoku.Puzzle, first bool) []byte, error) {
	_, lineFault := format.NewWriter(io.Discard, format.Line).Write(template)
	switch {
	case a.layout == gridLayout:
		return func(out []byte, p *sudoku.Puzzle, first bool) []byte {
			if !first {
				out = append(out, '\n')
			}
			out = append(out, drawGivens(p.Spec(), format.Standard)...)
			if lineFault != nil && len(template.Rules)+len(template.Candidates) > 0 { // a drawing leaves them out
				out = appendDocument(out, p)
			}
			return out
		}, nil
	case a.layout == csvLayout && lineFault != nil:
		_, err := format.NewWriter(io.Discard, format.CSV).Write(template)
		return nil, err
	case a.layout == jsonLayout || lineFault != nil:
		return func(out []byte, p *sudoku.Puzzle, _ bool) []byte { return appendDocument(out, p) }, nil
	}
	return func(out []byte, p *sudoku.Puzzle, first bool) []byte {
		if first && a.layout == csvLayout {
			out = appendCSV(out, []string{"puzzle"})
		}
		return append(append(out, p.Givens().String()...), '\n')
	}, nil
}

func appendDocument(out []byte, p *sudoku.Puzzle) []byte {
	return front.AppendDocument(out, &format.Record{Spec: p.Spec()})
}
