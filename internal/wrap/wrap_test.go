package wrap

import (
	"strings"
	"testing"
)

func TestLines(t *testing.T) {
	for _, test := range []struct {
		text    string
		wrapper Wrapper
		want    string
	}{
		{"", Wrapper{Width: 5}, ""},
		{"so it goes in r1c3.", Wrapper{Width: 19}, "so it goes in r1c3."},
		{"so it goes in r1c3.", Wrapper{Width: 18}, "so it goes in|r1c3."},
		{"  1. so it goes in r1c3.", Wrapper{Width: 10, Indent: "     "}, "  1. so it|     goes|     in|     r1c3."},
		{"an X-wing", Wrapper{Width: 6}, "an|X-wing"},
		{"unbroken word", Wrapper{Width: 3}, "unbroken|word"},
		{"a broken word", Wrapper{Width: 4, SplitWords: true}, "a|brok|en|word"},
		{"数独 a", Wrapper{Width: 1, SplitWords: true}, "数|独|a"},
		{"e\u0301e\u0301e\u0301", Wrapper{Width: 2, SplitWords: true}, "e\u0301e\u0301|e\u0301"},
		{"入るのはr1c3だけです。", Wrapper{Width: 10}, "入るのは|r1c3だけで|す。"},
		{"数字です。", Wrapper{Width: 8}, "数字で|す。"},
		{"数字（候補）", Wrapper{Width: 6}, "数字|（候|補）"},
	} {
		test.wrapper.Measure = func(text string) float64 { return float64(Columns(text)) }
		if got := strings.Join(test.wrapper.Lines(test.text), "|"); got != test.want {
			t.Errorf("%q in %v columns: got %q, want %q", test.text, test.wrapper.Width, got, test.want)
		}
	}
}
