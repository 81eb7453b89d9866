package cli

import (
	"bytes"
	"slices"

	"example.com/sudoku"
	"example.com/sudoku/internal/front"
)

// A layout is a value of --format.
type layout string

const (
	lineLayout layout = "line"
	gridLayout layout = "grid"
	jsonLayout layout = "json"
	csvLayout  layout = "csv"
)

var layouts = []layout{lineLayout, gridLayout, jsonLayout, csvLayout}

// A status says how a puzzle fared. Scripts read it, so it is never translated.
type status string

const (
	statusOK          status = "ok"
	statusNone        status = "none"
	statusMultiple    status = "multiple"
	statusTimeout     status = "timeout"
	statusInvalid     status = "invalid"
	statusInterrupted status = "interrupted" // only closes a JSON record that was under way
)

func (s status) exit() exitCode {
	switch s {
	case statusOK:
		return exitOK
	case statusInvalid:
		return exitFailed
	}
	return exitUnanswered
}

// An answer is a reply to one puzzle, for every layout.
type answer struct {
	status  status
	line    string        // for the line layout, if the status is ok
	row     []string      // for CSV, under the task's columns
	details front.Record  // for JSON
	show    func(*screen) // for people; nil if a note says it all
}

func (q *question) reply(a answer) {
	q.put(a)
	q.finish(a.status)
}

// finish records that a puzzle has had its reply.
func (j *job) finish(s status) {
	j.answers++
	j.exit = max(j.exit, s.exit())
	j.flawed = j.flawed || s == statusNone || s == statusMultiple
}

func (q *question) put(a answer) {
	switch q.pipeline.layout {
	case lineLayout:
		if a.status != statusOK {
			a.line = string(a.status)
		}
		q.out = append(append(q.out, a.line...), '\n')
	case jsonLayout:
		q.out = append(append(front.Status(a.status), a.details...).AppendFields(append(q.out, '{')), "}\n"...)
	case csvLayout:
		input, values := q.Fields, make([]string, len(q.pipeline.columns))
		if q.Header == nil {
			input = []string{q.Symbols.Line(q.Givens)}
		}
		copy(values, a.row)
		q.out = appendCSV(q.out, slices.Concat(input, []string{string(a.status)}, values))
	case gridLayout:
		if a.show != nil {
			a.show(q.newScreen())
		}
	}
}

// putPlain is a faster reply, for puzzle i of a block and an answer of one
// value that needs no escaping. The value is a JSON string if quoted.
func (j *job) putPlain(i int, value []byte, quoted bool) {
	out := j.out
	switch j.pipeline.layout {
	case lineLayout:
		out = append(out, value...)
	case jsonLayout:
		out = append(append(append(out, `{"status":"ok","`...), j.pipeline.columns[0]...), `":`...)
		if quoted {
			out = append(append(append(out, '"'), value...), `"}`...)
		} else {
			out = append(append(out, value...), '}')
		}
	case csvLayout:
		if out = j.block.AppendFields(out, i); j.block.Header == nil {
			out = appendWithDots(out, &j.block.Puzzles[i])
		}
		out = append(append(out, ",ok,"...), value...)
	}
	out = append(out, '\n')
	j.out = out
	j.answers++
}

func appendWithDots(out []byte, puzzle *sudoku.Line) []byte {
	line := *puzzle
	for i, char := range line {
		if char == '0' {
			char = '.'
		}
		line[i] = char
	}
	return append(out, line[:]...)
}

// introduce returns some answers as they should be written next. CSV needs a
// header whenever the input's columns change. An answer of several lines starts
// with an empty one, which the first does not need.
func (p *pipeline) introduce(text []byte, header []string) []byte {
	first := !p.started
	p.started = true
	switch {
	case p.layout == csvLayout && (first || !slices.Equal(header, p.header)):
		p.header = header
		return append(appendCSV(nil, p.csvHeader(header)), text...)
	case first:
		return bytes.TrimPrefix(text, []byte("\n"))
	}
	return text
}
