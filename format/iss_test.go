package format

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"example.com/sudoku"
	"example.com/sudoku/internal/corpus"
)

const issSite = "https://sigh.github.io/Interactive-Sudoku-Solver/"

var issCases = []readingCase{
	{".Thermo~R1C1~R1C2.AntiKnight", "9; thermometer [r1c1 r1c2]; anti-knight"},
	{".AntiKnight", "9; anti-knight"},
	{".Shape~4x4.~R1C1_2~R1C2_1_3", "2..............."},
	{".Diagonal~1.Diagonal~-1", "9; diagonal"},
	{".Diagonal~1", "9; anti-diagonal"},
	{".Shape~16x16.Arrow~RgC1~RfCa", "16; arrow [r16c1 r15c10]"},
	{".Shape~5x5", "5; no-boxes"},
	{".Shape~4x4.NoBoxes.Jigsaw~0001011122332233", "4; regions 1112122233443344"},
	{".Shape~4x4.XSum~C2~~7", "4; x-sum [r4c2 r3c2 r2c2 r1c2] 7"},
	{".Shape~4x4.Sandwich~5~R1.Sandwich~0~R1", "4; sandwich [r1c1 r1c2 r1c3 r1c4]"},
	{".Shape~4x4.Sandwich~5~R1.And.Sandwich~0~R1.End", "4; sandwich [r1c1 r1c2 r1c3 r1c4] 5; sandwich [r1c1 r1c2 r1c3 r1c4]"},
	{".Shape~4x4.Or.Sandwich~5~R1.End.Sandwich~0~R1", "4; sandwich [r1c1 r1c2 r1c3 r1c4] 5; sandwich [r1c1 r1c2 r1c3 r1c4]"},
	{".Shape~4x4.LittleKiller~6~R2C1", "4; little-killer [r2c1 r3c2 r4c3] 6"},
	{".Whisper~R1C1~R1C2.Whisper~4~R2C1~R2C2", "9; whisper [r1c1 r1c2]; whisper [r2c1 r2c2] 4"},
	{".SumLine~10~R1C1~R1C2~R2C2~LOOP", "9; sum-line [r1c1 r1c2 r2c2 r1c1] 10"},
	{".PillArrow~2~R1C2~R1C1~R2C1~R3C1", "9; arrow [r1c1 r1c2 r2c1 r3c1] 2"},
	{".WhiteDot~R1C1~R1C2~R2C2", "9; white-dot [r1c1 r1c2]; white-dot [r1c2 r2c2]"},
	{".Replicate~F.X~R1C1~R1C2.End", "9; xv [r1c1 r1c2] 10; xv [r1c3 r1c4] 10"},
	{".Or.~R1C1_1.And.~R1C2_1_2.V~R2C1~R2C2.End.End", "9; any"},
	{".Regex~MSsy~R1C1~R1C2~R5C5", "9; pattern [r1c1 r1c2 r5c5]"},
	{issSite + "?q=.Thermo~R1C1~R1C2", "9; thermometer [r1c1 r1c2]"},
	{issSite + "?q=.Thermo%7ER1C1%7ER1C2.AntiKing&mode=count-solutions", "9; thermometer [r1c1 r1c2]; anti-king…"},
	{".Shape~4x4\n.Thermo~R1C1~R1C2\n.V~R2C1~R2C2\n", "4; thermometer [r1c1 r1c2]; xv [r2c1 r2c2] 5; warning: lines 1 to 3…"},
	{".Or\n  .~R1C1_1\n  .~R1C2_1\n.End\n", "9; any; warning: lines 1 to 4…"},

	{".Thermo~R1C1~RaC1", "error: Thermo: r10c1 is off the 9×9 grid"},
	{".Thermo~R1C1~X", `error: Thermo: "X" is not a cell…`},
	{".Cage~ten~R1C1", `error: Cage: found "ten"; expected a whole number`},
	{".~R1C1_10", "error: found the digit 10; expected 1 to 9"},
	{".AntiKing~R1C1", `error: AntiKing: found "R1C1"; expected nothing`},
	{".X~R1C1~R2C2", "error: X: r1c1 and r2c2 do not touch…"},
	{".Modular~4~R1C1~R1C2~R2C2~R1C1", "error: Modular: r1c1 is repeated"},
	{".Lunchbox~0~R1C1", "error: Lunchbox: found 1 cell; expected at least 2"},
	{".Or.XSum~R4~~.~R1C1_1.End", "error: XSum: found nothing; expected a whole number"},
	{".NFA~!~R1C1", "error: NFA: its encoded part is damaged…"},
	{".Or.~R1C1_1", "error: …"},
	{".~R1C1_1.End", `error: found ".End"…`},
	{strings.Repeat(".Or", 40) + ".~R1C1_1", "error: options lie within options…"},
	{".Shape~16x16" + strings.Repeat(".Replicate~"+strings.Repeat("_", 42), 4) + ".AntiKing" + strings.Repeat(".End", 4), "error: AntiKing: it has more than the limit…"},
}

func TestISSStrings(t *testing.T) { checkCases(t, issCases) }

func TestISSTypesOutOfScopeAreRefusedByName(t *testing.T) {
	for _, item := range []string{
		"FullRank~R1~5~", "ChaosConstruction", "Doppelganger", "Var~A~a~3", "ConnectedValues~1", "ConnectedValues~~1_2", "Novel~R1C1",
		"Shape~4x6", "Shape~9x9~0-8", "Shape~6x6~9", "RegionSize~6",
	} {
		name, _, _ := strings.Cut(item, "~")
		for _, text := range []string{
			".~R1C1_1." + item, issSite + "?q=.~R1C1_1." + item, ".Or.~R1C1_1." + item + ".End",
			".~R1C1_1\n." + item, "." + item + "\n.~R1C1_1",
		} {
			if got := describe(readOne(t, text)); !strings.HasPrefix(got, "error: ") || !strings.Contains(got, name) {
				t.Errorf("%s: got %s", text, got)
			}
		}
	}
}

// ISS would refuse each of these under its own type, or drop one of its clues.
func TestISSIsWrittenOnlyWhatItTakes(t *testing.T) {
	inOption := func(rules string) string {
		return `{"type":"any","options":[[` + rules + `],[{"type":"odd","cells":["r4c4"]}]]}`
	}
	const corner = `{"type":"quadruple","cells":["r1c2","r1c3","r2c2","r2c3"],"digits":`
	for rule, unwanted := range map[string]string{
		`{"type":"pattern","cells":["r1c3","r2c2"],"regex":"[^0]*1"}`:      ".Regex",
		`{"type":"pattern","cells":["r1c3","r2c2"],"regex":"[12345]*2"}`:   ".Regex",
		`{"type":"lunchbox","sum":0,"cells":["r1c1"]}`:                     ".Lunchbox",
		inOption(`{"type":"rellik-cage","sum":4,"cells":["r1c1","r3c3"]}`): ".RellikCage",
		inOption(`{"type":"equality-cage","cells":["r1c1"]}`):              ".EqualityCage",
		inOption(corner + `[1]},` + corner + `[2]}`):                       ".Quad",
	} {
		r := readOne(t, `{"size":4,"rules":[`+rule+`]}`)
		text := write(t, ISS, r)
		if strings.Contains(text, unwanted) {
			t.Errorf("%s: got %s", rule, text)
		}
		if got, want := countOf(t, readOne(t, text)), countOf(t, r); got != want {
			t.Errorf("%s: got %d solutions from %s; want %d", rule, got, text, want)
		}
	}
}

func countOf(t *testing.T, r *Record) uint64 {
	t.Helper()
	p, err := r.Puzzle()
	if err != nil {
		t.Fatal(err)
	}
	count, err := p.Count(t.Context(), 1000)
	if err != nil {
		t.Fatal(err)
	}
	return count
}

func TestISSLinesArePuzzles(t *testing.T) {
	for text, want := range map[string]int{
		".Shape~4x4.AntiKnight\n.Shape~4x4.AntiKing\n":       2,
		".Shape~4x4\n.AntiKnight\n\n.AntiKing\n":             2,
		".Shape~4x4\n.AntiKnight\n.Shape~6x6\n.AntiKnight\n": 2,
		".Shape~4x4.AntiKnight\n" + classic + "\n.AntiKing":  3,
	} {
		if got := len(readText(t, text)); got != want {
			t.Errorf("%q: got %d puzzles; want %d", text, got, want)
		}
	}
}

func FuzzISS(f *testing.F) {
	for _, c := range issCases {
		f.Add(c.text)
	}
	for _, doc := range ruleExamples(f) {
		f.Add(write(f, ISS, readOne(f, doc)))
	}
	fuzzFiles(f, "*.iss")
}

// An issLine is a line of the corpus, with ISS's own answers.
type issLine struct {
	Name, ISS, Status, Solution, Candidates string
	Count                                   uint64
}

func eachISSLine(t *testing.T, file string, test func(t *testing.T, want issLine, p *sudoku.Puzzle)) {
	t.Helper()
	lines := corpus.Lines(t, "variants/"+file)
	if testing.Short() {
		lines = lines[:10]
	}
	for _, line := range lines {
		var want issLine
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		t.Run(want.Name, func(t *testing.T) {
			t.Parallel()
			r := readOne(t, want.ISS)
			p, err := r.Puzzle()
			if r.Err != nil || err != nil {
				t.Fatalf("%.200s: %v, %v", want.ISS, r.Err, err)
			}
			test(t, want, p)
			if back := readOne(t, write(t, JSON, r)); !reflect.DeepEqual(meaning(back.Spec), meaning(r.Spec)) {
				t.Errorf("%.200s changes as a document", want.ISS)
			}
			if back := readOne(t, write(t, ISS, r)); checkRecord(back) != nil {
				t.Errorf("%.200s cannot be read back: %v", want.ISS, checkRecord(back))
			}
		})
	}
}

func TestCorpusISSPuzzles(t *testing.T) {
	eachISSLine(t, "iss.jsonl", func(t *testing.T, want issLine, p *sudoku.Puzzle) {
		t.Helper()
		grid, err := p.Solve(t.Context())
		isRight := map[string]bool{
			"ok":       err == nil && strings.EqualFold(grid.String(), want.Solution),
			"none":     errors.Is(err, sudoku.ErrNoSolution),
			"multiple": errors.As(err, new(*sudoku.MultipleError)),
		}
		if !isRight[want.Status] {
			t.Errorf("got %v, %v; want %s %s", grid, err, want.Status, want.Solution)
		}
	})
}

func TestCorpusISSCounts(t *testing.T) {
	eachISSLine(t, "counts.jsonl", func(t *testing.T, want issLine, p *sudoku.Puzzle) {
		t.Helper()
		if got, err := (sudoku.Counter{Threads: 1 + int(want.Count%2)}).Count(t.Context(), p); got != want.Count || err != nil {
			t.Errorf("%s: got %d, %v; want %d", want.ISS, got, err, want.Count)
		}
	})
}

func TestCorpusISSDrafts(t *testing.T) {
	eachISSLine(t, "drafts.jsonl", func(t *testing.T, want issLine, p *sudoku.Puzzle) {
		t.Helper()
		if got, err := p.Count(t.Context(), sudoku.DefaultCheckLimit); got != want.Count || err != nil {
			t.Errorf("%s: got %d, %v; want %d", want.ISS, got, err, want.Count)
		}
		sets, err := p.TrueCandidates(t.Context())
		got := []byte(strings.Repeat(".", 9*81))
		for cell, digits := range sets {
			for _, digit := range digits.Values() {
				got[9*cell+digit-1] = byte('0' + digit)
			}
		}
		if string(got) != want.Candidates {
			t.Errorf("%s: got %s, %v; want %s", want.ISS, got, err, want.Candidates)
		}
	})
}
