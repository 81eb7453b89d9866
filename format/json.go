package format

import (
	"encoding/json"
	"strconv"
	"strings"

	"example.com/sudoku/internal/message"
)

// A value is parsed JSON, or one of its loose relatives: an array from source
// code, or SudokuPad's shorthand. Methods take nil for a value that is absent.
type value struct {
	shape shape
	line  int32  // from 0 within the text
	key   string // in its object
	text  string
	items []value
}

type shape uint8

const (
	bare shape = iota // a number, or a word such as true or null; empty for a hole in an array
	quoted
	array
	object
)

func (v *value) get(keys ...string) *value {
	if v == nil || v.shape != object {
		return nil
	}
	for i := range v.items {
		for _, key := range keys {
			if v.items[i].key == key {
				return &v.items[i]
			}
		}
	}
	return nil
}

func (v *value) string() string {
	if v.isNull() {
		return ""
	}
	return v.text
}

func (v *value) list() []value {
	if v == nil || v.shape != array {
		return nil
	}
	return v.items
}

func (v *value) isNull() bool {
	return v == nil || v.shape == bare && (v.text == "" || v.text == "null")
}

func (v *value) isFalse() bool {
	return v != nil && v.shape == bare && (v.text == "false" || v.text == "f")
}

// isSet reports whether a value is more than null, false or empty.
func (v *value) isSet() bool {
	return !v.isNull() && !v.isFalse() && (v.text != "" || len(v.items) > 0)
}

// number reads a whole number, in quotes or not.
func (v *value) number() (int, error) {
	n, err := strconv.ParseInt(strings.TrimSuffix(strings.TrimSpace(v.string()), ".0"), 10, 32)
	if err != nil {
		return 0, v.mismatch(message.New("a whole number"))
	}
	return int(n), nil
}

func (v *value) mismatch(expected *message.Message) error {
	var found any
	switch {
	case v.isNull():
		found = message.New("nothing")
	case v.shape == array:
		found = message.New("a list")
	case v.shape == object:
		found = message.New("an object")
	default:
		found = message.New("%.20q", v.text)
	}
	return message.New("found %v; expected %v", found, expected)
}

type parser struct {
	text   string // what is left
	line   int32
	values int
	holes  bool // a comma before the end of an array leaves a hole, as in SudokuPad
}

// parseValue reads text that is one value. On an error it returns the line too.
func parseValue(text string, holes bool) (*value, int, error) {
	p := parser{text: text, holes: holes}
	v, err := p.value(0)
	if p.skipSpace(); err == nil && p.text != "" {
		err = p.unexpected(message.New("the end"))
	}
	return &v, int(p.line), err
}

func (p *parser) skipSpace() {
	for p.text != "" {
		switch c := p.text[0]; {
		case c == '\n':
			p.line++
			fallthrough
		case c == ' ' || c == '\t' || c == '\r':
			p.text = p.text[1:]
		case startsComment(p.text) && !p.holes:
			p.text = p.text[len(strings.SplitN(p.text, "\n", 2)[0]):]
		case strings.HasPrefix(p.text, "/*"):
			comment, rest, _ := strings.Cut(p.text, "*/")
			p.line, p.text = p.line+int32(strings.Count(comment, "\n")), rest
		case c >= 0x80 && fold(firstRune(p.text)) == " ":
			p.text = p.text[len(firstRune(p.text)):]
		default:
			return
		}
	}
}

func startsComment(text string) bool { return text[0] == '#' || strings.HasPrefix(text, "//") }

func (p *parser) take(set string) bool {
	p.skipSpace()
	if p.text == "" || strings.IndexByte(set, p.text[0]) < 0 {
		return false
	}
	p.text = p.text[1:]
	return true
}

func (p *parser) unexpected(expected any) error {
	if p.text == "" {
		return message.New("the document is cut short; expected %v", expected)
	}
	return message.New("found %v; expected %v", strconv.Quote(firstRune(p.text)), expected)
}

func (p *parser) value(depth int) (value, error) {
	p.skipSpace()
	v := value{line: p.line}
	if p.values++; p.values > maxValues {
		return v, message.New("the document has more than the limit of %d values", maxValues)
	}
	end := strings.IndexAny(p.text, " \t\r\n,;:\"'"+brackets)
	if end < 0 {
		end = len(p.text)
	}
	v.text, p.text = p.text[:end], p.text[end:]
	switch {
	case hasAnyPrefix(p.text, "[", "{", "(") && (end == 0 || isLetter(rune(v.text[0]))): // as in "vec![" too
		if depth >= maxNesting {
			return v, message.New("the document is nested deeper than the limit of %d levels", maxNesting)
		}
		v.text = ""
		err := p.members(&v, depth+1)
		return v, err
	case end > 0:
		return v, nil
	case hasAnyPrefix(p.text, `"`, `'`):
		err := p.quoted(&v)
		return v, err
	}
	return v, p.unexpected(message.New("a value"))
}

func (p *parser) quoted(v *value) error {
	quote, end := p.text[0], 1
	for ; end < len(p.text) && p.text[end] != quote && p.text[end] != '\n'; end++ {
		if p.text[end] == '\\' {
			end++
		}
	}
	if end >= len(p.text) || p.text[end] != quote {
		return message.New("a string has no closing quote")
	}
	v.shape, v.text, p.text = quoted, p.text[1:end], p.text[end+1:]
	if !strings.Contains(v.text, `\`) {
		return nil
	}
	text := v.text
	if quote == '\'' {
		text = strings.NewReplacer(`\\`, `\\`, `\'`, `'`, `\"`, `\"`, `"`, `\"`).Replace(text)
	}
	if json.Unmarshal([]byte(`"`+text+`"`), &v.text) != nil {
		return message.New("the string %.30q has a bad escape", text)
	}
	return nil
}

// members reads an array or an object. Braces may hold either, as in C.
func (p *parser) members(v *value, depth int) error {
	opener := p.text[0]
	closer := brackets[strings.IndexByte(brackets, opener)+1:][:1]
	p.text, v.shape = p.text[1:], array
	var keys map[string]bool
	for afterComma := false; ; {
		if p.take(closer) {
			if afterComma && p.holes && v.shape == array {
				v.items = append(v.items, value{})
			}
			if opener == '{' && len(v.items) == 0 {
				v.shape = object
			}
			return nil
		}
		var item value
		var err error
		switch {
		case p.text == "":
			return p.unexpected(strconv.Quote(closer))
		case p.text[0] == ',' && opener != '{' && p.values < maxValues: // a hole
			p.values++
		default:
			item, err = p.value(depth)
		}
		if err != nil {
			return err
		}
		if opener == '{' && item.shape <= quoted && (v.shape == object || len(v.items) == 0) && p.take(":") {
			key := item.text
			if keys == nil {
				v.shape, keys = object, map[string]bool{}
			}
			if keys[key] {
				return message.New("the field %.40q is repeated", key)
			}
			if item, err = p.value(depth); err != nil {
				return err
			}
			item.key, keys[key] = key, true
		} else if v.shape == object {
			return p.unexpected(`":"`)
		}
		v.items = append(v.items, item)
		afterComma = p.take(",;")
	}
}

// appendJSON appends a string or a list of numbers.
func appendJSON[T string | []int](out []byte, v T) []byte {
	text, _ := json.Marshal(v) // these types cannot fail
	return append(out, text...)
}
