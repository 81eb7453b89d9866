package codec

import (
	"io"
	"slices"

	"example.com/sudoku/internal/codec/source"
)

// Nested returns a decoder of text that was found inside a container, such as a workbook.
// It lacks the container's codec, so that nesting has an end.
func (d *Decoder) Nested(text string, container string) *Decoder {
	inner := &Decoder{Options: Options{From: d.From, Size: d.Size}, outer: d, started: true}
	if d.From.Name == container {
		inner.From = new(Codec)
	}
	inner.Codecs = slices.DeleteFunc(slices.Clone(d.Codecs), func(c *Codec) bool { return c.Name == container })
	inner.Reader, inner.Claim = source.FromText(text), inner.claim
	return inner
}

// Watch returns a reader for a library's parser, which fails once the decoder has Stopped. It
// does not ask within the first 64 KiB, which take less time than a puzzle may.
func (d *Decoder) Watch(r io.Reader) io.Reader { return &watchedReader{Reader: r, decoder: d} }

type watchedReader struct {
	io.Reader
	decoder *Decoder
	read    int // bytes since it last asked
}

func (w *watchedReader) Read(p []byte) (int, error) {
	const bytesPerPoll = 64 << 10
	if w.read >= bytesPerPoll {
		w.read = 0
		if err := w.decoder.Stopped(); err != nil {
			return 0, err
		}
	}
	n, err := w.Reader.Read(p[:min(len(p), bytesPerPoll)])
	w.read += n
	return n, err
}

// A Relay is the section that emits records from elsewhere, one at a time. It returns nil
// after the last.
type Relay func() *Record

// Advance emits the next record, or ends the section.
func (next Relay) Advance(d *Decoder) bool {
	if record := next(); record != nil {
		d.Emit(*record)
	} else {
		d.Section = nil
	}
	return true
}

// Relay starts a section that emits the records of each part in turn. A part is not
// opened until those before it have ended.
func (d *Decoder) Relay(parts ...func() Relay) {
	const partsPerPoll = 16
	next := Relay(func() *Record { return nil })
	d.Section = Relay(func() *Record {
		record := next()
		for opened := 1; record == nil && len(parts) > 0; opened++ {
			if opened%partsPerPoll == 0 && d.Stopped() != nil {
				break
			}
			next, parts = parts[0](), parts[1:]
			record = next()
		}
		return record
	})
}

// Only returns a relay of some records.
func Only(records ...Record) Relay {
	return func() *Record {
		if len(records) == 0 {
			return nil
		}
		first := &records[0]
		records = records[1:]
		return first
	}
}
