package render

import (
	"encoding/binary"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
)

func TestVariableFontsTakeTheRegularWeight(t *testing.T) {
	for _, name := range []string{"testdata/variable.ttf", "testdata/variable-cff2.otf"} {
		g := must(ParseFont(must(os.ReadFile(name)))).glyph('I')
		if g == nil {
			t.Fatalf("%s has no I", name)
		}
		if corners := g.contours[0].flattened(); g.advance != 400 || !slices.Contains(corners, point{400, -700}) {
			t.Errorf("%s: the bar is %v, and advances by %v; want it 400 wide", name, corners, g.advance)
		}
	}
}

// The specification asks for tables to start at a multiple of four bytes. Those of
// the collection WenQuanYi Micro Hei do not.
func TestCollectionWithUnalignedTables(t *testing.T) {
	const shift = 17
	font := slices.Clone(goregular.TTF)
	for i := range int(binary.BigEndian.Uint16(font[4:])) {
		offset := font[12+16*i+8:]
		binary.BigEndian.PutUint32(offset, binary.BigEndian.Uint32(offset)+shift)
	}
	f := must(ParseFont(slices.Concat([]byte("ttcf"), words(1, 0, 0, 1, 0, shift), []byte{0}, font)))
	if f.family != "Go" || f.glyph('Ǻ') == nil {
		t.Errorf("got the family %q, and the glyph %v", f.family, f.glyph('Ǻ'))
	}
}

func TestBadFontsAreNamedTruly(t *testing.T) {
	for want, data := range map[string][]byte{
		"expected a TrueType": []byte("%PDF-1.4"),
		"damaged":             goregular.TTF[:len(goregular.TTF)/2],
	} {
		if _, err := ParseFont(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}

func TestDamagedGlyphsCauseNoPanic(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, name := range []string{"testdata/variable.ttf", "testdata/variable-cff2.otf"} {
		whole, drawn := must(os.ReadFile(name)), 0
		tables := 12 + 16*int(binary.BigEndian.Uint16(whole[4:])) // where they start
		for range 2000 {
			data := slices.Clone(whole)
			for range 3 {
				data[tables+r.IntN(len(data)-tables)] = byte(r.Uint32())
			}
			if f, err := ParseFont(data); err == nil && f.glyph('I') != nil {
				trueType([]*glyph{f.glyph('I')})
				drawn++
			}
		}
		if drawn == 0 {
			t.Errorf("%s: no damaged copy got as far as its glyph", name)
		}
	}
}
