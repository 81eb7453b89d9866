package format

import (
	"strconv"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// A game ID is parameters such as "3x3" or "9j", then ':' and the cells, or '#'
// and a random seed.
func isGameID(text string) bool {
	end := strings.IndexAny(text, ":#")
	if end < 2 || end > 12 || end+1 == len(text) || !isDigit(rune(text[0])) || strings.Contains(text, " ") {
		return false
	}
	const lower = "abcdefghijklmnopqrstuvwxyz"
	return strings.ContainsAny(text[:end], "xj") && only(text[:end], decimalDigits+lower) && !strings.Contains(text[end:], ".")
}

func cutNumber(text string) (n int, rest string) {
	rest = strings.TrimLeft(text, decimalDigits)
	n, _ = natural(text[:len(text)-len(rest)])
	return n, rest
}

func (r *Record) setGameID(text string) error {
	parameters, description, ok := strings.Cut(text, ":")
	if !ok {
		return message.New("a Solo random seed does not hold the puzzle; expected the game ID, which has a colon")
	}
	r.Box.Rows, parameters = cutNumber(parameters)
	r.Box.Columns = r.Box.Rows
	if len(parameters) > 1 && parameters[0] == 'x' && isDigit(rune(parameters[1])) {
		r.Box.Columns, parameters = cutNumber(parameters[1:])
	}
	switch {
	case strings.Contains(parameters, "j"):
		return unreadRule("jigsaw", Solo)
	case strings.Contains(parameters, "k"):
		return unreadRule("killer", Solo)
	case strings.Contains(parameters, "x"):
		r.addRule(sudoku.Diagonal, 0)
	}
	size := min(r.Box.Rows, 1<<15) * min(r.Box.Columns, 1<<15)
	if err := checkSize(size); err != nil {
		return err
	}
	cells, count := make([]string, size*size), 0
	for description != "" {
		switch char := description[0]; {
		case char == '_':
			description = description[1:]
		case 'a' <= char && char <= 'z':
			count, description = count+int(char-'a')+1, description[1:]
		case isDigit(rune(char)):
			rest := strings.TrimLeft(description, decimalDigits)
			if count < len(cells) {
				cells[count] = description[:len(description)-len(rest)]
			}
			count, description = count+1, rest
		default:
			return message.New("found %v; expected %v", strconv.Quote(firstRune(description)), "0-9, a-z, _")
		}
	}
	if count != len(cells) {
		return message.New("found %d cells; expected %d for a %d×%[3]d grid", count, len(cells), size)
	}
	_, err := r.setCells(cells)
	return err
}

func firstRune(text string) string {
	for _, r := range text {
		return string(r)
	}
	return ""
}

func unreadRule(name string, from Format) error {
	return message.New("it uses %.80q, which cannot be read from %s", name, from)
}
