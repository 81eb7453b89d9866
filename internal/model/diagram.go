package model

import "cmp"

// A Diagram says that the digits of some cells, in order, spell a path through a graph.
type Diagram struct {
	Rule  int
	Cells []int // one for each layer of the graph
	*Graph
}

// Source implements [Constraint].
func (d Diagram) Source() int { return d.Rule }

// Clash implements [Constraint].
func (d Diagram) Clash(values string, maxDigit int) []int { return globalClash(d, values, maxDigit) }

// Scope implements [Global].
func (d Diagram) Scope() []int { return d.Cells }

// Tightened implements [Global].
func (d Diagram) Tightened() Global {
	d.Graph = d.tightened()
	return d
}

// A Graph is a decision diagram: nodes in layers, with edges from each layer to the next.
// Node 0 is the end, and the last node is the root. Every path between them is a legal
// filling. Two edges of a node may share a digit.
type Graph struct {
	First []int32 // by node, and one more: where its edges start
	Edges []Edge

	// Exact, if not nil, returns a graph that lacks the paths which repeat a digit in a row,
	// column or box. It returns nil if that would be large.
	Exact func() *Graph
}

func (g *Graph) tightened() *Graph {
	if g.Exact == nil {
		return g
	}
	return cmp.Or(g.Exact(), g)
}

// An Edge leads to a node, by any of some digits.
type Edge struct {
	Digits Digits
	To     int32
}

// Size implements [Global] for a diagram.
func (g *Graph) Size() int { return len(g.Edges) }

// Root returns the node at which every path starts.
func (g *Graph) Root() int32 { return int32(len(g.First) - 2) }

// EdgesOf returns the edges that leave a node.
func (g *Graph) EdgesOf(node int32) []Edge { return g.Edges[g.First[node]:g.First[node+1]] }

// A walk is one depth-first pass over a graph, along the digits that are open.
type walk struct {
	graph *Graph
	open  []Digits // by layer
	nodes []visit
	stamp uint64 // of this walk

	unseen     []Digits // by layer: the open digits not yet seen on a whole path
	lastUnseen int      // the last layer that has any, or -1
	wanted     Digits   // less those that some path is known to lack
}

// A visit is what a walk has found out about a node.
type visit struct {
	stamp uint64 // that of the last walk to come here, plus 1 if the node reaches the end
	must  Digits // of the wanted digits, those on every path to the end
}

func (w *walk) start(g *Graph, open []Digits) {
	if len(w.nodes) < len(g.First) {
		w.nodes = make([]visit, len(g.First))
	}
	w.graph, w.open = g, open
	w.stamp += 2
	w.nodes[0] = visit{stamp: w.stamp + 1}
}

// Filter implements [Global] for a diagram. It keeps just the digits that lie on a path.
func (g *Graph) Filter(workspace *Workspace, open []Digits, wanted Digits) (required Digits, ok bool) {
	w := &workspace.walk
	w.start(g, open)
	w.unseen = append(w.unseen[:0], open...)
	w.lastUnseen = len(open) - 1
	w.wanted = wanted
	w.visit(g.Root(), 0, 0)
	for layer, digits := range w.unseen {
		open[layer] &^= digits
	}
	return w.wanted, w.nodes[g.Root()].stamp > w.stamp
}

// visit explores a node, which was reached by a path that is sure to have some digits.
// Once the node is known to reach the end, it skips the edges that could teach nothing.
func (w *walk) visit(node int32, layer int, above Digits) {
	here := visit{w.stamp, ^Digits(0)}
	open := w.open[layer]
	for _, edge := range w.graph.EdgesOf(node) {
		digits := edge.Digits & open
		if digits == 0 {
			continue
		}
		var sure Digits
		if digits&(digits-1) == 0 {
			sure = digits
		}
		next := &w.nodes[edge.To]
		if next.stamp < w.stamp {
			w.visit(edge.To, layer+1, above|sure)
		}
		if next.stamp == w.stamp {
			continue
		}
		here = visit{w.stamp + 1, here.must & (next.must | sure)}
		w.wanted &= above | here.must
		w.unseen[layer] &^= digits
		for w.lastUnseen >= 0 && w.unseen[w.lastUnseen] == 0 {
			w.lastUnseen--
		}
		if w.lastUnseen <= layer && here.must&w.wanted == 0 {
			open = w.unseen[layer]
		}
	}
	w.nodes[node] = here
}

// Blame takes candidates that leave no path, and the digits that each layer has lost.
// It narrows those to some whose loss is enough to block every path.
func (g *Graph) Blame(workspace *Workspace, open, lost []Digits) {
	w := &workspace.walk
	w.start(g, open)
	blamed := make([]Digits, len(open))
	met := map[int32]bool{g.Root(): true}
	nodes := []int32{g.Root()}
	for layer := range open {
		// A lost digit is to blame if it leads to a node from which open digits reach the end.
		for _, node := range nodes {
			for _, edge := range g.EdgesOf(node) {
				if edge.Digits&lost[layer]&^blamed[layer] != 0 && w.reachesEnd(edge.To, layer+1) {
					blamed[layer] |= edge.Digits & lost[layer]
				}
			}
		}
		// The others are treated as open, so the nodes that they lead to must be blocked too.
		passable := open[layer] | lost[layer]&^blamed[layer]
		var next []int32
		for _, node := range nodes {
			for _, edge := range g.EdgesOf(node) {
				if edge.Digits&passable != 0 && !met[edge.To] {
					met[edge.To] = true
					next = append(next, edge.To)
				}
			}
		}
		nodes = next
	}
	copy(lost, blamed)
}

func (w *walk) reachesEnd(node int32, layer int) bool {
	here := &w.nodes[node]
	if here.stamp < w.stamp {
		here.stamp = w.stamp
		for _, edge := range w.graph.EdgesOf(node) {
			if edge.Digits&w.open[layer] != 0 && w.reachesEnd(edge.To, layer+1) {
				here.stamp++
				break
			}
		}
	}
	return here.stamp > w.stamp
}
