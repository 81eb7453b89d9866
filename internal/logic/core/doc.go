// Package core is what all techniques share. A [Position] is a board with its
// candidates. A [Technique] finds its instances in a position through a [Search],
// and each instance is a [Step]: what it places or eliminates, and the evidence
// for that. Steps hold no text.
//
// Cells and houses are numbered as on the [model.Board], and digits from 1. A
// slot is a cell's index within a house. Two cells see each other, or are peers,
// if they cannot hold the same digit.
//
// # Adding a technique
//
// Declare it beside its finder, with its places in the rating and hint orders:
//
//	var XWing = Family.Add("x-wing", basicFish(2)).Rated(32).Hinted(210, core.OnHouses)
//
// Its name and wording for readers go in package phrase.
//
// The finder must not change the position. For each instance it does this:
//
//	step := s.Begin()
//	s.Eliminate(cell, digits) // or s.Place
//	if s.WantsEvidence() {
//		step.AddHouse(core.Base, house)
//	}
//	if s.Emit() {
//		return
//	}
//
// Emit drops an instance that changes nothing. A loop that can run for
// milliseconds on a 64×64 grid also returns when s.Interrupted() says so.
package core
