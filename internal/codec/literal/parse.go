package literal

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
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

	tape   *tape
	values int      // so far
	keys   []uint32 // room for sorting the keys of an object
}

// Parse reads the text, which must be one value.
func (p *Parser) Parse() (*Value, error) {
	p.tape = &tape{text: p.Text, words: make([]uint32, 0, mostWords(p.Text))}
	p.skipSpace()
	start := Value{Line: int32(p.Line)}
	if err := p.value(0); err != nil {
		return nil, err
	}
	p.skipSpace()
	if p.Text != "" {
		return nil, p.unexpected(message.New("the end"))
	}
	v := p.tape.value(0, "", &start)
	return &v, nil
}

// endsWord has the bytes that cannot be in a bare value.
var endsWord = func() (set [256]bool) {
	for _, c := range " \t\r\n,;:\"'" + lex.Brackets {
		set[c] = true
	}
	return set
}()

func firstWord(text string) string {
	end := 0
	for end < len(text) && !endsWord[text[end]] {
		end++
	}
	return text[:end]
}

// mostWords returns the room that the tape of a text needs, so that it does not have to grow.
// Each of its words is owed to an escape, to punctuation, or to a space that ends a bare value.
func mostWords(text string) int {
	words, afterWord := 1, false
	for _, c := range []byte(text) {
		if c == '\\' || endsWord[c] && (c > ' ' || afterWord) {
			words++
		}
		afterWord = !endsWord[c]
	}
	return words
}

// offset returns how much of the text has been read.
func (p *Parser) offset() int { return len(p.tape.text) - len(p.Text) }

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

func (p *Parser) value(depth int) error {
	p.skipSpace()
	p.values++
	if p.values > maxValues {
		return message.New("the document has more than the limit of %d values", maxValues)
	}
	start, word := p.offset(), firstWord(p.Text)
	p.Text = p.Text[len(word):]
	switch {
	case lex.HasPrefix(p.Text, "[", "{", "(") && (word == "" || lex.IsLetter(word[0])): // as in "vec![" too
		return p.items(depth + 1)
	case word != "":
		p.tape.add(Bare, start)
		return nil
	case lex.HasPrefix(p.Text, `"`, `'`):
		return p.quoted()
	}
	return p.unexpected(message.New("a value"))
}

// quoted reads a string in either kind of quotes. Its escapes are JSON's.
func (p *Parser) quoted() error {
	quote, end := p.Text[0], 1
	for ; end < len(p.Text) && p.Text[end] != quote && p.Text[end] != '\n'; end++ {
		if p.Text[end] == '\\' {
			end++
		}
	}
	if end >= len(p.Text) || p.Text[end] != quote {
		return message.New("a string has no closing quote")
	}
	text, start := p.Text[1:end], p.offset()
	if strings.Contains(text, `\`) {
		out := &p.tape.unescaped
		out.Grow(len(p.Text)) // the first time, for all the strings to come
		before := out.Len()
		if !unescape(out, text, quote) {
			return message.New("the string %.30q has a bad escape", text)
		}
		p.tape.add(escaped, start, before, out.Len())
	} else {
		p.tape.add(Quoted, start, start+end)
	}
	p.Text = p.Text[end+1:]
	return nil
}

// unescape writes the characters that a string stands for, and reports whether its escapes
// are sound. Package json would do that too, but allocates for each string.
func unescape(out *strings.Builder, text string, quote byte) bool {
	const letters, characters = `"\/bfnrt`, "\"\\/\b\f\n\r\t"
	for {
		plain, rest, found := strings.Cut(text, `\`)
		out.WriteString(plain)
		if !found {
			return true
		}
		char, isCode := codeUnit(text[len(plain):])
		switch i := strings.IndexByte(letters, rest[0]); {
		case isCode:
			text = rest[5:]
			low, _ := codeUnit(text)
			if pair := utf16.DecodeRune(char, low); pair != utf8.RuneError {
				char, text = pair, text[6:]
			}
		case i >= 0:
			char, text = rune(characters[i]), rest[1:]
		case rest[0] == quote:
			char, text = rune(quote), rest[1:]
		default:
			return false
		}
		out.WriteRune(char)
	}
}

// codeUnit reads an escape such as \u00e9 from the start of text.
func codeUnit(text string) (rune, bool) {
	if len(text) < 6 || !strings.HasPrefix(text, `\u`) {
		return 0, false
	}
	code, err := strconv.ParseUint(text[2:6], 16, 16)
	return rune(code), err == nil
}

// items reads an array or an object. Braces may hold either, as in C: they hold an
// object if they are empty, or if a colon follows their first item.
func (p *Parser) items(depth int) error {
	if depth > maxNesting {
		return message.New("the document is nested deeper than the limit of %d levels", maxNesting)
	}
	t := p.tape
	node, start := uint32(len(t.words)), p.offset()
	t.add(Array, start, 0)
	braces, closer := p.Text[0] == '{', Closer(p.Text[0])
	p.Text = p.Text[1:]
	items, keys, afterComma := 0, 0, false
	for ; !p.accept(closer); items++ {
		item := uint32(len(t.words))
		var err error
		switch {
		case p.Text == "":
			return fault.CutShort(strconv.Quote(closer))
		case p.Text[0] == ',' && !braces && p.values < maxValues: // a hole
			p.values++
			t.add(Bare, p.offset())
		default:
			err = p.value(depth)
		}
		if err != nil {
			return err
		}
		mayBeKey := braces && keys == items && t.kind(item) != Array && t.kind(item) != Object
		if mayBeKey && p.accept(":") {
			keys++
			err = p.value(depth)
		} else if keys > 0 {
			err = p.unexpected(`":"`)
		}
		if err != nil {
			return err
		}
		afterComma = p.accept(",;")
	}
	isObject := braces && keys == items
	if !isObject && afterComma && p.Shorthand {
		t.add(Bare, p.offset()-1)
	}
	t.words[node+1] = uint32(len(t.words))
	if !isObject {
		return nil
	}
	t.words[node] = firstOf(Object, start)
	return p.checkKeys(node, keys)
}

// checkKeys refuses a field that is repeated in the object that has just ended. It sorts the
// keys, since a set of them would be many times their size.
func (p *Parser) checkKeys(object uint32, count int) error {
	t := p.tape
	p.keys = slices.Grow(p.keys[:0], count)
	for key := object + 2; key < t.after(object); key = t.after(t.after(key)) {
		p.keys = append(p.keys, key)
	}
	slices.SortFunc(p.keys, func(a, b uint32) int {
		return cmp.Or(strings.Compare(t.textOf(a), t.textOf(b)), cmp.Compare(a, b))
	})
	for i := 1; i < count; i++ {
		if key := p.keys[i]; t.textOf(key) == t.textOf(p.keys[i-1]) {
			p.Line -= strings.Count(t.text[t.offset(key):p.offset()], "\n")
			return message.New("the field %.40q is repeated", t.textOf(key))
		}
	}
	return nil
}
