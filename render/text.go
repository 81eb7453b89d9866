package render

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	maxTitle = 200 // characters
	leading  = 1.4 // from one baseline to the next, in ems
)

// plain returns a user's text as one line, with nothing invisible in it. Accents
// and voicing marks join their letters, since glyphs are set one at a time.
func plain(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case r == '\u3000': // the ideographic space is wider on purpose
		case unicode.IsSpace(r) || unicode.IsControl(r):
			return ' '
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Noncharacter_Code_Point):
			return -1
		}
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' }), " "))
}

// title is plain, and of a length that a page has room for.
func title(text string) string {
	chars := []rune(plain(text))
	if len(chars) > maxTitle {
		chars = append(chars[:maxTitle-1], '…')
	}
	return string(chars)
}

func (s *sheet) measure(st style, text string) (width float64) {
	for _, char := range text {
		width += s.advance(st, char)
	}
	return width
}

func (s *sheet) advance(st style, char rune) float64 {
	if g := s.glyph(st, char); g != nil {
		return g.advance / em * st.size
	}
	return st.size
}

// wrap breaks plain text into lines of at most some width.
func (s *sheet) wrap(st style, text string, width float64) (lines []string) {
	for chars := []rune(text); len(chars) > 0; {
		end, lastBreak := 1, 0
		for used := s.advance(st, chars[0]); end < len(chars); end++ {
			if mayBreak(chars[end-1], chars[end]) {
				lastBreak = end
			}
			if used += s.advance(st, chars[end]); used > width && chars[end] != ' ' {
				break
			}
		}
		if end < len(chars) && lastBreak > 0 {
			end = lastBreak
		}
		lines, chars = append(lines, strings.TrimRight(string(chars[:end]), " ")), chars[end:]
	}
	return lines
}

// mayBreak allows a new line after a space, and within Japanese wherever its
// punctuation does.
func mayBreak(before, after rune) bool {
	const firstCJK = '\u2e80'
	if strings.ContainsRune(" 、。，．・：；？！）」』】〜ーぁぃぅぇぉっゃゅょァィゥェォッャュョ,.)", after) || strings.ContainsRune("（「『【(", before) {
		return false
	}
	return before == ' ' || before >= firstCJK || after >= firstCJK
}

// paragraph sets lines downward from a corner.
func (s *sheet) paragraph(st style, corner point, lines []string) {
	for i, line := range lines {
		s.text(st, corner.plus(point{0, st.size + depth(st, lines[:i])}), line)
	}
}

// depth returns the height that lines take.
func depth(st style, lines []string) float64 { return float64(len(lines)) * leading * st.size }
