package logic

// A pivot xy sees pincers xz and yz, so one of the pincers is z. If the pivot is
// xyz, it may be z itself.
var (
	xyWing  = &Technique{Name: "xy-wing", find: func(s *search) { s.wings(2) }}
	xyzWing = &Technique{Name: "xyz-wing", find: func(s *search) { s.wings(3) }}
)

func (s *search) wings(pivotSize int) {
	var few [32]int
	for pivot, digits := range s.candidates {
		if digits.Len() != pivotSize {
			continue
		}
		pincers := few[:0]
		for _, peer := range s.peers[pivot] {
			if c := s.candidates[peer]; c.Len() == 2 && (c&digits).Len() == pivotSize-1 {
				pincers = append(pincers, peer)
			}
		}
		for i, a := range pincers {
			for _, b := range pincers[i+1:] {
				if s.tryWing(pivot, a, b) {
					return
				}
			}
		}
		if s.interrupted() {
			return
		}
	}
}

func (s *search) tryWing(pivot, a, b int) (stop bool) {
	inPivot, inA, inB := s.candidates[pivot], s.candidates[a], s.candidates[b]
	all, z := inPivot|inA|inB, inA&inB
	if all.Len() != 3 || inA == inB {
		return false
	}
	step := s.begin()
	if inPivot == all {
		s.eliminateSeeing(z, a, b, pivot)
	} else {
		s.eliminateSeeing(z, a, b)
	}
	if s.wantsEvidence() {
		step.Digits = all
		s.show(Pivot, pivot, all)
		s.show(Pincer, a, all)
		s.show(Pincer, b, all)
	}
	return s.emit()
}
