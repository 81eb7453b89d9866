// Package api holds the project to what it has released. Its files record the
// Go API, the JSON API and puzzle documents. They may gain lines, and never lose
// or change one.
package api

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
)

var record = flag.Bool("record", false, "add what is new to the records")

func linesOf(t *testing.T, name string) []string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

// holdTo compares what there is now with its record.
func holdTo(t *testing.T, name string, now []string) {
	t.Helper()
	recorded := linesOf(t, name)
	for _, line := range without(recorded, now) {
		t.Errorf("this was released, but has gone or changed: %s", line)
	}
	added := without(now, recorded)
	if *record && !t.Failed() {
		all := slices.Compact(slices.Sorted(slices.Values(append(recorded, added...))))
		if err := os.WriteFile(name, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, line := range added {
		t.Errorf("this is not in %s; if it is to stay for good, run go test ./api -record: %s", name, line)
	}
}
