package sums

import (
	"slices"

	"example.com/sudoku/internal/logic/core"
	"example.com/sudoku/internal/model"
)

// These bound the work on one sum. Past them, it is taken to allow everything.
const (
	mostCombinations = 200
	mostFitNodes     = 20_000
)

// An openSum is what is left of a sum: its empty cells, and what they must make.
type openSum struct {
	*core.Layout
	cells, weights []int
	total          int
	options        []model.Digits // by term
	distinct       bool           // the weights are all 1, and the cells all see each other
	combinations   []model.Digits // of the options, if listed
	listed         bool

	chosen      []int // by term: the last way found
	least, most []int // by term: what it and the later ones can make
	nodes       int
}

// reset sets an open sum to what is left of a sum.
func (o *openSum) reset(p *core.Position, sum *model.Sum) {
	o.Layout, o.total = p.Layout, sum.Total
	o.nodes, o.listed = 0, false
	o.cells, o.weights = o.cells[:0], o.weights[:0]
	o.options = o.options[:0]
	for i, cell := range sum.Cells {
		o.total -= sum.Weights[i] * p.Value(cell)
		if p.Values[cell] == 0 {
			o.cells = append(o.cells, cell)
			o.weights = append(o.weights, sum.Weights[i])
			o.options = append(o.options, p.Candidates[cell])
		}
	}
}

// prepare must come before any search for ways.
func (o *openSum) prepare() {
	n := len(o.cells)
	o.chosen = core.Zeroed(o.chosen, n)
	o.least, o.most = core.Zeroed(o.least, n+1), core.Zeroed(o.most, n+1)
	o.distinct = true
	for i, cell := range o.cells {
		o.distinct = o.distinct && o.weights[i] == 1 && o.SeesAll(cell, o.cells[:i])
	}
	if o.distinct {
		o.combinations, o.listed = model.Combinations(union(o.options), n, o.total, mostCombinations)
	}
}

func union(sets []model.Digits) (all model.Digits) {
	for _, set := range sets {
		all |= set
	}
	return all
}

func (o *openSum) exhausted() bool { return o.nodes > mostFitNodes }

// span returns the least and the most that a term can add.
func (o *openSum) span(term int, digits model.Digits) (least, most int) {
	a, b := o.weights[term]*digits.Min(), o.weights[term]*digits.Max()
	return min(a, b), max(a, b)
}

// possible reports whether there may be a way to make the sum from some options.
func (o *openSum) possible(options []model.Digits) bool {
	if !o.listed {
		return o.fits(options, core.AnyDigit)
	}
	return slices.ContainsFunc(o.combinations, func(set model.Digits) bool {
		return set&^union(options) == 0 && o.fits(options, set)
	})
}

// fits is possible, with only some digits.
func (o *openSum) fits(options []model.Digits, digits model.Digits) bool {
	for term, own := range slices.Backward(options) {
		if own&digits == 0 {
			return false
		}
		least, most := o.span(term, own&digits)
		o.least[term], o.most[term] = o.least[term+1]+least, o.most[term+1]+most
	}
	return o.fitFrom(0, o.total, options, digits)
}

// fitFrom searches depth first for digits with which a term and the later ones make a total.
func (o *openSum) fitFrom(term, total int, options []model.Digits, digits model.Digits) bool {
	o.nodes++
	if o.exhausted() {
		return true
	}
	if total < o.least[term] || total > o.most[term] {
		return false
	}
	if term == len(options) {
		return true
	}
	free := options[term] & digits
	for earlier, digit := range o.chosen[:term] {
		if o.distinct || o.Sees(o.cells[earlier], o.cells[term]) {
			free &^= model.Only(digit)
		}
	}
	for digit := range free.All() {
		o.chosen[term] = digit
		if o.fitFrom(term+1, total-digit*o.weights[term], options, digits) {
			return true
		}
	}
	return false
}

// supported returns, for each term, the digits that it has in some way.
func (o *openSum) supported() []model.Digits {
	supported, options := make([]model.Digits, len(o.cells)), slices.Clone(o.options)
	for term, own := range o.options {
		for digit := range own.All() {
			options[term] = model.Only(digit)
			if supported[term].Has(digit) || !o.possible(options) {
				continue
			}
			if o.exhausted() {
				return o.options
			}
			for i, chosen := range o.chosen {
				supported[i] |= model.Only(chosen)
			}
		}
		options[term] = own
	}
	return supported
}

// requires reports whether every way has a digit in one of some terms.
func (o *openSum) requires(digit int, terms core.Mask) bool {
	var few [16]model.Digits
	options := append(few[:0], o.options...)
	for term := range terms.All() {
		options[term] &^= model.Only(digit)
	}
	return !o.possible(options)
}

// fitting returns the combinations that the cells can hold, if they are known.
func (o *openSum) fitting() []model.Digits {
	o.nodes = 0
	if !o.listed {
		return nil
	}
	misfits := func(set model.Digits) bool { return !o.fits(o.options, set) }
	return slices.DeleteFunc(slices.Clone(o.combinations), misfits)
}
