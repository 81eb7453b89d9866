package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"testing"

	"github.com/chromedp/chromedp"
)

type savedGames struct {
	Games []map[string]any
}

func (b tab) decodeGames(text string) (saved savedGames) {
	b.Helper()
	if err := json.Unmarshal([]byte(text), &saved); err != nil {
		b.Fatal(err)
	}
	return saved
}

// keeps reports whether got has all that want has, though its objects may have more.
func keeps(got, want any) bool {
	wanted, isObject := want.(map[string]any)
	if !isObject {
		return reflect.DeepEqual(got, want)
	}
	fields, _ := got.(map[string]any)
	for name, value := range wanted {
		if !keeps(fields[name], value) {
			return false
		}
	}
	return true
}

// Games saved in this form must open in every later version.
func TestSavedGamesOfVersion1(t *testing.T) {
	text, err := os.ReadFile("testdata/games-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	b := opened(t, easy, "easy")
	fixture := b.decodeGames(string(text))
	for i, shown := range []func(){
		func() { b.sees("#title", "Kept"); b.hears(1, 2, "2, 2."); b.hears(1, 3, "marks 3 4.") },
		func() { b.sees("#title", "Jigsaw"); b.hears(1, 1, "1, 2."); b.hears(4, 4, "marks 3 4.") },
		func() { b.sees("#verdict", "Type the givens"); b.hears(1, 3, "3, 3.") },
	} {
		b.eval("localStorage.setItem('sudoku.games', %q)", text)
		if i == 0 {
			b.do(chromedp.Reload())
		} else {
			b.click("#new")
			b.sees(fmt.Sprintf("#recent button:nth-child(%d)", i+1), ", 2026")
			b.click(fmt.Sprintf("#recent button:nth-child(%d)", i+1))
		}
		shown()

		// The page has now saved the game again, from what it understood of it.
		again, want := b.decodeGames(b.eval("localStorage.getItem('sudoku.games')")).Games[0], fixture.Games[i]
		if again["saved"] == want["saved"] {
			t.Errorf("game %d was not saved again", i+1)
		}
		if again["saved"] = want["saved"]; !keeps(again, want) {
			t.Errorf("game %d became %v; want %v", i+1, again, want)
		}
		for field := range again {
			if _, ok := want[field]; !ok {
				t.Errorf("the page saves %q, which game %d of the fixture lacks", field, i+1)
			}
		}
	}
}
