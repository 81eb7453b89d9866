package patterns

import (
	"cmp"
	"slices"

	"example.com/sudoku/internal/logic/core"
	"example.com/sudoku/internal/model"
)

// If a digit's places in n base lines lie in n cover lines that cross them, it has
// no other place in the covers.
var (
	XWing     = Family.Add("x-wing", basicFish(2)).Rated(32).Hinted(210, core.OnHouses)
	Swordfish = Family.Add("swordfish", basicFish(3)).Rated(38).Hinted(270, core.OnHouses).UpTo(36)
	Jellyfish = Family.Add("jellyfish", basicFish(4)).Rated(52).Hinted(390, core.OnHouses).UpTo(25)
)

// A finned fish would be a basic one but for its fins, the places in its bases that
// no cover has. What the basic fish clears is false if it also sees every fin. It
// is sashimi if some base has only one other place.
var (
	FinnedXWing      = Family.Add("finned-x-wing", finnedFish(2, false)).Hinted(350, core.OnHouses).UpTo(25)
	SashimiXWing     = Family.Add("sashimi-x-wing", finnedFish(2, true)).Hinted(360, core.OnHouses).UpTo(25)
	FinnedSwordfish  = Family.Add("finned-swordfish", finnedFish(3, false)).Hinted(400, core.OnHouses).UpTo(16)
	SashimiSwordfish = Family.Add("sashimi-swordfish", finnedFish(3, true)).Hinted(410, core.OnHouses).UpTo(16)
	FinnedJellyfish  = Family.Add("finned-jellyfish", finnedFish(4, false)).Hinted(450, core.OnHouses).UpTo(12)
	SashimiJellyfish = Family.Add("sashimi-jellyfish", finnedFish(4, true)).Hinted(460, core.OnHouses).UpTo(12)
)

// A fishSearch looks for fish of n lines in one grid. A set of its lines is a mask
// of their indexes, which are also the slots of any line that crosses them.
type fishSearch struct {
	*core.Search
	n                     int
	baseLines, coverLines []int // the grid's rows and columns, either way round
	digit                 int

	sashimi  bool
	finLines int // the most lines that fins can lie across, and still share a box with a cover
	fins     []int
}

//go:noinline
func basicFish(n int) core.Finder {
	return func(s *core.Search) {
		f := fishSearch{Search: s, n: n}
		for _, grid := range s.Grids {
			if f.findBasic(grid.Columns, grid.Rows) || f.findBasic(grid.Rows, grid.Columns) {
				return
			}
		}
	}
}

// findBasic emits fish by their bases and then their digit, as Sudoku Explainer does.
func (f *fishSearch) findBasic(baseLines, coverLines []int) (stop bool) {
	type fish struct {
		bases, covers core.Mask
		digit         int
	}
	f.baseLines, f.coverLines = baseLines, coverLines
	var options core.Options
	found := make([]fish, 0, 8)
	for digit := 1; digit <= f.MaxDigit; digit++ {
		open := 0
		for line, house := range baseLines {
			options[line] = f.Places(house, digit)
			if options[line] != 0 {
				open++
			}
		}
		if f.Strict && open < 2*f.n { // the other lines make a smaller fish
			continue
		}
		if f.Subsets(options[:len(baseLines)], f.n, func(bases, covers core.Mask) bool {
			for line := range covers.All() {
				if f.Places(coverLines[line], digit)&^bases != 0 {
					found = append(found, fish{bases, covers, digit})
					break
				}
			}
			return false
		}) {
			return true
		}
	}
	slices.SortStableFunc(found, func(a, b fish) int { return cmp.Compare(a.bases, b.bases) })
	return slices.ContainsFunc(found, func(each fish) bool {
		f.digit = each.digit
		return f.emitFish(each.bases, each.covers)
	})
}

//go:noinline
func finnedFish(n int, sashimi bool) core.Finder {
	return func(s *core.Search) {
		f := fishSearch{Search: s, n: n, sashimi: sashimi, finLines: max(s.Model.BoxRows, s.Model.BoxColumns, 3) - 1}
		for _, grid := range s.Grids {
			for f.digit = 1; f.digit <= s.MaxDigit; f.digit++ {
				if f.findFinned(grid.Rows, grid.Columns) || f.findFinned(grid.Columns, grid.Rows) {
					return
				}
			}
		}
	}
}

func (f *fishSearch) findFinned(baseLines, coverLines []int) (stop bool) {
	f.baseLines, f.coverLines = baseLines, coverLines
	return f.addBases(0, 0, 0)
}

// addBases chooses more bases, from a line on. Crossed is the lines that have their places.
func (f *fishSearch) addBases(from int, bases, crossed core.Mask) (stop bool) {
	if bases.Len() == f.n {
		return crossed.Len() > f.n && f.dropCovers(bases, crossed, crossed) || f.Interrupted()
	}
	for line := from; line < len(f.baseLines); line++ {
		places := f.Places(f.baseLines[line], f.digit)
		grown := crossed | places
		if places.Len() > 1 && grown.Len() <= f.n+f.finLines && f.addBases(line+1, bases|1<<line, grown) {
			return true
		}
	}
	return false
}

// dropCovers leaves crossing lines to the fins, until n remain.
func (f *fishSearch) dropCovers(bases, covers, droppable core.Mask) (stop bool) {
	if covers.Len() == f.n {
		return f.findFins(bases, covers) && f.emitFish(bases, covers)
	}
	for ; droppable != 0; droppable = droppable.Rest() {
		if f.dropCovers(bases, covers&^(droppable&-droppable), droppable.Rest()) {
			return true
		}
	}
	return false
}

// findFins sets the fins, and reports whether the fish is of the kind wanted.
func (f *fishSearch) findFins(bases, covers core.Mask) (wanted bool) {
	f.fins = f.fins[:0]
	fewestCovered := f.n
	for line := range bases.All() {
		places := f.Places(f.baseLines[line], f.digit)
		fewestCovered = min(fewestCovered, (places & covers).Len())
		for cell := range f.CellsIn(f.baseLines[line], places&^covers) {
			f.fins = append(f.fins, cell)
		}
	}
	return fewestCovered > 0 && f.sashimi == (fewestCovered == 1)
}

func (f *fishSearch) emitFish(bases, covers core.Mask) (stop bool) {
	step, only := f.Begin(), model.Only(f.digit)
	for line := range covers.All() {
		house := f.coverLines[line]
		for cell := range f.CellsIn(house, f.Places(house, f.digit)&^bases) {
			if f.SeesAll(cell, f.fins) {
				f.Eliminate(cell, only)
			}
		}
	}
	if !step.Changes() {
		return false
	}
	if f.Evidence {
		step.Digits = only
		for line := range bases.All() {
			house := f.baseLines[line]
			places := f.Places(house, f.digit)
			step.AddHouse(core.Base, house)
			f.ShowIn(core.Pattern, house, places&covers, only)
			f.ShowIn(core.Extra, house, places&^covers, only)
		}
		for line := range covers.All() {
			step.AddHouse(core.Cover, f.coverLines[line])
		}
	}
	return f.Emit()
}
