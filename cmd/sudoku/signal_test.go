//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestInterruptedCountSaysHowFar(t *testing.T) {
	warned := "123456789ABCDEF" + strings.Repeat(".", 241) // the last symbol might be 0 or G
	var out strings.Builder
	cmd := command(t, "count")
	cmd.Stdin, cmd.Stdout = strings.NewReader(lines(several, warned, unique)), &out
	stderr, err := cmd.StderrPipe()
	check(t, err)
	check(t, cmd.Start())

	// A puzzle's warning is held back until its count proves long.
	messages := bufio.NewReader(stderr)
	if first, err := messages.ReadString('\n'); !strings.HasPrefix(first, "stdin:2: warning") {
		t.Fatalf("it said %q, %v", first, err)
	}
	check(t, cmd.Process.Signal(os.Interrupt))
	said, _ := io.ReadAll(messages)
	if err := cmd.Wait(); exitStatus(err) != 130 || out.String() != "26\n" {
		t.Errorf("ended with %v, having written %q", err, &out)
	}
	if !regexp.MustCompile(`^stdin:2: stopped after counting [\d,]+ solutions\n$`).Match(said) {
		t.Errorf("it said %q", said)
	}
}

func TestInterruptWhileWaitingForInput(t *testing.T) {
	p := start(t, "solve")
	p.ask(unique, solution)
	check(t, p.Process.Signal(os.Interrupt))
	p.finish(130)
}

func TestInterruptLeavesWholeRecords(t *testing.T) {
	for format, isWhole := range map[string]func(string) bool{
		"line": regexp.MustCompile(`^[1-9]{81}\n$`).MatchString,
		"json": func(line string) bool {
			return json.Valid([]byte(line)) && strings.Contains(line, `"status":"interrupted"`)
		},
	} {
		p := start(t, "solve", "--all", "--threads", "2", "--format", format, endless, endless)
		_, err := p.out.Peek(1)
		check(t, err)
		check(t, p.Process.Signal(os.Interrupt))
		for line := range strings.Lines(p.finish(130)) {
			if !isWhole(line) {
				t.Fatalf("%s: a record ends %q", format, line[max(0, len(line)-100):])
			}
		}
	}
}
