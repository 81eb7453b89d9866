package logic

import (
	"cmp"
	"math"
	"slices"

	"example.com/sudoku/internal/model"
)

// A proofKind breaks ties between proofs of one score and complexity.
type proofKind uint8

const (
	bothWaysProof proofKind = iota
	xProof
	yProof
	mixedProof
	cellProof
	houseProof
	contradictionProof
)

// A proofRank orders proofs, best first: by surcharge, complexity and kind.
type proofRank int64

const worstRank proofRank = math.MaxInt64

func rankOf(base Score, complexity int, kind proofKind) proofRank {
	return proofRank(base+lengthSurcharge(complexity))<<48 | proofRank(complexity)<<8 | proofRank(kind)
}

func (r proofRank) surcharge() Score { return Score(r >> 48) }
func (r proofRank) complexity() int  { return int(r >> 8 & (1<<40 - 1)) }
func (r proofRank) kind() proofKind  { return proofKind(r) }

// lengthSurcharge is a tenth for each of 4, 6, 8, 12, 16, 24... that complexity-2 exceeds.
func lengthSurcharge(complexity int) (tenths Score) {
	for power := 4; complexity-2 > power; power *= 2 {
		if tenths++; complexity-2 > power+power/2 {
			tenths++
		}
	}
	return tenths
}

// A proof is enough of a chain to rank it, and to build its step if it is kept.
type proof struct {
	rank       proofRank
	serial     int     // in the order found
	conclusion literal // noLiteral for a cycle
	origin     int32   // of a forcing chain: the choice or the literal that it assumes
	path       int     // of a simple chain: the index of its nodes
}

// proofs keeps the best proof, or when listing, the best of each conclusion.
type proofs struct {
	graph  *implications
	every  bool
	kept   []proof
	index  []int32   // when listing: by conclusion, 1 + where it is kept
	bound  proofRank // no proof is wanted unless it ranks before this
	serial int
}

func (s *search) startProofs(g *implications) *proofs {
	p := &s.scratch().proofs
	p.graph, p.every, p.kept, p.bound = g, s.every, p.kept[:0], worstRank
	if s.every {
		p.index = zeroed(p.index, 2*len(g.candidates))
	}
	return p
}

// slot returns where the proof of a conclusion is indexed. In a cell with two
// candidates, placing one is the same as eliminating the other.
func (p *proofs) slot(conclusion literal) *int32 {
	if mates := p.graph.cellmates(conclusion.candidate()); conclusion.isOn() && len(mates) == 2 {
		conclusion = (mates[0] ^ mates[1] ^ conclusion.candidate()).off()
	}
	return &p.index[conclusion]
}

// toBeat returns the rank that a proof of a conclusion must come before.
func (p *proofs) toBeat(conclusion literal) proofRank {
	if p.every && conclusion != noLiteral {
		if i := *p.slot(conclusion); i != 0 {
			return p.kept[i-1].rank
		}
	}
	return p.bound
}

// keep takes a proof that ranks before toBeat.
func (p *proofs) keep(better proof) {
	p.serial++
	better.serial = p.serial
	switch {
	case !p.every:
		p.kept, p.bound = append(p.kept[:0], better), better.rank
	case better.conclusion == noLiteral:
		p.kept = append(p.kept, better)
	case *p.slot(better.conclusion) == 0:
		p.kept = append(p.kept, better)
		*p.slot(better.conclusion) = int32(len(p.kept))
	default:
		p.kept[*p.slot(better.conclusion)-1] = better
	}
}

// emitProofs emits what was kept, best first. Explain completes each step, or
// reports that it is not wanted.
func (s *search) emitProofs(p *proofs, explain func(proof) (wanted bool)) {
	slices.SortFunc(p.kept, func(a, b proof) int { return cmp.Or(cmp.Compare(a.rank, b.rank), a.serial-b.serial) })
	for _, kept := range p.kept {
		if s.interrupted() {
			return
		}
		step := s.begin()
		step.Surcharge, step.Complexity = kept.rank.surcharge(), kept.rank.complexity()
		if kept.conclusion != noLiteral {
			if n := p.graph.node(kept.conclusion); n.On {
				s.place(n.Cell, n.Digit)
			} else {
				s.eliminate(n.Cell, model.Only(n.Digit))
			}
		}
		if explain(kept) {
			s.emit()
		}
	}
}
