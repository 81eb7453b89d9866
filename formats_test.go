package sudoku_test

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/sudoku"
	"example.com/sudoku/format"
	"example.com/sudoku/internal/oracle"
)

func written(f format.Format, spec sudoku.Spec) (string, error) {
	var text strings.Builder
	w := format.NewWriter(&text, f)
	_, err := w.Write(&format.Record{Spec: spec})
	err = cmp.Or(err, w.Close())
	return text.String(), err
}

// Another program may say a rule in other terms, so what must come back is the solutions.
func TestRandomRulesReadBackFromOtherPrograms(t *testing.T) {
	t.Parallel()
	const limit = 100
	r, kinds := rand.New(rand.NewPCG(17, 17)), sudoku.RuleKinds()
	linked := 0
	for i := range trials(3 * len(kinds)) {
		shape := [][3]int{{2, 2, 1}, {1, 5, 5}, {2, 3, 9}, {3, 2, 9}, {3, 3, 34}}[r.IntN(5)]
		c := newTrial(t, r, shape[0], shape[1])
		grid := c.addKinds(r, []sudoku.RuleKind{kinds[i%len(kinds)], kinds[r.IntN(len(kinds))]}[:1+r.IntN(2)])
		givens := oracle.Keep(r, grid, shape[2])
		c.spec.Givens = gridOf(t, givens)
		if !c.oracle.Consistent(grid) {
			continue
		}
		want := c.oracle.Count(givens, limit)
		for _, f := range []format.Format{[]format.Format{format.ISS, format.ISSLink}[r.IntN(2)], format.FPuzzles} {
			text, err := written(f, c.spec)
			if f == format.FPuzzles && errors.As(err, new(*format.RefusedError)) {
				continue
			}
			if err != nil {
				t.Fatalf("%+v as %s: %v", c.spec, f, err)
			}
			if f == format.FPuzzles {
				linked++
			}
			back, got := readByFormat(t, text), 0
			for solution, err := range back.Solutions(t.Context()) {
				if err != nil || !c.oracle.Solves(givens, solution.Values()) {
					t.Fatalf("%+v comes back from %s as %v, which allows %v, %v", c.spec, f, back, solution, err)
				}
				if got++; got == limit {
					break
				}
			}
			if got != want {
				t.Fatalf("%+v comes back from %s as %v, which has %d solutions; want %d", c.spec, f, back, got, want)
			}
		}
	}
	if linked < trials(len(kinds)/2) {
		t.Errorf("only %d samples could be links", linked)
	}
}
