package workbook

import (
	"encoding/xml"
	"io"

	"example.com/sudoku/internal/codec/source"
)

// No program writes XML past these bounds, and package xml would take many times its size.
const (
	longestToken = source.MiB
	deepest      = 100
)

// tokens reads XML within the bounds.
type tokens struct {
	input   io.LimitedReader
	decoder *xml.Decoder
	depth   int
}

func newTokens(r io.Reader) *tokens {
	t := &tokens{input: io.LimitedReader{R: r}}
	t.decoder = xml.NewDecoder(&t.input)
	return t
}

// Token returns the next token. The decoder that calls it checks that the tags match.
func (t *tokens) Token() (xml.Token, error) {
	t.input.N = longestToken
	token, err := t.decoder.RawToken()
	switch token.(type) {
	case xml.StartElement:
		t.depth++
	case xml.EndElement:
		t.depth--
	}
	if t.input.N == 0 || t.depth > deepest {
		return nil, errDamaged
	}
	return token, err
}
