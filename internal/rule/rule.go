// Package rule describes each kind of rule once. Checking, lowering to primitives,
// wording, drawing, the document and its schema all read the same [Kind].
//
// Each family of kinds has a file, and adding a kind to its list is enough.
package rule

import (
	"slices"

	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/model"
)

// A Kind is the descriptor of a kind of rule.
type Kind struct {
	Name string // its type in a puzzle document

	// Meaning and Example are for the manual and the schema. The example has a
	// document's fields but the type, for a 9×9 grid.
	Meaning, Example string

	Cells  CellList    // zero for a rule on the whole grid
	Number NumberField // zero if it takes none
	needs  check       // of the board, or nil

	// AddsHouses says that it lowers to houses and nothing else.
	AddsHouses bool
	lower      func(*lowering)

	words func(Rule) Words
	Style Style
}

// A Rule is one rule of a puzzle.
type Rule struct {
	Kind   *Kind
	Cells  []model.Coord
	Number int
	Board  *model.Board // without the houses that rules add
}

// Words are the ways to speak of a rule.
type Words struct {
	// Sentence states the rule to someone who sees it drawn. A puzzle's rules of one
	// kind are all stated by the one with the highest number.
	Sentence *message.Message

	// Name picks it out on the grid, as "the arrow from r5c5" does.
	Name *message.Message

	// Demand says what it asks of two cells, if it lowers to pairs.
	Demand *message.Message

	// House, if not nil, names a house that it adds, given the first cell of that.
	House func(first model.Coord) *message.Message

	// Label is what its drawing has written on it, if anything.
	Label string

	// IgnoresValues says that it asks only which digits are equal, so that any
	// symbols would do.
	IgnoresValues bool
}

// Words returns the ways to speak of a rule that has passed [Rule.Check].
func (r Rule) Words() Words { return r.Kind.words(r) }

// The thermometer stands apart from the other lines to keep the released order.
var kinds = slices.Concat(houseKinds, neighbourKinds, shadedKinds, sumKinds, lineKinds[:1], markKinds, lineKinds[1:])

// Kinds returns every kind, in the order in which a puzzle's rules are stated.
// The caller must not change them.
func Kinds() []*Kind { return kinds }

// Names returns the name of every kind.
func Names() (names []string) {
	for _, kind := range kinds {
		names = append(names, kind.Name)
	}
	return names
}

// Lookup returns the kind with a name, or nil.
func Lookup(name string) *Kind {
	for _, kind := range kinds {
		if kind.Name == name {
			return kind
		}
	}
	return nil
}

// WholeGrid reports whether the kind takes no cells.
func (k *Kind) WholeGrid() bool { return k.Cells.Min == 0 }

// fixed is for a kind whose rules are all spoken of alike.
func fixed(w Words) func(Rule) Words { return func(Rule) Words { return w } }
