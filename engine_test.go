package sudoku_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/sudoku"
	"example.com/sudoku/internal/engine/depthfirst"
	"example.com/sudoku/internal/engine/learn"
	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/oracle"
	"example.com/sudoku/internal/puzzle"
)

// An engine is either of those that take variants. The library would pick just one.
type engine struct {
	name     string
	next     func(context.Context) (bool, error)
	solution func() string
	count    func(ctx context.Context, candidates []model.Digits, report func(uint64) bool) error
}

func enginesOf(t *testing.T, m *model.Model) []engine {
	t.Helper()
	learning, err := learn.New(t.Context(), m)
	if err != nil {
		t.Fatal(err)
	}
	engines := []engine{{"learning", learning.Next, learning.Solution, learning.Count}}
	if !depthfirst.Takes(m) {
		return engines
	}
	s := new(depthfirst.Solver)
	s.Start(m, m.Candidates())
	count := func(ctx context.Context, candidates []model.Digits, report func(uint64) bool) error {
		s.Restart(candidates, nil)
		return s.Count(ctx, report)
	}
	return append(engines, engine{"depth-first", s.Next, s.Solution, count})
}

func bytesOf(grid []int) string {
	values := make([]byte, len(grid))
	for cell, digit := range grid {
		values[cell] = byte(digit)
	}
	return string(values)
}

// checkEngines holds each engine, the true candidates and the simple reasons to all of a
// puzzle's solutions.
func checkEngines(t *testing.T, p *sudoku.Puzzle, solutions [][]int) {
	t.Helper()
	m := (*puzzle.Puzzle)(p).Model()
	var want []string
	candidates := make([]sudoku.Digits, m.Area())
	for _, solution := range solutions {
		for cell, digit := range solution {
			candidates[cell] |= sudoku.DigitsOf(digit)
		}
		want = append(want, bytesOf(solution))
	}
	slices.Sort(want)
	for _, e := range enginesOf(t, m) {
		if got := e.list(t, len(want)+1); !slices.Equal(got, want) {
			t.Fatalf("%v: %s lists %d solutions; want %d, and the same", p, e.name, len(got), len(want))
		}
		if got := e.countInHalves(t, m); got != len(want) {
			t.Fatalf("%v: %s counts %d solutions; want %d", p, e.name, got, len(want))
		}
	}
	got, err := p.TrueCandidates(t.Context())
	if want == nil && !errors.Is(err, sudoku.ErrNoSolution) || want != nil && (err != nil || !slices.Equal(got, candidates)) {
		t.Fatalf("%v: the true candidates are %v, %v; want %v", p, got, err, candidates)
	}
	if reason := (*puzzle.Puzzle)(p).Impossible(); reason != nil && want != nil {
		t.Fatalf("%v has a solution, and yet: %v", p, reason.Message)
	}
}

func (e engine) list(t *testing.T, most int) (solutions []string) {
	t.Helper()
	for len(solutions) < most {
		ok, err := e.next(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if !ok {
			break
		}
		solutions = append(solutions, e.solution())
	}
	slices.Sort(solutions)
	return solutions
}

// countInHalves counts as a thread does, with one cache for several parts.
func (e engine) countInHalves(t *testing.T, m *model.Model) (total int) {
	t.Helper()
	const odd model.Digits = 0x5555
	cell := max(0, slices.Index([]byte(m.Givens), 0))
	for _, half := range []model.Digits{odd, ^odd} {
		part := m.Candidates()
		part[cell] &= half
		if err := e.count(t.Context(), part, func(found uint64) bool { total += int(found); return true }); err != nil {
			t.Fatal(err)
		}
	}
	return total
}

// With no givens and no boxes, nothing hides a filling that a rule gets wrong.
func TestEachRuleOnEverySmallSquare(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(13, 13))
	for _, kind := range sudoku.RuleKinds() {
		for i := 0; i < trials(4) && !kind.WholeGrid(); i++ {
			c := newTrial(t, r, 2, 2)
			if kind != sudoku.RegionSum {
				c.dropBoxes(r)
			}
			rule, _ := c.oracle.RandomRule(r, string(kind), c.grid)
			c.add(rule)
			c.check(t, make([]int, len(c.grid)))
		}
	}
}

func TestEachRuleOnLargeGrids(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(14, 14))
	for _, shape := range [][3]int{{3, 4, 84}, {4, 4, 170}}[:max(1, trials(2))] {
		grid := newTrial(t, r, shape[0], shape[1]).grid
		for _, kind := range sudoku.RuleKinds() {
			if kind.WholeGrid() {
				continue
			}
			c := &trial{size: shape[0] * shape[1], oracle: oracle.Classic(shape[0], shape[1])}
			givens := oracle.Keep(r, grid, shape[2])
			for range 2 {
				rule, kept := c.oracle.RandomRule(r, string(kind), grid)
				if kept {
					c.add(rule)
				}
				for _, cell := range slices.Concat(rule.Cells, slices.Concat(rule.Groups...)) {
					givens[cell] = 0
				}
			}
			if c.check(t, givens) == 0 || c.rules == nil {
				t.Errorf("%s has no solvable sample at size %d", kind, c.size)
			}
		}
	}
}

// No random grid keeps these rules. So each cell gets a few candidates, among them the digit
// of a grid whose thirds or remainders take turns, as they can only if 3 divides the size.
func TestWholeGridRulesOnLargeGrids(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(15, 15))
	for _, kind := range []sudoku.RuleKind{
		sudoku.NoBoxes, sudoku.AntiTaxicab, sudoku.GlobalEntropy, sudoku.GlobalModular, sudoku.DutchFlatmates,
	} {
		for _, rows := range []int{3, 4} {
			c := &trial{size: 4 * rows, oracle: oracle.Classic(rows, 4)}
			if kind == sudoku.NoBoxes {
				c.oracle = oracle.Jigsaw(c.size, nil)
			}
			c.add(oracle.Rule{Kind: string(kind)})
			grid, isKept := patterned(r, rows, 4), kind == sudoku.NoBoxes
			switch {
			case kind == sudoku.DutchFlatmates:
				found, err := blankPuzzle(t, c.size, c.spec.Rules...).First(t.Context())
				grid, isKept = found.Values(), true
				if err != nil {
					t.Fatal(err)
				}
			case rows == 3 && (kind == sudoku.GlobalEntropy || kind == sudoku.GlobalModular):
				grid, isKept = inTurns(kind), true
			}
			for cell, digit := range grid {
				digits := sudoku.DigitsOf(digit, 1+r.IntN(c.size))
				c.spec.Candidates = append(c.spec.Candidates, digits)
				c.oracle.Allow(cell, digits.Has)
			}
			if c.check(t, make([]int, len(grid))) == 0 && isKept {
				t.Errorf("%s has no solution at size %d", kind, c.size)
			}
		}
	}
}

// inTurns returns a 12×12 grid on which three classes of digits run along the diagonals.
func inTurns(kind sudoku.RuleKind) (grid []int) {
	for cell := range 144 {
		row, column := cell/12, cell%12
		digit := (row%3*4 + row/3*3 + column) % 12
		if kind == sudoku.GlobalEntropy {
			digit = digit%3*4 + digit/3
		}
		grid = append(grid, digit+1)
	}
	return grid
}
