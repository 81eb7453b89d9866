package sudoku_test

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/sudoku"
)

// stuck needs more than singles. It is the hard example in Peter Norvig's essay.
const stuck = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"

func stuckPuzzle(t *testing.T) (p *sudoku.Puzzle, solution []int) {
	t.Helper()
	p, err := sudoku.Parse(stuck)
	if err != nil {
		t.Fatal(err)
	}
	solved, err := p.Solve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return p, solved.Values()
}

func hintAt(t *testing.T, p *sudoku.Puzzle, at sudoku.Position) sudoku.Hint {
	t.Helper()
	hint, err := p.Hint(t.Context(), at)
	if err != nil {
		t.Fatal(err)
	}
	return hint
}

func TestHintsLeadToTheSolution(t *testing.T) {
	p, solution := stuckPuzzle(t)
	at, eliminations := sudoku.Position{}, 0
	for range strings.Count(stuck, ".") {
		steps := hintAt(t, p, at).Steps
		for i, step := range steps {
			if last := i == len(steps)-1; last != (len(step.Place) == 1) || last == (len(step.Eliminate) > 0) {
				t.Fatalf("step %d of %d is %+v", i+1, len(steps), step)
			}
			var err error
			if at, err = p.Apply(at, step); err != nil {
				t.Fatal(err)
			}
			for _, c := range step.Eliminate {
				if eliminations++; at.Marks[9*(c.Cell.Row-1)+c.Cell.Column-1].Has(c.Digit) {
					t.Fatalf("%v is still a candidate", c)
				}
			}
		}
	}
	if hint := hintAt(t, p, at); !hint.Finished || len(hint.Steps) != 0 || !slices.Equal(at.Entries.Values(), solution) || eliminations == 0 {
		t.Errorf("got %+v at %v, after %d eliminations", hint, at.Entries, eliminations)
	}
}

// What a hint's last elimination removes must stand in the way of its placement.
func TestHintRemovesOnlyWhatItNeeds(t *testing.T) {
	p, _ := stuckPuzzle(t)
	checked := 0
	for at := (sudoku.Position{}); ; {
		steps := hintAt(t, p, at).Steps
		if len(steps) == 0 {
			break
		}
		single := steps[len(steps)-1]
		if len(steps) > 1 {
			for _, c := range steps[len(steps)-2].Eliminate {
				inWay := c.Cell == single.Place[0].Cell
				if single.Technique == "hidden-single" {
					inWay = c.Digit == single.Place[0].Digit && slices.Contains(p.CellsOf(single.Houses[0].House), c.Cell)
				}
				if checked++; !inWay {
					t.Errorf("%+v does not need %v gone", single, c)
				}
			}
		}
		next, err := p.Apply(at, single)
		if err != nil {
			t.Fatal(err)
		}
		at = sudoku.Position{Entries: next.Entries}
	}
	if checked == 0 {
		t.Error("no hint had an elimination")
	}
}

func TestHintFindsMistakesFirst(t *testing.T) {
	p, solution := stuckPuzzle(t)
	entries, marks := make([]int, 81), make([]sudoku.Digits, 81)
	entries[1], entries[2] = solution[1]%9+1, solution[2]
	marks[3], marks[4] = sudoku.DigitsOf(solution[3]%9+1), sudoku.DigitsOf(solution[4])
	marks[0], marks[2] = sudoku.DigitsOf(9), sudoku.DigitsOf(solution[2]%9+1) // under a digit, marks do not count
	at := sudoku.Position{Entries: gridOf(t, entries), Marks: marks}

	want := sudoku.Hint{WrongEntries: []sudoku.Cell{{Row: 1, Column: 2}}, WrongMarks: []sudoku.Cell{{Row: 1, Column: 4}}, Steps: []sudoku.Step{}}
	if got := hintAt(t, p, at); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v; want %+v", got, want)
	}
	if invalid, ok := errors.AsType[*sudoku.InvalidError](firstError(t.Context(), p, at)); !ok || len(invalid.Cells) != 2 {
		t.Errorf("got %v; want the two cells", invalid)
	}
}

func firstError(ctx context.Context, p *sudoku.Puzzle, at sudoku.Position) error {
	for _, err := range p.Steps(ctx, at) {
		return err
	}
	return nil
}

func TestBadPositions(t *testing.T) {
	p, _ := stuckPuzzle(t)
	for want, at := range map[string]sudoku.Position{
		"the entries cover 16 cells; expected 81":     {Entries: gridOf(t, make([]int, 16))},
		"the marks cover 3 cells; expected 81":        {Marks: make([]sudoku.Digits, 3)},
		"r1c1 has the entry 5; expected its given, 4": {Entries: gridOf(t, append([]int{5}, make([]int, 80)...))},
		"r9c9 has the candidate 10; expected 1 to 9":  {Marks: append(make([]sudoku.Digits, 80), sudoku.DigitsOf(10))},
	} {
		_, fromHint := p.Hint(t.Context(), at)
		_, fromCandidates := p.Candidates(at)
		_, fromApply := p.Apply(at, sudoku.Step{})
		for _, err := range []error{fromHint, fromCandidates, fromApply, firstError(t.Context(), p, at)} {
			if _, ok := errors.AsType[*sudoku.InvalidError](err); !ok || err.Error() != want {
				t.Errorf("got %v; want %s", err, want)
			}
		}
	}
	for _, c := range []sudoku.Candidate{{Cell: sudoku.Cell{Row: 10, Column: 1}, Digit: 1}, {Cell: sudoku.Cell{Row: 1, Column: 2}, Digit: 0}, {Cell: sudoku.Cell{Row: 1, Column: 1}, Digit: 5}} {
		if _, err := p.Apply(sudoku.Position{}, sudoku.Step{Place: []sudoku.Candidate{c}}); err == nil {
			t.Errorf("%v was placed", c)
		}
	}
}

func TestNoHintWithoutOneSolution(t *testing.T) {
	open, err := sudoku.New(gridOf(t, make([]int, 81)))
	if err != nil {
		t.Fatal(err)
	}
	_, err = open.Hint(t.Context(), sudoku.Position{})
	for _, err := range []error{err, firstError(t.Context(), open, sudoku.Position{})} {
		if _, ok := errors.AsType[*sudoku.MultipleError](err); !ok {
			t.Errorf("got %v; want several solutions", err)
		}
	}
}

func TestStepsEndWithTheContext(t *testing.T) {
	p, _ := stuckPuzzle(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var got []error
	for _, err := range p.Steps(ctx, sudoku.Position{}) {
		got = append(got, err)
		cancel()
	}
	if !slices.Equal(got, []error{nil, context.Canceled}) {
		t.Errorf("got %v", got)
	}
}

func TestCandidatesObeyPeersAndMarks(t *testing.T) {
	p, _ := stuckPuzzle(t)
	marks := make([]sudoku.Digits, 81)
	marks[2] = sudoku.DigitsOf(2, 4, 7)
	got, err := p.Candidates(sudoku.Position{Marks: marks})
	if want := []sudoku.Digits{0, sudoku.DigitsOf(1, 6, 7, 9), sudoku.DigitsOf(2, 7)}; err != nil || !slices.Equal(got[:3], want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestStepsInJSON(t *testing.T) {
	p, _ := stuckPuzzle(t)
	steps := explainedAlone(t, p)
	text, err := json.Marshal(steps)
	if want := `[{"technique":"hidden-single","place":[{"cell":"r`; err != nil || !strings.HasPrefix(string(text), want) || strings.Contains(string(text), "null") {
		t.Fatalf("got %.200s, %v", text, err)
	}
	var read []sudoku.Step
	if err := json.Unmarshal(text, &read); err != nil || !reflect.DeepEqual(read, steps) {
		t.Errorf("the steps change on the way through JSON: %v", err)
	}
	for _, name := range []string{"", "r1", "r0c1", "r1c65", "r1c1x", "r+1c1", "R1C1"} {
		if err := new(sudoku.Cell).UnmarshalText([]byte(name)); err == nil {
			t.Errorf("%q was read as a cell", name)
		}
	}
}

func TestCellsOfUnknownHouses(t *testing.T) {
	p, _ := stuckPuzzle(t)
	for _, h := range []sudoku.House{{}, {Kind: sudoku.RowHouse}, {Kind: sudoku.RowHouse, Number: 10}, {Kind: sudoku.ExtraHouse, Number: 1}, {Kind: "ring", Number: 12}} {
		if cells := p.CellsOf(h); cells != nil {
			t.Errorf("%v has the cells %v", h, cells)
		}
	}
}

func TestCandidatesObeyRulesAboutTwoCells(t *testing.T) {
	givens, entries := make([]int, 81), make([]int, 81)
	givens[0], entries[80] = 4, 9
	givenGrid, _ := sudoku.NewGrid(givens)
	entryGrid, _ := sudoku.NewGrid(entries)
	p, err := sudoku.New(givenGrid, sudoku.Rule{Kind: sudoku.NonConsecutive})
	if err != nil {
		t.Fatal(err)
	}
	got, err := p.Candidates(sudoku.Position{Entries: entryGrid})
	if err != nil {
		t.Fatal(err)
	}
	for cell, want := range map[int]sudoku.Digits{
		1:  sudoku.DigitsOf(1, 2, 6, 7, 8, 9),       // beside the given 4
		10: sudoku.DigitsOf(1, 2, 3, 5, 6, 7, 8, 9), // only at its corner
		71: sudoku.DigitsOf(1, 2, 3, 4, 5, 6, 7),    // above the entry 9
	} {
		if got[cell] != want {
			t.Errorf("cell %d has %v; want %v", cell, got[cell], want)
		}
	}
}
