package depthfirst

import (
	"math/bits"
	"slices"

	"example.com/sudoku/internal/model"
)

const (
	// A global is tightened once it has been filtered this often. By then the search has
	// spent about as long on it as that takes. From then on its results are remembered too.
	tightenAfter = 1000

	// Results are remembered for a global of at least this size, whose cells can be packed.
	smallestRemembered = 100

	cellsPerWord = 64 / maxDigit
	resultBits   = 14
)

// filters runs the globals of one search.
type filters struct {
	uses      []use // by the global's number
	serial    uint64
	results   *[1 << resultBits]result // once needed
	workspace model.Workspace
}

// A use is how a search has used a global.
type use struct {
	calls  int
	form   model.Global // as it is, or tightened
	serial uint64       // that tells this form's results from all others, or 0 if they are not remembered
}

// packed is the candidates of some cells.
type packed [2]uint64

// A result is what filtering made of some candidates.
type result struct {
	serial        uint64
	before, after packed
	required      digits
	ok            bool
}

func (f *filters) resetFilters(globals int) {
	f.uses = slices.Grow(f.uses[:0], globals)[:globals]
	clear(f.uses)
}

func (f *filters) adopt(u *use, form model.Global) {
	u.form, u.serial = form, 0
	if form.Size() >= smallestRemembered && len(form.Scope()) <= len(packed{})*cellsPerWord {
		f.serial++
		u.serial = f.serial
	}
}

// filter is [model.Global.Filter]. A search comes back to the same candidates again and again.
func (f *filters) filter(g *global, open []model.Digits) (required digits, ok bool) {
	u := &f.uses[g.number]
	switch u.calls {
	case 0:
		f.adopt(u, g.Global)
	case tightenAfter:
		f.adopt(u, g.Tightened())
	}
	u.calls++
	if u.serial == 0 || u.calls < tightenAfter {
		return f.run(u.form, g.isHouse, open)
	}
	if f.results == nil {
		f.results = new([1 << resultBits]result)
	}
	before := pack(open)
	high, low := bits.Mul64(before[0]^u.serial<<56^0x9E3779B97F4A7C15, before[1]^0xC2B2AE3D27D4EB4F)
	r := &f.results[(high^low)*0x9E3779B97F4A7C15>>(64-resultBits)]
	if r.serial == u.serial && r.before == before {
		r.after.unpack(open)
		return r.required, r.ok
	}
	required, ok = f.run(u.form, g.isHouse, open)
	*r = result{u.serial, before, pack(open), required, ok}
	return required, ok
}

// run asks only after the digits that are not placed already, since those are no news.
func (f *filters) run(g model.Global, isHouse bool, open []model.Digits) (required digits, ok bool) {
	var wanted, placed model.Digits
	for _, d := range open {
		wanted |= d
		if d&(d-1) == 0 {
			placed |= d
		}
	}
	if isHouse {
		wanted = 0
	}
	found, ok := g.Filter(&f.workspace, open, wanted&^placed)
	return digits(found), ok
}

func pack(open []model.Digits) (p packed) {
	for i, d := range open {
		p[i%2] = p[i%2]<<maxDigit | uint64(d)
	}
	return p
}

func (p packed) unpack(open []model.Digits) {
	for i := len(open) - 1; i >= 0; i-- {
		open[i] = model.Digits(p[i%2]) & model.Digits(allDigits)
		p[i%2] >>= maxDigit
	}
}
