package front

import (
	"cmp"
	"math"
	"math/rand/v2"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"example.com/sudoku"
	"example.com/sudoku/format"
	"example.com/sudoku/internal/message"
)

// NewSeed returns a seed short enough to copy, and exact as a JSON number.
func NewSeed() uint64 { return rand.Uint64N(1e15) }

// SetRating reads a rating or a range of them.
func SetRating(o *sudoku.GenerateOptions, text string) error {
	low, high, isRange := strings.Cut(text, "-")
	if !isRange {
		high = low
	}
	read := func(text string, to *sudoku.Score) bool {
		*to = 0
		return text == "" || to.UnmarshalJSON([]byte(text)) == nil
	}
	if !read(low, &o.MinRating) || !read(high, &o.MaxRating) || low+high == "" || high != "" && o.MaxRating < max(o.MinRating, 1) {
		return message.New("expected a rating or a rising range, such as 7.2, 3.0-4.2 or 8.0-")
	}
	return nil
}

// An Order says what board to make puzzles for. Any part may be left out.
type Order struct {
	Size     int
	Box      sudoku.Box
	Rules    []sudoku.RuleKind
	Template *format.Record

	PatternName string // for messages; "" if there is no pattern
	Pattern     string
}

// Fill sets the template and pattern of some options. It returns the template as
// a record with no givens.
func (order Order) Fill(o *sudoku.GenerateOptions) (blank *format.Record, err error) {
	blank = &format.Record{Spec: sudoku.Spec{Box: order.Box}}
	size := cmp.Or(order.Size, order.Box.Rows*order.Box.Columns)
	if order.Template != nil { // its title and author belong to its givens
		blank.Spec, size = order.Template.Spec, order.Template.Givens.Size()
	}
	if order.PatternName != "" {
		if o.Pattern, size, err = order.readPattern(size); err != nil {
			return nil, err
		}
	}
	size = cmp.Or(size, 9)
	if blank.Givens, err = sudoku.NewGrid(make([]int, size*size)); err != nil {
		return nil, err
	}
	AddRules(blank, order.Rules)
	o.Template, err = blank.Puzzle()
	return blank, err
}

// readPattern returns the cells that are marked, and the pattern's size, which
// must be the one wanted unless that is 0.
func (order Order) readPattern(wanted int) (pattern []sudoku.Cell, size int, err error) {
	var given []bool
	for i, line := range strings.Split(width.Fold.String(order.Pattern), "\n") {
		for _, r := range line {
			switch isRuling := '─' <= r && r <= '╿' || strings.ContainsRune("|+-\uFEFF", r); {
			case strings.ContainsRune(".0_・□", r):
				given = append(given, false)
			case strings.ContainsRune("*#■", r) || r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)):
				given = append(given, true)
			case !unicode.IsSpace(r) && !isRuling:
				return nil, 0, message.New("%s:%d: %v", order.PatternName, i+1, message.New("found %q; expected x for a clue, or . for a blank", r))
			}
		}
	}
	size = cmp.Or(wanted, max(int(math.Round(math.Sqrt(float64(len(given))))), sudoku.MinSize))
	if len(given) != size*size {
		return nil, 0, message.New("%v: %v", order.PatternName, message.New("found %d cells; expected %d for a %d×%[3]d grid", len(given), size*size, size))
	}
	pattern = []sudoku.Cell{}
	for cell, isGiven := range given {
		if isGiven {
			pattern = append(pattern, CellAt(cell, size))
		}
	}
	return pattern, size, nil
}
