package cli

import (
	"example.com/sudoku/format"
	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
)

// readOrder fills in the order's template and pattern. It returns the template
// as a record with no givens.
func (a *app) readOrder(o *order) (blank *format.Record, err error) {
	board := front.Order{Size: a.reading.Size, Box: a.reading.Box, Rules: a.rules}
	if o.template != "" {
		if board.Template, err = a.readOne("--template", o.template, a.reading); err != nil {
			return nil, err
		}
		for _, warning := range board.Template.Warnings {
			a.tell(message.New("warning: %v", warning))
		}
	}
	if o.pattern != "" {
		s := a.sources([]string{o.pattern})[0]
		text, err := readWhole(s.open, 1<<16, message.New("it is too long to be a pattern"))
		if err != nil {
			return nil, within(s.name, err)
		}
		board.PatternName, board.Pattern = s.name, string(text)
	}
	return board.Fill(&o.GenerateOptions)
}
