// Package lzstring is the Base64 form of lz-string, the compression that puzzle
// links use.
//
// It is LZW over UTF-16 units. Codes are written low bit first, each just wide
// enough for the dictionary so far. Three codes are reserved.
package lzstring

import (
	"errors"
	"math/bits"
	"strings"
	"unicode/utf16"
)

const (
	narrowUnit = iota // 8 bits follow
	wideUnit          // 16 bits follow
	endOfText
	firstPhrase
)

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// The errors of Decompress.
var (
	ErrCorrupt  = errors.New("lzstring: corrupt data")
	ErrTooLarge = errors.New("lzstring: text is too large")
)

// A bitReader takes codes from Base64 text, which has six bits to a character.
type bitReader struct {
	text    string
	sextet  int  // the value of the last character taken
	left    int  // how many of its bits are unread
	corrupt bool // the text ended early, or had a strange character
}

func (r *bitReader) read(width int) (code int) {
	for i := range width {
		if r.left == 0 {
			if r.text == "" {
				r.corrupt = true
				return 0
			}
			char := r.text[0]
			if char == '-' { // as the form for URIs spells it
				char = '/'
			}
			r.sextet = strings.IndexByte(alphabet, char)
			if r.sextet < 0 {
				r.corrupt = true
				return 0
			}
			r.text, r.left = r.text[1:], 6
		}
		r.left--
		code |= r.sextet >> r.left & 1 << i
	}
	return code
}

// Decompress returns the text, which may have at most limit UTF-16 units.
func Decompress(data string, limit int) (string, error) {
	type span struct{ start, end int } // of the text so far
	r := bitReader{text: data}
	phrases := make([]span, firstPhrase)
	var text []uint16
	var last span
	for {
		code, start := r.read(bits.Len(uint(len(phrases)))), len(text)
		switch {
		case code == narrowUnit || code == wideUnit:
			text = append(text, uint16(r.read(8<<code)))
			phrases = append(phrases, span{start, start + 1})
		case code == endOfText:
			return string(utf16.Decode(text)), nil
		case code < len(phrases):
			text = append(text, text[phrases[code].start:phrases[code].end]...)
		case code == len(phrases) && start > 0: // the phrase that this step defines
			text = append(append(text, text[last.start:last.end]...), text[last.start])
		default:
			r.corrupt = true
		}
		if r.corrupt {
			return "", ErrCorrupt
		}
		if len(text) > limit {
			return "", ErrTooLarge
		}
		if start > 0 {
			phrases = append(phrases, span{last.start, last.end + 1})
		}
		last = span{start, len(text)}
	}
}

// A bitWriter packs codes into Base64 text.
type bitWriter struct {
	text   []byte
	sextet int // the bits that are not yet a character
	used   int // how many they are
}

func (w *bitWriter) write(code, width int) {
	for i := range width {
		w.sextet = w.sextet<<1 | code>>i&1
		w.used++
		if w.used == 6 {
			w.text = append(w.text, alphabet[w.sextet])
			w.sextet, w.used = 0, 0
		}
	}
}

// Compress returns the data from which Decompress gets text.
func Compress(text string) string {
	type phrase struct {
		prefix int // its code, or 0 for none
		unit   uint16
	}
	var w bitWriter
	codes, next := map[phrase]int{}, firstPhrase
	units := utf16.Encode([]rune(text))
	var last int // the code just written, whose phrase the next unit extends
	for len(units) > 0 {
		unit, width := units[0], bits.Len(uint(next))
		code, known := codes[phrase{0, unit}]
		if !known {
			code, codes[phrase{0, unit}] = next, next
			next++
		}
		if last != 0 {
			codes[phrase{last, unit}] = next
			next++
		}
		for units = units[1:]; len(units) > 0 && codes[phrase{code, units[0]}] != 0; units = units[1:] {
			code = codes[phrase{code, units[0]}]
		}
		last = code
		switch {
		case known:
			w.write(code, width)
		case unit <= 0xFF:
			w.write(narrowUnit, width)
			w.write(int(unit), 8)
		default:
			w.write(wideUnit, width)
			w.write(int(unit), 16)
		}
	}
	w.write(endOfText, bits.Len(uint(next)))
	w.write(0, 6-w.used)
	return string(w.text) + strings.Repeat("=", -len(w.text)&3)
}
