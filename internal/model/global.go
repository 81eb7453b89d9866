package model

import "slices"

// A Global is a constraint on any number of cells that can filter their candidates
// itself. Most are a [Diagram]. Engines and techniques treat all alike.
type Global interface {
	Constraint

	// Scope returns its cells. One may come twice.
	Scope() []int

	// Tightened returns one with the same solutions that filters better, since it knows which
	// of its cells see each other. The first call may take some milliseconds.
	Tightened() Global

	// Size returns about how many steps filtering can take.
	Size() int

	// Filter takes the candidates of the scope, and removes some that no legal filling
	// has. It returns those of the wanted digits that it finds in every such filling. It
	// reports false if it finds that there is none, and is exact once each cell has
	// one digit. A second call may remove more.
	Filter(w *Workspace, open []Digits, wanted Digits) (required Digits, ok bool)
}

// A Workspace is the memory that filtering reuses. The zero value is ready, for one
// goroutine at a time.
type Workspace struct {
	walk
	option, part, union []Digits
	totals              []subsets
	reached             []uint64
}

// emptyLike returns an empty set for each of some others.
func (w *Workspace) emptyLike(open []Digits) []Digits {
	w.union = append(w.union[:0], open...)
	clear(w.union)
	return w.union
}

// Gather appends the candidates of some cells.
func Gather(open, candidates []Digits, cells []int) []Digits {
	for _, cell := range cells {
		open = append(open, candidates[cell])
	}
	return open
}

// globalClash returns filled cells that break a constraint, with none to spare.
func globalClash(g Global, values string, maxDigit int) (clashing []int) {
	cells := g.Scope()
	if !slices.ContainsFunc(cells, func(cell int) bool { return values[cell] != 0 }) {
		return nil
	}
	var w Workspace
	digits, open := []byte(values), make([]Digits, len(cells))
	holds := func() bool {
		for i, cell := range cells {
			open[i] = UpTo(maxDigit)
			if digits[cell] != 0 {
				open[i] = Only(int(digits[cell]))
			}
		}
		_, ok := g.Filter(&w, open, 0)
		return ok
	}
	if holds() {
		return nil
	}
	for _, cell := range cells {
		if digits[cell] == 0 || slices.Contains(clashing, cell) {
			continue
		}
		digits[cell] = 0
		if holds() {
			digits[cell] = values[cell]
			clashing = append(clashing, cell)
		}
	}
	return clashing
}

// A Choice says that all the parts of at least one option hold.
type Choice struct {
	Rule    int
	Cells   []int // of all the parts, each once
	Options [][]Part
}

// A Part is a diagram on some of a choice's cells.
type Part struct {
	At []int // by layer: an index into the choice's cells
	*Graph
}

// Source implements [Constraint].
func (c Choice) Source() int { return c.Rule }

// Clash implements [Constraint].
func (c Choice) Clash(values string, maxDigit int) []int { return globalClash(c, values, maxDigit) }

// Scope implements [Global].
func (c Choice) Scope() []int { return c.Cells }

// Tightened implements [Global].
func (c Choice) Tightened() Global {
	c.Options = slices.Clone(c.Options)
	for i, option := range c.Options {
		c.Options[i] = slices.Clone(option)
		for j, part := range option {
			c.Options[i][j].Graph = part.tightened()
		}
	}
	return c
}

// Size implements [Global].
func (c Choice) Size() (size int) {
	for _, part := range slices.Concat(c.Options...) {
		size += part.Size()
	}
	return size
}

// Filter implements [Global]. It keeps what any option keeps.
func (c Choice) Filter(w *Workspace, open []Digits, wanted Digits) (required Digits, ok bool) {
	w.emptyLike(open)
	for _, option := range c.Options {
		w.option = append(w.option[:0], open...)
		needed, holds := w.filterOption(option, wanted)
		if !holds {
			continue
		}
		ok, wanted = true, needed
		for i, digits := range w.option {
			w.union[i] |= digits
		}
		if wanted == 0 && slices.Equal(w.union, open) {
			break
		}
	}
	copy(open, w.union)
	return wanted, ok
}

func (w *Workspace) filterOption(parts []Part, wanted Digits) (required Digits, ok bool) {
	for _, part := range parts {
		w.part = Gather(w.part[:0], w.option, part.At)
		needed, holds := part.Filter(w, w.part, wanted)
		if !holds {
			return 0, false
		}
		required |= needed
		for layer, at := range part.At {
			w.option[at] &= w.part[layer]
			if w.option[at] == 0 {
				return 0, false
			}
		}
	}
	return required, true
}
