package cli

import (
	"bufio"
	"context"
	"os"
	"testing"
	"time"

	"example.com/sudoku"
)

// No real puzzle is sure to give one solution at once and then none for long, so
// this search stalls until its first solution has been read.
func TestSolutionDoesNotWaitForTheNext(t *testing.T) {
	const solved = "1234341221434321"
	in, out, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer in.Close()
	defer out.Close()
	read := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(in).ReadString('\n')
		read <- line
	}()
	stalling := task{answer: func(_ context.Context, q *question) {
		_, _ = (&list{question: q}).fill(0, func(yield func(sudoku.Grid, error) bool) {
			yield(q.Givens, nil)
			select {
			case line := <-read:
				if line != solved+"\n" {
					t.Errorf("got %q", line)
				}
			case <-time.After(20 * time.Second):
				t.Error("the solution was held back")
			}
		})
	}}
	a := newApp()
	a.layout = lineLayout
	p := newPipeline(a, stalling, &output{file: out})
	if err := p.run(t.Context(), a.sources([]string{solved})); err != nil || a.exit != exitOK {
		t.Errorf("ended with %v and status %d", err, a.exit)
	}
}
