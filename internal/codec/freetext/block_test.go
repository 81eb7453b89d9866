package freetext

import (
	"fmt"
	"strings"
	"testing"

	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/scan"
	"example.com/sudoku/internal/codec/source"
)

// decoderOf returns a decoder that has read all of a text, in which a slash ends a line.
func decoderOf(text string) *codec.Decoder {
	d := new(codec.Decoder)
	d.Scanner = scan.Scanner{Reader: source.NewReader(strings.NewReader(strings.ReplaceAll(text, "/", "\n")))}
	d.Start()
	d.Peek(strings.Count(text, "/") + 1)
	return d
}

// describe returns a block's size, the numbers of its rows, and how many lines it takes.
func describe(b *block) string {
	if b == nil {
		return "none"
	}
	var numbers []int
	for _, l := range b.rows {
		numbers = append(numbers, l.Number)
	}
	return fmt.Sprintf("size %d, rows %v, end %d", b.size, numbers, b.end)
}

func TestWhichLinesMakeABlock(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"plain", "1.../..2./.3../...4", "size 4, rows [1 2 3 4], end 4"},
		{"ruled", "1.|../..|2./--+--/.3|../..|.4", "size 4, rows [1 2 4 5], end 5"},
		{"a gap between bands", "1.../..2.//.3../...4", "size 4, rows [1 2 4 5], end 5"},
		{"dashes as blanks", "1---/----/-3--/---4", "size 4, rows [1 2 3 4], end 4"},
		{"two grids", "1.../..2./.3../...4/1.../..2./.3../...4", "size 4, rows [1 2 3 4], end 4"},
		{"a row short", "1.../..2./.3..//1.../..2./.3../...4", "size 4, rows [1 2 3], end 3"},
		{"a row too many", "1.../..2./.3../...4/2...", "size 4, rows [1 2 3 4 5], end 5"},
		{"a header", "1,2,3,4/1,,,/,,2,/,3,,/,,,4", "size 4, rows [2 3 4 5], end 5"},
		{"a margin", ",,,,/,1,,,/,,,2,/,,3,,/,,,,4", "size 4, rows [2 3 4 5], end 5"},
	} {
		if got := describe(gather(&decoderOf(c.text).Scanner, 0)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestWhichLinesMakeASpacedBlock(t *testing.T) {
	for _, c := range []struct {
		name, text string
		size       int
		want       string
	}{
		{"trimmed rows", "1/  2/ 3/   4", 0, "size 4, rows [1 2 3 4], end 4"},
		{"an empty row", "1// 3/   4", 0, "size 4, rows [1 2 3 4], end 4"},
		{"a finished grid", "1 2 3 4/3 4 1 2/2 1 4 3/4 3 2 1", 0, "none"},
		{"a column of numbers", "1//2//3/4", 4, "none"},
	} {
		d := decoderOf(c.text)
		d.Size = c.size
		if got := describe(gatherSpaced(d)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}
