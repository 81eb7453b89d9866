package source

import (
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestBytesBecomeLines(t *testing.T) {
	for text, want := range map[string][]string{
		"a\nb\r\nc\rd":                   {"a", "b", "c", "d"},
		"a\r\n\r\nb\n":                   {"a", "", "b"},
		"\uFEFFa\n":                      {"a"},
		"\xFF\xFEa\x00\n\x00b\x00":       {"a", "b"},
		"\x00a\x00\n\x00b":               {"a", "b"},
		"\x96\xE2\x91\xE8\nR\xE4tsel\né": {"問題", "Rätsel", "é"},
	} {
		r := NewReader(iotest.OneByteReader(strings.NewReader(text)))
		r.Start()
		var got []string
		for l := r.ReadLine(); l.Number == len(got)+1; l = r.ReadLine() {
			got = append(got, l.Raw)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestALongLineIsCutBetweenCharacters(t *testing.T) {
	long := strings.Repeat("あ", MaxLine/2)
	r := NewReader(strings.NewReader(long + "\nnext"))
	r.Start()
	head, tail := r.ReadLine(), r.ReadLine()
	if !head.Cut || tail.Cut || tail.Number != 1 || head.Raw+tail.Raw != long {
		t.Errorf("got %d bytes of line %d, then %d of line %d", len(head.Raw), head.Number, len(tail.Raw), tail.Number)
	}
	if got, want := r.ReadLine(), (Line{Raw: "next", Number: 2}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
