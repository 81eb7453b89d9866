package lzstring

import (
	"errors"
	"os"
	"strings"
	"testing"
	"unicode/utf8"
)

// The sample was packed by another implementation.
func TestAgreesWithALink(t *testing.T) {
	link, err := os.ReadFile("../../format/testdata/ok/fpuzzles.url")
	if err != nil {
		t.Fatal(err)
	}
	_, data, _ := strings.Cut(strings.TrimSpace(string(link)), "load=")
	text, err := Decompress(data, 1<<20)
	if err != nil || !strings.HasPrefix(text, `{"size":9,`) {
		t.Fatalf("got %q, %v", text, err)
	}
	if got := Compress(text); got != data {
		t.Errorf("got  %s\nwant %s", got, data)
	}
	if _, err := Decompress(data[:len(data)/2], 1<<20); !errors.Is(err, ErrCorrupt) {
		t.Errorf("half of it gives %v", err)
	}
	if _, err := Decompress(data, len(text)-1); !errors.Is(err, ErrTooLarge) {
		t.Errorf("past the limit it gives %v", err)
	}
}

func FuzzRoundTrip(f *testing.F) {
	for _, seed := range []string{"", "a", "aaaaaaaa", "abababab", "数独😀数独", "N4IgzglgXgpiBcBOANCALhNAbO8Q"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got, _ := Decompress(text, 100); utf8.RuneCountInString(got) > 100 {
			t.Errorf("got %d characters, past the limit", len(got))
		}
		if got, err := Decompress(Compress(text), len(text)); utf8.ValidString(text) && (err != nil || got != text) {
			t.Errorf("got %q, %v", got, err)
		}
	})
}
