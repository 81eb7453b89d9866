package scan

import (
	"strings"
	"testing"

	"example.com/sudoku/internal/codec/source"
)

func TestRolesOfLines(t *testing.T) {
	dots := strings.Repeat(".", 80)
	for _, c := range []struct {
		text           string
		role           Role
		cells, comment string
	}{
		{"  ", Empty, "", ""},
		{"# 53..7....", Remark, "", ""},
		{"---|---", Ruling, "------", ""},
		{"------+------", Ruling, "", ""},
		{"Puzzle 12", Prose, "", ""},
		{"2024-03-01", Prose, "", ""},
		{"16x16", Prose, "", ""},
		{"5 3 . | . 7 . | . . .", Row, "53..7....", ""},
		{"> Row 1: 53..7....", Row, "53..7....", ""},
		{"53..7.... first row", Row, "53..7....", "first row"},
		{"53##7####", Row, "53**7****", ""},
		{"[5][ ][ ][3]", Row, "5..3", ""},
		{"\t\t\t", Row, "", ""},
		{"１" + dots + " 問題", OneLine, "1" + dots, "問題"},
		{"1" + strings.Repeat(" ", 80), OneLine, "1" + dots, ""},
	} {
		l := &Line{Line: source.Line{Raw: c.text}}
		if !l.Is(c.role) || strings.Join(l.Cells, "") != c.cells || l.Comment != c.comment {
			t.Errorf("%q: got role %d, %q and %q; want %d, %q and %q",
				c.text, l.role, l.Cells, l.Comment, c.role, c.cells, c.comment)
		}
	}
}

func TestLookingAhead(t *testing.T) {
	s := Scanner{Reader: source.NewReader(strings.NewReader("one\ntwo three\n"))}
	s.Claim = func(l *Line) bool { return l.Raw == "three" }
	s.Start()
	if s.Peek(1).Raw != "two three" || s.Peek(2) != nil || s.Next().Raw != "one" {
		t.Fatal("peeking took a line, or saw the wrong one")
	}
	s.PutBack(s.Next(), "three")
	if l := s.Next(); !l.Is(Claimed) || l.Number != 2 || !s.CaughtUp() {
		t.Errorf("got %+v, want the rest of line 2, claimed", l)
	}
}
