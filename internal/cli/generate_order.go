package cli

import (
	"bytes"
	"cmp"
	"io"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"example.com/sudoku"
	"example.com/sudoku/format"
	"example.com/sudoku/internal/message"
)

// readOrder fills in the order's template and pattern. It returns the template
// as a record with no givens.
func (a *app) readOrder(o *order) (template *format.Record, err error) {
	template = &format.Record{Spec: sudoku.Spec{Box: a.reading.Box}}
	size := cmp.Or(a.reading.Size, template.Box.Rows*template.Box.Columns)
	if o.template != "" {
		if template, err = a.readTemplate(o.template); err != nil {
			return nil, err
		}
		size = template.Givens.Size()
	}
	if o.pattern != "" {
		if o.Pattern, size, err = readPattern(a.sources([]string{o.pattern})[0], size); err != nil {
			return nil, err
		}
	}
	size = cmp.Or(size, 9)
	if template.Givens, err = sudoku.NewGrid(make([]int, size*size)); err != nil {
		return nil, err
	}
	a.addRules(template)
	o.Template, err = template.Puzzle()
	return template, err
}

func (a *app) readTemplate(arg string) (*format.Record, error) {
	record, err := a.readOne("--template", arg, a.reading)
	if err != nil {
		return nil, err
	}
	for _, warning := range record.Warnings {
		a.tell(message.New("warning: %v", warning))
	}
	return &format.Record{Spec: record.Spec}, nil // its title and author belong to its givens
}

func within(s source, err error) error { return message.New("%v: %v", s.name, err) }

// readPattern returns the cells that a file marks, and its size, which must be
// the one wanted unless that is 0.
func readPattern(s source, wanted int) (pattern []sudoku.Cell, size int, err error) {
	const longest = 1 << 16
	var text []byte
	in, err := s.open()
	if err == nil {
		defer in.Close()
		text, err = io.ReadAll(io.LimitReader(in, longest+1))
	}
	if err != nil {
		return nil, 0, within(s, message.New("cannot read it: %v", cause(err)))
	}
	if len(text) > longest {
		return nil, 0, within(s, message.New("it is too long to be a pattern"))
	}
	var given []bool
	for i, line := range strings.Split(width.Fold.String(string(text)), "\n") {
		for _, r := range line {
			switch {
			case strings.ContainsRune(".0_・□", r):
				given = append(given, false)
			case strings.ContainsRune("*#■", r) || r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)):
				given = append(given, true)
			case !unicode.IsSpace(r) && !strings.ContainsRune("|+-\uFEFF", r) && !slices.Contains(junctions, r):
				return nil, 0, message.New("%s:%d: %v", s.name, i+1, message.New("found %q; expected x for a clue, or . for a blank", r))
			}
		}
	}
	size = cmp.Or(wanted, max(int(math.Round(math.Sqrt(float64(len(given))))), sudoku.MinSize))
	if len(given) != size*size {
		return nil, 0, within(s, message.New("found %d cells; expected %d for a %d×%[3]d grid", len(given), size*size, size))
	}
	pattern = []sudoku.Cell{}
	for cell, isGiven := range given {
		if isGiven {
			pattern = append(pattern, sudoku.Cell{Row: cell/size + 1, Column: cell%size + 1})
		}
	}
	return pattern, size, nil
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
	text := bytes.NewBuffer(out)
	writer := format.NewWriter(text, format.JSON)
	_, _ = writer.Write(&format.Record{Spec: p.Spec()}) // JSON holds any puzzle, and a buffer cannot fail
	_ = writer.Close()
	return text.Bytes()
}
