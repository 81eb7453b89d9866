package logic

import (
	"slices"

	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/poll"
)

// When nothing more follows from an assumption, these forcing chains use other
// techniques on the grid as it then stands.
var (
	dynamicChainPlus = nesting("dynamic-forcing-chain-plus")
	nestedChain2     = nesting("nested-forcing-chain", simpleChain)
	nestedChain3     = nesting("nested-forcing-chain", simpleChain, multipleChain)
	nestedChain4     = nesting("nested-forcing-chain", dynamicChain)
	nestedChain5     = nesting("nested-forcing-chain", dynamicChain, nestedChain2)
)

// An innerTechnique serves within a forcing chain.
type innerTechnique struct {
	*Technique
	needs func(*forcing, *trace, *Step) // adds the false candidates that would have spoilt a step
}

// An innerStep is an instance that a trace has used.
type innerStep struct {
	complexity int    // 0 unless it is a chain
	identity   uint64 // the same for the same chain in another trace
	step       *Step  // only if evidence is wanted
}

// intersection is pointing and claiming, whose instances the scale takes together.
var intersection = &Technique{Name: "intersection", find: func(s *search) {
	for _, s.technique = range [...]*Technique{pointing, claiming} {
		s.technique.find(s)
	}
}}

func nesting(name string, chains ...*Technique) *Technique {
	inner := []innerTechnique{
		{intersection, (*forcing).needsOfConfined},
		{hiddenPair, (*forcing).needsOfHiddenSet},
		{nakedPair, (*forcing).needsOfNakedSet},
		{xWing, (*forcing).needsOfConfined},
	}
	for _, chain := range chains {
		inner = append(inner, innerTechnique{chain, (*forcing).needsOfChain})
	}
	t := forcingTechnique(name, forcingRules{dynamic: true, inner: inner})
	if len(chains) > 0 {
		// Chains are blind to sums, so on those puzzles they could nest for hours in vain.
		t.needs = func(m *model.Model) bool { return !model.Has[model.Sum](m) }
	}
	return t
}

// addInnerSteps queues all that the first inner technique of any use eliminates.
// The working grid already lacks the first `removed` of the trace's off literals.
func (f *forcing) addInnerSteps(t *trace, removed int) (added bool) {
	if f.working == nil {
		f.working = new(Position)
	}
	if removed == 0 {
		f.working.copyFrom(f.Position)
	}
	for _, l := range t.offs[removed:] {
		c := f.graph.candidates[l.candidate()]
		f.working.remove(c.Cell, model.Only(c.Digit))
	}
	known := len(t.offs)
	for _, inner := range f.inner {
		f.working.run(f.ctx, inner.Technique, mode{every: true, evidence: true, strict: true}, func(step *Step) bool {
			f.addInnerStep(t, inner, step)
			return true
		})
		if f.stopped = f.stopped || poll.Err(f.ctx) != nil; f.stopped || len(t.offs) > known {
			break
		}
	}
	return len(t.offs) > known && !f.stopped
}

func (f *forcing) addInnerStep(t *trace, inner innerTechnique, step *Step) {
	known := len(t.offs)
	add := func(c candidateID) {
		if t.causes[c.off()] == unknown {
			t.offs = append(t.offs, c.off())
		}
	}
	for _, c := range step.Eliminate {
		add(f.graph.id(c.Cell, c.Digit))
	}
	for _, c := range step.Place {
		for digit := range (f.working.candidates[c.Cell] &^ model.Only(c.Digit)).All() {
			add(f.graph.id(c.Cell, digit))
		}
	}
	fresh, needed := t.offs[known:], len(t.innerNeeds.items)
	if len(fresh) == 0 {
		return
	}
	f.visited.reset(len(t.causes))
	if inner.needs(f, t, step); len(t.innerNeeds.items) == needed {
		t.offs = t.offs[:known] // it owes nothing to the assumption
		return
	}
	// Sudoku Explainer leaves this order to a hash table of 16 buckets.
	bucket := func(l literal) int { return f.graph.candidates[l.candidate()].Cell % 16 }
	slices.SortStableFunc(fresh, func(a, b literal) int { return bucket(a) - bucket(b) })
	for _, l := range fresh {
		t.causes[l] = firstInner - cause(len(t.inner))
	}
	used := innerStep{complexity: step.Complexity, identity: identityOf(step)}
	if f.evidence {
		used.step = step.Clone()
	}
	t.inner = append(t.inner, used)
	t.innerNeeds.endList()
}

// identityOf hashes the nodes of a chain.
func identityOf(step *Step) (hash uint64) {
	mix := func(n Node) {
		hash = (hash ^ hash>>29 ^ uint64(n.Cell<<8|n.Digit)) * 0x9e3779b97f4a7c15
		if n.On {
			hash++
		}
	}
	for _, branch := range step.Branches {
		mix(branch.Assume)
		for i := range branch.Links {
			mix(branch.Links[i].To)
		}
	}
	return hash
}

// innerComplexity sums that of each distinct inner chain that the ends rest on.
func (f *forcing) innerComplexity() (sum int) {
	f.counted = f.counted[:0]
	for _, end := range f.ends {
		for _, l := range f.ancestry(end.trace, end.literal) {
			if why := end.causes[l]; why <= firstInner {
				if used := end.inner[firstInner-why]; used.complexity > 0 && !slices.Contains(f.counted, used.identity) {
					f.counted = append(f.counted, used.identity)
					sum += used.complexity
				}
			}
		}
	}
	return sum
}

// needInCell adds those of the digits that the trace has removed from a cell.
func (f *forcing) needInCell(t *trace, cell int, digits model.Digits) {
	for digit := range (digits & f.candidates[cell] &^ f.working.candidates[cell]).All() {
		if l := f.graph.id(cell, digit).off(); !f.visited.has(int32(l)) {
			f.visited.add(int32(l))
			t.innerNeeds.add(l)
		}
	}
}

// needInHouse adds the places that the trace has taken from a digit, but for some.
func (f *forcing) needInHouse(t *trace, house, digit int, except slots) {
	for slot := range (f.places(house, digit) &^ f.working.places(house, digit) &^ except).all() {
		f.needInCell(t, f.houses[house].Cells[slot], model.Only(digit))
	}
}

// needsOfConfined is for a digit whose places in the bases all lie in the covers.
func (f *forcing) needsOfConfined(t *trace, step *Step) {
	for _, base := range step.Houses {
		if base.Role != Base {
			continue
		}
		var covered slots
		for _, cover := range step.Houses {
			if cover.Role == Cover {
				covered |= f.slotsOf(base.House, f.houses[cover.House].Cells...)
			}
		}
		f.needInHouse(t, base.House, step.Digits.Min(), covered)
	}
}

func (f *forcing) needsOfHiddenSet(t *trace, step *Step) {
	house := step.Houses[0].House
	var set slots
	for _, cell := range step.Cells {
		set |= f.slotsOf(house, cell.Cell)
	}
	for digit := range step.Digits.All() {
		f.needInHouse(t, house, digit, set)
	}
}

func (f *forcing) needsOfNakedSet(t *trace, step *Step) {
	for _, cell := range step.Cells {
		f.needInCell(t, cell.Cell, ^step.Digits)
	}
}

// needsOfChain covers each cell or house that forces an on node or is branched on.
func (f *forcing) needsOfChain(t *trace, step *Step) {
	needChoice := func(house int, n Node) {
		if house == None {
			f.needInCell(t, n.Cell, model.UpTo(f.size))
		} else {
			f.needInHouse(t, house, n.Digit, 0)
		}
	}
	switch first := step.Branches[0].Assume; step.Argument {
	case ByCell:
		needChoice(None, first)
	case ByHouse:
		needChoice(step.Houses[0].House, first)
	}
	for _, branch := range step.Branches {
		for i := range branch.Links {
			if link := &branch.Links[i]; link.To.On {
				needChoice(link.House, link.To)
			}
		}
	}
}
