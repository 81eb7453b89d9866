package links

import (
	"strconv"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/fault"
	"example.com/sudoku/internal/codec/lex"
)

// parseSudokuWiki reads a board. The page that shows it says which rules apply, and so does the
// first letter of a packed one.
func parseSudokuWiki(r *codec.Record, a *address) error {
	page, board := a.pageName(), a.get("bd")
	other := strings.ReplaceAll(page, "sudoku", " ")
	if page != "sudokux" && (!isPlain(other) || codec.NamesVariant(other)) {
		return fault.UnreadRule(page, linkName)
	}
	var header string
	if len(board) >= 3 && lex.IsLetter(board[0]) && lex.IsDigit(board[1]) && lex.IsLetter(board[2]) && len(board) != 81 {
		header = strings.ToUpper(board[:3])
	}
	if page == "sudokux" || header == "X9B" {
		r.AddRule(sudoku.Diagonal, 0)
	}
	var err error
	switch header {
	case "":
		err = r.SetClassic(lex.Characters(board))
	case "S9B", "X9B":
		err = parsePackedBoard(r, strings.TrimSuffix(board[3:], "."))
	default:
		err = fault.UnreadRule(header, linkName)
	}
	file := a.path[strings.LastIndexByte(a.path, '/')+1:]
	return a.account(r, err, board, file)
}

// parsePackedBoard reads a number of two base-36 figures for each cell. Up to 9 it is a given,
// up to 18 it is 9 more than an entry, and above that it is 18 more than a mask of the candidates.
func parsePackedBoard(r *codec.Record, text string) (err error) {
	if len(text) != 2*81 {
		return errDamaged
	}
	givens, entries := make([]int, 81), make([]int, 81)
	marks := make([]sudoku.Digits, 81)
	for i := range 81 {
		switch n, err := strconv.ParseUint(text[2*i:2*i+2], 36, 16); {
		case err != nil || n >= 18+1<<9:
			return errDamaged
		case n <= 9:
			givens[i] = int(n)
		case n <= 18:
			entries[i] = int(n - 9)
		default:
			marks[i] = sudoku.Digits(n - 18)
		}
	}
	r.Givens, err = sudoku.NewGrid(givens)
	if err != nil {
		return err
	}
	return r.SetPosition(entries, marks)
}
