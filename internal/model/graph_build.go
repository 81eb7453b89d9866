package model

import "slices"

// A GraphBuilder takes nodes layer by layer, and makes a small graph with the same paths.
// The zero value is ready.
type GraphBuilder struct {
	edges     []Edge  // each leads to a place in the next layer; from the last layer, to 0
	nodeEnds  []int32 // by node: where its edges end
	layerEnds []int32 // by layer: where its nodes end
	nodeStart int
}

// Reset forgets all that has been added.
func (b *GraphBuilder) Reset() { *b = GraphBuilder{b.edges[:0], b.nodeEnds[:0], b.layerEnds[:0], 0} }

// AddEdge adds an edge to the node in hand.
func (b *GraphBuilder) AddEdge(digits Digits, place int32) {
	b.edges = appendEdge(b.edges, b.nodeStart, Edge{digits, place})
}

// EndNode starts the next node of the layer. Those of the first layer are all one, the root.
func (b *GraphBuilder) EndNode() {
	if len(b.layerEnds) == 0 {
		b.nodeEnds = b.nodeEnds[:0]
	}
	b.nodeEnds = append(b.nodeEnds, int32(len(b.edges)))
	b.nodeStart = len(b.edges)
}

// EndLayer starts the next layer.
func (b *GraphBuilder) EndLayer() { b.layerEnds = append(b.layerEnds, int32(len(b.nodeEnds))) }

// appendEdge adds an edge to a node whose edges start at first. It joins it to the last
// if both lead to one node.
func appendEdge(edges []Edge, first int, edge Edge) []Edge {
	if last := len(edges) - 1; last >= first && edges[last].To == edge.To {
		edges[last].Digits |= edge.Digits
		return edges
	}
	return append(edges, edge)
}

// startOf returns where the i-th of some spans starts, given where each ends.
func startOf(ends []int32, i int) int32 {
	if i == 0 {
		return 0
	}
	return ends[i-1]
}

// Graph works back from the end. It drops the nodes that do not reach it, and merges
// those that have the same edges. The builder must be reset afterwards.
func (b *GraphBuilder) Graph() *Graph {
	const dead = -1
	g := &Graph{First: append(make([]int32, 0, len(b.nodeEnds)+2), 0, 0), Edges: make([]Edge, 0, len(b.edges))}
	below, here := []int32{0}, []int32(nil) // by place in a layer: the number in the graph
	byHash := map[uint64]int32{}
	for layer, end := range slices.Backward(b.layerEnds) {
		for node := startOf(b.layerEnds, layer); node < end; node++ {
			edges := b.edges[startOf(b.nodeEnds, int(node)):b.nodeEnds[node]]
			live := edges[:0]
			for _, edge := range edges {
				if to := below[edge.To]; to != dead {
					live = append(live, Edge{edge.Digits, to})
				}
			}
			if len(live) == 0 && layer > 0 {
				here = append(here, dead)
			} else {
				here = append(here, g.intern(live, byHash))
			}
		}
		below, here = here, below[:0]
		clear(byHash)
	}
	return &Graph{First: slices.Clone(g.First), Edges: slices.Clone(g.Edges)}
}

// intern returns a node that has some edges, and adds one if none is known.
func (g *Graph) intern(edges []Edge, byHash map[uint64]int32) int32 {
	slices.SortFunc(edges, func(a, b Edge) int { return int(a.To - b.To) })
	first := len(g.Edges)
	for _, edge := range edges {
		g.Edges = appendEdge(g.Edges, first, edge)
	}
	var hash uint64
	for _, edge := range g.Edges[first:] {
		hash = (hash + uint64(edge.Digits) + uint64(edge.To)<<32) * 0x9E3779B97F4A7C15
		hash ^= hash >> 29
	}
	if node, known := byHash[hash]; known && slices.Equal(g.EdgesOf(node), g.Edges[first:]) {
		g.Edges = g.Edges[:first]
		return node
	}
	g.First = append(g.First, int32(len(g.Edges)))
	byHash[hash] = g.Root()
	return g.Root()
}

// The most layers, and the highest digit, of a graph that can be told of repeats.
const exactLayers, exactDigits = 16, 16

// barred has 16 bits for each layer: the digits that earlier layers have taken from it.
type barred [exactLayers / 4]uint64

// Peers has, for each layer of a graph, the digit 1 in each later layer whose cell it sees.
type Peers [exactLayers]barred

// PeersOf returns none if the cells or the digits are too many.
func PeersOf(cells []int, maxDigit int, sees func(a, b int) bool) (peers Peers) {
	if len(cells) > exactLayers || maxDigit > exactDigits {
		return peers
	}
	for i, a := range cells {
		for j := i + 1; j < len(cells); j++ {
			if a != cells[j] && sees(a, cells[j]) {
				peers[i][j/4] |= 1 << (16 * (j % 4))
			}
		}
	}
	return peers
}

// take returns the digits that a layer has lost, and forgets them.
func (b *barred) take(layer int) Digits {
	word, shift := &b[layer/4], 16*(layer%4)
	taken := *word >> shift & 0xFFFF
	*word &^= taken << shift
	return Digits(taken)
}

func (b barred) with(peers *barred, digit int) barred {
	for i, word := range peers {
		b[i] |= word << (digit - 1)
	}
	return b
}

// WithoutRepeats returns a graph that lacks the paths on which peers share a digit. It
// returns nil if that takes more than so many edges.
func (g *Graph) WithoutRepeats(peers *Peers, most int) *Graph {
	type state struct {
		barred barred
		node   int64
	}
	var b GraphBuilder
	var next []state
	placeOf := map[state]int32{}
	states := []state{{node: int64(g.Root())}}
	for layer := 0; len(states) > 0 && states[0].node != 0; layer++ {
		for _, from := range states {
			taken := from.barred.take(layer)
			for _, edge := range g.EdgesOf(int32(from.node)) {
				for digit := range (edge.Digits &^ taken).All() {
					to := state{from.barred.with(&peers[layer], digit), int64(edge.To)}
					place, known := placeOf[to]
					if !known {
						place = int32(len(next))
						placeOf[to] = place
						next = append(next, to)
					}
					b.AddEdge(Only(digit), place)
					most--
				}
			}
			if most < 0 {
				return nil
			}
			b.EndNode()
		}
		b.EndLayer()
		states, next = next, states[:0]
		clear(placeOf)
	}
	return b.Graph()
}
