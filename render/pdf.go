package render

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"strings"
	"unicode/utf16"

	"example.com/sudoku/phrase"
)

// A document is the canvas of a PDF, written a page at a time. It needs only
// paths and text. ISO 32000-1 defines the objects and operators used here.
type document struct {
	w       io.Writer
	err     error // the first from w
	written int
	offsets []int // of the objects, which count from 1

	size       point
	pages      []string // references
	subsets    []*subset
	compressor *zlib.Writer // writes to packed
	packed     bytes.Buffer // the stream in hand
}

// These objects are written last, but pages refer to them.
const (
	pageTreeObject = iota + 1
	resourcesObject
)

// hairline is the thinnest line that a printing press holds, in points.
const hairline = 0.3

func newDocument(w io.Writer, size point) *document {
	d := &document{w: w, size: size, offsets: make([]int, resourcesObject), compressor: zlib.NewWriter(nil)}
	const binaryMarker = "\xe2\xe3\xcf\xd3" // tells programs that copy the file that it is not text
	d.printf("%%PDF-1.4\n%%%s\n", binaryMarker)
	return d
}

func (d *document) printf(format string, args ...any) {
	if d.err == nil {
		var n int
		n, d.err = fmt.Fprintf(d.w, format, args...)
		d.written += n
	}
}

func (d *document) define(object int, body string) {
	d.offsets[object-1] = d.written
	d.printf("%d 0 obj\n%s\nendobj\n", object, body)
}

// object writes a new object, and returns a reference to it.
func (d *document) object(format string, args ...any) string {
	d.offsets = append(d.offsets, 0)
	d.define(len(d.offsets), fmt.Sprintf(format, args...))
	return fmt.Sprintf("%d 0 R", len(d.offsets))
}

// stream writes an object that holds some data, compressed.
func (d *document) stream(entries string, data []byte) string {
	d.beginStream()
	_, _ = d.compressor.Write(data) // a Buffer cannot fail
	return d.endStream(entries)
}

func (d *document) beginStream() {
	d.packed.Reset()
	d.compressor.Reset(&d.packed)
}

func (d *document) endStream(entries string) string {
	_ = d.compressor.Close()
	return d.object("<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream", entries, d.packed.Len(), &d.packed)
}

// beginPage makes a new page the canvas of a sheet.
func (d *document) beginPage(s *sheet) {
	d.beginStream()
	fmt.Fprintf(d.compressor, "1 0 0 -1 0 %s cm\n", numbers(d.size.y)) // turns the y axis downward
	var operators bytes.Buffer
	s.canvas = func(m mark) error {
		if err := s.checkGlyphs(m); err != nil {
			return err
		}
		d.paint(&operators, s, m)
		_, err := operators.WriteTo(d.compressor)
		return err
	}
}

func (d *document) endPage() {
	d.pages = append(d.pages, d.object("<</Type/Page/Parent %d 0 R/MediaBox[0 0 %s]/Resources %d 0 R/Contents %s>>",
		pageTreeObject, numbers(d.size.x, d.size.y), resourcesObject, d.endStream("")))
}

func (d *document) paint(out *bytes.Buffer, s *sheet, m mark) {
	if m.fill != nil {
		out.WriteString(pdfColour(m.fill) + " ")
	}
	if m.label != "" {
		d.showText(out, s, m)
	} else {
		paintShape(out, m)
	}
}

// pdfColour sets a colour for filling, or in capitals for stroking. Greys stay
// greys, so that a press uses only black ink for them.
func pdfColour(c *colour) string {
	v := c.rgba()
	if v.R == v.G && v.G == v.B {
		return numbers(float64(v.R)/255) + " g"
	}
	return numbers(float64(v.R)/255, float64(v.G)/255, float64(v.B)/255) + " rg"
}

func paintShape(out *bytes.Buffer, m mark) {
	const fill, stroke, fillAndStroke = "f", "S", "B"
	operator := fill
	if m.stroke != nil {
		const roundEnds, squareEnds = "1 J 1 j", "2 J 0 j"
		ends, dashes := roundEnds, ""
		if m.sharp {
			ends = squareEnds
		}
		if m.dash > 0 {
			dashes = numbers(m.dash, m.gap)
		}
		colour := strings.ToUpper(pdfColour(m.stroke))
		fmt.Fprintf(out, "%s %s w %s [%s] 0 d\n", colour, numbers(max(m.width, hairline)), ends, dashes)
		operator = stroke
		if m.fill != nil {
			operator = fillAndStroke
		}
	}
	if m.lines == nil {
		traceCircle(out, m.at, m.radius)
	}
	for _, line := range m.lines {
		for i, p := range line {
			switch {
			case i == 0:
				out.WriteString(numbers(p.x, p.y) + " m ")
			case i == len(line)-1 && isClosed(line):
				out.WriteString("h ")
			default:
				out.WriteString(numbers(p.x, p.y) + " l ")
			}
		}
	}
	out.WriteString(operator + "\n")
}

func traceCircle(out *bytes.Buffer, centre point, radius float64) {
	const handle = 0.5523 // makes a cubic curve a quarter circle
	from := point{radius, 0}
	out.WriteString(numbers(centre.x+radius, centre.y) + " m ")
	for range 4 {
		to := from.turned()
		for _, p := range []point{from.plus(to.times(handle)), to.plus(from.times(handle)), to} {
			out.WriteString(numbers(centre.x+p.x, centre.y+p.y) + " ")
		}
		out.WriteString("c ")
		from = to
	}
	out.WriteString("h ")
}

// showText writes glyph numbers, so nothing in a label can be taken for an operator.
func (d *document) showText(out *bytes.Buffer, s *sheet, m mark) {
	left := m.at.x - float64(m.anchor)*s.measure(m.style, m.label)
	fmt.Fprintf(out, "BT 1 0 0 -1 %s Tm ", numbers(left, m.at.y)) // turns the y axis up again for the glyphs
	var current *subset
	for _, char := range m.label {
		g := s.glyph(m.style, char)
		if next := d.subsetOf(g.font); next != current {
			if current != nil {
				out.WriteString(">Tj ")
			}
			current = next
			fmt.Fprintf(out, "/%s %s Tf <", current.key, numbers(m.size))
		}
		fmt.Fprintf(out, "%04X", current.number(g))
	}
	out.WriteString(">Tj ET\n")
}

func (d *document) close(title string, language phrase.Language) error {
	var fonts strings.Builder
	for _, s := range d.subsets {
		fmt.Fprintf(&fonts, "/%s %s", s.key, d.embed(s))
	}
	d.define(resourcesObject, "<</Font<<"+fonts.String()+">>>>")
	pages := strings.Join(d.pages, "\n")
	d.define(pageTreeObject, fmt.Sprintf("<</Type/Pages/Count %d/Kids[%s]>>", len(d.pages), pages))
	info := d.object("<</Title<FEFF%s>/Producer(sudoku)>>", utf16Hex(title))
	catalog := d.object("<</Type/Catalog/Pages %d 0 R/Lang(%s)>>", pageTreeObject, languageTag(language))
	table := d.written
	d.printf("xref\n0 %d\n0000000000 65535 f \n", len(d.offsets)+1)
	for _, offset := range d.offsets {
		d.printf("%010d 00000 n \n", offset)
	}
	d.printf("trailer\n<</Size %d/Root %s/Info %s>>\n", len(d.offsets)+1, catalog, info)
	d.printf("startxref\n%d\n%%%%EOF\n", table)
	return d.err
}

func utf16Hex(text string) string {
	var out strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		fmt.Fprintf(&out, "%04X", unit)
	}
	return out.String()
}
