package rule

// A Style says how a kind of rule is drawn. Kinds of one shape should differ in
// form as well as colour, for books in black and white.
type Style struct {
	Shape  Shape
	Colour Colour

	Width  float64 // of a line, in hundredths of a cell's side
	Bulb   bool    // a line starts with a disc
	Dashed bool    // a line is broken
	Hollow bool    // a line is white down the middle
	Set    bool    // a line's cells come in any order, so it joins the nearest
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
	CellMark                  // each of its cells has a mark behind the digit
	Line                      // a line runs through its cells
	Arrow                     // a bulb of Number cells, then a shaft
	Cage                      // a dashed outline, with the label in its corner
	OutsideClue               // the label stands off the grid, and points along its cells
	EdgeMark                  // the label, or else a dot, lies on the side between its two cells
)

// A Colour is that of a line or a dot.
type Colour int

// The colours.
const (
	Grey Colour = iota
	Green
	Purple
	White
	Black
)
