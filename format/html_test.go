package format

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"example.com/sudoku/internal/codec/source"
)

// htmlRows returns a 9×9 puzzle's rows, with a pattern for a given, in which @ is its digit, and one for a blank.
func htmlRows(puzzle, given, blank string) []string {
	rows := make([]string, 9)
	for i, digit := range puzzle {
		cell := strings.ReplaceAll(given, "@", string(digit))
		if digit == '.' {
			cell = blank
		}
		rows[i/9] += cell
	}
	for i := range rows {
		rows[i] = "<tr>" + rows[i] + "</tr>\n"
	}
	return rows
}

func htmlTable(puzzle, given, blank string) string {
	return "<table>\n" + join(htmlRows(puzzle, given, blank)) + "</table>\n"
}

func plainTable(puzzle string) string { return htmlTable(puzzle, "<td>@</td>", "<td></td>") }

func nestedBoxes(puzzle string) string {
	text := "<table>"
	for box := range 9 {
		if box%3 == 0 {
			text += "<tr>"
		}
		text += "<td><table>"
		for y := range 3 {
			text += "<tr><td>" + strings.Join(strings.Split(puzzle[(box/3*3+y)*9+box%3*3:][:3], ""), "<td>")
		}
		text += "</table>\n"
	}
	return strings.ReplaceAll(text, ".", "&nbsp;") + "</table>"
}

func webPage(body string) string {
	return "<!DOCTYPE html>\n<title>No. 12</title><script>var a = [1,2,3,4]</script><body>" + body +
		"<p>© 2005-2024. Call 555 123 4567.</body></html>"
}

func htmlCases() map[string]struct{ text, want string } {
	grid, rows := plainTable(classic), htmlRows(classic, "<td>@</td>", "<td></td>")
	inputs := htmlTable(classic, `<TD><INPUT READONLY VALUE="@"></TD>`, "<TD><INPUT MAXLENGTH=1></TD>")
	keypad := "<table><tr><td>1<td>2<td>3<td>4<td>5<td>6<td>7<td>8<td>9</table>"
	both := classic + " | " + second
	return map[string]struct{ text, want string }{
		"no end tags":     {htmlTable(classic, "<td>@", "<td>"), classic},
		"inputs":          {webPage("<table><tr><td>Easy<br>No. 1,234<td><form>" + inputs + "</form></table>"), classic},
		"options":         {htmlTable(classic, "<td><select><option><option selected>@</select>", "<td><select><option><option>1</select>"), classic},
		"pictures":        {htmlTable(classic, `<td><img src="@.gif" alt="@">`, `<td><img src="blank.gif" alt="">`), classic},
		"hidden answers":  {htmlTable(classic, "<td><b>@</b>", `<td><i style="display: none">1</i>`), classic},
		"nested boxes":    {webPage(nestedBoxes(classic)), classic},
		"empty first row": {plainTable(emptyFirstRow), emptyFirstRow},
		"only rows":       {join(rows), classic},
		"several":         {webPage(grid + keypad + plainTable(second)), both},
		"on one line":     {strings.ReplaceAll(grid+plainTable(second), "\n", ""), both},
		"among text":      {classic + "\n" + plainTable(second) + classic, both + " | " + classic},
		"list":            {"<table><tr><th>id<th>puzzle<tr><td>1<td>" + classic + "<tr><td>2<td>" + second + "</table>", both},
		"verbatim":        {webPage(grid + "<pre>" + lay(second, ".", "", "@") + "</pre>"), both},
		"no table":        {"<!-- mine -->\n" + classic, classic},
		"cell lost":       {strings.Replace(grid, "<td>4</td>", "", 1), "6: found 8 cells; expected 9"},
		"row lost":        {strings.Replace(grid, rows[4], "", 1), "2: the digits span 8×9 cells"},
		"merged":          {strings.Replace(grid, "<td></td><td></td>", "<td colspan=2></td>", 1), "2: the grid has merged cells"},
		"unnamed picture": {strings.Replace(grid, "<td>4", `<td><img src="4.gif">`, 1), `6: r5c1 (row 5, column 1) holds "<img>"`},
		"cut short":       {grid + strings.TrimSuffix(grid, "9</td></tr>\n</table>\n"), classic + " | 12: the document is cut short"},
		"filled by code":  {plainTable(strings.Repeat(".", 81)), "1: found no puzzle in the HTML's tables"},
	}
}

func TestHTMLTables(t *testing.T) {
	for name, c := range htmlCases() {
		t.Run(name, func(t *testing.T) {
			expect(t, c.text, Options{}, c.want)
			if name != "among text" {
				expect(t, c.text, Options{From: HTML}, c.want)
			}
		})
	}
}

func TestWhatElseAnHTMLTableSays(t *testing.T) {
	for _, given := range []string{"<td><input disabled value=@>", `<td class="cell is-given"><input value=@>`} {
		text := strings.Replace(htmlTable(classic, given, "<td><input>"), "<input>", "<input value=4>", 1)
		r := readOne(t, webPage("<h2>Monday</h2>"+text))
		if r.Givens.String() != classic || r.Entries.String() != "..4"+strings.Repeat(".", 78) || r.Title != "Monday" {
			t.Errorf("%s: got %+v", given, r)
		}
	}
	for _, small := range []string{`<span class="cage-sum">7</span>`, "<SMALL>7</SMALL>", "<font size=1>1 2", "<table><td>1<td>2</table>"} {
		r := readOne(t, htmlTable(classic, "<td>@", "<td>"+small))
		if r.Givens.String() != classic || len(r.Warnings) != 1 {
			t.Errorf("%s gives %v, %v", small, r.Givens, r.Warnings)
		}
	}
}

func TestHTMLThatIsCutShortIsIncomplete(t *testing.T) {
	r := NewReader(strings.NewReader(htmlCases()["cut short"].text), Options{})
	for err := error(nil); !errors.Is(err, io.EOF); {
		_, err = r.Read()
	}
	if !r.Incomplete() {
		t.Error("it passes for complete")
	}
}

func TestLimitsOfHTML(t *testing.T) {
	expect(t, "<table>"+strings.Repeat("<tr><td colspan=1000>", 501)+"</table>", Options{}, "1: the table has more than the limit")
	expect(t, strings.Repeat("<div>", 1000)+plainTable(classic), Options{}, "1: the HTML is nested too deeply")
	unclosed := ""
	for i := range 400 {
		unclosed += fmt.Sprintf("<b id=%d>", i)
	}
	page := "<p>" + unclosed + strings.Repeat("<p>a", 1000) + plainTable(classic)
	if n := testing.AllocsPerRun(1, func() { expect(t, page, Options{}, classic) }); n > 100_000 {
		t.Errorf("unclosed tags took %v allocations", n)
	}
	large := "<html>" + plainTable(classic) + strings.Repeat(strings.Repeat("a", 1023)+"\n", source.MaxDocument/1024)
	if records := readText(t, large); len(records) != 1 || !errors.Is(records[0].Err, source.ErrLargeDocument) {
		t.Errorf("a large page gives %d records", len(records))
	}
}

func FuzzHTML(f *testing.F) {
	for _, c := range htmlCases() {
		f.Add(c.text)
	}
	fuzzFiles(f, "*.html")
}
