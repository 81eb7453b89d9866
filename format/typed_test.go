package format

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/sudoku"
)

func TestTypedSamples(t *testing.T) {
	paths, _ := filepath.Glob("testdata/typed/*.txt")
	if len(paths) == 0 {
		t.Fatal("found no samples")
	}
	for _, path := range paths {
		var got []string
		for _, r := range readText(t, load(t, path)) {
			line := r.Givens.String()
			if checkRecord(r) != nil {
				line = "invalid"
			}
			got = append(got, line)
		}
		if want := strings.Fields(load(t, path+".want")); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", path, got, want)
		}
	}
}

// listed writes the classic puzzle's rows, each in a pattern, with a mark between them.
func listed(blank, separator, pattern, between string) string {
	return strings.ReplaceAll(strings.TrimSuffix(lay(classic, blank, separator, pattern), "\n"), "\n", between)
}

func TestGridsInCode(t *testing.T) {
	rows := func(blank, pattern string) string { return lay(classic, blank, ", ", pattern) }
	loop := "  for (int i = 0; i < 9; i++) {\n    print(g[i][0]);\n  }\n"
	for name, text := range map[string]string{
		"Kotlin":        "val b = arrayOf(\n" + rows("0", "  intArrayOf(@),") + ")",
		"Java lists":    "List<List<Integer>> b = List.of(\n" + rows("null", "  Arrays.asList(@),") + ");",
		"R":             "m <- matrix(c(\n" + listed("NA", ",", "@", ",\n") + "), nrow=9, byrow=TRUE)",
		"MATLAB":        "B = [ ...\n" + lay(classic, "NaN", " ", "  @; ...") + "];",
		"Prolog":        "problem(1, [" + listed("_", ",", "[@]", ",\n") + "]).",
		"Haskell":       "p :: [[Int]]\np = [ " + listed("0", ",", "[@]", "\n    , ") + "\n    ]",
		"OCaml":         "let g = [|\n" + lay(classic, "0", "; ", "  [| @ |];") + "|]",
		"Clojure":       "(def board\n  [" + lay(classic, "0", " ", "[@]") + "])",
		"Perl":          "my @g = (\n" + lay(classic, "0", " ", "  [qw(@)],") + ");",
		"Fortran":       "integer :: g(9,9) = reshape((/ &\n" + listed("0", ", ", "@", ", &\n") + " /), (/9,9/))",
		"MiniZinc":      "n = 9;\nstart = [|\n" + rows("<>", "  @ |") + "];",
		"named blank":   "g = [\n" + rows("EMPTY", "  [@],") + "]",
		"NumPy":         "g = np.array([\n" + rows("np.nan", "  [@],") + "]).reshape(9, 9)",
		"statements":    rows("0", "g[N] = [@]"),
		"joined":        "var s =\n" + listed(".", "", `"@"`, " +\n") + ";",
		"C++":           "std::array<std::array<int, V>, V> g = {\n" + rows("0", "  std::array<int, V>{@},") + "};",
		"whole program": "#include <stdio.h>\nint main(void)\n{\n  /* easy */\n  int g[9][9] = {\n" + rows("0", "{@},") + "};\n" + loop + "}",
	} {
		t.Run(name, func(t *testing.T) { expect(t, text, Options{}, classic) })
	}
}

func TestWhatStandsAroundCells(t *testing.T) {
	grid, list := lay(classic, ".", " ", "@"), listed(".", " ", "@", " ")
	texts := []string{
		"9\n" + lay(classic, "-1", "\t", "@"),
		listed("-1", ",", "@", ","),
		"/*\n" + lay(classic, "*", " ", " * @") + " */",
		"/**\n * Example:\n *\n" + lay(classic, ".", " ", " * @") + " */",
		lay(classic, ".", " ", "/* @ */"),
		lay(classic, "*", " ", "(@)"),
		lay(classic, "0", ",", "@."),
		"Size : 9 x 9\n" + grid,
		"Problem #3 (" + list + ")",
		"Sudoku 12 " + list,
		"Puzzle => " + list,
		"2024-03-01: " + list,
		list + " : 30 clues",
	}
	for _, margin := range []string{" * ", "// ", "# ", "-- ", ";; ", "' ", "REM ", ":: ", "> > "} {
		texts = append(texts, lay(classic, ".", " ", margin+"@"))
	}
	for _, banner := range []string{strings.Repeat("/", 80), strings.Repeat("■", 100), "=== 2024-03-01 ===", "----- cut here -----"} {
		texts = append(texts, banner+"\n"+classic, banner+"\n"+grid)
	}
	for _, note := range []string{"(easy)", "OK", "<- last row", "-- done", "=> unique", "30 clues", "end.", "✓", "（初級）"} {
		texts = append(texts, listed(".", "", "@", "\n")+" "+note, listed("0", ",", "@", "\n")+" "+note)
	}
	for _, mark := range []string{".", ". ", ";", " / ", ":", `\n`, " ", "  "} {
		texts = append(texts, listed("0", ",", "@", mark))
	}
	for _, text := range texts {
		expect(t, text, Options{}, classic)
	}
}

func TestRowsThatOnlyLookLabelled(t *testing.T) {
	sixteen := strings.TrimSpace(load(t, "testdata/ok/16-line-1G.txt"))
	var barred string
	for _, row := range layout(sixteen, ".", " ", "@") {
		barred += "[" + row[:8] + "| " + row[8:16] + "| " + row[16:24] + "| " + row[24:31] + "],\n"
	}
	expect(t, barred, Options{}, sixteen)
	expect(t, lay(emptyFirstRow, "123456789", " ", "@"), Options{}, emptyFirstRow)
	decimal := strings.ReplaceAll(load(t, "testdata/ok/16-decimal.txt"), "\n", " easy\n")
	expect(t, decimal, Options{}, strings.TrimSpace(load(t, "testdata/ok/16-decimal.txt.want")))
}

func TestRefusalsGiveTheTrueCause(t *testing.T) {
	minus := lay(classic, "-1", " ", "@")
	short := func(text string) string { return strings.Replace(text, "6, 0, 0, 1", "6, 0, 1", 1) }
	for _, c := range [][2]string{
		{strings.Replace(minus, "5 3 -1", "5 3", 1), "1: found 8 cells; expected 9"},
		{strings.Replace(minus, "5 3 -1", "5 3 0", 1), "1: r1c4 holds -1, but other cells have another blank"},
		{strings.Replace(minus, "9 5", "9 -2", 1), `2: r2c6 (row 2, column 6) holds "-2"`},
		{lay(classic, "99", " ", "@"), `1: r1c3 (row 1, column 3) holds "99"`},
		{short("g = Array(\n" + lay(classic, "0", ", ", "Array(@),") + ")"), "3: found 8 cells; expected 9"},
		{"s = array2d(1..9, 1..9, [\n" + join(layout(classic, "_", ", ", "@,")[1:]) + "]);", "1: found 8 rows; expected 9"},
		{"Puzzle 12 (" + listed(".", " ", "@", " ")[2:] + ") :", "1: found 80 cells"},
		{listed("0", ",", "@", ".")[2:], "1: found 80 cells"},
		{strings.Replace(lay(classic, ".", "", "@"), "53.", "53+4", 1), "1: found 10 cells; expected 9"}, // an entry is no given
		{strings.TrimSuffix(listed(".", "", "@", "\n"), "9") + " [ok]", "9: found 8 cells; expected 9"},
	} {
		expect(t, c[0], Options{}, c[1])
	}
}

func TestAGridEndsAtATitle(t *testing.T) {
	rows := layout(classic, "0", " ", "@")
	for _, title := range []string{"Stage 1", "2", "#2", "[2]", "--- 2 ---", "問題２", "2024-03-01", "II"} {
		for kept := 1; kept < 9; kept++ {
			for _, gap := range []string{"", "\n"} {
				grid := gap + title + "\n" + banded(rows, gap)
				expect(t, "Draft\n"+join(rows[:kept])+grid+grid, Options{}, "2: found | "+classic+" | "+classic)
			}
		}
	}
}

func TestAStepIsLeftOutOfPencilMarks(t *testing.T) {
	text := load(t, "testdata/apps/hodoku-pm-with-step.txt")
	want := readOne(t, strings.NewReplacer("*", " ", "2-6", "26 ", "-12", " 12").Replace(text))
	for _, marked := range []string{
		text,
		text + "X-Wing: 2 r12 c23 => r3c1<>1\n",
		strings.NewReplacer("*124", "A124", "*247", "#247").Replace(text),
		strings.NewReplacer("*124", "124*", "*247", "b247").Replace(text),
	} {
		got := readOne(t, marked)
		if got.Err != nil || !slices.Equal(got.Candidates, want.Candidates) || got.Candidates[3] != sudoku.DigitsOf(2, 6) {
			t.Errorf("got %v and %v from\n%s", got.Err, got.Candidates, marked)
		}
	}
}

func TestThreeCopiedGridsAreOnePuzzle(t *testing.T) {
	text := load(t, "testdata/apps/ss-three-grids.ss")
	r := readOne(t, text)
	entry := r.Entries.At(sudoku.Cell{Row: 1, Column: 3})
	if r.Givens.String() != classic || entry != 4 || r.Candidates != nil || r.Marks[3] != sudoku.DigitsOf(2, 6) {
		t.Errorf("got the givens %v, the entries %v and the marks %v", r.Givens, r.Entries, r.Marks)
	}
	grids := strings.Split(text, "\n\n\n")
	expect(t, text+"\n"+text, Options{}, classic+" | "+classic)
	expect(t, grids[0]+"\n\n"+grids[2], Options{}, classic)
	expect(t, grids[0]+"\n\n"+grids[1], Options{}, classic+" | 534"+classic[3:])
}
