// Package format reads and writes puzzles in the forms that people use.
//
// A [Reader] tells formats apart by their content, and streams. A [Writer]
// refuses a puzzle that its format cannot hold.
package format

// A Format is a way of writing puzzles down. Its value is its name in a flag.
type Format string

// The formats.
const (
	Line       Format = "line"       // a puzzle to a line
	Grid       Format = "grid"       // a row to a line
	JSON       Format = "json"       // puzzle documents; when reading, arrays too
	CSV        Format = "csv"        // a puzzle to a record; when reading, a cell to a field too
	SDK        Format = "sdk"        // SadMan and SudoCue: headers, then a grid
	SDM        Format = "sdm"        // lines with 0 for a blank
	SDX        Format = "sdx"        // a grid with a player's entries and marks
	SS         Format = "ss"         // Simple Sudoku
	IPuz       Format = "ipuz"       // the sudoku kind of ipuz.org
	OpenSudoku Format = "opensudoku" // the XML of the Android app
	Sukaku     Format = "sukaku"     // 729 places for candidates
	HoDoKu     Format = "hodoku"     // a line of HoDoKu's library
	Solo       Format = "solo"       // a game ID of Simon Tatham's Solo
	FPuzzles   Format = "fpuzzles"   // an f-puzzles link
	Link       Format = "link"       // any link that holds its puzzle
	DIMACS     Format = "dimacs"     // clauses for a SAT solver
)

// Readable returns the formats that [Options] may name.
func Readable() []Format {
	return []Format{Line, Grid, JSON, CSV, SDK, SDM, SDX, SS, IPuz, OpenSudoku, Sukaku, HoDoKu, Solo, FPuzzles, Link}
}

// Writable returns the formats that a [Writer] writes.
func Writable() []Format {
	formats := make([]Format, len(targets))
	for i, t := range targets {
		formats[i] = t.format
	}
	return formats
}

// family returns the format whose reader also reads f.
func (f Format) family() Format {
	switch f {
	case SDM:
		return Line
	case SDK, SDX, SS:
		return Grid
	case FPuzzles:
		return Link
	}
	return f
}

// Limits on input, which docs/formats.md states.
const (
	mebibyte     = 1 << 20
	maxLine      = 1 * mebibyte
	maxSkipped   = 64 * mebibyte // of a line or document that is too long, before giving up on the rest
	maxDocument  = 4 * mebibyte  // also of a link, once decompressed
	maxValues    = 1_000_000     // in a document
	maxNesting   = 32
	maxLookahead = 300 // lines
)
