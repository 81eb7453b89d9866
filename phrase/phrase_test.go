package phrase_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/sudoku"
	"example.com/sudoku/phrase"
)

func Example() {
	_, err := sudoku.Parse("55" + strings.Repeat(".", 79))
	fmt.Println(phrase.English.Error(err))
	fmt.Println(phrase.ForLocale("ja_JP.UTF-8").Error(err))
	// Output:
	// r1c1 and r1c2 both hold 5; row 1 allows it only once
	// r1c1とr1c2がどちらも5です。1行目に同じ数字は入れられません
}

func TestForLocale(t *testing.T) {
	for locale, want := range map[string]phrase.Language{
		"ja": phrase.Japanese, "JA-jp": phrase.Japanese, "ja.UTF-8": phrase.Japanese,
		"": phrase.English, "C": phrase.English, "jam_JM": phrase.English, "en_JP": phrase.English,
	} {
		if got := phrase.ForLocale(locale); got != want {
			t.Errorf("%q: got %v; want %v", locale, got, want)
		}
	}
}

func TestOtherTextStays(t *testing.T) {
	for want, err := range map[string]error{
		"page 3: この問題には解がありません": fmt.Errorf("page 3: %w", sudoku.ErrNoSolution),
		"この問題には解が複数あります":        &sudoku.MultipleError{},
		"100% foreign": errors.New("100% foreign"),
	} {
		if got := phrase.Japanese.Error(err); got != want {
			t.Errorf("got %q; want %q", got, want)
		}
	}
}
