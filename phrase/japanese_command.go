package phrase

// japaneseCommand is for what the command says.
var japaneseCommand = table{
	"Run '%s --help' for usage.":                              "使い方は「%s --help」で確認できます。",
	"expected one of %v":                                      "%v のいずれかを指定してください",
	"expected a whole number from %d to %d":                   "%dから%dまでの整数を指定してください",
	"expected a time with its unit, such as 500ms, 10s or 2m": "500ms、10s、2m のように単位を付けて時間を指定してください",
	"expected a whole number, %d or more":                     "%d以上の整数を指定してください",
	"unknown command %.20q; did you mean %s?":                 "%.20qというコマンドはありません。%s の間違いではありませんか？",
	"unknown command %.20q; expected one of %s":               "%.20qというコマンドはありません。%s のいずれかを指定してください",
	"unknown flag %.30s":                                      "%.30s というオプションはありません",
	"--%s needs a value":                                      "--%s には値が必要です",
	"--%s cannot be %.40q; %v":                                "--%s に%.40qは使えません。%v",
	"--first and --all cannot be used together":               "--first と --all は同時に使えません",
	"--limit needs --all":                                     "--limit は --all と一緒に使ってください",

	"cannot write %v: %v":                   "%vに書き込めません: %v",
	"Nothing was written to %v.":            "%v には何も書き込んでいません。",
	"standard output":                       "標準出力",
	"no such file or directory":             "ファイルまたはフォルダーが見つかりません",
	"permission denied":                     "アクセス権がありません",
	"it is a directory":                     "ファイルではなくフォルダーです",
	"no space left on device":               "ディスクに空きがありません",
	"cannot read it: %v":                    "読み込めません: %v",
	"it holds no puzzle":                    "問題が見つかりません",
	"warning: %v":                           "警告: %v",
	"Type or paste a puzzle. Ctrl-C quits.": "問題を入力するか貼り付けてください。Ctrl-C で終了します。",

	"This puzzle has no solution.":                                                         "この問題には解がありません。",
	"This puzzle has exactly one solution.":                                                "この問題の解はちょうど1つです。",
	"This puzzle has at least one solution.":                                               "この問題には解が少なくとも1つあります。",
	"This puzzle has %s solutions.":                                                        "この問題には解が%s通りあります。",
	"This puzzle has at least %s solutions.":                                               "この問題には解が%s通り以上あります。",
	"This puzzle has more than one solution. Here are two, with their differences marked.": "この問題には解が複数あります。そのうち2つを示します。印の付いたマスが異なります。",
	"No answer within %v.":                                                                 "%v以内に答えが出ませんでした。",
	"Stopped at the limit of %s.":                                                          "上限の%s通りで止めました。",
	"stopped after counting %s solutions":                                                  "解を%s通り数えたところで中断しました",

	"expected rows and columns, such as 2x3, of 2 or more and with at most %d cells": "2x3 のように行数と列数を指定してください（どちらも2以上、合わせて%dマスまで）",
	"--to is needed, with one of %v":                                                 "--to で %v のいずれかを指定してください",

	"This puzzle is %v, with a rating of %v (%v up to the first digit, %v for the first step).": "この問題は%vで、難易度は%vです（最初の数字が入るまでは%v、最初の一手は%v）。",
	"stopped early; the rating is at least %v":                                                  "途中で止めました。難易度は%v以上です",
	"easy":    "初級",
	"medium":  "中級",
	"hard":    "上級",
	"expert":  "難問",
	"extreme": "超難問",

	"Searching (%v)":                  "探索中（%v）",
	"%s solutions so far (%v)":        "ここまでの解は%s通り（%v）",
	"%s puzzles done (%v)":            "%s問完了（%v）",
	"%s puzzles done, %d%% read (%v)": "%s問完了、%d%%読み込み済み（%v）",

	"puzzles: %s in %v, %s a second\nguesses: %s, %.1f a puzzle\nkernel:  %v": "問題数: %s問（%v、毎秒%s問）\n仮置き: %s回（1問あたり%.1f回）\nカーネル: %v",
	"puzzles: %d in %v\nguesses: %s\nkernel:  %v":                             "問題数: %d問（%v）\n仮置き: %s回\nカーネル: %v",
	"none was needed": "使用せず",
}
