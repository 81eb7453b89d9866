package phrase

// japaneseSetter is for making, checking and comparing puzzles.
var japaneseSetter = table{
	"only a classic 9×9 puzzle has a canonical form; expected no other size, regions, rules or candidates": "標準形を求められるのは通常の9×9の問題だけです。ほかのサイズ、変形ブロック、追加ルール、候補の指定には対応していません",
}
