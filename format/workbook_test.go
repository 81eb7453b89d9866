package format

import (
	archive "archive/zip"
	"fmt"
	"html"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/source"
)

const second = ".6..4.1.22...........1.56....175..3.3..2.9..5.2..314....74.3...........31.2.7..6."

// pack returns a zip archive of names and their contents.
func pack(parts ...string) string {
	var out strings.Builder
	w := archive.NewWriter(&out)
	for i := 0; i < len(parts); i += 2 {
		part, _ := w.Create(parts[i])
		_, _ = io.WriteString(part, parts[i+1])
	}
	w.Close()
	return out.String()
}

// book returns a workbook with the shared strings and the sheets, which are named S1, S2 and so on.
func book(shared string, sheets ...string) string {
	const link = `<Relationship Id="%v" Type="t/%s" Target="%s"/>`
	var parts []string
	tabs, links := "", fmt.Sprintf(link, "s", "sharedStrings", "strings.xml")
	for i, sheet := range sheets {
		name := fmt.Sprintf("S%d", i+1)
		tabs += fmt.Sprintf(`<sheet name="%s" id="%[1]s"/>`, name)
		links += fmt.Sprintf(link, name, "worksheet", name+".xml")
		parts = append(parts, "xl/"+name+".xml", "<worksheet><sheetData>"+sheet+"</sheetData></worksheet>")
	}
	return pack(append(parts,
		"_rels/.rels", "<Relationships>"+fmt.Sprintf(link, 1, "officeDocument", "xl/workbook.xml")+"</Relationships>",
		"xl/workbook.xml", "<workbook><sheets>"+tabs+"</sheets></workbook>",
		"xl/_rels/workbook.xml.rels", "<Relationships>"+links+"</Relationships>",
		"xl/strings.xml", "<sst>"+shared+"</sst>")...)
}

// sheetOf returns the XML of lines with commas between cells. A cell that is ~ is stored
// empty, as one with a border is, and one that starts with < is XML already.
func sheetOf(text string) string {
	var out strings.Builder
	for y, line := range strings.Split(text, "\n") {
		fmt.Fprintf(&out, `<row r="%d">`, y+1)
		for x, cell := range strings.Split(line, ",") {
			start := fmt.Sprintf(`<c r="%c%d"`, 'A'+x, y+1)
			switch {
			case cell == "":
			case cell == "~":
				out.WriteString(start + "/>")
			case strings.HasPrefix(cell, "<c"):
				out.WriteString(start + cell[2:])
			case len(cell) < 4 && lex.IsNumber(cell):
				out.WriteString(start + "><v>" + cell + "</v></c>")
			default:
				out.WriteString(start + ` t="inlineStr"><is><t>` + html.EscapeString(cell) + "</t></is></c>")
			}
		}
		out.WriteString("</row>")
	}
	return out.String()
}

func beside(left, right []string, between string) (text string) {
	for i := range left {
		text += strings.TrimSuffix(left[i], "\n") + between + right[i]
	}
	return text
}

func TestWorkbooks(t *testing.T) {
	rows, zeros := layout(classic, "", ",", "@"), layout(classic, "0", ",", "@")
	grid, other := join(rows), layout(second, "", ",", "@")
	both := classic + " | " + second
	withCell := func(cell string) string { return strings.Replace(grid, "7", cell, 1) }
	totals := strings.SplitAfter("15\n21\n23\n17\n16\n15\n16\n19\n24\n", "\n")
	for name, c := range map[string]struct{ cells, want string }{
		"at the corner":     {grid, classic},
		"titled":            {"Level,3\n\n" + lay(classic, "", ",", ",,@") + "\nTime: 5 min", classic},
		"labelled":          {",A,B,C,D,E,F,G,H,I\n" + lay(classic, "", ",", "N,@"), classic},
		"spacers":           {banded(boxed(layout(classic, "0", ",", "@"), 2, ","), "\n"), classic},
		"totals":            {beside(rows, totals, ",") + "30,18,8,13,33,17,2,21,24", classic},
		"side by side":      {beside(rows, other, ",,"), both},
		"stacked":           {grid + "\n" + join(other), both},
		"stacked, no gap":   {grid + join(other), both},
		"borders":           {"\n\n" + lay(emptyFirstRow, "~", ",", ",@"), emptyFirstRow},
		"small":             {lay(six, "", ",", "@"), six},
		"table":             {"id,quizzes,solutions\n1," + classic + "," + classicSolved + "\n2," + second, both},
		"list":              {classic + "\n" + second, both},
		"a row to a cell":   {lay(classic, ".", "", "@"), classic},
		"formula":           {withCell("<c><f>3+4</f><v>7</v></c>"), classic},
		"shared rich text":  {withCell(`<c t="s"><v>0</v></c>`), classic},
		"only words":        {"Read me\nFill in the grid", ""},
		"row lost":          {join(zeros[:4]) + join(zeros[5:]), "1: the digits span 8×9 cells"},
		"cut by a title":    {join(rows[:2]) + "Page 2\n\n" + join(rows[2:]), "5: the digits span 7×9 cells"},
		"mistyped":          {withCell("77"), `1: r1c5 (row 1, column 5) holds "77"`},
		"a word":            {withCell("seven"), `1: r1c5 (row 1, column 5) holds "seven"`},
		"unsaved formula":   {withCell("<c><f>3+4</f></c>"), "1: E1 has a formula that was saved without its value"},
		"rounded":           {"puzzle\n<c><v>5.3007E+80</v></c>", "2: a spreadsheet has rounded"},
		"no such string":    {withCell(`<c t="s"><v>1</v></c>`), "1: the workbook is damaged"},
		"tag is not closed": {withCell("<c><v>7</c>"), "1: the workbook is damaged"},
	} {
		t.Run(name, func(t *testing.T) {
			text := book("<si><r><t>7</t></r><rPh><t>ナナ</t></rPh></si>", sheetOf(c.cells))
			expect(t, text, Options{}, c.want)
			expect(t, text, Options{From: XLSX, Encoding: "shift_jis"}, c.want)
			for _, r := range readText(t, text) {
				if len(r.Warnings) > 0 {
					t.Errorf("warnings: %v", r.Warnings)
				}
			}
		})
	}
}

func TestEverySheetIsReadAndNamed(t *testing.T) {
	var got []string
	for _, r := range readText(t, book("", sheetOf("Monday\n"+lay(classic, "", ",", "@")), "", sheetOf("\n\n"+second))) {
		got = append(got, fmt.Sprintf("%s:%d %s", r.Sheet, r.Line, r.Title))
	}
	if got, want := strings.Join(got, ", "), "S1:2 Monday, S3:3 "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// Wherever a grid lies, and whichever line it loses, it is never read as another in silence.
func TestGridsOnSheetsAreNotMisread(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		puzzle := []string{classic, second, emptyFirstRow, classic[:72] + "........."}[random.IntN(4)]
		rows := layout(puzzle, []string{"", "0", "~"}[random.IntN(3)], ",", strings.Repeat(",", random.IntN(3))+"@")
		damaged := random.IntN(2) == 0
		if damaged {
			rows[random.IntN(9)] = ""
		}
		cells := []string{"", "Title\n"}[random.IntN(2)] + strings.Repeat("\n", random.IntN(3)) + join(rows)
		r := readOne(t, book("", sheetOf(cells)))
		isSilent := checkRecord(r) == nil && len(r.Warnings) == 0
		if r.Givens.String() != puzzle && (isSilent || !damaged && r.Err == nil) {
			t.Errorf("got %v, %v of\n%s", r.Givens, r.Warnings, cells)
		}
	}
}

func TestFilesThatAreNoWorkbook(t *testing.T) {
	whole := book("", sheetOf(classic))
	for text, want := range map[string]string{
		whole[:len(whole)-30]:                   "the zip archive is damaged",
		pack("a.txt", classic):                  "it is a zip archive",
		pack("mimetype", "", "content.xml", ""): "it is an OpenDocument file",
		"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1":      "it is an old Office file",
	} {
		expect(t, text, Options{}, "1: "+want)
	}
}

func TestLimitsOfWorkbooks(t *testing.T) {
	const large = "1: the workbook unpacks to more than the limit of 16 MiB"
	half := strings.Repeat(" ", 8*source.MiB)
	expect(t, book("", sheetOf(classic), half, half), Options{}, large)
	expect(t, book("", strings.Repeat("<a>", 200)+strings.Repeat("</a>", 200)), Options{}, "1: the workbook is damaged")
	expect(t, book("", "<row "+strings.Repeat(`a="" `, 300_000)+"/>"), Options{}, "1: the workbook is damaged")
	if testing.Short() {
		return
	}
	row := "<row>" + strings.Repeat("<c/>", 1000) + "</row>"
	expect(t, book("", strings.Repeat(row, 501)), Options{}, "1: the workbook has more than the limit of 500000 cells")
	records := readAll(t, io.MultiReader(strings.NewReader("PK\x03\x04"), endless(0)), Options{})
	if len(records) != 1 || records[0].Err == nil {
		t.Errorf("an endless archive gives %v", records)
	}
}

func FuzzWorkbook(f *testing.F) { fuzzFiles(f, "*.xlsx") }

// FuzzSheet gets past the compression of a workbook.
func FuzzSheet(f *testing.F) {
	f.Add("<si><t>3</t></si>", `<row><c t="s"><v>0</v></c><c r="D4"><f>1</f></c></row>`, "")
	f.Add("", "", "Title\n,A,B,C,D,E,F,G,H,I\n"+lay(emptyFirstRow, "", ",", "N,@"))
	f.Add("", "", lay(four, "~", ",", "@,,@")+"\npuzzle,title\n"+classic+",a")
	f.Fuzz(func(t *testing.T, shared, xml, cells string) {
		checkReading(t, zip(book(shared, xml, sheetOf(cells))), Options{})
	})
}
