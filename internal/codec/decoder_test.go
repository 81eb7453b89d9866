package codec_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/freetext"
	"example.com/sudoku/internal/codec/lex"
)

const four = ".1...2.4......2."

// tagged returns a format whose lines are its name, a colon and the cells. Its parser
// does without the name.
func tagged(name string) *codec.Codec {
	return &codec.Codec{
		Name:  name,
		Magic: []string{name + ":"},
		Parse: func(r *codec.Record, text string) error {
			cells := lex.Characters(strings.TrimPrefix(text, name+":"))
			if len(cells) != len(four) {
				return fmt.Errorf("%s has %d cells", name, len(cells))
			}
			return r.SetCells(cells)
		},
	}
}

// formatsOf returns the format of each record, or its error.
func formatsOf(text string, table []*codec.Codec, from *codec.Codec) (formats []string) {
	d := codec.NewDecoder(strings.NewReader(text), table, codec.Options{From: from})
	for r, err := d.Decode(); err == nil; r, err = d.Decode() {
		if r.Err != nil {
			formats = append(formats, r.Err.Error())
		} else {
			formats = append(formats, r.Format)
		}
	}
	return formats
}

func TestWhichCodecReadsALine(t *testing.T) {
	red, blue, anything := tagged("red"), tagged("blue"), new(codec.Codec)
	shadowed := &codec.Codec{Name: "shadowed", Magic: red.Magic, Parse: red.Parse}
	guesser := &codec.Codec{Name: "guesser", Guess: func(d *codec.Decoder) bool {
		if d.Peek(0).Raw != "?" {
			return false
		}
		d.Emit(codec.Record{Line: d.Next().Number, Format: "guesser"})
		return true
	}}
	file := &codec.Codec{
		IsFile: func(head string) bool { return strings.HasPrefix(head, "FILE") },
		Read: func(d *codec.Decoder) {
			d.Emit(codec.Record{Format: "file"})
			d.Abandon(nil)
		},
	}
	table := []*codec.Codec{red, blue, shadowed, guesser, file, freetext.Any}
	for _, c := range []struct {
		name, text string
		from       *codec.Codec
		want       []string
	}{
		{"the first signature", "blue:" + four + "\nred:" + four, anything, []string{"blue", "red"}},
		{"a damaged record keeps its codec", "red:12", anything, []string{"red has 2 cells"}},
		{"a guess before free text", "?\n" + four, anything, []string{"guesser", "line"}},
		{"a file by its start", "FILE\n" + four, anything, []string{"file"}},
		{"the named parser with no signature", four, red, []string{"red"}},
		{"the named parser before a signature", "red:" + four, shadowed, []string{"shadowed"}},
		{"no other guess once one is named", "?\nred:" + four, red, []string{"red"}},
		{"a refusal names both", "blue:" + four, red, []string{"found a puzzle in the blue format; expected red"}},
	} {
		if got := formatsOf(c.text, table, c.from); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
