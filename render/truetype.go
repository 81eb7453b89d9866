package render

import (
	"encoding/binary"
	"math"

	"golang.org/x/image/font/sfnt"
)

// trueType returns a font that holds an empty glyph and then these, with only the
// tables that a PDF needs. It is built from outlines, so the glyphs may come from
// any kind of font.
func trueType(glyphs []*glyph) []byte {
	var shapes []byte
	locations, metrics := make([]byte, 8), make([]byte, 4)
	mostPoints, mostContours, widest := 0, 0, 0
	for _, g := range glyphs {
		points, ends := quadratic(g.segments)
		shape, left := encodeGlyph(points, ends)
		shapes = padded(append(shapes, shape...))
		locations = binary.BigEndian.AppendUint32(locations, uint32(len(shapes)))
		metrics = append(metrics, words(int(g.advance), left)...)
		mostPoints, mostContours, widest = max(mostPoints, len(points)), max(mostContours, len(ends)), max(widest, int(g.advance))
	}
	count := len(glyphs) + 1
	const longLocations = 1
	return assemble([]table{
		{"glyf", shapes},
		{"head", words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, em, 0, 0, 0, 0, 0, 0, 0, 0, -em/2, -em/2, 3*em/2, 3*em/2, 0, 8, 2, longLocations, 0)},
		{"hhea", words(1, 0, 88*em/100, -12*em/100, 0, widest, 0, 0, widest, 1, 0, 0, 0, 0, 0, 0, 0, count)},
		{"hmtx", metrics},
		{"loca", locations},
		{"maxp", words(1, 0, count, mostPoints, mostContours, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0)},
	})
}

// A glyphPoint has y pointing up.
type glyphPoint struct {
	x, y    int
	onCurve bool
}

// quadratic returns an outline's points, and the index of the last in each contour.
func quadratic(segments sfnt.Segments) (points []glyphPoint, ends []int) {
	pen, first := point{}, 0
	add := func(p point, onCurve bool) {
		points, pen = append(points, glyphPoint{int(math.Round(p.x)), -int(math.Round(p.y)), onCurve}), p
	}
	for i, segment := range segments {
		a, b, c := fromFixed(segment.Args[0]), fromFixed(segment.Args[1]), fromFixed(segment.Args[2])
		switch segment.Op {
		case sfnt.SegmentOpMoveTo, sfnt.SegmentOpLineTo:
			add(a, true)
		case sfnt.SegmentOpQuadTo:
			add(a, false)
			add(b, true)
		case sfnt.SegmentOpCubeTo:
			// Each part becomes the quadratic curve through its ends and its middle.
			const parts = 4
			curve := []point{pen, a, b, c}
			for part := range parts {
				middle, end := bezier(curve, (float64(part)+0.5)/parts), bezier(curve, float64(part+1)/parts)
				add(middle.times(2).minus(pen.plus(end).times(0.5)), false)
				add(end, true)
			}
		}
		if i == len(segments)-1 || segments[i+1].Op == sfnt.SegmentOpMoveTo {
			if last := len(points) - 1; last > first && points[last] == points[first] {
				points = points[:last] // a contour closes by itself
			}
			ends, first = append(ends, len(points)-1), len(points)
		}
	}
	return points, ends
}

// encodeGlyph returns an entry of the glyf table, and the glyph's left edge.
func encodeGlyph(points []glyphPoint, ends []int) (data []byte, left int) {
	if len(points) == 0 {
		return nil, 0
	}
	low, high, last := points[0], points[0], glyphPoint{}
	var flags, xs, ys []byte
	for _, p := range points {
		low.x, low.y, high.x, high.y = min(low.x, p.x), min(low.y, p.y), max(high.x, p.x), max(high.y, p.y)
		var flag byte
		if p.onCurve {
			flag = 1
		}
		flags, xs, ys, last = append(flags, flag), append(xs, words(p.x-last.x)...), append(ys, words(p.y-last.y)...), p
	}
	const instructions = 0
	for _, part := range [][]byte{words(len(ends), low.x, low.y, high.x, high.y), words(ends...), words(instructions), flags, xs, ys} {
		data = append(data, part...)
	}
	return data, low.x
}

type table struct {
	tag  string
	data []byte
}

// assemble joins four to seven tables, in the order of their tags, into a font.
func assemble(tables []table) []byte {
	directory := words(1, 0, len(tables), 64, 2, 16*len(tables)-64)
	start, adjustment := len(directory)+16*len(tables), 0
	var body []byte
	for _, t := range tables {
		if t.tag == "head" {
			adjustment = start + len(body) + 8
		}
		directory = append(directory, t.tag...)
		for _, value := range []uint32{checksum(t.data), uint32(start + len(body)), uint32(len(t.data))} {
			directory = binary.BigEndian.AppendUint32(directory, value)
		}
		body = padded(append(body, t.data...))
	}
	directory = append(directory, body...)
	binary.BigEndian.PutUint32(directory[adjustment:], 0xb1b0afba-checksum(directory))
	return directory
}

func checksum(data []byte) (sum uint32) {
	for i, b := range data {
		sum += uint32(b) << (24 - 8*(i%4))
	}
	return sum
}

func padded(data []byte) []byte { return append(data, make([]byte, -len(data)&3)...) }

// words returns values as 16 bits each.
func words(values ...int) (data []byte) {
	for _, value := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(value))
	}
	return data
}
