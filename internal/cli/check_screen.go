package cli

import (
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
)

func (f findings) show(s *screen) {
	countAnswer(f.Solutions, f.Limited).show(s)
	s.say(message.New("Clues: %d. Symmetry: %s.", f.Clues, f.Symmetry))
	switch {
	case f.Solutions == 1:
		f.showOne(s)
		return
	case f.Solutions > 1:
		f.showSeveral(s)
	case f.Conflict != nil:
		f.showConflict(s)
	}
	for _, advice := range f.Advice() {
		f.list(s, advice.Sentence, advice.Clues)
	}
}

// list writes a heading, and some clues under it.
func (f findings) list(s *screen, heading error, clues []sudoku.Candidate) {
	s.say(heading)
	for line := range slices.Chunk(f.Names(clues), 8) {
		s.print("  " + strings.Join(line, "  ") + "\n")
	}
}

func (f findings) showOne(s *screen) {
	if f.RatingLimited {
		s.say(message.New("Rating: at least %v. 'sudoku rate' goes further, but may take long.", f.Rating.ER))
	} else {
		s.say(message.New("Rating: %v (%v).", f.Rating.ER, s.pipeline.language.Level(f.Rating.Level())))
	}
	if f.Redundant == nil {
		s.say(message.New("No clue can be spared."))
		return
	}
	f.list(s, message.New("Any one of these clues could go, though perhaps not two together:"), f.CluesIn(f.Redundant))
}

func (f findings) showSeveral(s *screen) {
	s.puzzle, _ = s.Puzzle() // it has solutions, so it is valid
	s.say(message.New("Here are two, with their differences marked."))
	s.gridAgainst(f.Examples[0], f.Examples[1])
	s.gridAgainst(f.Examples[1], f.Examples[0])

	s.say(message.New("These are the digits that each cell has in some solution."))
	size, between := s.Givens.Size(), ""
	if len(s.digit(size)) > 1 {
		between = ","
	}
	texts, widths := map[sudoku.Cell]string{}, make([]int, size+1)
	for i, set := range f.Candidates {
		var digits []string
		for _, digit := range set.Values() {
			digits = append(digits, s.digit(digit))
		}
		cell := front.CellAt(i, size)
		texts[cell] = strings.Join(digits, between)
		widths[cell.Column] = max(widths[cell.Column], len(texts[cell]))
	}
	f.draw(s, widths, func(c sudoku.Cell) (string, style) {
		if s.Givens.At(c) != 0 {
			return texts[c], givenStyle
		}
		return texts[c], foundStyle
	})
}

func (f findings) showConflict(s *screen) {
	size := s.Givens.Size()
	f.draw(s, slices.Repeat([]int{len(s.digit(size))}, size+1), func(c sudoku.Cell) (string, style) {
		if slices.Contains(f.Conflict, c) {
			return s.digit(s.Givens.At(c)), differentStyle
		}
		return s.digit(s.Givens.At(c)), style{"", " ", " "}
	})
}

// draw draws a numbered grid whose columns, from 1, have the given widths.
func (f findings) draw(s *screen, widths []int, cell func(sudoku.Cell) (string, style)) {
	board := s.Spec
	board.Givens, _ = sudoku.NewGrid(make([]int, len(s.Givens.Values()))) // they may clash
	blank, _ := board.Puzzle()
	s.draw(frame{spec: blank.Spec(), numbered: true, width: func(column int) int { return widths[column] + 2 }, cell: func(c sudoku.Cell) string {
		text, style := cell(c)
		return strings.Repeat(" ", widths[c.Column]-len(text)) + s.styled(style, text)
	}})
}
