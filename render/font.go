package render

import (
	_ "embed" // for the bundled font
	"slices"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"example.com/sudoku/internal/message"
)

var (
	//go:embed font/regular.ttf
	regularData []byte
	//go:embed font/bold.ttf
	boldData []byte

	regular = sync.OnceValue(func() *Font { return mustParse(regularData) })
	bold    = sync.OnceValue(func() *Font { return mustParse(boldData) })
)

// A Font is a typeface for words. Any number of goroutines may share one.
type Font struct {
	outlines *sfnt.Font
	glyphs   sync.Map // from rune to *glyph, which is nil if the font lacks it
}

// ParseFont reads a TrueType or OpenType font, or the first of a collection. The
// data must not change afterwards.
func ParseFont(data []byte) (*Font, error) {
	var outlines *sfnt.Font
	collection, err := sfnt.ParseCollection(data)
	if err == nil {
		outlines, err = collection.Font(0)
	}
	if err != nil {
		return nil, message.New("expected a TrueType or OpenType font (%v)", err)
	}
	return &Font{outlines: outlines}, nil
}

func mustParse(data []byte) *Font {
	f, err := ParseFont(data)
	if err != nil {
		panic(err)
	}
	return f
}

// name returns one of the font's names, or "".
func (f *Font) name(id sfnt.NameID) string {
	name, _ := f.outlines.Name(nil, id)
	return name
}

// em is the size of type at which glyphs are measured. It suits the fixed-point
// numbers of package sfnt, which are read here as whole numbers.
const em = 2048

// A glyph is a character's shape, with y pointing down from the baseline.
type glyph struct {
	font     *Font
	char     rune
	advance  float64
	segments sfnt.Segments
}

func (f *Font) glyph(char rune) *glyph {
	g, ok := f.glyphs.Load(char)
	if !ok {
		g, _ = f.glyphs.LoadOrStore(char, f.load(char))
	}
	return g.(*glyph)
}

// load returns nil for a glyph that is absent, damaged, or not an outline.
func (f *Font) load(char rune) *glyph {
	var buffer sfnt.Buffer
	index, err := f.outlines.GlyphIndex(&buffer, char)
	if err != nil || index == 0 {
		return nil
	}
	advance, err := f.outlines.GlyphAdvance(&buffer, index, em, font.HintingNone)
	if err != nil {
		return nil
	}
	segments, err := f.outlines.LoadGlyph(&buffer, index, em, nil)
	if err != nil {
		return nil
	}
	g := &glyph{f, char, float64(advance), slices.Clone(segments)}
	if strings.ContainsRune("‘’“”", char) {
		g.tighten()
	}
	return g
}

// tighten takes away the space that a Japanese font leaves beside a quotation
// mark, which would split an English word.
func (g *glyph) tighten() {
	const bearing = em / 16
	ink := g.segments.Bounds()
	for i := range g.segments {
		for j := range g.segments[i].Args {
			g.segments[i].Args[j].X += bearing - ink.Min.X
		}
	}
	g.advance = float64(ink.Max.X - ink.Min.X + 2*bearing)
}

func fromFixed(p fixed.Point26_6) point { return point{float64(p.X), float64(p.Y)} }

// glyph returns the glyph that a style uses for a character, or nil.
func (s *sheet) glyph(st style, char rune) *glyph {
	if st.face != nil {
		return st.face.glyph(char)
	}
	for _, face := range s.faces {
		if g := face.glyph(char); g != nil {
			return g
		}
	}
	return nil
}

// A MissingGlyphError is the error for a character that no font in use can draw.
type MissingGlyphError struct {
	Char rune
	Text string // the line that holds it
}

func (e *MissingGlyphError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the description that the phrase package translates.
func (e *MissingGlyphError) Unwrap() error {
	return message.New("the font lacks %q (%U), in %.60q", e.Char, e.Char, e.Text)
}

func (s *sheet) checkGlyphs(m mark) error {
	for _, char := range m.label {
		if s.glyph(m.style, char) == nil {
			return &MissingGlyphError{char, m.label}
		}
	}
	return nil
}
