// Package literal parses JSON and its loose relatives: arrays from source code, and
// SudokuPad's shorthand. Unlike encoding/json it takes those, keeps each value's
// line, and refuses a field that is repeated.
package literal

import (
	"strconv"
	"strings"

	"example.com/sudoku/internal/message"
)

// A Value is a part of a parsed document. Its methods take nil for one that is absent.
type Value struct {
	Shape Shape
	Line  int32  // of the input
	Key   string // in its object
	Text  string // unless it is an array or an object

	tape *tape
	node uint32
}

// A Shape is a kind of value.
type Shape uint8

// The shapes. Those from Array on have items.
const (
	Bare Shape = iota // a number, or a word such as true or null; empty for a hole in an array
	Quoted
	Array
	Object
)

// Is reports whether the value is there, and has the shape.
func (v *Value) Is(shape Shape) bool { return v != nil && v.Shape == shape }

// String returns the text, or "" for null.
func (v *Value) String() string {
	if v.IsNull() {
		return ""
	}
	return v.Text
}

// IsNull reports whether the value is absent, null or a hole.
func (v *Value) IsNull() bool { return v == nil || v.Is(Bare) && (v.Text == "" || v.Text == "null") }

// IsFalse reports whether the value is false, which SudokuPad shortens to f.
func (v *Value) IsFalse() bool { return v.Is(Bare) && (v.Text == "false" || v.Text == "f") }

// IsSet reports whether the value is more than null, false or empty.
func (v *Value) IsSet() bool {
	return !v.IsNull() && !v.IsFalse() && (v.Text != "" || v.HasItems())
}

// Number reads a whole number, in quotes or not.
func (v *Value) Number() (int, error) {
	n, err := strconv.ParseInt(strings.TrimSuffix(strings.TrimSpace(v.String()), ".0"), 10, 32)
	if err != nil {
		return 0, v.Mismatch(message.New("a whole number"))
	}
	return int(n), nil
}

var shapeNames = [...]error{Quoted: message.New("a string"), message.New("a list"), message.New("an object")}

// Expect returns an error unless the value has the shape, which must not be Bare.
func (v *Value) Expect(shape Shape) error {
	if v.Is(shape) {
		return nil
	}
	return v.Mismatch(shapeNames[shape])
}

// Mismatch returns an error that says what the value is, and what it should be.
func (v *Value) Mismatch(expected error) error {
	var found error
	switch {
	case v.IsNull():
		found = message.New("nothing")
	case v.Shape >= Array:
		found = shapeNames[v.Shape]
	default:
		found = message.New("%.20q", v.Text)
	}
	return message.New("found %v; expected %v", found, expected)
}
