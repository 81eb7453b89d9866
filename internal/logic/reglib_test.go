package logic

import (
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/sudoku/internal/corpus"
	"example.com/sudoku/internal/model"
)

// A libraryCode says how to find the cases of one code in HoDoKu's regression library.
type libraryCode struct {
	techniques []*Technique
	variant    int // if not 0
	match      libraryMatch
}

type libraryMatch int

const (
	exactly  libraryMatch = iota // one instance has just the case's effect
	atLeast                      // one has that effect, and maybe more
	together                     // the case is several instances
)

func by(techniques ...*Technique) libraryCode { return libraryCode{techniques: techniques} }

func (c libraryCode) form(variant int) libraryCode       { c.variant = variant; return c }
func (c libraryCode) loosely(m libraryMatch) libraryCode { c.match = m; return c }

var libraryCodes = map[string]libraryCode{
	"0000": by(fullHouse), "0002": by(hiddenSingleInBox, hiddenSingleInLine), "0003": by(nakedSingle),
	"0100": by(pointing), "0101": by(claiming),
	"0110": by(nakedPair).loosely(together), "0111": by(nakedTriple).loosely(together),
	"0200": by(nakedPair), "0201": by(nakedTriple), "0202": by(nakedQuad),
	"0210": by(hiddenPair), "0211": by(hiddenTriple), "0212": by(hiddenQuad),
	"0300": by(xWing), "0301": by(swordfish), "0302": by(jellyfish),
	"0310": by(finnedXWing), "0311": by(finnedSwordfish), "0312": by(finnedJellyfish),
	"0320": by(sashimiXWing), "0321": by(sashimiSwordfish), "0322": by(sashimiJellyfish),
	"0400": by(skyscraper), "0401": by(twoStringKite), "0402": by(emptyRectangle), "0403": by(turbotFish, skyscraper, twoStringKite),
	"0500": by(simpleColouring).form(colourTrap), "0501": by(simpleColouring).form(colourWrap),
	"0502": by(multiColouring).form(colourTrap).loosely(together), "0503": by(multiColouring).form(colourWrap),
	"0600": by(playersRectangle).form(1), "0601": by(playersRectangle).form(2), "0602": by(playersRectangle).form(3),
	"0603": by(playersRectangle).form(4), "0604": by(playersRectangle).form(5), "0605": by(playersRectangle).form(6),
	"0606": by(hiddenRectangle), "0610": by(bug).form(1),
	"0701": by(xChain), "0702": by(xyChain), "0703": by(xyChain).loosely(together),
	"0706": by(alternatingChain).loosely(together), "0707": by(alternatingChain).loosely(atLeast), "0708": by(alternatingChain),
	"0800": by(xyWing), "0801": by(xyzWing), "0803": by(wWing),
	"0901": by(alsXZ).loosely(atLeast), // ours also clears cells of the sets themselves
}

func libraryCandidates(field string) (all []Candidate) {
	for _, c := range strings.Fields(field) {
		all = append(all, Candidate{9*int(c[1]-'1') + int(c[2]-'1'), int(c[0] - '0')})
	}
	return all
}

func (c libraryCode) finds(t *testing.T, p *Position, want []Candidate) (found bool) {
	t.Helper()
	var got []Candidate
	for _, technique := range c.techniques {
		if err := p.Each(t.Context(), technique, func(step *Step) bool {
			if c.variant != 0 && step.Variant != c.variant {
				return true
			}
			if c.match != together {
				got = got[:0]
			}
			got = append(append(got, step.Place...), step.Eliminate...)
			covers := !slices.ContainsFunc(want, func(c Candidate) bool { return !slices.Contains(got, c) })
			found = found || covers && (c.match != exactly || len(got) == len(want))
			return !found
		}); err != nil {
			t.Fatal(err)
		}
	}
	return found
}

func TestRegressionLibrary(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile(corpus.Path(t, "rating/reglib.txt"))
	if err != nil {
		t.Fatal(err)
	}
	cases, total := map[string]int{}, 0
	for i, line := range strings.Split(string(text), "\n") {
		fields := strings.Split(strings.TrimSpace(line), ":")
		if len(fields) < 7 || fields[0] != "" {
			continue
		}
		name, variant, _ := strings.Cut(fields[1], "-")
		code, ok := libraryCodes[name]
		if !ok {
			continue
		}
		cases[name]++
		total++
		p := NewPosition(classicModel(strings.ReplaceAll(fields[3], "+", "")))
		for _, c := range libraryCandidates(fields[4]) {
			p.remove(c.Cell, model.Only(c.Digit))
		}
		want := libraryCandidates(fields[5] + " " + fields[6])
		if variant == "x" {
			code.match = atLeast
		}
		if code.finds(t, p, want) == (variant == "x") {
			t.Errorf("line %d: %s", i+1, strings.TrimSpace(line))
		}
	}
	if t.Logf("%d cases", total); len(cases) != len(libraryCodes) {
		t.Errorf("only %d of %d codes have cases", len(cases), len(libraryCodes))
	}
}
