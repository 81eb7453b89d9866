package format

import (
	"bytes"
	"compress/gzip"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	utf16 "golang.org/x/text/encoding/unicode"

	"example.com/sudoku/internal/message"
)

// start unwraps gzip and UTF-16, and refuses what is not text. It waits for four
// bytes, which is less than any puzzle.
func (in *input) start() {
	in.started = true
	if bytes.HasPrefix(in.head(), []byte("\x1F\x8B")) {
		unzipped, err := gzip.NewReader(in.remainder())
		if err != nil {
			in.stop(err)
			return
		}
		in.from = unzipped
	}
	switch head := in.head(); {
	case len(head) < 4:
	case head[0] == 0xFF && head[1] == 0xFE, head[0] != 0 && head[1] == 0 && head[2] != 0 && head[3] == 0:
		in.from = utf16.UTF16(utf16.LittleEndian, utf16.UseBOM).NewDecoder().Reader(in.remainder())
	case head[0] == 0xFE && head[1] == 0xFF, head[0] == 0 && head[1] != 0 && head[2] == 0 && head[3] != 0:
		in.from = utf16.UTF16(utf16.BigEndian, utf16.UseBOM).NewDecoder().Reader(in.remainder())
	}
	if isBinary(in.head()) {
		in.abandon(message.New("it is not text; expected a puzzle as text, not a picture, a PDF or a workbook"))
	}
}

func (in *input) head() []byte {
	for len(in.unread) < 4 && !in.ended {
		in.fill()
	}
	return in.unread[:min(len(in.unread), 512)]
}

// remainder hands over all that is unread, for a decoder to wrap.
func (in *input) remainder() io.Reader {
	rest := io.Reader(bytes.NewReader(bytes.Clone(in.unread)))
	if !in.ended {
		rest = io.MultiReader(rest, in.from)
	}
	in.unread, in.ended = nil, false
	return rest
}

func isBinary(head []byte) bool {
	controls := 0
	for _, b := range head {
		if b < ' ' && !strings.ContainsRune("\t\n\v\f\r\x1A\x1B", rune(b)) {
			controls++
		}
	}
	return controls > 2 && controls > len(head)/32 || bytes.HasPrefix(head, []byte("%PDF-"))
}

// decode reads a line as UTF-8, else as Shift_JIS, else as Windows-1252. Deciding
// for each line means never waiting for a later one.
func decode(raw []byte) string {
	if utf8.Valid(raw) {
		return strings.TrimPrefix(string(raw), "\uFEFF")
	}
	if text, err := japanese.ShiftJIS.NewDecoder().Bytes(raw); err == nil && isJapanese(string(text)) {
		return string(text)
	}
	text, _ := charmap.Windows1252.NewDecoder().Bytes(raw) // every byte decodes
	return string(text)
}

// isJapanese tells real Shift_JIS from accented Latin letters, which decode to
// half-width kana, or to lone kanji inside a word.
func isJapanese(text string) bool {
	found, last := false, ' '
	for _, r := range text {
		halfWidth := '\uFF61' <= r && r <= '\uFF9F'
		if r == utf8.RuneError {
			return false
		}
		found = found || r >= utf8.RuneSelf && !halfWidth && (!unicode.Is(unicode.Han, r) || !isLetter(last))
		last = r
	}
	return found
}

// clean removes colour codes and what cannot be seen, and undoes the ellipsis
// that a word processor makes of three blanks.
func clean(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf || r == '\x1A' || r == '\x1B' }) {
		return text
	}
	var b strings.Builder
	inCode := false
	for i, r := range text {
		switch {
		case inCode:
			inCode = !isLetter(r)
		case strings.HasPrefix(text[i:], "\x1B["):
			inCode = true
		case r == '…':
			b.WriteString("...")
		case r != '\x1A' && !unicode.Is(unicode.Cf, r):
			b.WriteRune(r)
		}
	}
	return b.String()
}

func fold(text string) string { return strings.Map(foldRune, text) }

// foldRune returns the ASCII character that plays the same part in a grid.
func foldRune(r rune) rune {
	switch {
	case r == '\f' || r == '\v':
		return ' '
	case r < utf8.RuneSelf:
		return r
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case unicode.IsSpace(r):
		return ' '
	case strings.ContainsRune("・･·•∙⋅。□■▢◻○◯〇●×", r):
		return '.'
	case strings.ContainsRune("‐‑‒–—―−ーｰ", r):
		return '-'
	case strings.ContainsRune("│┃║┆┇┊┋╎╏¦‖", r):
		return '|'
	case '─' <= r && r <= '╿':
		return '+'
	case strings.ContainsRune("“”‘’", r):
		return '"'
	case r == '、':
		return ','
	}
	return r
}
