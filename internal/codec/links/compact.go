package links

import (
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/lex"
)

// packedCells are the characters of a packed grid, which SudokuPad and Sudoku Exchange share.
// The units of a character's place here are a cell, and its tens count the blanks that follow.
const packedCells = lex.Alphabet + "abcdefghijklmnopqrstuvwx"

// cutPacked unpacks the front of a text, until it has 81 cells.
func cutPacked(text string) (cells, rest string) {
	for text != "" && len(cells) < 81 {
		place := strings.IndexByte(packedCells, text[0])
		if place < 0 {
			break
		}
		cells += lex.Digits[place%10:][:1] + strings.Repeat("0", place/10)
		text = text[1:]
	}
	return cells, text
}

// unpack returns the cells of a text that is only a packed grid, or "".
func unpack(text string) string {
	cells, rest := cutPacked(text)
	if rest != "" {
		return ""
	}
	return cells
}

// parseCompact reads SudokuPad's scf: a packed grid, and then letters for rules. After t or a comes
// the title or the author, which ends at a star. Two stars are one in the text.
func parseCompact(r *codec.Record, payload string) error {
	cells, flags := cutPacked(payload)
	if len(cells) < 81 {
		return errDamaged
	}
	p := reading{Record: r}
	for flags != "" {
		flag := lex.FirstRune(flags)
		flags = flags[len(flag):]
		switch flag {
		case "*":
		case "x":
			p.AddRule(sudoku.Diagonal, 0)
		case "w":
			p.AddRule(sudoku.Windoku, 0)
		case "t":
			r.Title, flags = cutStarred(flags)
		case "a":
			r.Author, flags = cutStarred(flags)
		default:
			p.unread.Add(flag)
		}
	}
	mergeRules(r)
	r.WarnOfFields(p.unread...)
	return r.SetClassic(lex.Characters(cells[:81]))
}

func cutStarred(text string) (value, rest string) {
	end := 0
	for end < len(text) && (text[end] != '*' || strings.HasPrefix(text[end:], "**")) {
		if text[end] == '*' {
			end++
		}
		end++
	}
	return strings.ReplaceAll(text[:end], "**", "*"), text[end:]
}
