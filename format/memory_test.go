//go:build !race

package format

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"example.com/sudoku/internal/codec/source"
)

// fill repeats an item, in which any %d is its index, until there is nearly 1 MiB.
func fill(item string) string {
	var text strings.Builder
	for i := 0; text.Len() < source.MiB-1000; i++ {
		text.WriteString(strings.Replace(item, "%d", fmt.Sprint(i), 1))
	}
	return text.String()
}

// All that is allocated is counted, even what could be collected, so this also bounds the peak.
func TestJSONNeedsUnderTenTimesItsSize(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads 150 MiB")
	}
	deep := strings.Repeat("[", 28) + strings.Repeat("]", 28)
	values := map[string]string{
		"zeros":   "[" + fill("0,") + "0]",
		"holes":   "[0" + fill(",")[:990_000] + "]",
		"lines":   "[\n" + fill("0,\n") + "0]",
		"empties": "[[0]," + fill("[],") + "0]",
		"rows":    "[" + fill("[0,0,0,0,0,0,0,0,0],") + "0]",
		"square":  "[" + fill("[" + strings.Repeat("0,", 720) + "0],")[:720*1444] + "0]",
		"deep":    "[[0]," + fill(deep+",") + "0]",
		"objects": "[" + fill(`{"a":0},`) + "0]",
		"strings": `["1234",` + fill(`"",`) + "0]",
		"escapes": "[" + fill(`"\n",`) + "0]",
		"cells":   `[{"type":"odd","cells":[` + fill(`"r1c1",`) + "]}]",
		"rules":   "[" + fill(`{"type":"odd"},`) + "]",
		"wide":    "{" + fill(`"%d":0,`) + "}",
		"text":    `"` + fill("0 ") + `"`,
	}
	places := []string{
		`{"givens":"` + classic + `","solution":@}`,
		`{"givens":@}`,
		`{"size":9,"rules":@}`,
		`{"size":9,"marks":@}`,
		`{"puzzle":@}`,
		`{"puzzle":"` + classic + `","other":@}`,
		`{"kind":["http://ipuz.org/sudoku#1"],"puzzle":@}`,
		`{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"solution":@}`,
		`{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"other":@}`,
		"[@]",
		"@",
	}
	for name, value := range values {
		for _, place := range places {
			if name == "text" && place == "@" { // which is no JSON
				continue
			}
			text := strings.Replace(place, "@", value, 1)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := NewReader(strings.NewReader(text), Options{}).Read()
			runtime.ReadMemStats(&after)
			if times := float64(after.TotalAlloc-before.TotalAlloc) / float64(len(text)); err != nil || times >= 10 {
				t.Errorf("%s in %s: took %.1f times its size; error %v", name, strings.Replace(place, classic, "…", 1), times, err)
			}
		}
	}
}
