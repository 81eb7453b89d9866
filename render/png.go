package render

import (
	"image"
	"image/draw"
	"image/png"
	"io"
	"math"
	"slices"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/vector"
)

// A picture is this many pixels wide for a 9×9 grid, and more for larger ones.
const minPixels, maxPixels = 1200, 4000

// A raster is the canvas of a PNG. Its rasteriser can only fill, so strokes
// become polygons.
type raster struct {
	*image.RGBA
	view       rect
	scale      float64
	rasteriser vector.Rasterizer
}

func writePNG(w io.Writer, s *sheet, view rect) error {
	scale := min(max(view.width, minPixels), maxPixels) / view.width
	scale = min(scale, 2*maxPixels/view.height) // under a very long caption
	bounds := image.Rect(0, 0, int(math.Round(view.width*scale)), int(math.Round(view.height*scale)))
	r := &raster{RGBA: image.NewRGBA(bounds), view: view, scale: scale}
	draw.Draw(r.RGBA, bounds, image.NewUniform(paper.rgba()), image.Point{}, draw.Src)
	for _, m := range s.marks {
		lines := m.lines
		switch {
		case m.label != "":
			lines = s.contours(m)
		case lines == nil:
			lines = [][]point{polygon(m.at, m.radius)}
			m.sharp = false
		}
		if m.fill != nil {
			r.fill(m.fill, lines)
		}
		if m.stroke != nil {
			r.fill(m.stroke, stroked(m.style, lines))
		}
	}
	return png.Encode(w, r.RGBA)
}

func (r *raster) fill(c *colour, polygons [][]point) {
	pixel := func(p point) point { return p.minus(point{r.view.x, r.view.y}).times(r.scale) }
	var bounds image.Rectangle
	for _, polygon := range polygons {
		for _, p := range polygon {
			x, y := int(math.Floor(pixel(p).x)), int(math.Floor(pixel(p).y))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	bounds = bounds.Intersect(r.Rect)
	if bounds.Empty() {
		return
	}
	r.rasteriser.Reset(bounds.Dx(), bounds.Dy())
	for _, polygon := range polygons {
		to := r.rasteriser.MoveTo
		for _, p := range polygon {
			to(float32(pixel(p).x-float64(bounds.Min.X)), float32(pixel(p).y-float64(bounds.Min.Y)))
			to = r.rasteriser.LineTo
		}
		r.rasteriser.ClosePath()
	}
	r.rasteriser.Draw(r.RGBA, bounds, image.NewUniform(c.rgba()), image.Point{})
}

// polygon returns a circle as a closed line, clockwise.
func polygon(centre point, radius float64) (line []point) {
	const sides = 48
	for i := range sides + 1 {
		sin, cos := math.Sincos(2 * math.Pi * float64(i%sides) / sides)
		line = append(line, centre.plus(point{cos, sin}.times(radius)))
	}
	return line
}

// stroked returns polygons that together cover some lines. All run clockwise, so
// that they do not cancel where they overlap.
func stroked(st style, lines [][]point) (polygons [][]point) {
	if st.dash > 0 {
		lines = dashed(st, lines)
	}
	for _, line := range lines {
		for i, to := range line {
			if !st.sharp {
				polygons = append(polygons, polygon(to, st.width/2))
			}
			if i == 0 {
				continue
			}
			from := line[i-1]
			along := to.minus(from).unit().times(st.width / 2)
			if st.sharp {
				from, to = from.minus(along), to.plus(along)
			}
			across := along.turned()
			corners := []point{from.minus(across), to.minus(across), to.plus(across), from.plus(across)}
			polygons = append(polygons, corners)
		}
	}
	return polygons
}

func dashed(st style, lines [][]point) (dashes [][]point) {
	period := st.dash + st.gap
	for _, line := range lines {
		travelled := 0.0
		for i, to := range line[1:] {
			from := line[i]
			length := to.minus(from).length()
			for start := -math.Mod(travelled, period); start < length; start += period {
				if start+st.dash > 0 {
					end := min(start+st.dash, length)
					dashes = append(dashes, []point{from.toward(to, max(start, 0)), from.toward(to, end)})
				}
			}
			travelled += length
		}
	}
	return dashes
}

// contours returns the shapes of a label's glyphs.
func (s *sheet) contours(m mark) (polygons [][]point) {
	pen := m.at.minus(point{float64(m.anchor) * s.measure(m.style, m.label), 0})
	for _, char := range m.label {
		for _, segment := range s.glyph(m.style, char).segments {
			var controls []point
			for _, p := range segment.Args[:max(int(segment.Op), 1)] { // an operation's number is its degree
				controls = append(controls, pen.plus(fromFixed(p).times(m.size/em)))
			}
			if segment.Op == sfnt.SegmentOpMoveTo || len(polygons) == 0 {
				polygons = append(polygons, controls)
				continue
			}
			last := &polygons[len(polygons)-1]
			controls = slices.Insert(controls, 0, (*last)[len(*last)-1])
			const steps = 6
			for i := range steps {
				*last = append(*last, bezier(controls, float64(i+1)/steps))
			}
		}
		pen.x += s.advance(m.style, char)
	}
	return polygons
}

// bezier returns a point on a curve of degree 3 or less.
func bezier(controls []point, t float64) point {
	var points [4]point
	for n := copy(points[:], controls) - 1; n > 0; n-- {
		for i := range n {
			points[i] = points[i].times(1 - t).plus(points[i+1].times(t))
		}
	}
	return points[0]
}
