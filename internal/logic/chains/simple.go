package chains

import (
	"fmt"
	"slices"

	"example.com/sudoku/internal/logic/core"
	"example.com/sudoku/internal/model"
)

// Simple is the rater's chains and cycles. A chain alternates weak and strong links
// from an assumption to its opposite. A cycle returns to the assumption itself, so
// either its on nodes or its off nodes are all true, and a candidate that sees both is false.
var Simple = Family.Add("simple-chain", findSimpleChains).Rated(65)

// A chainPass is a choice of links, with what its cycles and chains score above the technique.
type chainPass struct {
	kind         proofKind
	cycle, chain core.Score
}

var chainPasses = [...]chainPass{{xProof, 0, 1}, {yProof, 0, 0}, {mixedProof, 5, 5}}

// A hop leads from a true candidate through a false one to the next true one.
type hop struct{ via, to candidateID }

// An arrival is a true candidate that the search has reached.
type arrival struct {
	hop
	from  int32 // the index of the arrival before, or -1
	nodes int32 // on the path so far
}

// A chainSearch searches breadth first from each candidate in turn.
type chainSearch struct {
	*core.Search
	graph  *graph
	proofs *proofs
	pass   chainPass

	strongLinks lists[candidateID] // by candidate: those that are true if it is false
	hops        lists[hop]         // by candidate
	queue       []arrival
	reached     stampSet
	offByStart  stampSet // the candidates with a weak link to the start

	path       []literal // the chain or cycle in hand
	nodes      []core.Node
	paths      lists[literal] // of the proofs
	targets    []candidateID
	seeOn      stampSet // the candidates that see an on node of a cycle
	cycleCells stampSet
}

// startChains returns the position's chain search, or nil if interrupted.
func startChains(s *core.Search) *chainSearch {
	w := core.Scratch[chainSearch](s)
	w.Search, w.graph = s, graphOf(s)
	if w.graph == nil {
		return nil
	}
	return w
}

func findSimpleChains(s *core.Search) {
	w := startChains(s)
	if w == nil {
		return
	}
	w.proofs = startProofs(s, w.graph)
	w.paths.reset()
	for _, w.pass = range chainPasses {
		if !w.worthwhile(4) || !w.findHops() {
			continue
		}
		for i := range w.graph.candidates {
			start := candidateID(i)
			if w.pass.kind != yProof || len(w.graph.cellmates(start)) == 2 {
				w.fromOn(start)
			}
			if w.pass.kind != yProof {
				w.fromOff(start)
			}
			if s.Interrupted() {
				return
			}
		}
	}
	var listed map[string]bool
	if s.Every {
		listed = map[string]bool{}
	}
	w.proofs.emit(s, func(p proof) bool { return w.explain(p, listed) })
}

// worthwhile reports whether a proof with so many nodes could still be wanted.
func (w *chainSearch) worthwhile(nodes int32) bool {
	return rankOf(w.pass.cycle, int(nodes), w.pass.kind) < w.proofs.bound
}

// findHops lists the strong links that the pass allows, and the hops that they make.
func (w *chainSearch) findHops() (finished bool) {
	g := w.graph
	w.strongLinks.reset()
	for c := range g.candidates {
		choices := g.choices.at(c)
		switch w.pass.kind {
		case xProof:
			choices = choices[1:]
		case yProof:
			choices = choices[:1]
		}
		first := len(w.strongLinks.items)
		for _, choice := range choices {
			t := g.tallies[choice]
			partner := t.xor ^ candidateID(c)
			if t.count == 2 && !slices.Contains(w.strongLinks.items[first:], partner) {
				w.strongLinks.add(partner)
			}
		}
		w.strongLinks.endList()
	}
	w.hops.reset()
	for c := range g.candidates {
		for _, via := range g.weakLinksOf(candidateID(c), w.pass.kind == xProof) {
			for _, to := range w.strongLinks.at(int(via)) {
				if to != candidateID(c) {
					w.hops.add(hop{via, to})
				}
			}
		}
		w.hops.endList()
		if w.Interrupted() {
			return false
		}
	}
	return true
}

func (w *chainSearch) arrive(h hop, from int, nodes int32) {
	w.reached.add(int32(h.to))
	w.queue = append(w.queue, arrival{h, int32(from), nodes})
}

// restart empties the queue, for a search from another candidate.
func (w *chainSearch) restart() {
	w.reached.reset(len(w.graph.candidates))
	w.queue = w.queue[:0]
}

// restartOff begins a search with what is true at once if a candidate is false.
func (w *chainSearch) restartOff(start candidateID) {
	w.restart()
	for _, partner := range w.strongLinks.at(int(start)) {
		w.arrive(hop{start, partner}, -1, 2)
	}
}

func (w *chainSearch) markWeakLinks(start candidateID) {
	w.offByStart.reset(len(w.graph.candidates))
	for _, other := range w.graph.weakLinksOf(start, w.pass.kind == xProof) {
		w.offByStart.add(int32(other))
	}
}

// fromOn looks for cycles through a candidate, and then for a chain that makes it false.
func (w *chainSearch) fromOn(start candidateID) {
	if len(w.hops.at(int(start))) == 0 {
		return
	}
	w.markWeakLinks(start)
	w.restart()
	w.arrive(hop{to: start}, -1, 1)
	end, checked := -1, int32(0)
	for i := 0; i < len(w.queue); i++ { //nolint:intrange // the queue grows
		at := w.queue[i]
		if at.nodes > checked {
			checked = at.nodes
			if !w.worthwhile(at.nodes + 1) {
				break
			}
		}
		if end < 0 && w.pass.kind != yProof && w.offByStart.has(int32(at.to)) {
			end = i
		}
		for _, h := range w.hops.at(int(at.to)) {
			if !w.reached.has(int32(h.to)) {
				w.arrive(h, i, at.nodes+2)
			} else if h.to == start {
				w.offerCycle(i, h)
			}
		}
	}
	if end >= 0 {
		w.tracePath(end)
		w.offerChain(start.off())
	}
}

// fromOff looks for a chain that makes a candidate true.
func (w *chainSearch) fromOff(start candidateID) {
	w.restartOff(start)
	checked := int32(0)
	for i := 0; i < len(w.queue); i++ { //nolint:intrange // the queue grows
		at := w.queue[i]
		if at.nodes > checked {
			checked = at.nodes
			if !w.worthwhile(at.nodes + 2) {
				return
			}
		}
		for _, h := range w.hops.at(int(at.to)) {
			if h.to == start {
				w.tracePath(i)
				w.path = append(w.path, h.via.off())
				w.offerChain(start.on())
				return
			}
			if !w.reached.has(int32(h.to)) {
				w.arrive(h, i, at.nodes+2)
			}
		}
	}
}

// tracePath sets the path to the nodes from the assumption to an arrival.
func (w *chainSearch) tracePath(end int) {
	w.path = core.Zeroed(w.path, int(w.queue[end].nodes))
	for i := int32(end); i >= 0; i = w.queue[i].from {
		at := w.queue[i]
		w.path[at.nodes-1] = at.to.on()
		if at.nodes > 1 {
			w.path[at.nodes-2] = at.via.off()
		}
	}
}

func (w *chainSearch) offerChain(conclusion literal) {
	w.path = append(w.path, conclusion)
	if rank := rankOf(w.pass.chain, len(w.path), w.pass.kind); rank < w.proofs.toBeat(conclusion) {
		w.keepPath(rank, conclusion)
	}
}

func (w *chainSearch) offerCycle(end int, home hop) {
	rank := rankOf(w.pass.cycle, int(w.queue[end].nodes)+1, w.pass.kind)
	if rank >= w.proofs.bound {
		return
	}
	w.tracePath(end)
	if slices.Contains(w.path, home.via.off()) {
		return
	}
	w.path = append(w.path, home.via.off(), home.to.on())
	conclusion := noLiteral
	w.findTargets(w.path)
	if len(w.targets) == 1 && w.Every {
		conclusion = w.targets[0].off() // so that it competes with chains to the same end
	}
	if len(w.targets) > 0 && rank < w.proofs.toBeat(conclusion) {
		w.keepPath(rank, conclusion)
	}
}

func (w *chainSearch) keepPath(rank proofRank, conclusion literal) {
	w.proofs.keep(proof{rank: rank, conclusion: conclusion, path: w.paths.len()})
	w.paths.items = append(w.paths.items, w.path...)
	w.paths.endList()
}

// findTargets lists the candidates outside a cycle's cells that see nodes of both states.
func (w *chainSearch) findTargets(cycle []literal) {
	g := w.graph
	w.seeOn.reset(len(g.candidates))
	w.cycleCells.reset(len(w.Candidates))
	for _, l := range cycle[1:] {
		w.cycleCells.add(int32(g.candidates[l.candidate()].Cell))
		if l.isOn() {
			for _, peer := range g.weakLinksOf(l.candidate(), true) {
				w.seeOn.add(int32(peer))
			}
		}
	}
	w.targets = w.targets[:0]
	for i := 1; i < len(cycle); i += 2 {
		for _, peer := range g.weakLinksOf(cycle[i].candidate(), true) {
			if w.seeOn.has(int32(peer)) && !w.cycleCells.has(int32(g.candidates[peer].Cell)) {
				w.targets = append(w.targets, peer)
			}
		}
	}
	slices.Sort(w.targets)
	w.targets = slices.Compact(w.targets)
}

// explain completes a proof's step. When listing, it refuses a cycle with the targets of an earlier one.
func (w *chainSearch) explain(p proof, listed map[string]bool) (wanted bool) {
	path := w.paths.at(p.path)
	if p.conclusion == noLiteral {
		w.findTargets(path)
		w.eliminateTargets()
		if listed != nil {
			key := fmt.Sprint(w.targets)
			if listed[key] {
				return false
			}
			listed[key] = true
		}
	}
	if w.WantsEvidence() {
		w.Step.Argument = core.ByChain
		if path[0] == path[len(path)-1] {
			w.Step.Argument = core.ByCycle
		}
		w.AddBranch(w.nodesOf(path)...)
	}
	return true
}

func (w *chainSearch) eliminateTargets() {
	for _, target := range w.targets {
		c := w.graph.candidates[target]
		w.Eliminate(c.Cell, model.Only(c.Digit))
	}
}

// nodesOf returns a path's nodes, good until the next call.
func (w *chainSearch) nodesOf(path []literal) []core.Node {
	w.nodes = w.nodes[:0]
	for _, l := range path {
		w.nodes = append(w.nodes, w.graph.node(l))
	}
	return w.nodes
}
