package cli

import "testing"

func TestWrap(t *testing.T) {
	for _, test := range []struct {
		line, indent string
		columns      int
		want         string
	}{
		{"so it goes in r1c3.", "", 0, "so it goes in r1c3."},
		{"so it goes in r1c3.", "", 19, "so it goes in r1c3."},
		{"so it goes in r1c3.", "", 18, "so it goes in\nr1c3."},
		{"  1. so it goes in r1c3.", "     ", 10, "  1. so it\n     goes\n     in\n     r1c3."},
		{"unbroken word", "", 3, "unbroken\nword"},
		{"入るのはr1c3だけです。", "", 10, "入るのは\nr1c3だけで\nす。"},
		{"数字です。", "", 8, "数字で\nす。"},
		{"数字（候補）", "", 6, "数字\n（候\n補）"},
	} {
		if got := wrap(test.line, test.indent, test.columns); got != test.want {
			t.Errorf("%q in %d columns: got %q, want %q", test.line, test.columns, got, test.want)
		}
	}
}
