package terminal

import (
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/app"
	"example.com/sudoku/internal/message"
)

// Check writes the report on a draft.
func (s *Screen) Check(c app.CheckResult) {
	s.Say(c.Sentence())
	s.Say(message.New("Clues: %d. Symmetry: %s.", c.Clues, c.Symmetry))
	if c.Count != 1 {
		board := s.Record.Spec
		board.Givens = app.Blank(board.Givens) // they may clash
		s.Puzzle, _ = board.Puzzle()           // the rest has been checked
	}
	switch {
	case c.RatingLimited:
		s.Say(message.New("Rating: at least %v. 'sudoku rate' goes further, but may take long.", c.ER))
	case c.Count == 1:
		s.Say(message.New("Rating: %v (%v).", c.ER, s.Language.Level(c.Level)))
	case c.Count > 1:
		s.showSeveral(c)
	case len(c.Conflict) > 0:
		s.showConflict(c.Report.Conflict)
	}
	for _, advice := range c.Advice() {
		s.Say(advice.Sentence)
		for line := range slices.Chunk(s.ClueNames(advice.Clues), 8) {
			s.Print("  " + strings.Join(line, "  ") + "\n")
		}
		for _, rule := range advice.Rules {
			s.Print("  " + Printable(s.Language.Error(rule)) + "\n")
		}
	}
}

func (s *Screen) showSeveral(c app.CheckResult) {
	s.Say(message.New("Here are two, with their differences marked."))
	s.Differences(c.Report.Examples[0], c.Report.Examples[1])

	s.Say(message.New("These are the digits that each cell has in some solution."))
	givens, between := s.Record.Givens, ""
	if s.digitWidth() > 1 {
		between = ","
	}
	texts := app.Map(c.Candidates, func(digits []int) string { return strings.Join(app.Map(digits, s.Digit), between) })
	widths := make([]int, givens.Width()+1)
	for i, text := range texts {
		column := givens.Cell(i).Column
		widths[column] = max(widths[column], len(text))
	}
	s.drawStyled(widths, func(cell sudoku.Cell) (string, style) {
		if givens.At(cell) != 0 {
			return texts[givens.Index(cell)], givenStyle
		}
		return texts[givens.Index(cell)], foundStyle
	})
}

func (s *Screen) showConflict(conflict []sudoku.Cell) {
	givens := s.Record.Givens
	s.drawStyled(slices.Repeat([]int{s.digitWidth()}, givens.Width()+1), func(cell sudoku.Cell) (string, style) {
		if slices.Contains(conflict, cell) {
			return s.Digit(givens.At(cell)), differentStyle
		}
		return s.Digit(givens.At(cell)), plainStyle
	})
}

// drawStyled draws a numbered grid whose columns, from 1, hold text of the given widths.
func (s *Screen) drawStyled(widths []int, content func(sudoku.Cell) (string, style)) {
	s.draw(numberedFrame(s.Puzzle, widths, func(cell sudoku.Cell) string {
		text, style := content(cell)
		return strings.Repeat(" ", widths[cell.Column]-len(text)) + s.styled(style, text)
	}))
}
