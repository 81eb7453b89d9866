package logic

import (
	"fmt"
	"slices"

	"example.com/sudoku/internal/model"
)

// A simple chain alternates weak and strong links from an assumption to its
// opposite. A cycle returns to the assumption itself, so either its on nodes or
// its off nodes are all true, and a candidate that sees both is false.
var simpleChain = &Technique{Name: "simple-chain", find: findSimpleChains}

// A chainPass is a choice of links, with what its cycles and chains score above the row.
type chainPass struct {
	kind         proofKind
	cycle, chain Score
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

// A chainWalk searches breadth first from each candidate in turn.
type chainWalk struct {
	*search
	graph  *implications
	proofs *proofs
	pass   chainPass

	partners lists[candidateID] // by candidate: those that are true if it is false
	hops     lists[hop]         // by candidate
	queue    []arrival
	reached  stampSet
	rivals   stampSet // of the start

	path       []literal
	paths      lists[literal] // of the proofs
	victims    []candidateID
	seeOn      stampSet
	cycleCells stampSet
}

func findSimpleChains(s *search) {
	w := &s.scratch().walk
	if w.search, w.graph = s, s.implications(); w.graph == nil {
		return
	}
	w.proofs = s.startProofs(w.graph)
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
			if s.interrupted() {
				return
			}
		}
	}
	var listed map[string]bool
	if s.every {
		listed = map[string]bool{}
	}
	s.emitProofs(w.proofs, func(p proof) bool { return w.explain(p, listed) })
}

// worthwhile reports whether a proof with so many nodes could still be wanted.
func (w *chainWalk) worthwhile(nodes int32) bool {
	return rankOf(w.pass.cycle, int(nodes), w.pass.kind) < w.proofs.bound
}

func (w *chainWalk) findHops() (finished bool) {
	g := w.graph
	w.partners.reset()
	for c := range g.candidates {
		choices := g.choices.at(c)
		switch w.pass.kind {
		case xProof:
			choices = choices[1:]
		case yProof:
			choices = choices[:1]
		}
		first := len(w.partners.items)
		for _, choice := range choices {
			t := g.tallies[choice]
			if partner := t.xor ^ candidateID(c); t.count == 2 && !slices.Contains(w.partners.items[first:], partner) {
				w.partners.add(partner)
			}
		}
		w.partners.endList()
	}
	w.hops.reset()
	for c := range g.candidates {
		for _, via := range g.rivalsOf(candidateID(c), w.pass.kind == xProof) {
			for _, to := range w.partners.at(int(via)) {
				if to != candidateID(c) {
					w.hops.add(hop{via, to})
				}
			}
		}
		if w.hops.endList(); w.interrupted() {
			return false
		}
	}
	return true
}

func (w *chainWalk) arrive(h hop, from int, nodes int32) {
	w.reached.add(int32(h.to))
	w.queue = append(w.queue, arrival{h, int32(from), nodes})
}

// fromOn looks for cycles through a candidate, and then for a chain that makes it false.
func (w *chainWalk) fromOn(start candidateID) {
	if len(w.hops.at(int(start))) == 0 {
		return
	}
	w.rivals.reset(len(w.graph.candidates))
	if w.pass.kind != yProof {
		for _, rival := range w.graph.rivalsOf(start, w.pass.kind == xProof) {
			w.rivals.add(int32(rival))
		}
	}
	w.reached.reset(len(w.graph.candidates))
	w.queue = w.queue[:0]
	w.arrive(hop{to: start}, -1, 1)
	end, checked := -1, int32(0)
	for i := 0; i < len(w.queue); i++ { //nolint:intrange // the queue grows
		at := w.queue[i]
		if at.nodes > checked {
			if checked = at.nodes; !w.worthwhile(at.nodes + 1) {
				break
			}
		}
		if end < 0 && w.rivals.has(int32(at.to)) {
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
func (w *chainWalk) fromOff(start candidateID) {
	w.reached.reset(len(w.graph.candidates))
	w.queue = w.queue[:0]
	for _, partner := range w.partners.at(int(start)) {
		w.arrive(hop{start, partner}, -1, 2)
	}
	checked := int32(0)
	for i := 0; i < len(w.queue); i++ { //nolint:intrange // the queue grows
		at := w.queue[i]
		if at.nodes > checked {
			if checked = at.nodes; !w.worthwhile(at.nodes + 2) {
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
func (w *chainWalk) tracePath(end int) {
	w.path = zeroed(w.path, int(w.queue[end].nodes))
	for i := int32(end); i >= 0; i = w.queue[i].from {
		at := w.queue[i]
		if w.path[at.nodes-1] = at.to.on(); at.nodes > 1 {
			w.path[at.nodes-2] = at.via.off()
		}
	}
}

func (w *chainWalk) offerChain(conclusion literal) {
	w.path = append(w.path, conclusion)
	if rank := rankOf(w.pass.chain, len(w.path), w.pass.kind); rank < w.proofs.toBeat(conclusion) {
		w.keepPath(rank, conclusion)
	}
}

func (w *chainWalk) offerCycle(end int, home hop) {
	rank := rankOf(w.pass.cycle, int(w.queue[end].nodes)+1, w.pass.kind)
	if rank >= w.proofs.bound {
		return
	}
	if w.tracePath(end); slices.Contains(w.path, home.via.off()) {
		return
	}
	w.path = append(w.path, home.via.off(), home.to.on())
	conclusion := noLiteral
	if w.findVictims(w.path); len(w.victims) == 1 && w.every {
		conclusion = w.victims[0].off() // so that it competes with chains to the same end
	}
	if len(w.victims) > 0 && rank < w.proofs.toBeat(conclusion) {
		w.keepPath(rank, conclusion)
	}
}

func (w *chainWalk) keepPath(rank proofRank, conclusion literal) {
	w.proofs.keep(proof{rank: rank, conclusion: conclusion, path: w.paths.len()})
	w.paths.items = append(w.paths.items, w.path...)
	w.paths.endList()
}

// findVictims lists the candidates outside a cycle's cells that see nodes of both states.
func (w *chainWalk) findVictims(cycle []literal) {
	g := w.graph
	w.seeOn.reset(len(g.candidates))
	w.cycleCells.reset(len(w.candidates))
	for _, l := range cycle[1:] {
		if w.cycleCells.add(int32(g.candidates[l.candidate()].Cell)); l.isOn() {
			for _, peer := range g.rivalsOf(l.candidate(), true) {
				w.seeOn.add(int32(peer))
			}
		}
	}
	w.victims = w.victims[:0]
	for i := 1; i < len(cycle); i += 2 {
		for _, peer := range g.rivalsOf(cycle[i].candidate(), true) {
			if w.seeOn.has(int32(peer)) && !w.cycleCells.has(int32(g.candidates[peer].Cell)) {
				w.victims = append(w.victims, peer)
			}
		}
	}
	slices.Sort(w.victims)
	w.victims = slices.Compact(w.victims)
}

func (w *chainWalk) explain(p proof, listed map[string]bool) (wanted bool) {
	g, step, path := w.graph, &w.step, w.paths.at(p.path)
	if p.conclusion == noLiteral {
		w.findVictims(path)
		for _, victim := range w.victims {
			w.eliminate(g.candidates[victim].Cell, model.Only(g.candidates[victim].Digit))
		}
		if listed != nil {
			key := fmt.Sprint(w.victims)
			if listed[key] {
				return false
			}
			listed[key] = true
		}
	}
	if w.wantsEvidence() {
		if step.Argument = ByChain; path[0] == path[len(path)-1] {
			step.Argument = ByCycle
		}
		branch := Branch{g.node(path[0]), make([]Link, len(path)-1)}
		for i := range branch.Links {
			branch.Links[i] = w.link(g.node(path[i]), g.node(path[i+1]))
		}
		step.Branches = append(step.Branches, branch)
	}
	return true
}
