package lex

import (
	"strings"
	"testing"
)

func TestSplit(t *testing.T) {
	for _, c := range []struct {
		text, cells string
		division    Division
	}{
		{"53.|.7.|...", "5,3,.,.,7,.,.,.,.", ByCharacter},
		{"5 3 . | . 7 .", "5,3,.,.,7,.", ByWord},
		{"5;;3.0;None", "5,,3,", ByField},
		{"| 1 |   | 3 | **4** |", "1,,3,4", ByField},
		{"[1, 0, 3, 4]", "1,0,3,4", ByWord},
		{"12 34 1 234", "12,34,1,234", ByWord},
		{"2143 3412 4321 1324", "2,1,4,3,3,4,1,2,4,3,2,1,1,3,2,4", ByCharacter},
	} {
		cells, division := Split(c.text)
		if got := strings.Join(cells, ","); got != c.cells || division != c.division {
			t.Errorf("%q: got %q by %d, want %q by %d", c.text, got, division, c.cells, c.division)
		}
	}
}

func TestFindRun(t *testing.T) {
	const (
		puzzle   = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
		solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	)
	for _, c := range []struct{ text, run, comment string }{
		{puzzle + " # hard", puzzle, "hard"},
		{"269031e1a4d1 " + puzzle + " 1.2", puzzle, "269031e1a4d1 1.2"},
		{puzzle + "," + solution + ",easy", puzzle, "easy"},
		{solution + " " + puzzle, puzzle, solution},
		{puzzle[:27] + " " + puzzle[27:54] + " " + puzzle[54:], "", ""},
		{"Incomprehensibilities abound", "", ""},
	} {
		if run, comment := FindRun(c.text); run != c.run || comment != c.comment {
			t.Errorf("%q: got %q and %q, want %q and %q", c.text, run, comment, c.run, c.comment)
		}
	}
}

func TestCleanAndFold(t *testing.T) {
	for text, want := range map[string]string{
		"５３・\u3000□│７":           "53. .|7",
		"\x1B[1m5\x1B[0m…\u200B": "5...",
		"┌──┐":                   "++++",
	} {
		if got := Fold(Clean(text)); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
