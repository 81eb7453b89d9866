//go:build unix

package main

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestInterruptedCountSaysHowFar(t *testing.T) {
	p := start(t, "count")
	// A long count sends on the answers before it, so it is under way by then.
	p.ask(several+"\n"+endless+"\n"+unique, "26")
	time.Sleep(200 * time.Millisecond)
	check(t, p.Process.Signal(os.Interrupt))
	if rest := p.finish(130); rest != "" {
		t.Errorf("records after the puzzle that was cut short: %q", rest)
	}
	if !regexp.MustCompile(`^stdin:2: stopped after counting [\d,]+ solutions\n$`).Match(p.stderr.Bytes()) {
		t.Errorf("it said %q", &p.stderr)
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
