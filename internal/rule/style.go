package rule

// A Style says how a kind of rule is drawn. Kinds of one shape should differ in
// form as well as colour, for books in black and white.
type Style struct {
	Shape  Shape
	Colour Colour
	Marker Marker // what the shape has, as each shape says

	Width  float64 // of a line, in hundredths of a cell's side
	Bulb   bool    // a line starts with a disc
	Dashed bool    // a line is broken
	Hollow bool    // a line is white down the middle
	Set    bool    // a line's cells come in any order, so it joins the nearest
	Beads  Marker  // what a line has between each cell and the next
	Square bool    // a cell mark is a square, not a circle
}

// A Shape is a way to draw rules.
type Shape int

// The shapes. Those that can have a label take it from [Words].
const (
	Undrawn      Shape = iota // setters only state the rule in words
	ShadedHouses              // the houses that it adds are shaded
	HouseLines                // a straight line runs through each house that it adds
	Region                    // its cells are shaded and outlined
	CellMark                  // each of its cells has a mark behind the digit: the marker, or else a grey one
	Line                      // a line runs through its cells or each group, with the marker on both ends
	Arrow                     // a bulb of Number cells, then a shaft
	Cage                      // a dashed outline, with the label in its corner
	Outline                   // a dotted one round its cells or each group, with the marker on the first cell
	OutsideClue               // the label stands off the grid, with the marker
	EdgeMark                  // the marker, the label or a dot lies on the side between its two cells
	Corner                    // the label is in a circle on the corner that its cells share
)

// A Marker is a small figure that tells kinds of one shape apart.
type Marker int

// The markers.
const (
	Unmarked Marker = iota
	Circle
	DoubleCircle
	Diamond
	Square
	DashedSquare
	Triangle
	Cross
	Tick    // across a line
	Dot     // black
	Chevron // points to the smaller digit, or along the cells
	Inward  // chevrons on the sides that face unmarked cells
	Outward
	RowBars    // along the top and bottom of a cell
	ColumnBars // down its sides
)

// A Colour is that of a line, a dot or a cell.
type Colour int

// The colours. Unpainted is grey for a line.
const (
	Unpainted Colour = iota
	Green
	Purple
	White
	Black
	Blue
	Orange
	Teal
	Yellow
	Pink
)
