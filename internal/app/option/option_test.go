package option

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

type shared struct {
	Text string `api:"string,object" help:"read <FILE>"`
}

type request struct {
	shared
	MaxCount int      `range:"1-9" apirange:"1-5" default:"3" help:"how many"`
	Size     int      `range:"4-" api:"omitzero"`
	Colours  []string `of:"red,blue" help:"any of %s"`
	Shape    string   `of:"round,square" api:"lax"`
	Untagged int
}

func bind(r *request, name string) Option {
	options := Bind(r)
	return options[slices.IndexFunc(options, func(o Option) bool { return o.Name == name })]
}

func TestNamesAndHelp(t *testing.T) {
	var got []string
	for _, o := range Bind(new(request)) {
		got = append(got, o.Name+": "+o.Help())
	}
	want := []string{
		"text: read `FILE`", "max-count: how many (default: 3)", "size: ", "colours: any of red, blue", "shape: ",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q; want %q", got, want)
	}
}

// outcome returns an option's value, or the error in setting it.
func outcome(o Option, err error) string {
	if err != nil {
		return err.Error()
	}
	return fmt.Sprint(o.Value)
}

func TestFlags(t *testing.T) {
	for flag, want := range map[string]string{
		"max-count=9":          "9",
		"max-count=10":         "expected a whole number from 1 to 9",
		"size=0":               "expected a whole number, 4 or more",
		"colours=red, red":     "[red]",
		"colours=red,green":    "expected one of red, blue",
		"shape=flat":           "expected one of round, square",
		`text={"as": "typed"}`: `{"as": "typed"}`,
	} {
		name, text, _ := strings.Cut(flag, "=")
		o := bind(new(request), name)
		if got := outcome(o, o.Set(text)); got != want {
			t.Errorf("--%s gave %q; want %q", flag, got, want)
		}
	}
}

func TestJSONFields(t *testing.T) {
	for field, want := range map[string]string{
		`max-count=null`:     "3",
		`max-count=9`:        "expected a whole number from 1 to 5",
		`max-count="2"`:      `it cannot be "2"`,
		`size=0`:             "0",
		`colours="blue,red"`: "[blue red]",
		`colours=["blue"]`:   "[blue]",
		`colours=["green"]`:  "expected one of red, blue",
		`shape="flat"`:       "flat",
		`shape=1`:            "it cannot be 1",
		`text={"a": 1}`:      `{"a":1}`,
	} {
		name, data, _ := strings.Cut(field, "=")
		o := bind(new(request), name)
		if got := outcome(o, o.Decode([]byte(data))); got != want {
			t.Errorf("%s gave %q; want %q", field, got, want)
		}
	}
}
