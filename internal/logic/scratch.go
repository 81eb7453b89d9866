package logic

// scratch is the memory that the costlier finders keep from one search to the next.
type scratch struct {
	loops     loopWalk
	grave     grave
	alignment alignment

	implications implications
	proofs       proofs
	walk         chainWalk
	forcing      forcing

	sums sumSearch
}

func (s *search) scratch() *scratch {
	if s.kept == nil {
		s.kept = new(scratch)
	}
	return s.kept
}
