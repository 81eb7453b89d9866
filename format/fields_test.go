package format

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"
)

func TestAFieldIsReadAsALineIs(t *testing.T) {
	position := "53+4" + classic[3:]
	for _, line := range []string{
		position,
		position + ":214 614",
		":0000:x:" + position + ":214::",
		"https://www.sudokuwiki.org/sudokux.aspx?bd=" + classic,
		link(`{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"antiknight":true}`),
	} {
		want := readOne(t, line)
		for _, text := range []string{
			"id,puzzle\n1," + classic + "\n2," + line,
			"1," + classic + "\n2," + line,
			`["` + classic + `","` + line + `"]`,
			book("", sheetOf("id,puzzle\n1,"+classic+"\n2,"+line)),
		} {
			records := readText(t, text)
			got := records[len(records)-1]
			if got.Err != nil || !reflect.DeepEqual(got.Spec, want.Spec) || !reflect.DeepEqual(got.Position, want.Position) {
				t.Errorf("%.300q: got %+v, want %+v", text, got, want)
			}
		}
	}
	expect(t, "id,puzzle\n1,"+classic+"\n2,https://example.com/killer/?p="+classic, Options{}, `ok | 3: column "puzzle": it uses "killer"`)
}

func TestCodeIsNoHeader(t *testing.T) {
	for _, code := range []string{
		"assertTrue(solve(a, board));", "solve(board);", "return board;", "int size, board;",
		"a, board = load()", "\tprint(board)", "a, board := load()", "if (a || board) {",
	} {
		text := code + "\n\tcheck(1, \"" + classic + "\");\n"
		if records := readText(t, text); len(records) != 1 || records[0].Err != nil || records[0].Header != nil {
			t.Errorf("%q: got %+v, want one puzzle and no table", text, records[0])
		}
	}
	for _, header := range []string{"time (ms),puzzle", "time(ms);puzzle;", ",puzzle", "x=1,Sudoku puzzle"} {
		delimiter := header[strings.IndexAny(header, ",;"):][:1]
		if r := readOne(t, header+"\n1"+delimiter+classic); r.Header == nil || !strings.HasPrefix(header, r.Header[0]+delimiter) {
			t.Errorf("%q: got the header %q", header, r.Header)
		}
	}
}

func TestDotsAmongWordsAreABanner(t *testing.T) {
	for _, count := range []int{36, 64, 100, 144} {
		dots := strings.Repeat(".", count)
		expect(t, dots+"\nMonday\n"+dots+"\n"+classic+"\n"+dots, Options{}, classic)
	}
	dots := strings.Repeat(".", 100)
	expect(t, dots, Options{}, dots)
	expect(t, "Blank\n"+dots, Options{}, dots)
	expect(t, classic+"\n"+dots+"\n"+classic, Options{}, classic+" | "+dots+" | "+classic)
	expect(t, "Blank\n"+dots+"\nThe end", Options{Size: 10}, dots)
}

func TestANumberBeforeFieldsIsALabel(t *testing.T) {
	fields := func(line string) string {
		return strings.ReplaceAll(strings.Join(strings.Split(line, ""), ","), ".", "")
	}
	expect(t, "12 "+fields(classic), Options{}, classic)
	expect(t, lay(classic, "", ",", "N @"), Options{}, classic)
	open := "." + classic[1:]
	if r := readOne(t, "1 "+fields(open)); r.Givens.String() != open || r.Title != "1" || len(r.Warnings) != 1 {
		t.Errorf("got %+v, want the title 1 and a warning", r)
	}
	expect(t, strings.ReplaceAll(fields(classic), ",", " ,"), Options{}, classic)
}

func TestZeroBesideNullIsASymbol(t *testing.T) {
	const blanks = "null,null,null,null,null,null,null,null,null,null,null,null"
	r := readOne(t, `{"puzzle":[2,0,`+blanks+`,0,3]}`)
	if r.Givens.String() != "31............14" || r.Symbols != FromZero || len(r.Warnings) != 1 {
		t.Errorf("got %+v, want digits from 0 and a warning", r)
	}
	expect(t, `{"puzzle":[2,0,`+blanks+`,0,4]}`, Options{}, "2..............4")
}

func TestLongReadingEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for name, text := range map[string]string{
		"workbook":     book("", sheetOf(strings.Repeat(classic+"\n", 2000))),
		"sheet":        "<table>" + strings.Repeat("<tr>"+strings.Repeat("<td>1", 40), 40) + "</table>",
		"HTML":         webPage(strings.Repeat("<p>words</p>", 10_000) + plainTable(classic)),
		"small tables": webPage(strings.Repeat("<table><td>a</table>", 100) + plainTable(classic)),
		"no puzzle":    strings.Repeat("\n", 10_000) + classic,
	} {
		reader := NewReader(strings.NewReader(text), Options{})
		_, first := reader.ReadContext(ctx)
		_, next := reader.Read()
		if !errors.Is(first, context.Canceled) || !errors.Is(next, context.Canceled) {
			t.Errorf("%s: got %v and then %v, want the context's error", name, first, next)
		}
	}
}

func TestNamesOfVariantsAreNotPassedOver(t *testing.T) {
	for pattern, warnings := range map[string]int{
		`{"sudokuX":{"puzzle":"@"}}`:         1,
		`{"asterisk":["@"]}`:                 1,
		`{"9x9":["@"]}`:                      0,
		`{"x":["@"]}`:                        0,
		"puzzle,type\n@,killer":              1,
		"puzzle,diagonal,cage_sums\n@,true,": 2,
		"puzzle,x,level\n@,1,2":              0,
	} {
		if r := readOne(t, strings.Replace(pattern, "@", classic, 1)); r.Err != nil || len(r.Warnings) != warnings {
			t.Errorf("%q: got %v and the warnings %v, want %d of them", pattern, r.Err, r.Warnings, warnings)
		}
	}
	expect(t, `{"type":"sudokux","puzzle":"`+classic+`"}`, Options{}, `1: the field "type" may change the solutions`)
}

func TestDigitsInHTMLThatAreNoGivens(t *testing.T) {
	for _, cell := range []string{
		`<td contenteditable>4</td>`, `<td><textarea>4</textarea></td>`, `<td><s>4</s></td>`,
		`<td style="color: transparent">4</td>`, `<td><span style="opacity:0">4</span></td>`,
	} {
		expect(t, strings.Replace(plainTable(classic), "<td></td>", cell, 1), Options{}, classic)
	}
	expect(t, htmlTable(classic, "<td contenteditable>@</td>", "<td contenteditable></td>"), Options{}, classic)
}
