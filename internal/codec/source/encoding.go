package source

import (
	"bytes"
	"compress/gzip"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"

	"example.com/sudoku/internal/codec/lex"
)

// Start unwraps gzip and UTF-16, and returns the first bytes inside. UTF-16 shows
// by its byte order mark, or by a zero in every other byte.
func (r *Reader) Start() string {
	if strings.HasPrefix(r.head(), "\x1F\x8B") {
		unzipped, err := gzip.NewReader(r.Remainder())
		if err != nil {
			r.stop(err)
			return ""
		}
		r.from = unzipped
	}
	switch head := r.head(); {
	case len(head) < 4:
	case head[:2] == "\xFF\xFE", head[0] != 0 && head[1] == 0 && head[2] != 0 && head[3] == 0:
		r.transcode("utf-16le", "\xFF\xFE")
	case head[:2] == "\xFE\xFF", head[0] == 0 && head[1] != 0 && head[2] == 0 && head[3] != 0:
		r.transcode("utf-16be", "\xFE\xFF")
	}
	return r.head()
}

// head returns the first bytes. It waits for four, which is less than any puzzle.
func (r *Reader) head() string {
	for len(r.Unread) < 4 && !r.ended {
		r.fill()
	}
	return string(r.Unread[:min(len(r.Unread), 512)])
}

// Remainder hands over all the bytes that are not yet read as lines.
func (r *Reader) Remainder() io.Reader {
	var rest io.Reader = strings.NewReader(string(r.Unread))
	if !r.ended {
		rest = io.MultiReader(rest, r.from)
	}
	r.Unread, r.ended = nil, false
	return rest
}

func (r *Reader) transcode(name, byteOrderMark string) {
	r.Unread = bytes.TrimPrefix(r.Unread, []byte(byteOrderMark))
	r.from = decoder(name).Reader(r.Remainder())
}

func decoder(name string) *encoding.Decoder {
	known, _ := htmlindex.Get(name) // the names are constants
	return known.NewDecoder()
}

// Decode reads a line as UTF-8, else as Shift_JIS, else as Windows-1252. Deciding
// for each line means never waiting for a later one.
func Decode(raw []byte) string {
	if utf8.Valid(raw) {
		return strings.TrimPrefix(string(raw), "\uFEFF")
	}
	text, _ := decoder("shift_jis").Bytes(raw) // a bad byte becomes U+FFFD, not an error
	if !isJapanese(string(text)) {
		text, _ = decoder("windows-1252").Bytes(raw)
	}
	return string(text)
}

// isJapanese tells real Shift_JIS from accented Latin letters, which decode to
// half-width kana, or to lone kanji inside a word. Every byte must have decoded,
// and some character outside ASCII must be neither of those.
func isJapanese(text string) bool {
	found, last := false, ' '
	for _, r := range text {
		halfWidth := '\uFF61' <= r && r <= '\uFF9F'
		found = found || r >= utf8.RuneSelf && !halfWidth && (!unicode.Is(unicode.Han, r) || !lex.IsLetter(last))
		last = r
	}
	return found && !strings.ContainsRune(text, utf8.RuneError)
}
