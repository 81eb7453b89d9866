package format

import (
	"strings"
	"unicode"

	"example.com/sudoku/internal/message"
)

// readSections reads what follows a "[Puzzle]" section: the player's progress.
func (r *Reader) readSections(record *Record) {
	for {
		for r.in.peek(0).is() == empty {
			r.in.skip(1)
		}
		l := r.in.peek(0)
		if l.is() != prose {
			return
		}
		switch name := strings.TrimSpace(l.text); strings.ToLower(strings.ReplaceAll(name, " ", "")) {
		case "[state]":
			r.in.skip(1)
			r.readState(record)
		case "[pencilmarks]", "[colours]", "[colors]":
			record.warn(message.New("the section %.20q was left out", name))
			for r.in.skip(1); r.in.peek(0) != nil && r.in.peek(0).is() != empty && !strings.HasPrefix(r.in.peek(0).raw, "["); {
				r.in.skip(1)
			}
		default:
			return
		}
	}
}

func (r *Reader) readState(record *Record) {
	if r.in.peek(0).is() != row {
		return
	}
	d := r.gather()
	state := r.gridRecord(d)
	r.in.skip(d.end)
	switch {
	case record.Err != nil:
	case state.Err != nil:
		record.Line, record.Err = state.Line, state.Err
	case state.Givens.Size() != record.Givens.Size():
		record.Line, record.Err = state.Line, message.New("found %d rows; expected %d", state.Givens.Size(), record.Givens.Size())
	default:
		record.Err = record.setPosition(state.Givens.Values(), nil)
	}
}

func appendSDK(out []byte, r *Record) ([]byte, error) {
	for _, header := range [][2]string{{"#A", r.Author}, {"#D", r.Title}} {
		if text := oneLineOf(header[1]); text != "" {
			if out = append(out, header[0]...); unicode.IsLower(rune(text[0])) {
				out = append(out, ' ') // or it would pass for a comment that starts with a capital
			}
			out = append(append(out, text...), '\n')
		}
	}
	for text := r.Givens.String(); text != ""; text = text[9:] {
		out = append(append(out, text[:9]...), '\n')
	}
	return out, nil
}

// oneLineOf makes text safe to put on a line of a file or a terminal.
func oneLineOf(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsControl(r) || unicode.IsSpace(r) }), " ")
}
