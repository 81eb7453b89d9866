// Package message holds text for people in a form that can still be translated.
package message

import (
	"fmt"
	"strings"
)

// A Message is an English format and its arguments, which may be messages too.
// It can serve as an error.
type Message struct {
	format string
	args   []any
}

// New returns a message. The format must be a literal: it is the key to the
// translations, and a test looks each one up.
func New(format string, args ...any) *Message {
	if false {
		_ = fmt.Sprintf(format, args...) // so that go vet checks the callers
	}
	return &Message{format, args}
}

// counted lists the nouns that formats put after a number that may be 1.
var counted = []string{"attempt", "cell", "character", "clue", "digit", "puzzle", "region", "row", "solution"}

// Error returns the message in English. A format has its nouns in the plural, and
// those that follow the number 1 become singular here.
func (m *Message) Error() string {
	text := " " + fmt.Sprintf(m.format, m.args...)
	for _, noun := range counted {
		plural := " " + noun + "s"
		if strings.Contains(m.format, "%d"+plural) || strings.Contains(m.format, "%s"+plural) {
			text = strings.Replace(text, " 1"+plural, " 1 "+noun, 1)
		}
	}
	return text[1:]
}

// Parts returns the format and the arguments.
func (m *Message) Parts() (format string, args []any) { return m.format, m.args }

// List joins items as "a, b and c". There must be at least one.
func List[T any](items []T) any {
	last := len(items) - 1
	var list any = items[0]
	for i := 1; i < last; i++ {
		list = New("%v, %v", list, items[i])
	}
	if last > 0 {
		list = New("%v and %v", list, items[last])
	}
	return list
}
