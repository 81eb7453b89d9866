package chains

import (
	"cmp"
	"math"
	"slices"

	"example.com/sudoku/internal/logic/core"
	"example.com/sudoku/internal/model"
)

// A proofKind is a form of proof. Its order breaks ties of score and complexity.
type proofKind uint8

const (
	bothWaysProof      proofKind = iota // a candidate on and off lead to the same end
	xProof                              // a chain on one digit
	yProof                              // a chain whose strong links are all within cells
	mixedProof                          // a chain with any links
	cellProof                           // every candidate of a cell leads to the same end
	houseProof                          // every place of a digit in a house does
	contradictionProof                  // an assumption leads to opposite ends
)

// A proofRank orders proofs, best first: by surcharge, complexity and kind.
type proofRank int64

const worstRank proofRank = math.MaxInt64

func rankOf(base core.Score, complexity int, kind proofKind) proofRank {
	return proofRank(base+lengthSurcharge(complexity))<<48 | proofRank(complexity)<<8 | proofRank(kind)
}

func (r proofRank) surcharge() core.Score { return core.Score(r >> 48) }
func (r proofRank) complexity() int       { return int(r >> 8 & (1<<40 - 1)) }
func (r proofRank) kind() proofKind       { return proofKind(r) }

// lengthSurcharge is a tenth for each of 4, 6, 8, 12, 16, 24... that complexity-2 exceeds.
func lengthSurcharge(complexity int) (tenths core.Score) {
	for power := 4; complexity-2 > power; power *= 2 {
		tenths++
		if complexity-2 > power+power/2 {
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
	graph  *graph
	every  bool
	kept   []proof
	index  []int32   // when listing: by conclusion, 1 + where it is kept
	bound  proofRank // no proof is wanted unless it ranks before this
	serial int
}

func startProofs(s *core.Search, g *graph) *proofs {
	p := core.Scratch[proofs](s)
	*p = proofs{graph: g, every: s.Every, kept: p.kept[:0], index: p.index, bound: worstRank}
	if s.Every {
		p.index = core.Zeroed(p.index, 2*len(g.candidates))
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

// emit emits what was kept, best first. Explain completes each step, or
// reports that it is not wanted.
func (p *proofs) emit(s *core.Search, explain func(proof) (wanted bool)) {
	slices.SortFunc(p.kept, func(a, b proof) int { return cmp.Or(cmp.Compare(a.rank, b.rank), a.serial-b.serial) })
	for _, kept := range p.kept {
		if s.Interrupted() {
			return
		}
		step := s.Begin()
		step.Surcharge, step.Complexity = kept.rank.surcharge(), kept.rank.complexity()
		if kept.conclusion != noLiteral {
			if n := p.graph.node(kept.conclusion); n.On {
				s.Place(n.Cell, n.Digit)
			} else {
				s.Eliminate(n.Cell, model.Only(n.Digit))
			}
		}
		if explain(kept) {
			s.Emit()
		}
	}
}
