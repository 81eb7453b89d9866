package literal

import (
	"encoding/json"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/sudoku/internal/codec/fault"
	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/message"
)

// Limits on a document, which docs/formats.md states.
const (
	maxValues  = 1_000_000
	maxNesting = 32
)

// A Parser reads one value by recursive descent.
type Parser struct {
	Text string // what is left
	Line int    // of the input, where Text starts; after an error, that is where it lies

	// Shorthand is SudokuPad's: a comma before the end of an array leaves a hole,
	// and # starts a colour rather than a comment.
	Shorthand bool

	firstLine int32
	values    int // so far
}

// Parse reads the text, which must be one value.
func (p *Parser) Parse() (*Value, error) {
	p.firstLine = int32(p.Line)
	v, err := p.value(0)
	p.skipSpace()
	if err == nil && p.Text != "" {
		err = p.unexpected(message.New("the end"))
	}
	return &v, err
}

// StartsComment reports whether text, which is not empty, starts a comment that runs
// to the end of its line.
func StartsComment(text string) bool { return text[0] == '#' || strings.HasPrefix(text, "//") }

// Closer returns the bracket that closes an opening one.
func Closer(opener byte) string { return lex.Brackets[strings.IndexByte(lex.Brackets, opener)+1:][:1] }

// skipSpace skips white space and comments.
func (p *Parser) skipSpace() {
	for p.Text != "" {
		switch c := p.Text[0]; {
		case c == '\n':
			p.Line++
			fallthrough
		case c == ' ' || c == '\t' || c == '\r':
			p.Text = p.Text[1:]
		case StartsComment(p.Text) && !p.Shorthand:
			comment, _, _ := strings.Cut(p.Text, "\n")
			p.Text = p.Text[len(comment):]
		case strings.HasPrefix(p.Text, "/*"):
			comment, rest, _ := strings.Cut(p.Text, "*/")
			p.Line += strings.Count(comment, "\n")
			p.Text = rest
		case c >= utf8.RuneSelf && lex.Fold(lex.FirstRune(p.Text)) == " ":
			p.Text = p.Text[len(lex.FirstRune(p.Text)):]
		default:
			return
		}
	}
}

// accept takes the next character if it is in the set, and reports whether it was.
func (p *Parser) accept(set string) bool {
	p.skipSpace()
	if p.Text == "" || strings.IndexByte(set, p.Text[0]) < 0 {
		return false
	}
	p.Text = p.Text[1:]
	return true
}

func (p *Parser) unexpected(expected any) error {
	if p.Text == "" {
		return fault.CutShort(expected)
	}
	return message.New("found %v; expected %v", strconv.Quote(lex.FirstRune(p.Text)), expected)
}

func (p *Parser) value(depth int) (v Value, err error) {
	p.skipSpace()
	v.Line = int32(p.Line)
	p.values++
	if p.values > maxValues {
		return v, message.New("the document has more than the limit of %d values", maxValues)
	}
	end := strings.IndexAny(p.Text, " \t\r\n,;:\"'"+lex.Brackets)
	if end < 0 {
		end = len(p.Text)
	}
	word := p.Text[:end]
	p.Text = p.Text[end:]
	switch {
	case lex.HasPrefix(p.Text, "[", "{", "(") && (word == "" || lex.IsLetter(word[0])): // as in "vec![" too
		err = p.items(&v, depth+1)
	case word != "":
		v.Text = word
	case lex.HasPrefix(p.Text, `"`, `'`):
		err = p.quoted(&v)
	default:
		err = p.unexpected(message.New("a value"))
	}
	return v, err
}

// quoted reads a string in either kind of quotes. Its escapes are JSON's.
func (p *Parser) quoted(v *Value) error {
	quote, end := p.Text[0], 1
	for ; end < len(p.Text) && p.Text[end] != quote && p.Text[end] != '\n'; end++ {
		if p.Text[end] == '\\' {
			end++
		}
	}
	if end >= len(p.Text) || p.Text[end] != quote {
		return message.New("a string has no closing quote")
	}
	text := p.Text[1:end]
	p.Text = p.Text[end+1:]
	v.Shape, v.Text = Quoted, text
	if !strings.Contains(text, `\`) {
		return nil
	}
	if quote == '\'' {
		text = strings.NewReplacer(`\\`, `\\`, `\'`, `'`, `\"`, `\"`, `"`, `\"`).Replace(text)
	}
	var unescaped string
	if err := json.Unmarshal([]byte(`"`+text+`"`), &unescaped); err != nil {
		return message.New("the string %.30q has a bad escape", text)
	}
	v.Text = unescaped
	return nil
}

// items reads an array or an object. Braces may hold either, as in C: they hold an
// object if they are empty, or if a colon follows their first item.
func (p *Parser) items(v *Value, depth int) error {
	if depth > maxNesting {
		return message.New("the document is nested deeper than the limit of %d levels", maxNesting)
	}
	braces, closer := p.Text[0] == '{', Closer(p.Text[0])
	p.Text = p.Text[1:]
	v.Shape = Array
	keys := map[string]bool{}
	afterComma := false
	for !p.accept(closer) {
		item := Value{Line: p.firstLine}
		var err error
		switch {
		case p.Text == "":
			return fault.CutShort(strconv.Quote(closer))
		case p.Text[0] == ',' && !braces && p.values < maxValues: // a hole
			p.values++
		default:
			item, err = p.value(depth)
		}
		if err != nil {
			return err
		}
		mayBeKey := braces && item.Shape < Array && len(keys) == len(v.Items)
		if mayBeKey && p.accept(":") {
			key := item.Text
			if keys[key] {
				return message.New("the field %.40q is repeated", key)
			}
			keys[key] = true
			item, err = p.value(depth)
			item.Key = key
		} else if len(keys) > 0 {
			err = p.unexpected(`":"`)
		}
		if err != nil {
			return err
		}
		v.Items = append(v.Items, item)
		afterComma = p.accept(",;")
	}
	if braces && len(keys) == len(v.Items) {
		v.Shape = Object
	} else if afterComma && p.Shorthand {
		v.Items = append(v.Items, Value{})
	}
	return nil
}
