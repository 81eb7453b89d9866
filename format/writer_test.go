package format

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
)

// checkRecord returns an error unless a record is a sound puzzle.
func checkRecord(r *Record) error {
	record := r.internal()
	return record.Validate()
}

func hasRule(rules []sudoku.Rule, kinds ...sudoku.RuleKind) bool {
	return slices.ContainsFunc(rules, func(rule sudoku.Rule) bool { return slices.Contains(kinds, rule.Kind) })
}

// meaning returns a spec in a form that does not depend on how it was written.
func meaning(s sudoku.Spec) []string {
	size := s.Givens.Size()
	puzzle, err := s.Puzzle()
	if err != nil {
		return []string{err.Error()}
	}
	var parts []string
	for _, house := range puzzle.Houses() {
		indexes := make([]rune, size)
		for i, cell := range puzzle.CellsOf(house) {
			indexes[i] = rune(s.Givens.Index(cell))
		}
		slices.Sort(indexes)
		parts = append(parts, string(indexes))
	}
	for _, rule := range s.Rules {
		switch {
		case slices.Contains([]sudoku.RuleKind{sudoku.Even, sudoku.Odd, sudoku.Minimum, sudoku.Maximum}, rule.Kind):
			for _, cell := range rule.Cells {
				parts = append(parts, fmt.Sprint(rule.Kind, cell))
			}
		case rule.Kind == sudoku.AllWhiteDots && !hasRule(s.Rules, sudoku.WhiteDot, sudoku.BlackDot):
			parts = append(parts, fmt.Sprint(sudoku.Rule{Kind: sudoku.NonConsecutive}))
		case rule.Kind == sudoku.Lockout && rule.Number == size/2: // which is what it is if left out
			rule.Number = 0
			fallthrough
		case !rule.Kind.AddsHouses():
			parts = append(parts, fmt.Sprint(rule))
		}
	}
	slices.Sort(parts)
	parts = slices.Compact(parts)
	for _, set := range (&codec.Record{Spec: s}).Allowed() {
		parts = append(parts, strconv.FormatUint(uint64(set), 16))
	}
	return parts
}

func randomRecord(random *rand.Rand) *Record {
	boxes := [][2]int{{3, 3}, {3, 3}, {3, 3}, {3, 3}, {2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {2, 5}, {3, 4}, {2, 6}, {4, 4}, {8, 2}, {5, 5}, {3, 9}, {5, 7}, {6, 6}, {8, 8}}
	box := boxes[random.IntN(len(boxes))]
	size := box[0] * box[1]
	titles := []string{"", "", "easy one", "=cmd|' /C calc'!A0", "第１問", `a,"b";<c>&`, "123456789", "-3"}
	r := &codec.Record{Title: titles[random.IntN(len(titles))], Author: titles[random.IntN(len(titles))]}
	r.Box = sudoku.Box{Rows: box[0], Columns: box[1]}
	digits, share := random.Perm(size), []float64{0, 0.02, 0.3, 0.3, 0.6, 1}[random.IntN(6)]
	givens, played, sets := make([]int, size*size), make([]int, size*size), make([]sudoku.Digits, size*size)
	for i := range givens {
		digit := digits[(i/size*box[1]+i/size/box[0]+i%size)%size] + 1
		if sets[i] = sudoku.Digits(random.Uint64())&codec.UpTo(size) | sudoku.DigitsOf(digit); random.Float64() < share {
			givens[i] = digit
		} else if i%7 == 0 {
			played[i] = digit
		}
	}
	r.Givens, _ = sudoku.NewGrid(givens)
	switch random.IntN(8) {
	case 0:
		r.Candidates = sets
	case 1:
		_ = r.SetPosition(played, sets)
	case 2:
		regions := codec.BoxNumbers(r.Box)
		regions[0], regions[len(regions)-1] = regions[len(regions)-1], regions[0]
		r.Regions, _ = sudoku.NewGrid(regions)
	case 3:
		r.AddRule(sudoku.Cage, 0, sudoku.Cell{Row: 1, Column: 1}, sudoku.Cell{Row: 1, Column: 2})
	}
	return export(r)
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	rounds := 20
	if testing.Short() {
		rounds = 4
	}
	for _, f := range slices.DeleteFunc(Writable(), func(f Format) bool { return f == DIMACS }) {
		random, total := rand.New(rand.NewPCG(1, 2)), 0
		for range rounds {
			var kept []*Record
			for range 3 {
				r := randomRecord(random)
				if _, err := NewWriter(io.Discard, f).Write(r); err == nil {
					kept = append(kept, r)
				} else if f == JSON && checkRecord(r) == nil {
					t.Fatal(err)
				}
			}
			text := write(t, f, kept...)
			back := readText(t, text)
			if total += len(kept); len(back) != len(kept) {
				t.Fatalf("%s: got %d records, want %d of\n%.2000s", f, len(back), len(kept), text)
			}
			for i, want := range kept {
				got := back[i]
				if !slices.Equal(meaning(got.Spec), meaning(want.Spec)) {
					t.Fatalf("%s: record %d is %v, %v, %v; want %v, %v", f, i, got.Givens, got.Box, got.Err, want.Givens, want.Box)
				}
				if slices.Contains([]Format{JSON, CSV, SDK, IPuz, FPuzzles}, f) && (got.Title != want.Title || got.Author != want.Author) {
					t.Errorf("%s: got %q by %q, want %q by %q", f, got.Title, got.Author, want.Title, want.Author)
				}
				if (f == JSON || f == FPuzzles) && (got.Entries != want.Entries || !reflect.DeepEqual(got.Marks, want.Marks)) {
					t.Errorf("%s: the player's position changed", f)
				}
			}
		}
		if total == 0 {
			t.Errorf("%s refused everything", f)
		}
	}
}

func TestNothingIsLostInSilence(t *testing.T) {
	doc := func(fields string) string { return `{"givens":"` + classic + `",` + fields + `}` }
	for _, c := range []struct {
		to         Format
		text, want string
	}{
		{Line, doc(`"rules":[{"type":"all-xv"},{"type":"cage","cells":["r1c1"]}]`), "refused: "},
		{SDK, doc(`"rules":[{"type":"cage","cells":["r1c1"]}]`), "refused: the sdk format cannot hold rule 1 (cage)"},
		{DIMACS, doc(`"rules":[{"type":"cage","cells":["r1c1"]}]`), "refused: the dimacs format cannot hold rule 1 (cage)"},
		{Line, doc(`"candidates":{"r1c3":[1,2]}`), "refused: the line format cannot hold its candidates"},
		{Line, `{"givens":"` + strings.Repeat(".", 36) + `","box":[3,2]}`, "refused: the line format cannot hold boxes of 3×2"},
		{Grid, `{"givens":"` + four + `","regions":"1112122233443344"}`, "refused: "},
		{SDM, four, "refused: the sdm format cannot hold a 4×4 grid"},
		{SDM, load(t, "testdata/ok/sukaku.txt"), "refused: the sdm format cannot hold its candidates"},
		{Line, load(t, "testdata/ok/sukaku.txt"), "[the candidates were left out"},
		{Line, load(t, "testdata/ok/sections.sdk"), "[the player's entries were left out]"},
		{IPuz, doc(`"marks":{"r1c3":[1,2]}`), "[the player's pencil marks were left out]"},
		{Line, classic, "[]"},
	} {
		warnings, err := NewWriter(io.Discard, c.to).Write(readOne(t, c.text))
		got := fmt.Sprint(warnings)
		if refusal, ok := errors.AsType[*RefusedError](err); ok {
			got = "refused: " + refusal.Error()
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%.100s to %s: got %s, want %s", c.text, c.to, got, c.want)
		}
	}
}

func TestRefusedRecordsKeepTheirPlace(t *testing.T) {
	for _, f := range []Format{Line, JSON, CSV} {
		var out strings.Builder
		w := NewWriter(&out, f)
		for _, r := range readText(t, classic[1:]+"\n"+classic) {
			_, _ = w.Write(r)
		}
		w.Close()
		if back := readText(t, out.String()); len(back) != 2 || back[0].Err == nil || back[1].Givens.String() != classic {
			t.Errorf("%s: got\n%s", f, &out)
		}
	}
}

// countModels is the plainest SAT counter: it tries both values of each variable.
func countModels(clauses [][]int, variables int, values []bool) int {
	for _, clause := range clauses {
		if !slices.ContainsFunc(clause, func(l int) bool { return max(l, -l) > len(values) || values[max(l, -l)-1] == (l > 0) }) {
			return 0
		}
	}
	if len(values) == variables {
		return 1
	}
	return countModels(clauses, variables, append(values, true)) + countModels(clauses, variables, append(values, false))
}

func TestDIMACSHasAModelForEachSolution(t *testing.T) {
	blank := strings.Repeat(".", 16)
	for doc, want := range map[string]int{
		blank:              288,
		"1234" + blank[4:]: 12,
		"12.....3..4.....": 0,
		`{"givens":"` + blank + `","rules":[{"type":"diagonal"}]}`: 48,
		`{"givens":"` + blank + `","candidates":{"r1c1":[1,2]}}`:   144,
	} {
		var clauses [][]int
		variables, count, named := 0, 0, 0
		for line := range strings.Lines(write(t, DIMACS, readOne(t, doc))) {
			switch {
			case strings.HasPrefix(line, "c var "):
				named++
			case line[0] == 'p':
				_, _ = fmt.Sscanf(line, "p cnf %d %d", &variables, &count)
			case line[0] != 'c':
				var clause []int
				for word := range strings.FieldsSeq(strings.TrimSuffix(line, "0\n")) {
					literal, _ := strconv.Atoi(word)
					clause = append(clause, literal)
				}
				clauses = append(clauses, clause)
			}
		}
		if got := countModels(clauses, variables, nil); got != want || count != len(clauses) || named != variables {
			t.Errorf("%s: got %d models of %d variables and %d clauses, want %d", doc, got, variables, len(clauses), want)
		}
	}
	if text := write(t, DIMACS, readOne(t, "."+classicSolved[1:])); !strings.HasSuffix(text, "c var 1 r1c1 5\np cnf 1 4\n1 0\n1 0\n1 0\n1 0\n") {
		t.Errorf("the givens are not simplified away:\n%s", text)
	}
}

func BenchmarkWriteLine(b *testing.B) {
	r, w := readOne(b, classic), NewWriter(io.Discard, Line)
	for b.Loop() {
		if _, err := w.Write(r); err != nil {
			b.Fatal(err)
		}
	}
}
