package phrase

// japaneseSetter is for making, checking and comparing puzzles.
var japaneseSetter = table{
	"only a classic 9×9 puzzle has a canonical form; expected no other size, regions, rules or candidates": "標準形を求められるのは通常の9×9の問題だけです。ほかのサイズ、変形ブロック、追加ルール、候補の指定には対応していません",

	"no such puzzle was found":                                                                     "条件に合う問題は見つかりませんでした",
	"unknown symmetry %.20q":                                                                       "%.20qという対称性はありません",
	"unknown level %.20q":                                                                          "%.20qというレベルはありません",
	"%.40q is no technique that a puzzle can be made for":                                          "%.40qは問題の作成に指定できる解法ではありません",
	"a number of clues or attempts, or a rating, is negative":                                      "ヒント数、試行回数、難易度に負の値は指定できません",
	"the pattern has %v, which is off a %d×%[2]d grid":                                             "配置パターンの%vは%d×%[2]dの盤面の外にあります",
	"the pattern does not have the symmetry %s":                                                    "配置パターンに対称性 %s がありません",
	"no rating is both at least %v and at most %v":                                                 "%v以上かつ%v以下の難易度はありません",
	"no full grid obeys the rules":                                                                 "ルールを満たす完成盤面がありません",
	"no full grid that obeys the rules was found, and there may be none":                           "ルールを満たす完成盤面が見つかりませんでした。存在しない可能性があります",
	"the pattern has %d clues, but at most %d are allowed":                                         "配置パターンのヒントは%d個で、上限の%d個を超えています",
	"no such puzzle with %d clues has one solution; it takes at least %d":                          "ヒントが%d個では解が1つに決まりません。少なくとも%d個必要です",
	"the pattern leaves two lines through the same boxes blank, so they could always trade places": "配置パターンでは同じブロックを通る2つの行または列が空です。入れ替えても解になるため、解が1つに決まりません",
	"hidden singles solve every 4×4 puzzle, so none is harder than %s":                             "4×4の問題はすべて隠れたシングルで解けるため、難易度が%sを超えるものはありません",
	"no technique has a score in that range":                                                       "その範囲の難易度を持つ解法はありません",
	"explanations do not use %s on a puzzle of this size and these rules":                          "このサイズとルールの問題では、解説に %s は使われません",
	"%d attempts in a row found no new puzzle; there may be no more":                               "%d回続けて新しい問題が見つかりませんでした。これ以上はない可能性があります",
	"%d attempts in a row found no such puzzle; ask for less, or allow more attempts":              "%d回続けて条件に合う問題が見つかりませんでした。条件をゆるめるか、試行回数を増やしてください",

	"generate takes only flags, not %.40q; -n sets the number of puzzles": "generate に引数%.40qは指定できません。問題の数は -n で指定します",
	"expected a rating or a rising range, such as 7.2, 3.0-4.2 or 8.0-":   "7.2、3.0-4.2、8.0- のように、難易度かその範囲を指定してください",
	"sudoku: made %d of %d: %v":                                   "sudoku: %[2]d問中%[1]d問を作成しました: %[3]v",
	"%s of %s puzzles made, in %s attempts (%v)":                  "%[2]s問中%[1]s問を作成、試行%[3]s回（%[4]v）",
	"it is too long to be a pattern":                              "配置パターンとしては長すぎます",
	"found %q; expected x for a clue, or . for a blank":           "%qがあります。ヒントのマスは x、空きマスは . で書いてください",
	"seed:     %d\npuzzles:  %s in %v, %s a second\nattempts: %s": "シード: %d\n問題数: %s問（%v、毎秒%s問）\n試行:   %s回",
}
