package main

import (
	"strings"
	"testing"
)

func TestCalls(t *testing.T) {
	file := writeFile(t, puzzle+"\n"+"82"+puzzle[2:]+"\n"+strings.Repeat(".", cells)+"\n")
	var got strings.Builder
	err := run([]string{"calls", file}, &got)
	if want := solution + "\nnone\nmultiple\n"; err != nil || got.String() != want {
		t.Errorf("got %q, %v; want %q", got.String(), err, want)
	}
}
