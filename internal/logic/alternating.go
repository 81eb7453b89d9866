package logic

import (
	"cmp"
	"slices"

	"example.com/sudoku/internal/model"
)

// An alternating chain has a strong link at each end, so one end is true, and
// what either end would rule out is false. An X-chain keeps to one digit, and an
// XY-chain has all its strong links within cells.
var (
	xChain           = alternating("x-chain", xProof)
	xyChain          = alternating("xy-chain", yProof)
	alternatingChain = alternating("alternating-chain", mixedProof)
)

// An alternation searches breadth first from a false candidate.
type alternation struct {
	*chainWalk
	start candidateID
}

func alternating(name string, kind proofKind) *Technique {
	return &Technique{Name: name, find: func(s *search) {
		a := alternation{chainWalk: &s.scratch().walk}
		if a.search, a.graph, a.pass = s, s.implications(), (chainPass{kind: kind}); a.graph != nil && a.findHops() {
			a.emitShortestFirst()
		}
	}}
}

func (a *alternation) emitShortestFirst() {
	type chain struct {
		start   candidateID
		arrival int
		nodes   int32
	}
	var chains []chain
	for i := range a.graph.candidates {
		a.spread(candidateID(i))
		for j, at := range a.queue {
			if at.to >= a.start && at.nodes > 2 && a.findCommonRivals(at.to) {
				chains = append(chains, chain{a.start, j, at.nodes})
			}
		}
		if a.interrupted() {
			return
		}
	}
	slices.SortStableFunc(chains, func(a, b chain) int { return cmp.Compare(a.nodes, b.nodes) })
	for _, c := range chains {
		if a.spread(c.start); a.emitChain(c.arrival) {
			return
		}
	}
}

// spread fills the queue with all that is true if a candidate is false.
func (a *alternation) spread(start candidateID) {
	a.start, a.queue = start, a.queue[:0]
	a.reached.reset(len(a.graph.candidates))
	a.rivals.reset(len(a.graph.candidates))
	for _, rival := range a.graph.rivalsOf(start, a.pass.kind == xProof) {
		a.rivals.add(int32(rival))
	}
	for _, partner := range a.partners.at(int(start)) {
		a.arrive(hop{start, partner}, -1, 2)
	}
	for i := 0; i < len(a.queue); i++ { //nolint:intrange // the queue grows
		for _, h := range a.hops.at(int(a.queue[i].to)) {
			if !a.reached.has(int32(h.to)) {
				a.arrive(h, i, a.queue[i].nodes+2)
			}
		}
	}
}

// findCommonRivals sets the victims to what both the start and an end rule out.
func (a *alternation) findCommonRivals(end candidateID) (found bool) {
	a.victims = a.victims[:0]
	if a.pass.kind == yProof && a.graph.candidates[end].Digit != a.graph.candidates[a.start].Digit {
		return false
	}
	for _, rival := range a.graph.rivalsOf(end, a.pass.kind != mixedProof) {
		if a.rivals.has(int32(rival)) && !slices.Contains(a.victims, rival) {
			a.victims = append(a.victims, rival)
		}
	}
	return len(a.victims) > 0
}

func (a *alternation) emitChain(arrival int) (stop bool) {
	a.begin()
	a.findCommonRivals(a.queue[arrival].to)
	for _, victim := range a.victims {
		c := a.graph.candidates[victim]
		a.eliminate(c.Cell, model.Only(c.Digit))
	}
	a.tracePath(arrival)
	path := make([]Candidate, len(a.path))
	for i, l := range a.path {
		path[i] = a.graph.candidates[l.candidate()]
	}
	a.showChain(path...)
	return a.emit()
}
