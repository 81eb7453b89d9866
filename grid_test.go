package sudoku_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/sudoku"
	"example.com/sudoku/internal/oracle"
)

func TestParseTakesEachWayOfWritingALine(t *testing.T) {
	zeros := strings.ReplaceAll(inkala, ".", "0")
	for _, line := range []string{inkala, zeros, " " + inkala + "\r\n", strings.Join(strings.Split(zeros, ""), " ")} {
		givens := parsed(t, line).Givens()
		if givens.String() != inkala || !slices.Equal(givens.Values(), oracle.Values(inkala)) {
			t.Errorf("%q became %v", line, givens)
		}
	}
}

func TestParseNamesTheFault(t *testing.T) {
	for _, c := range []struct {
		line  string
		fault sudoku.Fault
		cells string
		says  string
	}{
		{"", sudoku.BadGrid, "[]", "found 0 cells"},
		{inkala[1:], sudoku.BadGrid, "[]", "found 80 cells; expected 81"},
		{inkala + "1", sudoku.BadGrid, "[]", "found 82 cells; expected 81"},
		{inkala[:80] + "A", sudoku.BadGrid, "[r9c9]", `r9c9 holds "A"`},
		{"8あ" + inkala[2:], sudoku.BadGrid, "[r1c2]", `r1c2 holds "あ"`},
		{"8\xff" + inkala[2:], sudoku.BadGrid, "[r1c2]", "r1c2 holds"},
		{"10" + strings.Repeat(" 0", 80), sudoku.BadGrid, "[r1c1]", "r1c1 holds 10"},
		{"5.......5" + blankLine[9:], sudoku.Clash, "[r1c1 r1c9]", "row 1"},
		{".5" + blankLine[2:73] + "5.......", sudoku.Clash, "[r1c2 r9c2]", "column 2"},
		{blankLine[:70] + "5.........5", sudoku.Clash, "[r8c8 r9c9]", "box 9"},
	} {
		_, err := sudoku.Parse(c.line)
		e, ok := errors.AsType[*sudoku.InvalidError](err)
		if !ok || e.Fault != c.fault || fmt.Sprint(e.Cells) != c.cells || !strings.Contains(e.Error(), c.says) {
			t.Errorf("%q: got %v (%+v); want fault %d at %s, saying %q", c.line, err, e, c.fault, c.cells, c.says)
		}
	}
}

func TestParseFindsEveryClash(t *testing.T) {
	for a := range 81 {
		for b := range a {
			givens := make([]int, 81)
			givens[a], givens[b] = 1+(a+b)%9, 1+(a+b)%9
			if _, err := sudoku.Parse(oracle.Text(givens)); (err == nil) != classicRules.Consistent(givens) {
				t.Fatalf("%s: got %v", oracle.Text(givens), err)
			}
		}
	}
}

func TestGridSurvivesItsText(t *testing.T) {
	for size := sudoku.MinSize; size <= sudoku.MaxSize; size++ {
		values := make([]int, size*size)
		for i := range values {
			values[i] = i % (size + 1)
		}
		grid, err := sudoku.NewGrid(values)
		if err != nil || grid.Size() != size || grid.At(sudoku.Cell{Row: 2, Column: 1}) != size {
			t.Fatalf("size %d: got %v, %v", size, grid, err)
		}
		if again, err := sudoku.ParseGrid(grid.String()); again != grid || err != nil {
			t.Fatalf("%v became %v, %v", grid, again, err)
		}
	}
}

func TestGridsSurviveJSON(t *testing.T) {
	large := make([]int, 36*36)
	large[1] = 36
	want := []sudoku.Grid{parsed(t, inkala).Givens(), gridOf(t, large), {}}
	text, err := json.Marshal(want)
	if err != nil || !strings.HasPrefix(string(text), `["`+inkala+`","0 36 0 `) {
		t.Fatalf("%.100s, %v", text, err)
	}
	got := []sudoku.Grid{2: want[0]}
	if err := json.Unmarshal(text, &got); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	if err := got[0].UnmarshalText([]byte("123")); err == nil || got[0] != want[0] {
		t.Errorf("bad text left %v, with the error %v", got[0], err)
	}
}

func TestEveryByteInEveryCellOfNine(t *testing.T) {
	for cell := range 81 {
		for char := range 256 {
			line := []byte(strings.Repeat("5", 81))
			line[cell] = byte(char)
			grid, err := sudoku.ParseGrid(string(line))
			if valid := char == '.' || '0' <= char && char <= '9'; valid != (err == nil) {
				t.Fatalf("%q: got error %v", line, err)
			}
			if want := strings.ReplaceAll(string(line), "0", "."); err == nil && grid.String() != want {
				t.Fatalf("%q reads as %v", line, grid)
			}
		}
	}
}

func TestWithChangesOneCellOfACopy(t *testing.T) {
	g := parsed(t, inkala).Givens()
	for i, before := range g.Values() {
		cell := g.Cell(i)
		want := g.Values()
		want[i] = i % 10
		changed, err := g.With(cell, i%10)
		if err != nil || !slices.Equal(changed.Values(), want) || g.At(cell) != before || g.Index(cell) != i {
			t.Errorf("%v: got %v, %v", cell, changed, err)
		}
	}
	for want, c := range map[string]sudoku.Candidate{
		"r10c1 is off the 9×9 grid": {Cell: sudoku.Cell{Row: 10, Column: 1}, Digit: 1},
		"r1c0 is off the 9×9 grid":  {Cell: sudoku.Cell{Row: 1}, Digit: 1},
		"r2c3 holds 10":             {Cell: sudoku.Cell{Row: 2, Column: 3}, Digit: 10},
		"r2c3 holds -1":             {Cell: sudoku.Cell{Row: 2, Column: 3}, Digit: -1},
	} {
		_, err := g.With(c.Cell, c.Digit)
		if e, ok := errors.AsType[*sudoku.InvalidError](err); !ok || !strings.Contains(e.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}
