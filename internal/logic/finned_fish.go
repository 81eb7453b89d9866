package logic

import "example.com/sudoku/internal/model"

// A finned fish would be a basic one but for its fins, the places in its base
// lines that no cover line has. What the basic fish clears is false if it also
// sees every fin. It is sashimi if some base line has under two other places.
var (
	finnedXWing      = finnedFish("finned-x-wing", 2, false)
	sashimiXWing     = finnedFish("sashimi-x-wing", 2, true)
	finnedSwordfish  = finnedFish("finned-swordfish", 3, false)
	sashimiSwordfish = finnedFish("sashimi-swordfish", 3, true)
	finnedJellyfish  = finnedFish("finned-jellyfish", 4, false)
	sashimiJellyfish = finnedFish("sashimi-jellyfish", 4, true)
)

type finSearch struct {
	*search
	n                     int
	sashimi               bool
	digit                 int
	firstBase, firstCover int
	finLines              int // the most lines that fins can lie across, and still share a box with a cover line
	fins                  []int
}

func finnedFish(name string, n int, sashimi bool) *Technique {
	return &Technique{Name: name, find: func(s *search) {
		f := finSearch{search: s, n: n, sashimi: sashimi, finLines: max(s.model.BoxRows, s.model.BoxColumns, 3) - 1}
		for f.digit = 1; f.digit <= s.size; f.digit++ {
			if f.across(s.size, 2*s.size) || f.across(2*s.size, s.size) {
				return
			}
		}
	}}
}

func (f *finSearch) across(firstBase, firstCover int) (stop bool) {
	f.firstBase, f.firstCover = firstBase, firstCover
	return f.addBases(0, 0, 0)
}

func (f *finSearch) addBases(from int, bases, crossed slots) (stop bool) {
	if bases.len() == f.n {
		return crossed.len() > f.n && f.dropCovers(bases, crossed, crossed) || f.interrupted()
	}
	for line := from; line < f.size; line++ {
		places := f.places(f.firstBase+line, f.digit)
		if places.len() > 1 && (crossed|places).len() <= f.n+f.finLines && f.addBases(line+1, bases|1<<line, crossed|places) {
			return true
		}
	}
	return false
}

// dropCovers leaves crossing lines to the fins, until n remain.
func (f *finSearch) dropCovers(bases, covers, droppable slots) (stop bool) {
	if covers.len() == f.n {
		return f.try(bases, covers)
	}
	for ; droppable != 0; droppable = droppable.rest() {
		if f.dropCovers(bases, covers&^(droppable&-droppable), droppable.rest()) {
			return true
		}
	}
	return false
}

func (f *finSearch) try(bases, covers slots) (stop bool) {
	f.fins = f.fins[:0]
	thinnest := f.size
	for line := range bases.all() {
		places := f.places(f.firstBase+line, f.digit)
		thinnest = min(thinnest, (places & covers).len())
		for slot := range (places &^ covers).all() {
			f.fins = append(f.fins, f.houses[f.firstBase+line].Cells[slot])
		}
	}
	if thinnest == 0 || f.sashimi != (thinnest == 1) {
		return false
	}
	step, only := f.begin(), model.Only(f.digit)
	for line := range covers.all() {
		for slot := range (f.places(f.firstCover+line, f.digit) &^ bases).all() {
			if cell := f.houses[f.firstCover+line].Cells[slot]; f.seesAll(cell, f.fins) {
				f.eliminate(cell, only)
			}
		}
	}
	if !step.changes() {
		return false
	}
	step.Digits = only
	for line := range bases.all() {
		house := f.firstBase + line
		step.addHouse(Base, house)
		f.showIn(Pattern, house, f.places(house, f.digit)&covers, only)
		f.showIn(Extra, house, f.places(house, f.digit)&^covers, only)
	}
	for line := range covers.all() {
		step.addHouse(Cover, f.firstCover+line)
	}
	return f.emit()
}
