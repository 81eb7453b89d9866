// Package logic solves as people do, one deduction at a time.
//
// A [Position] is a grid with its candidates. A [Technique] finds its instances
// in a position, and each instance is a [Step]: what it places or eliminates,
// and the evidence for that. Steps hold no text. The rating order and the hint
// order are two tables over the same techniques.
//
// Cells are numbered from 0 in reading order, digits from 1, and houses as in
// [model.Board]. A slot is a cell's index within a house.
//
// # Adding a technique
//
// Declare a [Technique] in its family's file, and give it a row in a table. Its
// finder must not change the position. For each instance it does this:
//
//	step := s.begin()
//	s.eliminate(cell, digits) // or s.place
//	if s.wantsEvidence() {
//		step.addHouse(Base, house)
//	}
//	if s.emit() {
//		return
//	}
//
// An instance that changes nothing is dropped by emit. A loop that can run for
// milliseconds on a 64×64 grid also returns when s.interrupted() says so.
package logic
