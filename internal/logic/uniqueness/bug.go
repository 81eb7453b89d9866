package uniqueness

import (
	"slices"

	"example.com/sudoku/internal/logic/core"
	"example.com/sudoku/internal/model"
)

// BUG is the bivalue universal grave: a position with two candidates in each empty
// cell, and two places for each missing digit of a house. Its solutions come in pairs.
var BUG = add("bug", findBUG).Rated(56).Hinted(260, onWholeBoard)

const largestBUGSubset = 6

// A bugSearch holds what keeps a position from being a BUG.
type bugSearch struct {
	*core.Search
	roofs  []int
	extras []model.Digits // by cell
	all    model.Digits   // the extras together
}

func findBUG(s *core.Search) {
	b := core.Scratch[bugSearch](s)
	*b = bugSearch{Search: s, roofs: b.roofs[:0], extras: core.Zeroed(b.extras, len(s.Candidates))}
	if !b.findExtras() || !b.isBUGWithoutExtras() {
		return
	}
	if len(b.roofs) == 1 {
		s.Begin()
		s.Eliminate(b.roofs[0], ^b.all)
		b.emitType(OneRoof, 0)
		return
	}
	if b.all.Len() == 1 {
		s.Begin()
		s.EliminateSeeing(b.all, b.roofs...)
		if b.emitType(OneExtraDigit, 1) {
			return
		}
	}
	if len(b.roofs) == 2 && b.lockedInRoofs(b.roofs[0], b.roofs[1]) || b.all.Len() == 1 {
		return
	}
	for _, in := range s.Memberships[b.roofs[0]] {
		if roofs := s.SlotsOf(in.House, b.roofs...); roofs.Len() == len(b.roofs) && b.roofsInSubset(in, roofs) {
			return
		}
	}
}

// findExtras takes each digit that has other than two places in a house. If just
// one of those cells has more than two candidates, the digit is an extra there.
func (b *bugSearch) findExtras() (found bool) {
	for _, house := range b.RowsFirst {
		var crowded core.Mask
		for slot, cell := range b.Houses[house].Cells {
			if b.Candidates[cell].Len() > 2 {
				crowded |= 1 << slot
			}
		}
		for i, places := range b.PlacesByDigit(house) {
			switch suspects := places & crowded; {
			case places == 0 || places.Len() == 2:
			case suspects == 0:
				return false
			case suspects.Single():
				cell := b.FirstCell(house, suspects)
				if !slices.Contains(b.roofs, cell) {
					b.roofs = append(b.roofs, cell)
				}
				b.extras[cell] |= model.Only(i + 1)
				b.all |= b.extras[cell]
			}
		}
	}
	return len(b.roofs) > 0
}

func (b *bugSearch) isBUGWithoutExtras() bool {
	for _, house := range b.Houses {
		var once, twice model.Digits
		for _, cell := range house.Cells {
			digits := b.Candidates[cell] &^ b.extras[cell]
			if b.Values[cell] == 0 && digits.Len() != 2 || digits&twice != 0 {
				return false
			}
			twice |= once & digits
			once |= digits
		}
		if once != twice {
			return false
		}
	}
	return true
}

// lockedInRoofs finds that one roof holds the digit that they share, and the other an extra.
func (b *bugSearch) lockedInRoofs(first, second int) (stop bool) {
	shared := b.Candidates[first] & b.Candidates[second] &^ (b.extras[first] | b.extras[second])
	house := b.CommonHouse(first, second)
	if house == core.None || shared.Len() != 1 {
		return false
	}
	b.Begin()
	for _, roof := range b.roofs {
		b.Eliminate(roof, ^(shared | b.extras[roof]))
	}
	showPartners(b.Search, house, b.SlotsOf(house, first, second), shared)
	return b.emitType(LockedInRoofs, 1)
}

// roofsInSubset lets the first roof stand for them all, in a house that has them all.
func (b *bugSearch) roofsInSubset(first core.Membership, roofs core.Mask) (stop bool) {
	house := first.House
	options := new(core.Options).SetToCells(b.Position, house)
	for n := 2; n <= largestBUGSubset; n++ {
		if b.GrowSubset(options, n, b.Empty[house]&^roofs, first.Bit, 0, func(members, digits core.Mask) bool {
			if b.all&^model.Digits(digits) != 0 {
				return false
			}
			clearBySubset(b.Search, house, roofs, members, digits)
			return b.emitType(RoofsInSubset, core.Score(n))
		}) {
			return true
		}
	}
	return false
}

func (b *bugSearch) emitType(variant int, surcharge core.Score) (stop bool) {
	b.Step.Variant, b.Step.Surcharge = variant, surcharge
	if b.WantsEvidence() {
		b.Step.Digits = b.all
		for _, cell := range b.roofs {
			b.Show(core.Extra, cell, b.extras[cell])
		}
	}
	return b.Emit()
}

func onWholeBoard(n core.Needs, _ *core.Step) {
	for cell := range n.Absent {
		n.Absent[cell] = core.AnyDigit
	}
}
