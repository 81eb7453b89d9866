package learn

import (
	"fmt"
	"slices"

	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/poll"
)

// maxAreaSum is the most cells in an innie or outie. Longer ones cost more than they save.
const maxAreaSum = 5

// rules holds the constraints that are not groups. They work on the open digits
// of cells, and take no memory for each digit.
type rules struct {
	any       bool      // there are arcs, sums or globals
	differing [][]int32 // by cell: those that must differ from it, outside its houses
	arcs      []arc
	sums      []model.Sum
	globals   []model.Global

	// A check is an arc's index, or a sum's after all the arcs, or a global's after those.
	checksOf [][]int32 // by cell
	queue    []int32
	queued   []bool

	position []int32 // by variable, on the trail; only sums and globals need it

	// For globals.
	workspace model.Workspace
	open      []model.Digits
	explained map[variable][]literal // the causes of eliminations, once they have been needed
}

// An arc is one direction of a pair: when the cell "from" loses digits, the cell
// "to" loses those that nothing supports any more.
type arc struct {
	from, to       int
	allows, needed []model.Digits // by digit of from, and of to
}

func (b *builder) addRules() {
	r, m := &b.rules, b.model
	var sums []model.Sum
	for _, c := range m.Constraints {
		switch c := c.(type) {
		case model.Limit: // already in the candidates
		case model.Distinct:
			b.addDistinct(c.Cells)
		case model.Pair:
			r.arcs = append(r.arcs, arc{c.A, c.B, c.ForA, c.ForB}, arc{c.B, c.A, c.ForB, c.ForA})
		case model.Sum:
			sums = append(sums, c)
		case model.Global:
			if poll.Err(b.ctx) == nil {
				r.globals = append(r.globals, c.Tightened())
			}
		default:
			panic(fmt.Sprintf("learn: %T is not handled", c))
		}
	}
	for _, sum := range slices.Concat(sums, m.LeftoverCages(), m.AreaSums(maxAreaSum)) {
		if poll.Err(b.ctx) != nil {
			return // and New gives up
		}
		if !sum.Cage || !b.addCage(sum) {
			r.sums = append(r.sums, sum)
		}
	}

	r.any = len(r.arcs)+len(r.sums)+len(r.globals) > 0
	if !r.any {
		return
	}
	r.checksOf = make([][]int32, b.cells)
	add := func(cells ...int) {
		check := int32(len(r.queue))
		r.queue = append(r.queue, check)
		r.queued = append(r.queued, true)
		for _, cell := range cells {
			r.checksOf[cell] = append(r.checksOf[cell], check)
		}
	}
	for _, arc := range r.arcs {
		add(arc.from)
	}
	for _, sum := range r.sums {
		add(sum.Cells...)
	}
	for _, global := range r.globals {
		add(global.Scope()...)
	}
	r.explained = map[variable][]literal{}
}

func (b *builder) addDistinct(cells []int) {
	r := &b.rules
	if r.differing == nil {
		r.differing = make([][]int32, b.cells)
	}
	for _, cell := range cells {
		for _, other := range cells {
			if other != cell {
				r.differing[cell] = append(r.differing[cell], int32(other))
			}
		}
	}
}

func (r *rules) clearQueue() {
	for _, check := range r.queue {
		r.queued[check] = false
	}
	r.queue = r.queue[:0]
}

// eliminateDiffering rules a placed digit out of the cells that must differ from its own.
func (s *Solver) eliminateDiffering(v variable) bool {
	cell, digit := s.cellAndDigit(v)
	if cell >= s.cells {
		return true
	}
	for _, other := range s.rules.differing[cell] {
		if !s.openDigits(int(other)).Has(digit) {
			continue
		}
		if !s.assign(s.digit(int(other), digit).ruledOut(), byPlacement.of(int32(v))) {
			return false
		}
	}
	return true
}

// checkRules checks the arcs, sums and globals whose cells have changed. It returns as soon
// as it has ruled something out.
func (s *Solver) checkRules() bool {
	r := &s.rules
	for ; s.nextChanged < len(s.trail); s.nextChanged++ {
		v := s.trail[s.nextChanged].variable()
		if r.position != nil {
			r.position[v] = int32(s.nextChanged)
		}
		if cell, _ := s.cellAndDigit(v); cell < s.cells {
			for _, check := range r.checksOf[cell] {
				if !r.queued[check] {
					r.queue = append(r.queue, check)
					r.queued[check] = true
				}
			}
		}
	}
	ok := true
	for ok && len(r.queue) > 0 && s.nextChanged == len(s.trail) {
		check := r.queue[len(r.queue)-1]
		r.queue = r.queue[:len(r.queue)-1]
		r.queued[check] = false
		switch arcs, sums := int32(len(r.arcs)), int32(len(r.sums)); {
		case check < arcs:
			ok = s.checkArc(check)
		case check < arcs+sums:
			ok = s.checkSum(check - arcs)
		default:
			ok = s.checkGlobal(check - arcs - sums)
		}
	}
	return ok
}

func (s *Solver) checkArc(index int32) bool {
	arc := &s.rules.arcs[index]
	unsupported := s.openDigits(arc.to)
	for digit := range s.openDigits(arc.from).All() {
		unsupported &^= arc.allows[digit]
		if unsupported == 0 {
			break
		}
	}
	return s.ruleOutAll(int32(arc.to), uint64(unsupported), byPair.of(index))
}

// termRange returns the least and most that some digits can add to a sum.
func termRange(weight int, digits model.Digits) (least, most int) {
	low, high := weight*digits.Min(), weight*digits.Max()
	return min(low, high), max(low, high)
}

// checkSum rules out the digits of the first cell it finds that would take the
// sum past its total, whatever the other cells hold.
func (s *Solver) checkSum(index int32) bool {
	sum := &s.rules.sums[index]
	above, below := sum.Total, -sum.Total // the room above the least sum, and below the most
	for i, cell := range sum.Cells {
		least, most := termRange(sum.Weights[i], s.openDigits(cell))
		above -= least
		below += most
	}
	for i, cell := range sum.Cells {
		weight, digits := sum.Weights[i], s.openDigits(cell)
		least, most := termRange(weight, digits)
		if most-least <= min(above, below) {
			continue
		}
		for digit := range digits.All() {
			l := s.digit(cell, digit).ruledOut()
			if weight*digit-least > above && !s.assign(l, bySumHigh.of(index)) ||
				most-weight*digit > below && !s.assign(l, bySumLow.of(index)) {
				return false
			}
		}
		break
	}
	return true
}

// outBefore returns a test of whether a variable was ruled out before v, as it must be to
// explain v. In a conflict v is not on the trail, and all that the rules have seen may.
func (s *Solver) outBefore(v variable) func(variable) bool {
	end := int32(s.nextChanged)
	wasOut := func(u variable) bool {
		at := s.rules.position[u]
		return at < end && s.trail[at] == u.ruledOut()
	}
	if wasOut(v) {
		end = s.rules.position[v]
	}
	return wasOut
}

// explainSum lists the eliminations that had pushed the other cells toward the
// total when v was ruled out, less those it could have done without.
func (s *Solver) explainSum(causes []literal, v variable, why reason) []literal {
	sum, sign := &s.rules.sums[why.index()], 1
	if why.kind() == bySumLow {
		sign = -1
	}
	wasOut := s.outBefore(v)
	own, digit := s.cellAndDigit(v)

	// With the sign applied, the sum was too high by this much more than 1.
	spare := -sign*sum.Total - 1
	var leasts [64]int
	least := leasts[:0]
	for i, cell := range sum.Cells {
		digits := model.Only(digit)
		if cell != own {
			digits = model.Digits(s.groups[cell].initial)
			for d := range digits.All() {
				if wasOut(s.digit(cell, d)) {
					digits &^= model.Only(d)
				}
			}
		}
		term, _ := termRange(sign*sum.Weights[i], digits)
		least = append(least, term)
		spare += term
	}
	for i, cell := range sum.Cells {
		if cell == own {
			continue
		}
		bound := least[i] - spare
		lowest := least[i]
		for d := range model.Digits(s.groups[cell].initial).All() {
			if term := sign * sum.Weights[i] * d; term < bound {
				causes = append(causes, s.digit(cell, d).ruledOut())
			} else {
				lowest = min(lowest, term)
			}
		}
		spare -= least[i] - lowest
	}
	return causes
}
