package literal

import (
	"fmt"
	"strings"
	"testing"
)

// outline writes a value with spaces between its items, and its strings in angle brackets.
func outline(v *Value) string {
	var items []string
	for _, item := range v.Items {
		items = append(items, strings.TrimPrefix(item.Key+"="+outline(&item), "="))
	}
	inside := strings.Join(items, " ")
	return [...]string{v.Text, "<" + v.Text + ">", "[" + inside + "]", "{" + inside + "}"}[v.Shape]
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		`{"a":[1,null],"b":"\u00e9"}`:  "{a=[1 null] b=<é>}",
		`{a:'it\'s'}`:                  "{a=<it's>}",
		"{{1,2},{3,4},}":               "[[1 2] [3 4]]",
		"vec![1 2; /* c */ 3 # d\n 4]": "[1 2 3 4]",
		"[1,,2]":                       "[1  2]",
		"{a:1,\na:2}":                  `2: the field "a" is repeated`,
		"[1,\n[2":                      `2: the document is cut short; expected "]"`,
		"[1] 2":                        `1: found "2"; expected the end`,
	} {
		p := Parser{Text: text, Line: 1}
		v, err := p.Parse()
		got := outline(v)
		if err != nil {
			got = fmt.Sprintf("%d: %v", p.Line, err)
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
