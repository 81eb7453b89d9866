package logic

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/sudoku/internal/model"
)

// checkFound fails unless a step can be found in the position where it is shown.
// That is so only if no step that it needs was left out.
func (s specimen) checkFound(t *testing.T, p *Position, step *Step) {
	t.Helper()
	if step.Technique == trial {
		return
	}
	if step.Argument != "" {
		s.checkStep(t, p, step)
	} else if p.instanceLike(t.Context(), step) == nil {
		t.Fatalf("%q: %s does not hold where it is shown: %+v", s.Givens, step.Technique.Name, step)
	}
	for _, branch := range step.Branches {
		for _, link := range branch.Links {
			if !linkIsTrue(p, link, append([]Node{link.From}, link.Also...)) {
				t.Fatalf("%q: %s has the false link %+v", s.Givens, step.Technique.Name, link)
			}
		}
	}
}

// checkHints solves by hints, as a player who keeps no marks would.
func (s specimen) checkHints(t *testing.T) {
	t.Helper()
	for p := NewPosition(s.Model); !p.Solved(); {
		steps, err := p.Clone().Hint(t.Context(), givensOf(s.solution))
		if err != nil {
			t.Fatal(err)
		}
		shown := p.Clone()
		for _, step := range steps {
			s.checkFound(t, shown, step)
			shown.Apply(step)
		}
		p.Apply(steps[len(steps)-1])
	}
}

// checkExplanation also checks, at the first hard steps, every instance of every technique.
func (s specimen) checkExplanation(t *testing.T, seen map[*Technique]bool) {
	t.Helper()
	shown, listings := NewPosition(s.Model), 2
	for step, err := range shown.Clone().Steps(t.Context(), givensOf(s.solution)) {
		if err != nil {
			t.Fatal(err)
		}
		seen[step.Technique] = true
		s.checkFound(t, shown, step)
		if len(step.Eliminate) > 0 && listings > 0 {
			listings--
			s.checkHintInstances(t, shown, seen)
		}
		shown.Apply(step)
	}
}

func (s specimen) checkHintInstances(t *testing.T, p *Position, seen map[*Technique]bool) {
	t.Helper()
	for _, row := range hintOrder {
		if row.technique == nishio {
			return // the rater's tests list the forcing chains
		}
		if err := p.Each(t.Context(), row.technique, func(step *Step) bool {
			seen[row.technique] = true
			wrong := slices.ContainsFunc(step.Place, func(c Candidate) bool { return s.holds(Node{c, false}) })
			if wrong || slices.ContainsFunc(step.Eliminate, func(c Candidate) bool { return s.holds(Node{c, true}) }) {
				t.Fatalf("%q: %s is wrong: %+v", s.Givens, step.Technique.Name, step)
			}
			return true
		}); err != nil {
			t.Fatal(err)
		}
	}
}

func TestShownStepsHold(t *testing.T) {
	t.Parallel()
	shapes := []struct{ rows, columns, puzzles int }{{2, 3, 8}, {2, 4, 1}, {3, 3, 1}}
	if testing.Short() {
		shapes = shapes[:1]
	}
	seen := map[*Technique]bool{}
	for name, add := range specimenTwists {
		r := rand.New(rand.NewPCG(11, uint64(len(name))))
		for _, shape := range shapes {
			for range shape.puzzles {
				s := newSpecimen(t, r, shape.rows, shape.columns, 0, add)
				if s.checkExplanation(t, seen); s.MaxDigit < 9 {
					s.checkHints(t)
				}
			}
		}
	}
	if testing.Short() {
		return
	}
	for _, example := range ratedExamples {
		solved(t, classicModel(example.puzzle)).checkExplanation(t, seen)
	}
	for _, row := range hintOrder {
		// The specimens have no sums but cages. The root package's tests have arrows.
		if !seen[row.technique] && row.technique != sumCombination {
			t.Errorf("%s was never found", row.technique.Name)
		}
	}
}

// Empty grids have the most candidates, and no technique finds anything in them.
func TestHintTechniquesStopPromptly(t *testing.T) {
	for _, side := range []int{3, 4, 5, 6, 8} {
		p := NewPosition(&model.Model{Board: model.Boxed(side, side), Givens: string(make([]byte, side*side*side*side))})
		for _, row := range hintOrder {
			if p.size > row.largest {
				continue
			}
			ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
			start := time.Now()
			found, _ := p.choose(ctx, row, nil)
			cancel()
			if took := time.Since(start); found.Step != nil || took > time.Second {
				t.Errorf("%s at size %d: got %v after %v", row.technique.Name, p.size, found.Step, took)
			}
		}
	}
}
