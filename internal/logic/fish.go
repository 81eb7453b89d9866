package logic

import (
	"cmp"
	"slices"

	"example.com/sudoku/internal/model"
)

// If a digit's places in n rows lie in n columns, it has no other place in those
// columns; and the same with rows and columns exchanged.
var (
	xWing     = &Technique{Name: "x-wing", find: func(s *search) { s.basicFish(2) }}
	swordfish = &Technique{Name: "swordfish", find: func(s *search) { s.basicFish(3) }}
	jellyfish = &Technique{Name: "jellyfish", find: func(s *search) { s.basicFish(4) }}
)

// A school is the lines of a fish. A line's slots number the lines that cross it.
type school struct {
	bases, covers slots
	digit         int
}

func (s *search) basicFish(n int) {
	rows, columns := s.size, 2*s.size
	_ = s.fishAcross(n, columns, rows) || s.fishAcross(n, rows, columns)
}

// fishAcross takes the first house of the base lines and of the cover lines.
func (s *search) fishAcross(n, firstBase, firstCover int) (stop bool) {
	var options [model.MaxSize]slots
	var few [8]school
	found := few[:0]
	for digit := 1; digit <= s.size; digit++ {
		open := 0
		for line := range s.size {
			if options[line] = s.places(firstBase+line, digit); options[line] != 0 {
				open++
			}
		}
		if s.strict && open < 2*n {
			continue
		}
		if s.lockedSets(options[:s.size], n, func(bases, covers slots) bool {
			for line := range covers.all() {
				if s.places(firstCover+line, digit)&^bases != 0 {
					found = append(found, school{bases, covers, digit})
					break
				}
			}
			return false
		}) {
			return true
		}
	}
	slices.SortStableFunc(found, func(a, b school) int { return cmp.Compare(a.bases, b.bases) })
	return slices.ContainsFunc(found, func(f school) bool { return s.emitSchool(f, firstBase, firstCover) })
}

func (s *search) emitSchool(f school, firstBase, firstCover int) (stop bool) {
	step, only := s.begin(), model.Only(f.digit)
	for line := range f.covers.all() {
		s.eliminateIn(firstCover+line, s.places(firstCover+line, f.digit)&^f.bases, only)
	}
	if s.wantsEvidence() {
		step.Digits = only
		for line := range f.bases.all() {
			step.addHouse(Base, firstBase+line)
			s.showIn(Pattern, firstBase+line, s.places(firstBase+line, f.digit), only)
		}
		for line := range f.covers.all() {
			step.addHouse(Cover, firstCover+line)
		}
	}
	return s.emit()
}
