package sudoku_test

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/sudoku"
)

func rateLine(ctx context.Context, t *testing.T, line string) (sudoku.Rating, error) {
	t.Helper()
	p, err := sudoku.Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	return p.Rate(ctx)
}

func TestRateNeedsOneSolution(t *testing.T) {
	none := ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
	if r, err := rateLine(t.Context(), t, none); !errors.Is(err, sudoku.ErrNoSolution) || r != (sudoku.Rating{}) {
		t.Errorf("got %v, %v; want no solution", r, err)
	}
	r, err := rateLine(t.Context(), t, strings.Repeat(".", 81))
	if _, ok := errors.AsType[*sudoku.MultipleError](err); !ok || r != (sudoku.Rating{}) {
		t.Errorf("got %v, %v; want several solutions", r, err)
	}
	if r, err := rateLine(t.Context(), t, "1234341221434321"); err != nil || r != (sudoku.Rating{}) {
		t.Errorf("got %v, %v for a full grid; want zeros", r, err)
	}
}

// A false step would leave the techniques stuck, at 20.0.
func TestRateMinimalVariants(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(8, 8))
	for _, kind := range []sudoku.RuleKind{sudoku.Diagonal, sudoku.AntiKing, sudoku.Even, sudoku.ExtraRegion} {
		rated := 0
		for range 8 {
			c := newTrial(t, r, 2, 3)
			p := c.minimal(t, r, c.addKinds(r, []sudoku.RuleKind{kind}))
			if p == nil {
				continue
			}
			rated++
			if got, err := p.Rate(t.Context()); err != nil || got.ED < 10 || got.ED > got.EP || got.EP > got.ER || got.ER >= 200 {
				t.Errorf("%+v: got %v, %v", p.Spec(), got, err)
			}
		}
		if rated == 0 {
			t.Errorf("no puzzle with %s was rated", kind)
		}
	}
}

// minimal blanks a grid as far as one solution allows. It returns nil if the grid breaks a rule.
func (c *trial) minimal(t *testing.T, r *rand.Rand, grid []int) (least *sudoku.Puzzle) {
	t.Helper()
	for _, cell := range r.Perm(len(grid)) {
		digit := grid[cell]
		grid[cell] = 0
		c.spec.Givens = gridOf(t, grid)
		p, err := c.spec.Puzzle()
		if err == nil {
			_, err = p.Solve(t.Context())
		}
		if err == nil {
			least = p
		} else {
			grid[cell] = digit
		}
	}
	return least
}

func TestRatingLevels(t *testing.T) {
	for er, want := range map[sudoku.Score]sudoku.Level{
		0: "easy", 15: "easy", 16: "medium", 28: "medium", 29: "hard", 44: "hard", 45: "expert", 75: "expert", 76: "extreme", 200: "extreme",
	} {
		if got := (sudoku.Rating{ER: er}).Level(); got != want {
			t.Errorf("%v is %s; want %s", er, got, want)
		}
	}
}

func TestRatingInJSON(t *testing.T) {
	const want = `{"er":11.0,"ep":7.2,"ed":1.2}`
	rating, back := sudoku.Rating{ER: 110, EP: 72, ED: 12}, sudoku.Rating{}
	if text, err := json.Marshal(rating); err != nil || string(text) != want {
		t.Errorf("got %s, %v; want %s", text, err, want)
	}
	if err := json.Unmarshal([]byte(want), &back); err != nil || back != rating {
		t.Errorf("got %v, %v; want %v", back, err, rating)
	}
	for _, bad := range []string{`"7.2"`, `-1`, `1e300`, `[]`} {
		if err := json.Unmarshal([]byte(bad), &back.ER); err == nil || !strings.Contains(err.Error(), "expected a number") {
			t.Errorf("%s: got %v", bad, err)
		}
	}
}

func TestLevelAgreesWithRate(t *testing.T) {
	for _, level := range []sudoku.Level{sudoku.Easy, sudoku.Medium, sudoku.Hard, sudoku.Expert, sudoku.Extreme} {
		for p, err := range sudoku.Generate(t.Context(), sudoku.GenerateOptions{Seed: 1, Level: level}) {
			if err != nil {
				t.Fatal(err)
			}
			rating, rateErr := p.Rate(t.Context())
			if got, err := p.Level(t.Context()); got != rating.Level() || err != nil || rateErr != nil {
				t.Errorf("%v: got %q, %v; want %q, %v", p.Givens(), got, err, rating.Level(), rateErr)
			}
			ended, cancel := context.WithCancel(t.Context())
			cancel()
			if got, err := p.Level(ended); level == sudoku.Extreme && (got != "" || !errors.Is(err, context.Canceled)) {
				t.Errorf("after cancelling: got %q, %v", got, err)
			}
			break
		}
	}
	empty, _ := sudoku.Parse(strings.Repeat(".", 16))
	if got, err := empty.Level(t.Context()); got != "" || err == nil {
		t.Errorf("an empty grid: got %q, %v", got, err)
	}
}
