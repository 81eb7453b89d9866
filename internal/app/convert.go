package app

import (
	"bytes"

	"example.com/sudoku/format"
	"example.com/sudoku/internal/message"
)

// Convert asks for puzzles in another format.
type Convert struct {
	Input
	To outputFormat `arg:"FORMAT" help:"%s"`
}

type outputFormat format.Format

func (outputFormat) Choices() []string { return names(format.Writable()) }

// A ConvertResult is the text for one record. It is valid until the next.
type ConvertResult struct {
	Text     []byte
	Warnings []error // of what was left out
}

// A Converter takes the records of one output in turn, since some formats wrap them all.
type Converter struct {
	writer *format.Writer
	text   *bytes.Buffer
}

// Validate checks that a format is named.
func (r Convert) Validate() error {
	if r.To == "" {
		return message.New("--to is needed, with one of %v", Joined(r.To.Choices()))
	}
	return nil
}

// Start begins an output.
func (r Convert) Start() Converter {
	text := new(bytes.Buffer)
	return Converter{format.NewWriter(text, format.Format(r.To)), text}
}

// Run converts a record. One that is refused may still have text, to keep its place.
func (c Converter) Run(record *format.Record) (ConvertResult, error) {
	warnings, err := c.writer.Write(record)
	_ = c.writer.Flush() // a buffer cannot fail
	return ConvertResult{c.text.Next(c.text.Len()), warnings}, suggestBox(record.Spec, err)
}

// End returns the text that ends the output.
func (c Converter) End() []byte {
	_ = c.writer.Close() // a buffer cannot fail
	return c.text.Bytes()
}
