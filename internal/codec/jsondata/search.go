package jsondata

import (
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec/fault"
	"example.com/sudoku/internal/codec/freetext"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/literal"
	"example.com/sudoku/internal/message"
)

// Other programs' objects have no schema, so their puzzles are found by names and shapes.
// These functions take copies, since a pointer would put each item of a long list on the heap.

const (
	searchDepth = 6 // how far below a field its puzzles may lie
	searchItems = 3 // how many items of a list are looked at, since the first may be damaged

	noRank = 2 * int(aside)
)

// isDocument reports whether an object is meant as our document, though it has no givens.
// It is if each field is the document's, or is givens misspelt.
func isDocument(v *literal.Value) bool {
	for _, field := range v.All() {
		if !slices.Contains(documentFields, field.Key) && !isNearGivens(field.Key) {
			return false
		}
	}
	return true
}

func isNearGivens(name string) bool {
	m := message.New("the field %.40q is unknown", name)
	return len(name) <= len("givens")+1 && message.Suggest(m, name, []string{"givens"}) != m
}

// notAPuzzle returns the error for an object that holds no puzzle, if a field is named as if it did.
func notAPuzzle(v *literal.Value) error {
	for _, field := range v.All() {
		if r, isLast := roleOf(field.Key); isLast && (r == posed || r == board) {
			return fault.InField(field.Key, field.Mismatch(message.New("a puzzle")))
		}
	}
	return nil
}

// rank says how likely a field is to hold the puzzles of its object. Lower is likelier. Under
// a name for puzzles, or inside such a field, a damaged one counts, so that it is reported.
func rank(field literal.Value, expected bool, depth int) int {
	r, isLast := roleOf(field.Key)
	isNamed := r < unknown && r != start || expected && r == unknown
	if r == note && field.HasItems() && !field.At(0).Is(literal.Bare) { // as in "levels" and "results"
		r = unknown
	}
	isMeant := isNamed && (field.Len() > 0 || isPlainText(field.Text))
	switch {
	case r > progress, !isMeant && !holdsGrid(field, isNamed, depth):
		return noRank
	case isLast:
		return 2 * int(r)
	}
	return 2*int(r) + 1
}

// isPlainText reports whether a string is long enough for a puzzle, and mostly digits and blanks.
func isPlainText(text string) bool {
	return len(text) >= lex.MinRun && lex.MostlyPlain(text) && !strings.Contains(text, "://")
}

// holdsGrid reports whether a value has the shape of a grid, or has something inside that does.
func holdsGrid(v literal.Value, expected bool, depth int) bool {
	switch {
	case v.Is(literal.Quoted):
		return isLine(v.Text, expected)
	case depth == 0:
		return false
	case isGrid(&v), v.Get("givens").IsSet():
		return true
	}
	for i, item := range v.All() {
		switch {
		case v.Is(literal.Object):
			if rank(item, expected, depth-1) != noRank {
				return true
			}
		case i == searchItems:
			return false
		case holdsGrid(item, expected, depth-1):
			return true
		}
	}
	return false
}

// isLine reports whether a string is a puzzle. Unless one is expected, it must have a blank or
// be long, which dates and IDs seldom do.
func isLine(text string, expected bool) bool {
	if len(text) < lex.MinRun || len(text) > longestLine || strings.Contains(text, "://") {
		return false
	}
	if lex.Only(text, lex.Digits+lex.Blanks) && len(text) > sudoku.MaxSize {
		return true
	}
	if !expected && len(text) <= sudoku.MaxSize && (lex.Side(len(text)) == 0 || !lex.HasBlank(text)) {
		return false
	}
	cells, _ := lex.Split(lex.Fold(text))
	return freetext.AsPuzzle(cells).Fits
}

// isGrid reports whether an array has about a grid's number of cells, or of rows like its first.
func isGrid(v *literal.Value) bool {
	count, first := v.Len(), v.At(0)
	isNear := func(n, expected int) bool { return expected-1 <= n && n <= expected+1 }
	switch {
	case count < sudoku.MinSize:
		return false
	case first.Is(literal.Object):
		return isCell(first) && count >= lex.MinRun
	case first.Is(literal.Array):
		return isNear(first.Len(), count) && isCell(first.At(0))
	case isCell(first):
		return lex.Side(count) != 0 || isNear(count, 81)
	}
	return isNear(len(first.Text), count) && lex.MostlyPlain(first.Text)
}

// isCell reports whether a value could be a cell: a number, a symbol, a blank, or an object with one.
func isCell(v *literal.Value) bool {
	if v.Is(literal.Object) {
		return isCellObject(v)
	}
	return isSymbol(v)
}

func isSymbol(v *literal.Value) bool {
	return v != nil && v.Shape < literal.Array && (len(v.Text) <= 2 || len(v.Text) <= 4 && len(v.CellText()) <= 2)
}
