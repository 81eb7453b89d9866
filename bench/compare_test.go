package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"
)

// TestMain lets the test binary stand in for a peer.
func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == "peer" {
		if err := actAsPeer(os.Args[2], os.Args[3:]); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		return
	}
	m.Run()
}

func actAsPeer(manner string, files []string) (err error) {
	in, out := os.Stdin, os.Stdout
	if len(files) == 2 {
		if in, err = os.Open(files[0]); err != nil {
			return err
		}
		if out, err = os.Create(files[1]); err != nil {
			return err
		}
	}
	lines := bufio.NewScanner(in)
	for lines.Scan() {
		answer, err := solveLine(context.Background(), lines.Text())
		if err != nil {
			return err
		}
		switch manner {
		case "chatty":
			answer = "1\n" + lines.Text() + "," + answer + ",1,\r\nIt is unique."
		case "wrong":
			answer = solution
		case "mute":
			continue
		case "broken":
			return os.ErrInvalid
		}
		if _, err := fmt.Fprintln(out, answer); err != nil {
			return err
		}
	}
	return lines.Err()
}

func peer(t *testing.T, manner string, files ...string) command {
	t.Helper()
	t.Setenv("GORACE", "atexit_sleep_ms=0") // Or each run lasts a second under -race.
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return command{manner, append([]string{self, "peer", manner}, files...)}
}

func TestWorkspaceChecksAnswers(t *testing.T) {
	ws, err := newWorkspace(mustLoad(t, puzzle), 1, isSolution)
	if err != nil {
		t.Fatal(err)
	}
	defer ws.remove()
	for _, c := range []command{peer(t, "plain"), peer(t, "chatty", inMark, outMark)} {
		if _, err := ws.run(t.Context(), c, 3); err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
	}
	for manner, want := range map[string]string{
		"wrong":  fmt.Sprintf("disagrees with an earlier run on %s", ws.puzzle(0)),
		"mute":   "0 answers to 2 puzzles",
		"broken": "invalid argument",
	} {
		if _, err := ws.run(t.Context(), peer(t, manner), 2); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got error %v, want %q", manner, err, want)
		}
	}
}

func TestSlowPeerGetsAPrefix(t *testing.T) {
	each := map[string]time.Duration{"ours": time.Second / 512, "near": time.Second / 256, "slow": time.Second / 2}
	c := comparison{
		commands: commandList{{name: "ours"}, {name: "near"}, {name: "slow"}},
		rounds:   2, target: time.Second, limit: 8 * time.Second,
	}
	results, err := c.measureAll(func(cmd command, puzzles int) (cost, error) {
		return cost{cpu: time.Duration(puzzles) * each[cmd.name]}, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []int{512, 512, 16} {
		if r := results[i]; r.puzzles != want || len(r.times) != 2 || r.times[0] != time.Duration(want)*each[r.name] {
			t.Errorf("%s: got %d puzzles in %v; want %d in each of two runs", r.name, r.puzzles, r.times, want)
		}
	}
}

func TestReadCounts(t *testing.T) {
	read := func(text string) string {
		sums, err := readAnswers(strings.NewReader(text), isCount)
		if err != nil {
			t.Fatal(err)
		}
		return fmt.Sprint(sums)
	}
	plain := read("26\n0\n")
	if got := read("Count,\n" + solution + ",26,\nThere are 0 solutions.\n"); got != plain {
		t.Errorf("another layout reads as %s, want %s", got, plain)
	}
	if read("27\n0\n") == plain {
		t.Error("different counts read the same")
	}
}

func TestStream(t *testing.T) {
	s := mustLoad(t, solution)
	if _, err := stream(t.Context(), peer(t, "plain"), s, 1, 2000); err != nil {
		t.Error(err)
	}
	for _, c := range []command{peer(t, "mute"), peer(t, "broken"), peer(t, "plain", inMark, outMark)} {
		if _, err := stream(t.Context(), c, s, 1, 2000); err == nil {
			t.Errorf("%v: no error", c.args[2:])
		}
	}
}

func TestWriteComparison(t *testing.T) {
	const ms = time.Millisecond
	var got strings.Builder
	err := writeComparison(&got, "hard", []result{
		{command{name: "ours"}, 1000, []time.Duration{3 * ms, 1 * ms, 2 * ms}, 5e6},
		{command{name: "slow"}, 10, []time.Duration{20 * ms}, 0},
		{command{name: "fast"}, 1000, []time.Duration{4 * ms, 6 * ms}, 0},
	})
	const want = `| hard | ours | 1000 | 2 | 100% | 5.0 |  |
| hard | slow | 10 | 2000 | 0% | unknown | 1000.00× |
| hard | fast | 1000 | 5 | 40% | unknown | **2.50×** (fastest peer) |
`
	if err != nil || got.String() != want {
		t.Errorf("got error %v and\n%swant\n%s", err, &got, want)
	}
}
