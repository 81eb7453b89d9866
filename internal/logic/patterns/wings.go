package patterns

import "example.com/sudoku/internal/logic/core"

// A pivot xy sees pincers xz and yz, so one of the pincers is z. If the pivot is
// xyz, it may be z itself.
var (
	XYWing = Family.Add("xy-wing", wings(2)).
		Rated(42).Hinted(240, core.OnCells).Seeing(core.PivotsSeeRest, core.Pincer)

	XYZWing = Family.Add("xyz-wing", wings(3)).
		Rated(44).Hinted(280, core.OnCells).Seeing(core.PivotsSeeRest, core.Pincer, core.Pivot)
)

//go:noinline
func wings(pivotSize int) core.Finder {
	return func(s *core.Search) {
		pincers := make([]int, 0, 32)
		for pivot, digits := range s.Candidates {
			if digits.Len() != pivotSize {
				continue
			}
			pincers = pincers[:0]
			for _, peer := range s.Peers[pivot] {
				if c := s.Candidates[peer]; c.Len() == 2 && (c&digits).Len() == pivotSize-1 {
					pincers = append(pincers, peer)
				}
			}
			for i, a := range pincers {
				for _, b := range pincers[i+1:] {
					if tryWing(s, pivot, a, b) {
						return
					}
				}
			}
			if s.Interrupted() {
				return
			}
		}
	}
}

func tryWing(s *core.Search, pivot, a, b int) (stop bool) {
	inA, inB := s.Candidates[a], s.Candidates[b]
	all, z := s.Candidates[pivot]|inA|inB, inA&inB
	if all.Len() != 3 || inA == inB {
		return false
	}
	step := s.Begin()
	if s.Candidates[pivot] == all {
		s.EliminateSeeing(z, a, b, pivot)
	} else {
		s.EliminateSeeing(z, a, b)
	}
	if s.WantsEvidence() {
		step.Digits = all
		s.Show(core.Pivot, pivot, all)
		s.Show(core.Pincer, a, all)
		s.Show(core.Pincer, b, all)
	}
	return s.Emit()
}
