package model

import "slices"

// longSum is the fewest cells in a sum that is worth shortening.
const longSum = 5

// ShortenedSums returns shorter sums that follow from the long ones that are not cages,
// each alone and all together. A sum that covers most of a house is better said of the
// rest of that house.
func (m *Model) ShortenedSums() (implied []Sum) {
	all := linear{weights: make([]int, m.Area())}
	added := 0
	for sum := range All[Sum](m) {
		if sum.Cage {
			continue
		}
		if sum.IsPlain() {
			all.add(sum.Cells, sum.Weights, sum.Total)
			added++
		}
		if len(sum.Cells) >= longSum {
			alone := linear{weights: make([]int, m.Area())}
			alone.add(sum.Cells, sum.Weights, sum.Total)
			if alone.shorten(m.Board) {
				implied = append(implied, alone.sum(sum.Rule))
			}
		}
	}
	if added > 1 && all.shorten(m.Board) {
		implied = append(implied, all.sum(0))
	}
	return implied
}

// A linear is a sum with a weight for every cell of the board.
type linear struct {
	weights []int
	total   int
}

func (l *linear) add(cells, weights []int, total int) {
	for i, cell := range cells {
		l.weights[cell] += weights[i]
	}
	l.total += total
}

// shorten adds or takes away whole houses while that lowers the sum of the weights' sizes.
// It reports whether it did.
func (l *linear) shorten(b *Board) (shortened bool) {
	const mostRounds = 4 * MaxSize
	for range mostRounds {
		var best []int
		bestGain, bestSign := 0, 0
		for _, house := range b.Houses {
			for _, sign := range [...]int{-1, 1} {
				if gain := l.gain(house.Cells, sign); gain > bestGain {
					best, bestGain, bestSign = house.Cells, gain, sign
				}
			}
		}
		if best == nil {
			break
		}
		l.add(best, slices.Repeat([]int{bestSign}, len(best)), bestSign*b.HouseTotal())
		shortened = true
	}
	return shortened
}

// gain returns how far the sum of the weights' sizes would fall, if some changed by 1 or -1.
func (l *linear) gain(cells []int, sign int) int {
	gain := -len(cells)
	for _, cell := range cells {
		if l.weights[cell]*sign < 0 {
			gain += 2
		}
	}
	return gain
}

func (l *linear) sum(rule int) Sum {
	sum := Sum{Rule: rule, Total: l.total}
	for cell, weight := range l.weights {
		if weight != 0 {
			sum.Cells = append(sum.Cells, cell)
			sum.Weights = append(sum.Weights, weight)
		}
	}
	return sum
}
