// Package uniqueness has the techniques that rest on the puzzle having one
// solution. Each looks for a deadly pattern: cells whose digits could be swapped
// about with every house kept. The candidates that keep such cells from being
// deadly are the extras, and one of them must be true.
//
// That is sound only if houses are all that constrain the digits. So these
// techniques apply to a puzzle with no primitive constraint of any kind.
package uniqueness

import (
	"example.com/sudoku/internal/logic/core"
	"example.com/sudoku/internal/model"
)

// Family lists the package's techniques.
var Family core.Family

func add(name string, find core.Finder) *core.Technique {
	return Family.Add(name, find).OnlyIf((*model.Model).DigitsInterchangeable)
}

// The variants, which players call types 1 to 6. A roof is a cell that has extras.
const (
	OneRoof        = iota + 1 // so it holds an extra
	OneExtraDigit             // so one of the roofs holds that
	RoofsInSubset             // the roofs act as one cell of a subset
	LockedInRoofs             // two roofs have all of a digit's places in a house
	DiagonalExtra             // one extra digit, in roofs of a rectangle that share no line
	DiagonalLocked            // a digit is locked in a rectangle whose roofs are opposite
)

// showPartners shows the cells of a house that join the roofs in a subset.
func showPartners(s *core.Search, house int, slots core.Mask, digits model.Digits) {
	if s.WantsEvidence() {
		s.Step.AddHouse(core.Base, house)
		s.ShowIn(core.Partner, house, slots, digits)
	}
}

// clearBySubset begins an instance in which the roofs and some partners are a naked
// subset of a house, whose other cells then lose its digits.
func clearBySubset(s *core.Search, house int, roofs, members, digits core.Mask) {
	s.Begin()
	s.EliminateIn(house, s.Empty[house]&^(roofs|members), model.Digits(digits))
	showPartners(s, house, members&^roofs, model.Digits(digits))
}
