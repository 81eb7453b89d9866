package literal

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"
)

// outline writes a value with spaces between its items, and its strings in angle brackets.
func outline(v *Value) string {
	var items []string
	for _, item := range v.All() {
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
		got := fmt.Sprintf("%d: %v", p.Line, err)
		if err == nil {
			got = outline(v)
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestValuesKnowTheirLines(t *testing.T) {
	p := Parser{Text: "\n{a: 1, /* \n */ b:\n['x\\n',\n[]], c: 2}", Line: 10}
	v, err := p.Parse()
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(v.Line, v.Get("a").Line, v.Get("b").At(0).Line, v.Get("b").At(1).Line, v.Get("c").Line)
	if want := "11 11 13 14 14"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// plain returns a value of JSON as package json would.
func plain(v *Value) (result any) {
	list, fields := []any{}, map[string]any{}
	for _, item := range v.All() {
		list = append(list, plain(&item))
		fields[item.Key] = list[len(list)-1]
	}
	if v.Is(Bare) {
		_ = json.Unmarshal([]byte(v.Text), &result) // the caller compares it
	}
	return [...]any{result, v.Text, list, fields}[v.Shape]
}

// FuzzParse holds the parser to package json, wherever that reads the text.
func FuzzParse(f *testing.F) {
	f.Add(`{"a\t":[1.5,null,{},[true]],"b":"\ud83d\ude00\ud83d\u00e9\/\\\""}`)
	f.Add(`vec![1 2; /* c */ 'a\'',, {b:1}]`)
	f.Fuzz(func(t *testing.T, text string) {
		p := Parser{Text: text}
		v, err := p.Parse()
		var got, want any
		if err == nil {
			got = plain(v)
		} else if strings.Contains(err.Error(), "repeated") || strings.Contains(err.Error(), "limit") {
			return
		}
		if utf8.ValidString(text) && json.Unmarshal([]byte(text), &want) == nil && (err != nil || !reflect.DeepEqual(got, want)) {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
	})
}
