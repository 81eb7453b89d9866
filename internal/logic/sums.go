package logic

import (
	"slices"

	"example.com/sudoku/internal/model"
)

// These techniques draw on a sum: that of a rule, or one that cages imply.
var (
	sumRemainder   = onSums("sum-remainder", ruleSums, 1, lastTerm)
	sumBounds      = onSums("sum-bounds", ruleSums, anySize, boundedTerms)
	cageByTotal    = onSums("cage-combination", cageSums, anySize, digitsByTotal)
	cageByFit      = onSums("cage-combination", cageSums, anySize, digitsByFit)
	cageRequires   = onSums("cage-combination", cageSums, anySize, requiredDigits)
	sumCombination = onSums("sum-combination", otherSums, anySize, digitsByFit, requiredDigits)
	singleInnie    = onSums("innies-outies", innieSums, 1, lastTerm)
	shortInnies    = onSums("innies-outies", innieSums, 3, digitsByTotal, digitsByFit)
	longInnies     = onSums("innies-outies", innieSums, anySize, digitsByTotal, digitsByFit, requiredDigits)
)

// A sumPass is a way to use a sum, and the variant of its steps.
type sumPass int

const (
	lastTerm       sumPass = iota // one cell is left
	digitsByTotal                 // no set of different digits that makes the total has a digit
	digitsByFit                   // no way to fill the cells has a candidate
	requiredDigits                // every way has a digit in certain cells
	boundedTerms                  // a candidate is too high or too low, whatever the other cells hold
	sumPasses
)

// The roles of the candidates that bound a sum.
const (
	Least Role = "least"
	Most  Role = "most"
)

// mostShown bounds the combinations in a step's evidence.
const mostShown = 6

// An Equation is a sum as evidence.
type Equation struct {
	model.Sum
	Values       []int          // by term: its digit, or 0
	Cages        []int          // of innies and outies: the rules set against the base houses
	Combinations []model.Digits // the sets of digits that the empty cells can hold, if they are few
}

// A knownSum is a sum with where it comes from.
type knownSum struct {
	model.Sum
	houses, cages []int
	barren        [sumPasses][]model.Digits // the options with which a pass last found nothing
}

type sumSource int

const (
	ruleSums sumSource = iota
	cageSums
	otherSums
	innieSums
	sumSources
)

// A sumSearch keeps a puzzle's sums.
type sumSearch struct {
	*search
	of    *model.Model
	known [sumSources][]*knownSum
	sum   *knownSum
	open  openSum
	pass  sumPass
}

func hasSums(m *model.Model) bool { return model.Has[model.Sum](m) }

func onSums(name string, source sumSource, mostCells int, passes ...sumPass) *Technique {
	return &Technique{Name: name, needs: hasSums, find: func(s *search) {
		u := &s.scratch().sums
		u.prepare(s)
		for _, u.pass = range passes {
			for _, u.sum = range u.known[source] {
				s.reduce(&u.open, &u.sum.Sum)
				if n := len(u.open.cells); 0 < n && n <= mostCells && u.try() || s.interrupted() {
					return
				}
			}
		}
	}}
}

func (u *sumSearch) prepare(s *search) {
	if u.search = s; u.of == s.model {
		return
	}
	u.of, u.known = s.model, [sumSources][]*knownSum{innieSums: impliedSums(s.model)}
	for sum := range model.All[model.Sum](s.model) {
		known, source := &knownSum{Sum: sum}, otherSums
		if sum.Cage {
			source = cageSums
		}
		if len(sum.Cells) <= model.MaxSize { // so that a set of terms fits in slots
			u.known[source] = append(u.known[source], known)
		}
		u.known[ruleSums] = append(u.known[ruleSums], known)
	}
}

func (u *sumSearch) try() (stop bool) {
	switch u.pass {
	case lastTerm:
		return u.placeLast()
	case boundedTerms:
		return u.bound(1) || u.bound(-1)
	}
	// What was fruitless stays so until the sum's own cells change.
	state := make([]model.Digits, 0, 2*model.MaxSize)
	for _, cell := range u.sum.Cells {
		state = append(state, u.candidates[cell], model.Digits(u.values[cell]))
	}
	if slices.Equal(state, u.sum.barren[u.pass]) {
		return false
	}
	u.open.prepare()
	found := false
	switch u.pass {
	case digitsByTotal:
		found = u.keepByTotal()
	case digitsByFit:
		found = u.keepFitting()
	default:
		found = u.clearRequired()
	}
	if !found {
		u.sum.barren[u.pass] = append(u.sum.barren[u.pass][:0], state...)
	}
	return u.stopped
}

func (u *sumSearch) placeLast() (stop bool) {
	o := &u.open
	u.begin()
	if digit := o.total / o.weights[0]; digit > 0 && o.options[0].Has(digit) {
		u.place(o.cells[0], digit)
	}
	u.emitSum(0, nil)
	return u.stopped
}

// bound clears the digits that overshoot even when every other term is at its
// least; or with a sign of -1, that fall short when they are at their most.
func (u *sumSearch) bound(sign int) (stop bool) {
	o, step := &u.open, u.begin()
	extreme := func(term int) (Role, int) {
		if sign*o.weights[term] > 0 {
			return Least, o.options[term].Min()
		}
		return Most, o.options[term].Max()
	}
	slack := sign * o.total
	for term, weight := range o.weights {
		_, digit := extreme(term)
		slack -= sign * weight * digit
	}
	for term, cell := range o.cells {
		role, from := extreme(term)
		u.eliminate(cell, model.Where(u.size, func(digit int) bool { return sign*o.weights[term]*(digit-from) > slack }))
		step.addCandidates(role, cell, model.Only(from))
	}
	u.emitSum(0, nil)
	return u.stopped
}

func (u *sumSearch) keepByTotal() (found bool) {
	o, digits := &u.open, model.UpTo(u.size)
	if !o.distinct {
		return false
	}
	for _, cell := range u.sum.Cells {
		if u.values[cell] != 0 && u.seesAll(cell, o.cells) {
			digits &^= model.Only(u.Value(cell))
		}
	}
	sets, ok := model.Combinations(digits, len(o.cells), o.total, mostShown)
	if !ok {
		return false
	}
	u.begin()
	for _, cell := range o.cells {
		u.eliminate(cell, ^union(sets))
	}
	return u.emitSum(union(sets), func() []model.Digits { return sets })
}

func (u *sumSearch) keepFitting() (found bool) {
	u.begin()
	for term, digits := range u.open.supported() {
		u.eliminate(u.open.cells[term], ^digits)
	}
	return u.emitSum(anyDigit, u.open.fitting)
}

// clearRequired clears a digit from the cells that see some terms, if every way
// has it in one of those terms. Any required digit counts as found, since what it
// clears depends on cells outside the sum.
func (u *sumSearch) clearRequired() (found bool) {
	o := &u.open
	for digit := range union(o.options).All() {
		var holders slots
		for term, options := range o.options {
			if options.Has(digit) {
				holders |= 1 << term
			}
		}
		if !o.requires(digit, holders) {
			continue
		}
		found = true
		for _, terms := range u.sightLines(digit, holders) {
			if (terms == holders || o.requires(digit, terms)) && u.clearSeeing(digit, terms) {
				return true
			}
		}
	}
	return found
}

// sightLines returns each set of the holders that some candidate outside the sum sees.
func (u *sumSearch) sightLines(digit int, holders slots) (lines []slots) {
	for cell, digits := range u.candidates {
		if !digits.Has(digit) || slices.Contains(u.open.cells, cell) {
			continue
		}
		var seen slots
		for term := range holders.all() {
			if u.sees(cell, u.open.cells[term]) {
				seen |= 1 << term
			}
		}
		if seen != 0 && !slices.Contains(lines, seen) {
			lines = append(lines, seen)
		}
	}
	return lines
}

func (u *sumSearch) clearSeeing(digit int, terms slots) (stop bool) {
	step := u.begin()
	step.Digits = model.Only(digit)
	var cells []int
	for term := range terms.all() {
		cells = append(cells, u.open.cells[term])
		step.addCandidates(Pivot, u.open.cells[term], step.Digits)
	}
	u.eliminateSeeing(step.Digits, cells...)
	u.emitSum(anyDigit, u.open.fitting)
	return u.stopped
}

// emitSum shows some digits of the empty cells, and reports whether there was anything to emit.
func (u *sumSearch) emitSum(shown model.Digits, combinations func() []model.Digits) (found bool) {
	step := &u.step
	if found = step.changes(); u.wantsEvidence() {
		e := &Equation{Sum: u.sum.Sum, Cages: u.sum.cages}
		step.Equation, step.Rule, step.Variant = e, u.sum.Rule, int(u.pass)
		for _, house := range u.sum.houses {
			step.addHouse(Base, house)
		}
		for _, cell := range u.sum.Cells {
			if e.Values = append(e.Values, u.Value(cell)); u.values[cell] == 0 {
				u.show(Pattern, cell, shown)
			}
		}
		if combinations != nil {
			if e.Combinations = combinations(); len(e.Combinations) > mostShown {
				e.Combinations = nil
			}
		}
	}
	u.emit()
	return found
}

func restsOnSum(n needs, step *Step) {
	switch sumPass(step.Variant) {
	case digitsByFit, requiredDigits:
		restsOnCells(n, step)
	case boundedTerms:
		for _, c := range step.Candidates {
			if c.Role == Least {
				n.digits[c.Cell] |= model.UpTo(c.Digit - 1)
			} else {
				n.digits[c.Cell] |= ^model.UpTo(c.Digit)
			}
		}
	}
}
