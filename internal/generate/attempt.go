package generate

import (
	"context"
	"slices"

	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/poll"
)

var errUnfilled error = Unmet{message.New("no full grid that obeys the rules was found, and there may be none")}

// A draft is clues that have one solution. Once the context ends, its answers
// mean nothing.
type draft interface {
	// fill starts again from a random full grid. It may give up, with errUnfilled.
	fill(ctx context.Context, r *random) error

	// clues has each cell's digit, or 0.
	clues() []byte

	// remove blanks a clue if the others force it, and restore puts one back.
	remove(ctx context.Context, cell int) bool
	restore(cell int)

	// drop blanks a clue with no proof, which the caller must supply.
	drop(cell int)

	// count returns how many solutions some other givens have, up to a limit.
	count(ctx context.Context, givens []byte, limit int) int
}

// A maker makes attempts, one at a time.
type maker struct {
	*plan
	draft
	random random
	order  []int // of the orbits
	puzzle model.Model
	spent  int // rounds of local search in this attempt
}

func newMaker(p *plan) *maker {
	m := &maker{plan: p, puzzle: *p.Template}
	if p.classic {
		m.draft = newClassicDraft()
	} else {
		m.draft = newGeneralDraft(p.Template)
	}
	return m
}

// A result is how an attempt ended.
type result struct {
	givens string // "" if it missed
	effort int    // roughly, in attempts that need no local search
	err    error
}

func (m *maker) attempt(ctx context.Context, k uint64) result {
	m.random, m.spent = streamFor(m.Seed, k), 0
	if err := m.fill(ctx, &m.random); err != nil {
		return result{effort: 1 + m.patience/10, err: err}
	}
	var givens []byte
	if m.Pattern != nil {
		givens = m.fitPattern(ctx)
	} else {
		givens = m.carve(ctx)
	}
	if givens == nil || m.target.isSet() && !m.target.accepts(ctx, m.with(givens)) {
		givens = nil
	}
	return result{string(givens), 1 + m.spent/3, poll.Err(ctx)}
}

func (m *maker) with(givens []byte) *model.Model {
	m.puzzle.Givens = string(givens)
	return &m.puzzle
}

// carve takes clues from the full grid. It returns nil if too many are left.
func (m *maker) carve(ctx context.Context) []byte {
	guide := m.guide
	m.dig(ctx, guide, 0)
	if !m.target.isSet() && guide != nil && m.clueCount() > m.MaxClues {
		guide = nil // nobody asked for it, and fewer clues matter more
		m.dig(ctx, nil, m.MaxClues)
	}
	for ; m.spent < m.rounds && m.clueCount() > m.MaxClues && poll.Err(ctx) == nil; m.spent++ {
		m.redig(ctx, guide)
	}
	// So that one solution never rests on the rater alone, the engine has a say too.
	if m.clueCount() > m.MaxClues || guide != nil && m.count(ctx, m.clues(), 2) != 1 {
		return nil
	}
	return m.clues()
}

func (m *maker) clueCount() (n int) {
	for _, clue := range m.clues() {
		n += int(min(clue, 1))
	}
	return n
}

// dig tries once to remove each orbit, in a random order, unless it gets down
// to enough clues. A guide, if not nil, keeps the draft from growing too hard.
func (m *maker) dig(ctx context.Context, guide *target, enough int) {
	clues := m.clues()
	m.order = m.order[:0]
	for i, orbit := range m.Orbits {
		if clues[orbit[0]] != 0 {
			m.order = append(m.order, i)
		}
	}
	shuffle(&m.random, m.order)
	left := m.clueCount()
	for _, i := range m.order {
		orbit := m.Orbits[i]
		if guide != nil && guide.provesUnique() {
			for _, cell := range orbit {
				m.drop(cell)
			}
		} else if !m.removeAll(ctx, orbit) {
			continue
		}
		v := fits
		if guide != nil {
			v = guide.judge(ctx, m.with(clues))
		}
		if v == tooHard {
			m.restoreAll(orbit)
		} else {
			left -= len(orbit)
		}
		if left <= enough || v == fitsBarely && left <= m.MaxClues || !m.classic && poll.Err(ctx) != nil {
			return
		}
	}
}

func (m *maker) removeAll(ctx context.Context, orbit []int) bool {
	for i, cell := range orbit {
		if !m.remove(ctx, cell) {
			m.restoreAll(orbit[:i])
			return false
		}
	}
	return true
}

func (m *maker) restoreAll(cells []int) {
	for _, cell := range cells {
		m.restore(cell)
	}
}

// redig looks for fewer clues nearby: it puts some back, digs again, and undoes
// that if it ends with more.
func (m *maker) redig(ctx context.Context, guide *target) {
	clues := m.clues()
	before, count := slices.Clone(clues), m.clueCount()
	for range 3 {
		if orbit := m.Orbits[m.random.below(len(m.Orbits))]; clues[orbit[0]] == 0 {
			m.restoreAll(orbit)
		}
	}
	if m.dig(ctx, guide, 0); m.clueCount() <= count {
		return
	}
	for cell, clue := range before {
		if clue != 0 && clues[cell] == 0 {
			m.restore(cell)
		}
	}
	for cell, clue := range before {
		if clue == 0 && clues[cell] != 0 {
			m.drop(cell) // what is left had one solution before
		}
	}
}

// fitPattern returns givens in just the cells of the pattern, or nil. Few full
// grids give a sparse pattern one solution, so it changes a clue at a time,
// toward fewer solutions.
func (m *maker) fitPattern(ctx context.Context) []byte {
	givens := make([]byte, len(m.clues()))
	for _, cell := range m.Pattern {
		givens[cell] = m.clues()[cell]
	}
	limit := 200
	if m.classic {
		limit = 5000
	}
	solutions := m.count(ctx, givens, limit)
	const changesInRound = 10
	for i := 0; i < changesInRound*m.rounds && solutions > 1 && len(m.Pattern) > 0 && poll.Err(ctx) == nil; i++ {
		m.spent = i / changesInRound
		cell := m.Pattern[m.random.below(len(m.Pattern))]
		old := givens[cell]
		givens[cell] = byte((int(old)+m.random.below(m.Template.MaxDigit-1))%m.Template.MaxDigit + 1)
		// A small step back is allowed, or it would stall close to the goal.
		allowed := solutions + m.random.below(solutions/4+3)
		if n := m.count(ctx, givens, min(allowed+1, limit)); 0 < n && n <= allowed {
			solutions = n
		} else {
			givens[cell] = old
		}
	}
	if solutions != 1 {
		return nil
	}
	return givens
}
