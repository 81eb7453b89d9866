package depthfirst

import "math/bits"

// A guess is one digit in a cell.
type guess struct {
	cell  int
	digit digits
}

const (
	// A search turns to the two places of a digit once it has met this many dead ends, so
	// that the weights mean something. Killers do better without.
	deadEndsBeforePlaces = 32

	// placeBonus is what the weight of each of those two cells counts for.
	placeBonus = 0.6
)

// perChoice is, by the number of a cell's digits, 1 over those beyond the first.
var perChoice = [16]float32{2: 1, 1. / 2, 1. / 3, 1. / 4, 1. / 5, 1. / 6, 1. / 7, 1. / 8}

func (s *Solver) nextGuess(p *position) guess {
	best, score := s.bestCell(p)
	if s.hasCages || s.deadEnds < deadEndsBeforePlaces {
		return best
	}
	return s.bestPlace(p, best, score)
}

// guessIn picks a cell's lowest preferred digit, or else its lowest.
func (s *Solver) guessIn(p *position, cell int) guess {
	if preferred := p.cells[cell] & s.preferred[cell]; preferred != 0 {
		return guess{cell, preferred.lowest()}
	}
	return guess{cell, p.cells[cell].lowest()}
}

// bestCell guesses in the open cell that has the most weight for each digit beyond its first.
func (s *Solver) bestCell(p *position) (g guess, most float32) {
	best := p.open.first()
	for cells := p.open; !cells.isEmpty(); cells = cells.rest() {
		cell := cells.first()
		if score := s.byCell[cell] * perChoice[p.cells[cell].len()&15]; score > most {
			best, most = cell, score
		}
	}
	return s.guessIn(p, best), most
}

// bestPlace looks for a better guess among the digits that have two places in a house.
// Whichever way such a guess goes, it fills a cell.
func (s *Solver) bestPlace(p *position, best guess, score float32) guess {
	most := score / placeBonus
	for d := range p.count {
		for houses := p.count[d].twos(); houses != 0; houses &= houses - 1 {
			places := s.houses[bits.TrailingZeros64(houses)%64].and(p.places[d])
			heavier, lighter := places.first(), places.rest().first()
			if s.byCell[lighter] > s.byCell[heavier] {
				heavier, lighter = lighter, heavier
			}
			if weight := s.byCell[heavier] + s.byCell[lighter]; weight > most {
				best, most = guess{heavier, 1 << d}, weight
			}
		}
	}
	return best
}
