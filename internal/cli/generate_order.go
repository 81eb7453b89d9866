package cli

import (
	"io"

	"example.com/sudoku"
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
		board.PatternName = s.name
		if board.Pattern, err = readPattern(s); err != nil {
			return nil, within(s, err)
		}
	}
	return board.Fill(&o.GenerateOptions)
}

func within(s source, err error) error { return message.New("%v: %v", s.name, err) }

func readPattern(s source) (string, error) {
	const longest = 1 << 16
	var text []byte
	in, err := s.open()
	if err == nil {
		defer in.Close()
		text, err = io.ReadAll(io.LimitReader(in, longest+1))
	}
	if err != nil {
		return "", message.New("cannot read it: %v", cause(err))
	}
	if len(text) > longest {
		return "", message.New("it is too long to be a pattern")
	}
	return string(text), nil
}

// puzzleEncoder returns a function that appends a puzzle made from a template,
// in a form that other commands read back whole.
func (a *app) puzzleEncoder(template *format.Record) (func(out []byte, p *sudoku.Puzzle, first bool) []byte, error) {
	_, lineFault := format.NewWriter(io.Discard, format.Line).Write(template)
	switch {
	case a.layout == gridLayout:
		return func(out []byte, p *sudoku.Puzzle, first bool) []byte {
			if !first {
				out = append(out, '\n')
			}
			out = append(out, drawGivens(p.Spec(), format.Standard)...)
			if lineFault != nil && len(template.Rules)+len(template.Candidates) > 0 { // a drawing leaves them out
				out = appendDocument(out, p)
			}
			return out
		}, nil
	case a.layout == csvLayout && lineFault != nil:
		_, err := format.NewWriter(io.Discard, format.CSV).Write(template)
		return nil, err
	case a.layout == jsonLayout || lineFault != nil:
		return func(out []byte, p *sudoku.Puzzle, _ bool) []byte { return appendDocument(out, p) }, nil
	}
	return func(out []byte, p *sudoku.Puzzle, first bool) []byte {
		if first && a.layout == csvLayout {
			out = appendCSV(out, []string{"puzzle"})
		}
		return append(append(out, p.Givens().String()...), '\n')
	}, nil
}

func appendDocument(out []byte, p *sudoku.Puzzle) []byte {
	return front.AppendDocument(out, &format.Record{Spec: p.Spec()})
}
