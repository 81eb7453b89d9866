package format

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"

	"golang.org/x/text/encoding/unicode"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/source"
	"example.com/sudoku/internal/lzstring"
)

const (
	classic       = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	classicSolved = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	emptyFirstRow = ".........6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	four          = ".1...2.4......2."
	six           = "...1....4.2..3..1512..3..5.3....2..."
)

// expect checks each record against a part of want: "ok", the givens, or the
// start of "LINE: ERROR".
func expect(t *testing.T, text string, options Options, want string) {
	t.Helper()
	var wants []string
	if want != "" {
		wants = strings.Split(want, " | ")
	}
	var got []string
	records := readAll(t, strings.NewReader(text), options)
	same := len(records) == len(wants)
	for i, r := range records {
		err := checkRecord(r)
		if got = append(got, r.Givens.String()); err != nil {
			got[i] = fmt.Sprintf("%d: %v", r.Line, err)
		}
		same = same && (wants[i] == "ok" && err == nil || got[i] == wants[i] || err != nil && strings.HasPrefix(got[i], wants[i]))
	}
	if !same {
		t.Errorf("%.600q\ngot  %.1000s\nwant %s", text, strings.Join(got, " | "), want)
	}
}

// layout writes a puzzle's rows, with a blank and a separator, each in a pattern.
func layout(puzzle, blank, separator, pattern string) []string {
	size := lex.Side(len(puzzle))
	rows := make([]string, size)
	for i := range rows {
		cells := strings.Split(puzzle[i*size:][:size], "")
		for j := range cells {
			cells[j] = strings.ReplaceAll(cells[j], ".", blank)
		}
		rows[i] = strings.NewReplacer("@", strings.Join(cells, separator), "N", fmt.Sprint(i+1), "L", lex.Alphabet[10+i:][:1]).Replace(pattern) + "\n"
	}
	return rows
}

func lay(puzzle, blank, separator, pattern string) string {
	return join(layout(puzzle, blank, separator, pattern))
}

func join(rows []string) string { return strings.Join(rows, "") }

func banded(rows []string, between string) string {
	return join(rows[:3]) + between + join(rows[3:6]) + between + join(rows[6:])
}

func boxed(rows []string, cell int, bar string) []string {
	for i, r := range rows {
		rows[i] = r[:3*cell] + bar + r[3*cell:6*cell] + bar + r[6*cell:]
	}
	return rows
}

func TestWaysToWriteOnePuzzle(t *testing.T) {
	for _, puzzle := range []string{classic, emptyFirstRow} {
		grid := lay(puzzle, ".", "", "@")
		utf16, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(grid)
		for name, text := range map[string]string{
			"CR":                   strings.ReplaceAll(grid, "\n", "\r"),
			"UTF-16 with no BOM":   utf16,
			"Windows-1252":         "R\xE4tsel f\xFCr M\xFCller\n" + lay(puzzle, "\xB7", " ", "@"),
			"ellipses":             strings.ReplaceAll(grid, "...", "…"),
			"colour codes":         lay(puzzle, "\x1B[2m.\x1B[0m", " ", "@"),
			"double spaced":        lay(puzzle, "0", " ", "@\n"),
			"gaps between bands":   banded(boxed(layout(puzzle, ".", " ", "@"), 2, " "), "\n"),
			"nine dashes as rules": banded(layout(puzzle, ".", "", "@"), "---------\n"),
			"dashes":               lay(puzzle, "-", "", "@"),
			"dashes and rules":     banded(boxed(layout(puzzle, "-", "", "@"), 1, "|"), "---+---+---\n"),
			"underscores":          lay(puzzle, "_", " ", "@"),
			"x":                    lay(puzzle, "x", "", "@"),
			"o":                    lay(puzzle, "o", "", "@"),
			"some letter":          lay(puzzle, "b", " ", "@"),
			"hashes":               lay(puzzle, "#", " ", "@"),
			"equals signs":         "=====================\n" + strings.ReplaceAll(puzzle, ".", "="),
			"ballot boxes":         lay(puzzle, "☐", "", "@"),
			"line with hashes":     strings.ReplaceAll(puzzle, ".", "#"),
			"banners":              "#########\n#12345678\n" + grid + strings.Repeat("#", 81),
			"bracketed cells":      lay(puzzle, " ", "][", "[@]"),
			"date above":           "2024-03-01\n" + grid,
			"number above":         "2024\n\n" + grid,
			"digits in title":      "No. 12345\n" + grid,
			"credit":               "Source: https://example.com/a\nhttps://example.com/\n" + grid + "https://example.com/\n",
			"fence":                "```text\n" + grid + "```\n",
			"row comments":         lay(puzzle, ".", " ", "@  # row N"),
			"row words":            lay(puzzle, ".", "", "@ row N"),
			"row labels":           lay(puzzle, ".", " ", "Row N: @"),
			"coordinates":          "    1 2 3 4 5 6 7 8 9\n" + lay(puzzle, ".", " ", "L | @"),
			"lettered columns":     "  A B C D E F G H I\n" + lay(puzzle, ".", " ", "N @"),
			"semicolons":           "sep=;\nMy puzzle;;;;;;;;\n" + lay(puzzle, "", ";", "@"),
			"padded title":         "Report 2024-03-01,,,,,,,,,,,\npuzzle" + strings.Repeat(",note", 11) + "\n" + puzzle + ",",
			"title with commas":    "Hard, 24 clues, 2 stars\nquizzes,solutions\n" + puzzle + ",",
			"size as title":        "16x16\n2024/3/1\n" + puzzle,
			"quoted in mail":       lay(puzzle, ".", " ", "> @"),
			"a column a cell":      strings.Repeat("c10,", 80) + "c10\n" + strings.Join(strings.Split(puzzle, ""), ","),
			"brace below":          "int g[9][9] =\n{\n" + lay(puzzle, "0", ",", "  {@}, /* N */") + "};\n",
			"quoted fields":        lay(puzzle, "", `","`, `"@"`),
			"trailing comma":       lay(puzzle, "", ",", "@,"),
			"offset sheet":         ",,,,,,,,,\n" + lay(puzzle, "", ",", ",@"),
			"pandas":               ",0,1,2,3,4,5,6,7,8\n" + lay(puzzle, "0", ".0,", "N,@.0"),
			"Markdown":             "|" + strings.Repeat("   |", 9) + "\n|" + strings.Repeat("---|", 9) + "\n" + lay(puzzle, " ", " | ", "| @ |"),
			"Markdown with names":  "| c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 |\n|" + strings.Repeat(":-:|", 9) + "\n" + lay(puzzle, " ", " | ", "| @ |"),
			"spaces in a frame":    "+-------+-------+-------+\n" + banded(boxed(layout(puzzle, " ", " ", "@ |"), 2, "| "), "------+-------+-------+\n"),
			"spaces":               lay(puzzle, " ", "", "@"),
			"Python":               "board = [\n" + lay(puzzle, ".", `", "`, `    ["@"],  # row N's`) + "]\nprint(board)\n",
			"Python rows":          lay(puzzle, "0", ", ", "[@]"),
			"tuples":               "g = (\n" + lay(puzzle, "None", ", ", " (@),") + ")\n",
			"NumPy":                "array([" + lay(puzzle, "0", " ", " [@]") + "], dtype=int8)",
			"C":                    "int grid[9][9] = {\n" + lay(puzzle, "0", ",", "  {@}, // N") + "};\n",
			"Go on a line":         "g := [9][9]int{" + strings.ReplaceAll(lay(puzzle, "0", ", ", "{@},"), "\n", "") + "}",
			"Java":                 "char[][] b = new char[][]{" + lay(puzzle, ".", "','", "{'@'},") + "};",
			"Rust":                 "let g = vec![\n" + lay(puzzle, "0", ", ", "vec![@],") + "];",
			"MATLAB":               "A = [" + lay(puzzle, "0", " ", "@;") + "];",
			"strings as rows":      "[" + lay(puzzle, ".", "", `"@",`) + "]",
			"flat array":           "[" + strings.Join(strings.Split(strings.ReplaceAll(puzzle, ".", "0"), ""), ",\n") + "]",
			"list of lines":        `["` + puzzle + `"]`,
			"quoted line":          `puzzle = "` + puzzle + `"`,
			"line in groups":       strings.ReplaceAll(grid, "\n", " "),
			"line with slashes":    strings.ReplaceAll(grid, "\n", "/"),
			"line with commas":     strings.Join(strings.Split(puzzle, ""), ","),
			"line with spaces":     strings.ReplaceAll(puzzle, ".", " "),
			"label before":         "Puzzle 12: " + puzzle,
			"link after":           puzzle + " https://example.com/a",
			"solution first":       classicSolved + " " + puzzle,
			"no header":            "7," + puzzle + "," + classicSolved,
			"unknown header":       "a;b\n" + classicSolved + ";" + puzzle,
			"title above header":   "Sudoku puzzles,\n\nSolution,Puzzle\n,\n" + classicSolved + `,"` + puzzle + `"`,
			"Markdown records":     "| id | puzzle |\n|---|---|\n| 1 | `" + puzzle + "` |",
			"lines in a field":     "note,puzzle\n\"a,\nb\",\"" + strings.TrimSpace(grid) + "\"",
		} {
			t.Run(name, func(t *testing.T) { expect(t, text, Options{}, puzzle) })
		}
	}
}

func TestBadRecordsKeepTheirNeighbours(t *testing.T) {
	rows, line, grid := layout(classic, ".", "", "@"), classic+"\n", lay(classic, ".", "", "@")
	doc := `{"givens":"` + classic + `"}` + "\n"
	game := `<game data="` + classic + `"/>` + "\n"
	frame := "+---------+\n"
	for name, c := range map[string][2]string{
		"short lines":        {line + classic[:40] + "\n" + classic[:50] + "\n" + classic[:9] + "\n" + line, "ok | 2: found 40 cells; expected 81 | 3: found 50 | 4: found 9 | ok"},
		"equal short lines":  {line + strings.Repeat(classic[:40]+"\n", 3) + line, "ok | 2: | 3: | 4: | ok"},
		"short first line":   {classic[:30] + " a long comment about this puzzle and who made it\n" + line, "1: found 30 cells; expected 81 | ok"},
		"space in a line":    {classic[:36] + " " + classic[37:] + "\n" + line, "1: found 80 | ok"},
		"letters in a line":  {line + strings.Repeat("a", 81) + "\n" + classic[:80] + "あ\n" + line, "ok | 2: | 3: r9c9 | ok"},
		"words":              {line + "not a puzzle\n" + line, `ok | 2: found "not a puzzle" | ok`},
		"HTML":               {"<TABLE>\n" + lay(classic, "", "</td>\n<td>", "<tr><td>@</td></tr>") + "</TABLE>\nNext\n" + line, "ok | ok"},
		"strange blanks":     {lay(classic, "※", "", "@") + "\n" + banded(layout(classic, "blank", ",", "@"), "\n") + line, `1: found "53※※7※※※※", which looks | 11: found "5,3,blank | ok`},
		"strange line":       {strings.ReplaceAll(line, ".", "空") + "\n" + lay(six, "$", "", "@") + "\n" + line, `1: found "53空 | 3: found "$$$1$$" | ok`},
		"titles with digits": {"Week 1\nWeek 2\nWeek 3\nWeek 4\n<travel edition>\nPrinted: 2024-11-23 at 12:34:56 for class 1234567\n" + line, "ok"},
		"headings":           {"Easy\n" + line + "Hard\n" + line, "ok | ok"},
		"beside a solution":  {line + classic[:30] + " " + classicSolved + "\n", "ok | 2: found 30"},
		"missing row":        {join(rows[:8]) + "\n" + grid, "1: found 8 rows | " + classic},
		"missing band":       {join(rows[:6]) + "\n" + grid, "1: found 6 rows | " + classic},
		"titled":             {"Grid 01\n" + join(rows[1:]) + "Grid 02\n" + grid, "2: found 8 rows | " + classic},
		"framed":             {frame + join(rows[1:]) + frame + frame + grid + frame, "2: found 8 rows | " + classic},
		"ruled and short":    {frame + strings.Replace(lay(classic, ".", "", "@\n+---+"), rows[3], "", 1) + "\n" + grid, "2: found 8 rows | " + classic},
		"ruled and long":     {frame + lay(classic, ".", "", "@\n+---+") + rows[0] + "\n" + grid, "2: found 10 rows | " + classic},
		"lost bracket":       {"[\n" + strings.Replace(lay(classic, "0", ",", " [@],"), "[8", "8", 1) + "]\n" + line, "5: found \",\" | ok"},
		"banded":             {strings.Replace(banded(rows, "\n"), rows[4], "", 1) + "\n" + banded(rows, "\n"), "1: found 8 rows | " + classic},
		"banded and long":    {strings.Replace(banded(rows, "\n"), rows[4], rows[4]+rows[4], 1) + "\n" + banded(rows, "\n"), "1: found 10 rows | " + classic},
		"extra row":          {grid + rows[0] + "\n" + grid, "1: found 10 rows | " + classic},
		"no gap":             {grid + grid, classic + " | " + classic},
		"short first row":    {grid[1:] + grid, "1: found 8 cells | " + classic},
		"words for a row":    {join(rows[:4]) + "oops\n" + join(rows[5:]) + "\n" + grid, `5: found "oops" among the rows | ` + classic},
		"slip among blanks":  {strings.Replace(lay(classic, ".", " ", "@"), "5 3", "52 3", 1), `1: r1c1 (row 1, column 1) holds "52"`},
		"wrapped line":       {classic[:27] + "\n" + classic[27:54] + "\n" + classic[54:] + "\n" + line, "1: found 81 cells on 3 lines | ok"},
		"trimmed sheet":      {strings.Replace(lay(classic, "", ",", "@"), "7,,,,\n", "7\n", 1), "1: found 5 cells; expected 9, with a field for each blank"},
		"grid then line":     {join(rows[:3]) + line, "1: found 3 rows | ok"},
		"small lines":        {four + "\n" + four[1:] + "\n" + "5" + four[1:] + "\n" + strings.Repeat("1..2..3.4.......\n", 15), "ok | 2: found 15 | 3: r1c1" + strings.Repeat(" | ok", 15)},
		"error in a sheet":   {strings.Replace(lay(classic, "", ",", "@"), "1,9,5", "1,9,#DIV/0!", 1), "2: r2c6 (row 2, column 6) holds \"#DIV/0!\""},
		"two sheets":         {lay(classic, "", ",", "@") + ",,,,,,,,\n" + lay(classic, "", ",", "@") + ",,,,,,,,\n", classic + " | " + classic},
		"unclear sheet":      {lay(emptyFirstRow, "", ",", "@") + ",,,,,,,,\n", "1: empty rows lie both"},
		"empty field":        {"puzzle,solution\n," + classicSolved + "\nx,y\n" + classic + ",\n", `2: column "puzzle": found 0 | 3: | ok`},
		"stray quote":        {"puzzle,note\n" + classic + ",\"a\n" + classic + ",\"b\"\n" + classic + ",c\n", "ok | ok | ok"},
		"two columns":        {"a,b\n" + classic + "," + classic + "\n", `2: the columns "a" and "b"`},
		"cut document":       {doc[:50] + "\n" + doc + doc[:len(doc)-2] + `,"rules":[` + "\n" + doc, "1: a string has no | ok | 3: the document is cut short | ok"},
		"cut and indented":   {"{\n  \"size\": 9,\n{\n  " + doc[1:], "2: the document is cut short | ok"},
		"list":               {"[" + doc + ",null," + doc + ",{}]\n" + line, "ok | 2: found nothing | ok | 3: the field \"givens\" | ok"},
		"cut list":           {"[" + doc, "ok | 1: the document is cut short"},
		"broken XML":         {"<opensudoku>\n" + game + game[:40] + "\n" + game + "<game/>\n", "ok | 3: the XML | ok | 5: found 0 | 5: the document is cut short"},
		"cut gzip":           {zip(line + line)[:len(zip(line+line))-4], "ok | ok | 3: the gzip data"},
		"Solo":               {"2x2:a1c2a4f2\n3x3#123\n4j:p,a\n2x2x:p\n", "1: found 15 | 2: a Solo random seed | 3: it uses \"jigsaw\" | ok"},
		"links":              {"https://www.f-puzzles.com/?load=N4Igzg\nhttps://example.com/a\nhttps://www.sudokuwiki.org/jigsaw.htm?bd=" + classic, "1: the link is damaged | 2: the link holds no puzzle | 3: it uses \"jigsaw\""},
	} {
		t.Run(name, func(t *testing.T) { expect(t, c[0], Options{}, c[1]) })
	}
}

func TestSmallPuzzlesOrRows(t *testing.T) {
	var both string // each line has its clue in a column and a box of its own
	for i := range 16 {
		at := i%4*4 + i/4
		both += strings.Repeat(".", at) + "1" + strings.Repeat(".", 15-at) + "\n"
	}
	sixteen := strings.TrimSpace(load(t, "testdata/ok/16-line-1G.txt"))
	expect(t, both, Options{}, "1: these lines may be 16 puzzles of 4×4 or one of 16×16; say which with --size 4 or --size 16")
	expect(t, both, Options{Size: 16}, "ok")
	expect(t, both, Options{From: Grid}, "ok")
	expect(t, both, Options{Size: 4}, "ok"+strings.Repeat(" | ok", 15))
	expect(t, strings.Repeat(four+"\n", 16), Options{}, four+strings.Repeat(" | "+four, 15))
	expect(t, lay(sixteen, "0", "", "@"), Options{}, sixteen)
	expect(t, strings.ToLower(lay(sixteen, ".", " ", "@")), Options{}, sixteen)
	expect(t, six+" easy\n"+four+",1.2\n", Options{}, six+" | "+four)
	expect(t, lay(six, "o", " ", "@"), Options{}, six)
	expect(t, lay(six, " ", "", "@"), Options{}, six)
	expect(t, "1234\n3412\n2143\n4321\n", Options{}, "1234341221434321")
}

func TestOptions(t *testing.T) {
	expect(t, classic, Options{Size: 16}, "1: found 81 cells; expected 256")
	expect(t, classic, Options{From: IPuz}, "1: found a puzzle in the line format; expected ipuz")
	expect(t, strings.Repeat(".", 65*65), Options{}, "1: the size is 65")
	tall := "..|..|..\n..|..|..\n..|..|..\n--+--+--\n..|..|..\n..|..|..\n..|..|.1\n"
	if got := readOne(t, tall).Box; got != (sudoku.Box{Rows: 3, Columns: 2}) {
		t.Errorf("the rules show %v, want 3×2", got)
	}
	if r := readAll(t, strings.NewReader(tall), Options{Box: sudoku.Box{Rows: 2, Columns: 3}})[0]; r.Box != (sudoku.Box{}) {
		t.Errorf("got %v, want the usual box", r.Box)
	}
	for _, options := range []Options{{From: DIMACS}, {Size: 3}} {
		if _, err := NewReader(strings.NewReader(classic), options).Read(); err == nil {
			t.Errorf("%v was accepted", options)
		}
	}
}

func TestANamedFormatPicksItsParser(t *testing.T) {
	sukaku := load(t, "testdata/ok/sukaku.txt")
	for _, c := range []struct {
		from       Format
		text, want string
	}{
		{JSON, "[0,1,0,0,0,2,0,4,0,0,0,0,0,0,2,0]", four},
		{JSON, `"` + classic[:80] + `S"`, "1: r9c9"},
		{IPuz, `{"puzzle":[[0,1,0,0],[0,2,0,4],[0,0,0,0],[0,0,2,0]]}`, "ok"},
		{Solo, "2:p\n2 more:p\n2x2:p", "ok | ok"},
		{HoDoKu, ":name:x:" + classic + ":::", classic},
		{Line, "1234\n3412", "1: found 4 cells | 2: found 4 cells"},
		{Sukaku, sukaku[:81], "1: found 81 characters; expected 729"},
		{Line, "https://www.sudokuwiki.org/sudokux.htm?bd=" + classic, "1: found a puzzle in the link format"},
	} {
		expect(t, c.text, Options{From: c.from}, c.want)
	}
}

func TestPlayersPosition(t *testing.T) {
	for name, want := range map[string]struct {
		cell       sudoku.Cell
		entry      int
		marked     int
		marks      sudoku.Digits
		candidates bool
	}{
		"progress.sdx":         {cell: sudoku.Cell{Row: 1, Column: 7}, entry: 1, marks: sudoku.DigitsOf(4, 6)},
		"sections.sdk":         {cell: sudoku.Cell{Row: 7, Column: 9}, entry: 4},
		"hodoku-library.txt":   {cell: sudoku.Cell{Row: 2, Column: 5}, entry: 9, marked: 21, marks: sudoku.DigitsOf(4, 5, 7)},
		"v2-export.opensudoku": {cell: sudoku.Cell{Row: 2, Column: 4}, entry: 7, marked: 4, marks: sudoku.DigitsOf(4, 5)},
		"pencil-forum.txt":     {candidates: true},
	} {
		r := readText(t, load(t, "testdata/ok/"+name))[0]
		if (r.Candidates != nil) != want.candidates || want.entry != 0 && (r.Entries.At(want.cell) != want.entry || r.Givens.At(want.cell) != 0) {
			t.Errorf("%s: got the givens %v, the entries %v and the candidates %v", name, r.Givens, r.Entries, r.Candidates)
		}
		if (r.Marks != nil) != (want.marks != 0) || r.Marks != nil && r.Marks[want.marked] != want.marks {
			t.Errorf("%s: got the marks %v", name, r.Marks)
		}
	}
}

func TestTitlesAndSymbols(t *testing.T) {
	for name, want := range map[string]string{
		"shift-jis.txt": "問題３　難易度★★☆", "header.sdk": "Sample puzzle 1", "euler.txt": "Grid 01",
		"line-comments.txt": "ED=7.2/1.2/1.2", "titled.txt": "Puzzle 1 - easy", "v1.opensudoku": "Sample 1",
	} {
		if got := readText(t, load(t, "testdata/ok/"+name))[0].Title; got != want {
			t.Errorf("%s: got the title %q, want %q", name, got, want)
		}
	}
	if r := readOne(t, strings.ToLower(load(t, "testdata/ok/16-hex-0F.txt"))); r.Symbols.Digit(16, 16) != "f" {
		t.Errorf("got the symbols %v", r.Symbols)
	}
}

func link(doc string) string { return "https://www.f-puzzles.com/?load=" + lzstring.Compress(doc) }

// briefly returns the kind, cells and number of each rule.
func briefly(rules []sudoku.Rule) (texts []string) {
	for _, rule := range rules {
		texts = append(texts, fmt.Sprintf("{%s %v %d}", rule.Kind, rule.Cells, rule.Number))
	}
	return texts
}

func TestLinksLeaveNothingOutInSilence(t *testing.T) {
	grid := `{"size":4,"grid":[` + strings.Repeat("[{},{},{},{}],", 3) + "[{},{},{},{}]],"
	for fields, want := range map[string]string{
		`"ruleset":"Normal sudoku rules apply."`:                "<nil> []",
		`"ruleset":"Corners are odd."`:                          "Corners are odd",
		`"circle":[{"cells":["R1C1"]}]`:                         "not read as rules: circle",
		`"boxindexer":[{"cells":["R1C1"]}],"clone":[]`:          `not supported: "boxindexer" [`,
		`"ratio":[{"cells":["R1C1","R1C2"],"value":"1.5"}]`:     "ratio with another value",
		`"killercage":[{"cells":["R1C1","R1C2"],"value":">3"}]`: `the clue ">3"`,
	} {
		if r := readOne(t, link(grid+fields+"}")); !strings.Contains(fmt.Sprint(r.Err, r.Warnings), want) {
			t.Errorf("%s: got %v and %v, want %s", fields, r.Err, r.Warnings, want)
		}
	}
	r := readOne(t, "https://sudokupad.app/scl"+lzstring.Compress(
		`{ce:[[,,,],[,,,],[,,,],[,,,{v:1}]],re:[[[0,0],[0,1],[0,2],[0,3]],[[1,0],[1,1],[2,0],[2,1]],[[1,2],[1,3],[2,2],[2,3]],[[3,0],[3,1],[3,2],[3,3]]],`+
			`ca:[{ce:[[0,0],[0,1]],v:3,unique:t},{v:'title: It\'s'}],l:[{c:#0,wp:[[0,0],[1,1]]}]}`))
	if got := fmt.Sprint(r.Err, r.Regions, briefly(r.Rules), r.Warnings, r.Title); got != "<nil> 1111223322334444 [{cage [r1c1 r1c2] 3}] [it has drawings that were not read as rules: lines]It's" {
		t.Errorf("got %s", got)
	}
}

func TestColumnsOfRules(t *testing.T) {
	rows := strings.Repeat(classic+",diagonal,a\n", 3)
	for header, want := range map[string]string{
		"puzzle,rules,note":   "[{diagonal [] 0}] []",
		"puzzle,variant,note": `[] [the column "variant" was not read, so any rules in it are not followed]`,
		"puzzle,tag,note":     "[] []",
	} {
		if r := readText(t, header+"\n"+rows)[0]; fmt.Sprint(briefly(r.Rules), r.Warnings) != want {
			t.Errorf("%s: got %v %v, want %s", header, r.Rules, r.Warnings, want)
		}
		checkBlocks(t, header+"\n"+rows)
	}
}

func TestAnswersWithoutWaiting(t *testing.T) {
	for _, c := range []struct {
		text string
		size int
	}{
		{classic + "\n", 0}, {classic + "\r", 0}, {classic[1:] + "\n", 0}, {classic + ",1\n", 0}, {"1...............\n", 4},
		{"puzzle,solution\n" + classic + ",\n", 0}, {lay(classic, ".", " ", "@"), 0}, {lay(classicSolved, ".", "", "@"), 0},
		{banded(layout(classic, ".", "", "@"), "\n"), 0}, {lay(classic, " ", "", "@"), 0}, {lay(emptyFirstRow, "0", ",", "@"), 0},
		{"{\n\"givens\":\"" + classic + "\"\n}\n", 0}, {load(t, "testdata/ok/nested.json"), 0}, {load(t, "testdata/ok/16-line-1G.txt"), 0},
		{load(t, "testdata/ok/16-decimal.txt"), 0}, {load(t, "testdata/ok/pencil-forum.txt"), 0}, {load(t, "testdata/ok/fpuzzles.url"), 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			in, out := io.Pipe()
			defer in.Close()
			r := NewReader(in, Options{Size: c.size})
			for _, text := range []string{c.text, strings.TrimPrefix(c.text, "puzzle,solution\n")} {
				answered := false
				go io.WriteString(out, text) //nolint:errcheck // the pipe only fails once the test is over
				go func() {
					r.ReadBlock(new(Block), 0)
					record, _ := r.Read()
					answered = record != nil
				}()
				if synctest.Wait(); !answered {
					t.Fatalf("it waits after\n%s", text)
				}
			}
		})
	}
}

func TestLineOfDashesDoesNotWait(t *testing.T) {
	waited := errors.New("it waited")
	r := NewReader(io.MultiReader(strings.NewReader(classic+"\n"+strings.Repeat("-", 81)+"\n"), iotest.ErrReader(waited)), Options{})
	for range 2 {
		if record, err := r.Read(); err != nil || record.Err != nil || r.decoder.Err != nil {
			t.Fatalf("got %v, %v, %v", record, err, r.decoder.Err)
		}
	}
}

func TestReadErrorIsNotContent(t *testing.T) {
	broken := errors.New("broken")
	for _, rest := range []string{"", classic[:40], classic[:9] + "\n", `{"size":9,` + "\n"} {
		r := NewReader(io.MultiReader(strings.NewReader(classic+"\n"+rest), iotest.ErrReader(broken)), Options{})
		if record, err := r.Read(); err != nil || record.Err != nil {
			t.Errorf("got %v, %v; want the puzzle", record, err)
		}
		if record, err := r.Read(); !errors.Is(err, broken) {
			t.Errorf("after %q got %v, %v", rest, record, err)
		}
	}
}

type endless byte

func (e endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(e)
	}
	return len(p), nil
}

func TestLimits(t *testing.T) {
	line := "\n" + classic
	expect(t, strings.Repeat("1", source.MaxLine+1)+line, Options{}, "1: the line is longer than the limit of 1 MiB | ok")
	expect(t, `{"rules":`+strings.Repeat("[", 40)+strings.Repeat("]", 40)+"}"+line, Options{}, "1: the document is nested deeper | ok")
	if testing.Short() {
		return
	}
	expect(t, `{"title":"`+strings.Repeat("a", source.MaxDocument)+`"}`+line, Options{}, "1: the document is larger | ok")
	expect(t, `{"rules":[`+strings.Repeat("0,", 1_000_000)+`]}`+line, Options{}, "1: the document has more than | ok")
	expect(t, link(strings.Repeat(" ", source.MaxDocument+1))+line, Options{}, "1: the link unpacks to more | ok")
	for start, filler := range map[string]endless{"": 'a', "\x00": 0, "{\"a\":": '[', "<opensudoku>": ' '} {
		if records := readAll(t, io.MultiReader(strings.NewReader(start), filler), Options{}); len(records) == 0 || records[0].Err == nil {
			t.Errorf("endless input after %q was accepted", start)
		}
	}
	// Lists are streamed, so the limits on lines and documents are not theirs.
	doc := `{"title":"` + strings.Repeat("あ", 1<<15) + `","givens":"` + classic + `"}`
	expect(t, "["+strings.Repeat(doc+",", 50)+doc+"]", Options{}, "ok"+strings.Repeat(" | ok", 50))
}

func TestColumnsAreKept(t *testing.T) {
	dashes := strings.ReplaceAll(emptyFirstRow, ".", "-")
	text := "id;puzzle;note\n-3;" + dashes + ";=1+1\n2;bad;\"a,\"\"b\"\"\";c\n3\n"
	records := readText(t, text)
	out := AppendCSV(nil, records[0].Header...)
	for _, r := range records {
		out = AppendCSV(append(out, '\n'), r.Fields...)
	}
	if want := "id,puzzle,note\n-3,'" + dashes + ",'=1+1\n2,bad,\"a,\"\"b\"\";c\"\n3,,"; string(out) != want {
		t.Errorf("got\n%s\nwant\n%s", out, want)
	}
	expect(t, string(out), Options{}, emptyFirstRow+" | 3: | 4:")
}
