package rule

import "example.com/sudoku/internal/message"

// lineKinds relate the cells along a line.
var lineKinds = []*Kind{
	{
		Name:    "thermometer",
		Meaning: "Digits rise from the first cell",
		Example: `"cells":["r1c1","r1c2","r2c3"]`,
		Cells:   atLeast(2),
		lower:   func(l *lowering) { l.chain(func(a, b int) bool { return a < b }) },
		words: func(r Rule) Words {
			return Words{
				Sentence: message.New("Digits rise along a thermometer from its bulb."),
				Name:     message.New("the thermometer from %v", r.Cells[0]),
				Demand:   message.New("digits rise from the bulb"),
			}
		},
		Style: Style{Shape: Line, Width: 26, Bulb: true},
	},
	{
		Name:    "whisper",
		Meaning: "Neighbours on the line differ by at least half the size, rounded up",
		Example: `"cells":["r7c1","r8c2","r9c3"]`,
		Cells:   atLeast(2),
		lower:   func(l *lowering) { l.chain(func(a, b int) bool { return distance(a, b) >= whisperGap(l.Rule) }) },
		words: func(r Rule) Words {
			return Words{
				Sentence: message.New("Neighbours on a solid green line differ by at least %d.", whisperGap(r)),
				Name:     message.New("the whisper line from %v", r.Cells[0]),
				Demand:   message.New("neighbours on it differ by at least %d", whisperGap(r)),
			}
		},
		Style: Style{Shape: Line, Colour: Green, Width: 15},
	},
	{
		Name:    "renban",
		Meaning: "The digits are a run, in any order",
		Example: `"cells":["r2c7","r2c8","r2c9"]`,
		Cells:   withinHouse,
		lower:   lowerRenban,
		words: func(r Rule) Words {
			return Words{
				Sentence: message.New("A hollow purple line holds consecutive digits, in any order."),
				Name:     message.New("the renban line at %v", r.Cells[0]),
				Demand:   message.New("its digits are a run of %d, in any order", len(r.Cells)),
			}
		},
		Style: Style{Shape: Line, Colour: Purple, Width: 28, Hollow: true, Set: true},
	},
	{
		Name:    "palindrome",
		Meaning: "The line reads the same from either end",
		Example: `"cells":["r3c3","r3c4","r4c5"]`,
		Cells:   atLeast(2),
		lower:   lowerPalindrome,
		words: func(r Rule) Words {
			return Words{
				Sentence:      message.New("A broken grey line reads the same from either end."),
				Name:          message.New("the palindrome from %v", r.Cells[0]),
				Demand:        message.New("it reads the same from either end"),
				IgnoresValues: true,
			}
		},
		Style: Style{Shape: Line, Width: 14, Dashed: true},
	},
}

func whisperGap(r Rule) int { return (r.Board.MaxDigit + 1) / 2 }

// lowerRenban relies on this: n different digits are a run if no two are n or more apart.
func lowerRenban(l *lowering) {
	l.distinct(l.cells)
	near := l.relate(func(a, b int) bool { return a != b && distance(a, b) < len(l.cells) })
	for i, a := range l.cells {
		for _, b := range l.cells[i+1:] {
			l.pair(a, b, near)
		}
	}
}

func lowerPalindrome(l *lowering) {
	equal := l.relate(func(a, b int) bool { return a == b })
	for i, cell := range l.cells[:len(l.cells)/2] {
		l.pair(cell, l.cells[len(l.cells)-1-i], equal)
	}
}
