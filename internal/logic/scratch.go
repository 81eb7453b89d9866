package logic

import "example.com/sudoku/internal/model"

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

// A snapshot is the position that some kept result is about.
type snapshot struct {
	layout     *layout
	candidates []model.Digits
}

func (s *snapshot) take(p *Position) {
	s.layout, s.candidates = p.layout, append(s.candidates[:0], p.candidates...)
}
