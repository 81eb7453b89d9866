package format

import (
	"reflect"
	"strings"
	"testing"
)

// checkBlocks reads text as the command does, and compares that with Read alone.
// It returns how many records came in blocks.
func checkBlocks(tb testing.TB, text string) (fast int) {
	tb.Helper()
	var got []*Record
	var b Block
	for r := NewReader(strings.NewReader(text), Options{}); ; {
		r.ReadBlock(&b, 2)
		for i := range b.Puzzles {
			record := b.Record(i)
			if got, want := string(b.AppendFields(nil, i)), string(AppendCSV(nil, record.Fields...)); got != want {
				tb.Errorf("got the fields %q, want %q", got, want)
			}
			got, fast = append(got, record), fast+1
		}
		if len(b.Puzzles) == 0 {
			record, err := r.Read()
			if err != nil {
				break
			}
			got = append(got, record)
		}
	}
	want := readText(tb, text)
	if len(got) != len(want) {
		tb.Fatalf("got %d records by blocks, want %d", len(got), len(want))
	}
	for i := range got {
		if !reflect.DeepEqual(got[i], want[i]) {
			tb.Errorf("got %+v\nwant %+v", got[i], want[i])
		}
	}
	return fast
}

var lists = map[string][2]string{
	"plain":    {"", classic + "\n"},
	"CRLF":     {"", classic + "\r\n"},
	"comments": {"", classic + " ED=7.2/1.2/1.2\n"},
	"dashes":   {"", strings.ReplaceAll(classic, ".", "-") + "\n"},
	"bank":     {"", "269031e1a4d1 " + classic + "  1.2\n"},
	"Kaggle":   {"quizzes,solutions\n", classic + "," + classicSolved + "\n"},
	"quoted":   {"title;puzzle;n\n", `"=1+1";"` + classic + `";-3` + "\r\n"},
}

func TestBlocksAgreeWithRead(t *testing.T) {
	for name, list := range lists {
		if fast := checkBlocks(t, list[0]+strings.Repeat(list[1], 10)); fast < 8 {
			t.Errorf("%s: only %d of 10 records came in blocks", name, fast)
		}
	}
	for _, path := range samples(t) {
		checkBlocks(t, strings.Repeat(load(t, path), 2))
	}
}

func BenchmarkReadBlock(b *testing.B) {
	const records = 100_000
	for name, list := range lists {
		text := list[0] + strings.Repeat(list[1], records)
		b.Run(name, func(b *testing.B) {
			var block Block
			for b.Loop() {
				r := NewReader(strings.NewReader(text), Options{})
				for err := error(nil); err == nil; {
					if r.ReadBlock(&block, 2048); len(block.Puzzles) == 0 {
						_, err = r.Read()
					}
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/records, "ns/record")
		})
	}
}
