package message

import "testing"

func TestOneIsSingular(t *testing.T) {
	for want, m := range map[string]*Message{
		"1 attempt in a row":        New("%d attempts in a row", 1),
		"21 attempts in a row":      New("%d attempts in a row", 21),
		"found 1 cell; expected 81": New("found %d cells; expected %d", 1, 81),
		"rule 2: found 1 cell":      New("rule %d: %v", 2, New("found %d cells", 1)),
		"1 of 1 puzzle made":        New("%s of %s puzzles made", "1", "1"),
		`the title "a 1 cells"`:     New("the title %q", "a 1 cells"),
	} {
		if got := m.Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSuggest(t *testing.T) {
	known := []string{"thermometer", "anti-knight", "anti-king", "cage", "whisper", "xv", "givens", "size"}
	for word, want := range map[string]string{
		"thermo": "thermometer", "AntiKing": "anti-king", "anti-night": "anti-knight", "killer_cage": "cage",
		"german-whispers": "whisper", "XV": "xv", "given": "givens", "szie": "size", "fog": "", "": "", "x": "",
	} {
		if want != "" {
			want = "; did you mean " + want + "?"
		}
		if got := Suggest(New("unknown"), word, known).Error(); got != "unknown"+want {
			t.Errorf("%q: got %q", word, got)
		}
	}
}
