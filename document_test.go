package sudoku_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/sudoku"
	"example.com/sudoku/format"
	"example.com/sudoku/internal/oracle"
)

// readByFormat reads a document with the format package, whose reader shares
// no code with UnmarshalJSON.
func readByFormat(t *testing.T, document string) *sudoku.Puzzle {
	t.Helper()
	record, err := format.NewReader(strings.NewReader(document), format.Options{}).Read()
	if err != nil || record.Err != nil {
		t.Fatalf("%s: %v, %v", document, err, record.Err)
	}
	p, err := record.Puzzle()
	if err != nil {
		t.Fatalf("%s: %v", document, err)
	}
	return p
}

func TestSavedGamesRoundTrip(t *testing.T) {
	type game struct {
		Pointer *sudoku.Puzzle
		Value   sudoku.Puzzle
		Missing *sudoku.Puzzle
		Zero    sudoku.Puzzle
		At      sudoku.Position
	}
	r := rand.New(rand.NewPCG(11, 11))
	tried := 0
	for range 300 {
		shape := slices.Concat(shapes, [][3]int{{3, 4, 30}, {6, 6, 100}})[r.IntN(len(shapes)+2)]
		c := &trial{size: shape[0] * shape[1], spec: sudoku.Spec{Box: sudoku.Box{Rows: shape[0], Columns: shape[1]}}}
		givens := make([]int, c.size*c.size)
		givens[r.IntN(len(givens))] = c.size
		if c.size <= 9 {
			c = newTrial(t, r, shape[0], shape[1])
			kinds := sudoku.RuleKinds()
			givens = oracle.Keep(r, c.addKinds(r, kinds[r.IntN(len(kinds)-1):][:2]), 2)
		}
		c.spec.Givens = gridOf(t, givens)
		if blank := slices.Index(givens, 0); r.IntN(2) == 0 {
			c.spec.Candidates = slices.Repeat([]sudoku.Digits{1<<c.size - 1}, len(givens))
			c.spec.Candidates[blank] = sudoku.DigitsOf(r.IntN(c.size), r.IntN(c.size))
		}
		p, err := c.spec.Puzzle()
		if err != nil {
			continue
		}
		tried++
		saved, err := json.Marshal(game{Pointer: p, Value: *p, At: sudoku.Position{Entries: p.Givens()}})
		var back game
		if err != nil || json.Unmarshal(saved, &back) != nil || back.Missing != nil || back.Zero.Givens().Size() != 0 {
			t.Fatalf("%s: %v", saved, err)
		}
		for _, got := range []*sudoku.Puzzle{back.Pointer, &back.Value} {
			if !reflect.DeepEqual(got.Spec(), p.Spec()) {
				t.Fatalf("%s came back as %v", saved, got)
			}
		}
		if other := readByFormat(t, p.String()); other.Givens() != p.Givens() || !reflect.DeepEqual(other.Spec().Rules, c.spec.Rules) {
			t.Fatalf("%v is read as %v", p, other)
		}
	}
	if tried < 100 {
		t.Errorf("only %d samples were puzzles", tried)
	}
}

func TestReleasedDocumentsUnmarshal(t *testing.T) {
	documents, err := os.ReadFile("api/documents-v1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for document := range strings.Lines(string(documents)) {
		var p sudoku.Puzzle
		var want struct{ Solution string }
		if err := json.Unmarshal([]byte(document), &p); err != nil || json.Unmarshal([]byte(document), &want) != nil {
			t.Fatalf("%s: %v", document, err)
		}
		if got, err := p.Solve(t.Context()); got.String() != want.Solution {
			t.Errorf("%s: got %v, %v", document, got, err)
		}
	}
}

func TestUnmarshalRefusesWhatItWouldMisread(t *testing.T) {
	on4 := func(fields string) string { return `{"givens":"1...............",` + fields + `}` }
	for document, want := range map[string]string{
		`{"title":"x"}`:                 `the field "givens" is missing`,
		`{"size":-3}`:                   "the size is -3",
		`{"GIVENS":"1..............."}`: "did you mean givens?",
		on4(`"rules":[{"type":"anti-king"}],"rules":[]`):                                                     `"rules"`,
		on4(`"rules":[{"type":"odd","cells":["r1c1"],"cells":["r2c2"]}]`):                                    `"cells"`,
		on4(`"rules":[{"type":"cage","cells":["r1c1"],"sum":0}]`):                                            `field "sum"`,
		on4(`"rules":[{"type":"thermo"}]`):                                                                   "did you mean thermometer?",
		on4(`"rules":[{"type":"lunchbox","cells":["r1c1"]}]`):                                                `the field "sum" is missing`,
		on4(`"rules":[{"type":"any","options":[[{"type":"fog"}]]}]`):                                         `unknown type "fog"`,
		on4(`"rules":[{"type":"any","options":[[{"type":"odd","cells":["r1c1"],"sum":1}]]}]`):                `the field "sum" is unknown`,
		on4(`"rules":[{"type":"automaton","cells":["r1c1"],"start":[0],"transitions":[{"from":0,"to":0}]}]`): `"from", "digits" and "to"`,
		on4(`"rules":[` + strings.Repeat(`{"type":"any","options":[[`, 9) + strings.Repeat("]]}", 9) + `]`):  "more than 8 deep",
		`"1..............."`:                                        "expected an object",
		`{"givens":"11.............."}`:                             "r1c1 and r1c2 both hold 1",
		on4(`"version":2,"fog":1`):                                  "found version 2",
		on4(`"fog":1`):                                              `the field "fog" is unknown`,
		on4(`"size":9`):                                             "found 16 cells; expected 81",
		on4(`"box":[2]`):                                            `field "box"`,
		on4(`"box":[0,0]`):                                          `field "box"`,
		on4(`"regions":"AAAABBBBCCCCD"`):                            "found 13 cells",
		on4(`"candidates":{"r5c1":[1]}`):                            "r5c1 is off the 4×4 grid",
		on4(`"candidates":{"r2c1":[0]}`):                            "r2c1 has the candidate 0",
		on4(`"rules":[{"cells":[]}]`):                               `the field "type" is missing`,
		on4(`"rules":[{"type":"fog"}]`):                             `rule 1 has the unknown type "fog"`,
		on4(`"rules":[{"type":"odd","cells":["r1c1"],"sum":3}]`):    `the field "sum" is unknown`,
		on4(`"rules":[{"type":"cage","cells":["r1c1"],"sum":1.5}]`): `field "sum"`,
		on4(`"rules":[{"type":"cage","cells":["a1"]}]`):             `"a1" is not a cell`,
		`{"givens":"0F` + strings.Repeat(".", 254) + `"}`:           `r1c1 holds "0"`,
	} {
		p := *parsed(t, inkala)
		if err := json.Unmarshal([]byte(document), &p); !strings.Contains(fmt.Sprint(err), want) || p.String() != inkala {
			t.Errorf("%.60s: got %v and %.20v; want %q, and the puzzle unchanged", document, err, p, want)
		}
	}
}

func TestUnmarshalOfNoGivens(t *testing.T) {
	var game struct {
		Old, Empty *sudoku.Puzzle
		Moves      int
	}
	if err := json.Unmarshal([]byte(`{"Old":{},"Empty":{"size":4},"Moves":3}`), &game); err != nil {
		t.Fatal(err)
	}
	if game.Old.Givens().Size() != 0 || game.Empty.String() != "................" || game.Moves != 3 {
		t.Errorf("got %v", game)
	}
}
