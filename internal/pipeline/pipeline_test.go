package pipeline

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/sudoku/format"
	"example.com/sudoku/internal/app"
)

// These tests run on synctest's clock, where sleeping stands for a search and takes no real time.

// smallPuzzles returns a source of n puzzles, each of which becomes a job of its own.
func smallPuzzles(n int) []Source {
	text := strings.Repeat(`{"givens": "1..............."}`+"\n", n)
	open := func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }
	return []Source{{Name: "test", Open: open}}
}

func TestAnswersAndNotesKeepTheirOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		p := &Pipeline{Out: &out, Threads: 3, Words: error.Error, Log: func(text string) { out.WriteString(text) }}
		p.Answer = func(j *Job, record *format.Record) {
			time.Sleep(time.Duration(10-record.Line) * time.Second)
			j.Note(record, errors.New("note"))
			j.Out = fmt.Appendln(j.Out, record.Line)
			j.Finish(app.OK)
		}
		err := p.Run(t.Context(), smallPuzzles(3))
		if want := "test:1: note\n1\ntest:2: note\n2\ntest:3: note\n3\n"; err != nil || out.String() != want {
			t.Errorf("wrote %q, %v; want %q", &out, err, want)
		}
	})
}

func TestWaitingForEarlierPuzzlesIsNotTimed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		p, begun := &Pipeline{Out: &out, Threads: 2, Timeout: 10 * time.Second}, time.Now()
		p.Answer = func(j *Job, _ *format.Record) {
			ctx := j.StartClock()
			time.Sleep(time.Second)
			j.TakeTurn()
			<-ctx.Done()
			j.Out = fmt.Appendln(j.Out, time.Since(begun))
		}
		if err := p.Run(t.Context(), smallPuzzles(2)); err != nil || out.String() != "10s\n19s\n" {
			t.Errorf("the puzzles ran out of time at %q, %v", &out, err)
		}
	})
}

func TestStreamedItemDoesNotWaitForTheNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, out := io.Pipe()
		ctx, stop := context.WithCancel(t.Context())
		p, begun := &Pipeline{Out: out, Threads: 1}, time.Now()
		go func() {
			_ = p.RunOne(ctx, func(j *Job) {
				stream := Stream{Job: j}
				defer stream.Close()
				stream.Add(func(uint64) { j.Out = append(j.Out, "first\n"...) })
				<-ctx.Done()
			})
		}()
		defer stop()
		var word string
		_, err := fmt.Fscanln(in, &word)
		if waited := time.Since(begun); err != nil || word != "first" || waited != streamDelay {
			t.Errorf("read %q, %v after %v", word, err, waited)
		}
	})
}

// A slowReader takes a second for each read.
type slowReader struct{ io.Reader }

func (r slowReader) Read(p []byte) (int, error) {
	time.Sleep(time.Second)
	return r.Reader.Read(p[:min(len(p), 1000)])
}

func TestWaitingForInputIsNotTimed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		p := &Pipeline{Out: &out, Threads: 1, Timeout: time.Millisecond, Words: error.Error, Log: func(text string) { t.Error(text) }}
		p.Answer = func(j *Job, record *format.Record) { j.Out = fmt.Append(j.Out, record.Line) }
		in := slowReader{strings.NewReader(strings.Repeat("\n", 10_000) + `{"givens": "1..............."}`)}
		open := func() (io.ReadCloser, error) { return io.NopCloser(in), nil }
		if err := p.Run(t.Context(), []Source{{Name: "test", Open: open}}); err != nil || out.String() != "10001" {
			t.Errorf("wrote %q, %v; want the puzzle's line", &out, err)
		}
	})
}
