package links

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/message"
)

// withoutPages returns the codecs for the text after a link's #. That may be a link too, but
// not one to a page, so that nesting ends.
func withoutPages(codecs []*codec.Codec) []*codec.Codec {
	codecs = slices.Clone(codecs)
	for i, c := range codecs {
		if c.Name == linkName {
			codecs[i] = newCodec(func([]*codec.Codec) []*codec.Codec { return nil })
		}
	}
	return codecs
}

// pageText returns the text after #, decoded as our web page decodes it.
func (a *address) pageText() string { return unescape(strings.ReplaceAll(a.fragment, "+", " ")) }

// isWhole reports whether a text can only be a puzzle, and not a place in a page or a path.
func isWhole(text string) bool {
	return lex.HasPrefix(text, "{", "[", "<") || lex.HasPrefix(text, linkStarts...) || strings.Contains(text, "\n")
}

// isPage reports whether a link may be one that our web page shares, which has a puzzle
// in any format after #. The page can be at any address.
func (a *address) isPage() bool {
	text := a.pageText()
	return utf8.ValidString(text) && (isWhole(text) || text != "" && !strings.ContainsAny(text, "/=&"))
}

// parsePage reads the puzzle after #, and reports whether there is one. If so, any fault is the record's.
func (a *address) parsePage(r *codec.Record, codecs []*codec.Codec, options codec.Options) bool {
	if codecs == nil {
		return false
	}
	text := a.pageText()
	d := codec.NewDecoder(strings.NewReader(text), codecs, codec.Options{From: new(codec.Codec), Size: options.Size})
	first, err := d.Decode()
	if err != nil || first.Err != nil && !isWhole(text) {
		return false
	}
	*r = *first
	if _, err := d.Decode(); err == nil {
		r.Warn(message.New("the link holds more than one puzzle; only the first was read"))
	}
	if !isWhole(text) && codec.NamesVariant(r.Title) {
		r.WarnOfRuleText(r.Title)
	}
	r.Err = a.account(r, r.Err, unescape(a.fragment), a.fragment)
	return true
}
