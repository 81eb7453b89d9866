package canon

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/sudoku/internal/corpus"
	"example.com/sudoku/internal/oracle"
)

func bytesOf(values []int) string {
	var b []byte
	for _, value := range values {
		b = append(b, byte(value))
	}
	return string(b)
}

// lineOrders returns the 1,296 orders of nine lines that keep their threes together.
func lineOrders() (all [][9]int) {
	three := [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}
	for n := range 1296 {
		var order [9]int
		within := [3][3]int{three[n/6%6], three[n/36%6], three[n/216]}
		for i := range order {
			order[i] = 3*three[n%6][i/3] + within[i/3][i%3]
		}
		all = append(all, order)
	}
	return all
}

func bruteForce(givens string) string {
	best, all := []byte(strings.Repeat("\xff", 81)), lineOrders()
	for _, step := range [][2]int{{9, 1}, {1, 9}} {
		for _, rows := range all {
			for _, columns := range all {
				var labels [10]byte
				next, smaller := byte(1), false
				for cell := range best {
					digit := givens[rows[cell/9]*step[0]+columns[cell%9]*step[1]]
					if digit != 0 && labels[digit] == 0 {
						labels[digit], next = next, next+1
					}
					if smaller = smaller || labels[digit] < best[cell]; smaller {
						best[cell] = labels[digit]
					} else if labels[digit] > best[cell] {
						break
					}
				}
			}
		}
	}
	return string(best)
}

func TestAgreesWithBruteForce(t *testing.T) {
	r, counts := rand.New(rand.NewPCG(1, 1)), []int{24, 81, 1, 3, 6, 10, 14, 17, 20, 22, 26, 30, 40, 60, 78}
	if testing.Short() {
		counts = counts[:1]
	}
	for _, clues := range counts {
		givens := bytesOf(oracle.Keep(r, oracle.Classic(3, 3).Fill(r), clues))
		if got, want := Smallest(givens), bruteForce(givens); got != want {
			t.Errorf("%x gives %x; want %x", givens, got, want)
		}
	}
}

func TestIsomorphsAgree(t *testing.T) {
	r, all := rand.New(rand.NewPCG(2, 2)), lineOrders()
	for clues := range 82 {
		givens := bytesOf(oracle.Keep(r, oracle.Classic(3, 3).Fill(r), clues))
		want := Smallest(givens)
		for i := range 6 {
			rows, columns, names := all[r.IntN(len(all))], all[r.IntN(len(all))], r.Perm(9)
			other := make([]byte, 81)
			for cell := range other {
				at := [2]int{rows[cell/9], columns[cell%9]}
				if digit := givens[9*at[i%2]+at[1-i%2]]; digit != 0 {
					other[cell] = byte(names[digit-1] + 1)
				}
			}
			if got := Smallest(string(other)); got != want {
				t.Fatalf("%x gives %x, but its isomorph %x gives %x", givens, want, other, got)
			}
		}
	}
}

func TestSeventeenCluePuzzlesStayDistinct(t *testing.T) {
	lines, forms := corpus.Lines(t, "classic/17clue.txt"), map[string]bool{}
	for _, line := range lines {
		forms[Smallest(bytesOf(oracle.Values(line)))] = true
	}
	if len(forms) != len(lines) {
		t.Errorf("%d puzzles have %d forms", len(lines), len(forms))
	}
}
