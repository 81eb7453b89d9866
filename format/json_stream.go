package format

import (
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// dataStart returns where a line opens JSON or an array from source code, or -1.
// A lone row in brackets does not count: it is read as any other row is.
func dataStart(text string) int {
	for at := range min(len(text), 200) {
		if c := text[at]; c != '[' && c != '{' && c != '(' {
			continue
		}
		before := strings.TrimSpace(text[:at])
		if run, _ := longRun(before); run != "" {
			return -1
		}
		if opensData(before, text[at], strings.TrimLeft(text[at+1:min(len(text), at+1024)], " \t")) {
			return at
		}
	}
	return -1
}

func opensData(before string, opener byte, rest string) bool {
	isCode := before == "" || strings.Contains(before, "=") || strings.HasSuffix(before, "(")
	inner := strings.TrimLeft(rest, "[{( \t")
	switch {
	case opener == '(' && (rest == "" || rest[0] == '[' || rest[0] == '{'):
		return false // a call
	case inner == "" || startsComment(inner):
		return isCode
	case opener == '{' && before == "" && !isDigit(rune(inner[0])) && (strings.Contains(inner, ":") || inner[0] == '}'):
		return true
	case !only(inner[:1], decimalDigits+`"'.`) && !hasAnyPrefix(inner, "null", "None", "nil", "vec!"):
		return false
	case inner != rest:
		return true
	}
	first, _, closed := strings.Cut(rest, brackets[strings.IndexByte(brackets, opener)+1:][:1])
	words := strings.FieldsFunc(first, isSeparator)
	holdsText := (inner[0] == '"' || inner[0] == '\'') && (strings.Contains(first, ":") || len(words) > 0 && len(words[0]) >= sudoku.MinSize)
	goesOn := !closed && len(words) > 0 && strings.HasSuffix(strings.TrimSpace(rest), ",")
	return isCode && (holdsText || goesOn || len(words) > sudoku.MaxSize || len(words) >= sudoku.MinSize && (!closed || before != "") && mostlyPlain(first))
}

// readData reads the value that opens on the next line. A list of puzzles is
// read one puzzle at a time, so that it may be of any length.
func (r *Reader) readData() {
	l := r.in.next()
	text := l.raw[dataStart(l.raw):]
	r.in.putBack(l, text)
	if r.opensList() {
		r.list = r.in.next()
		r.in.putBack(l, text[1:])
		return
	}
	r.readValue()
}

func (r *Reader) opensList() bool {
	start := ""
	for i := 0; len(start) < 3 && (i == 0 || start[0] == '['); i++ {
		l := r.in.peek(i)
		if l == nil {
			break
		}
		if start += strings.Join(strings.Fields(l.raw[:min(len(l.raw), 256)]), ""); strings.Contains(start, "]") {
			break
		}
	}
	return hasAnyPrefix(start, "[{", "[[[") || strings.HasPrefix(start, `["`) && len(start) > 82 && !strings.Contains(start[2:80], `"`)
}

func (r *Reader) advanceList() {
	l := r.in.next()
	if l == nil {
		r.emit(failed(r.list.number, message.New("the document is cut short; expected %v", `"]"`)))
		r.list = nil
		return
	}
	switch text := strings.TrimLeft(l.raw, " \t,"); {
	case text == "" || startsComment(text):
	case text[0] == ']':
		r.list = nil
		r.putBackData(l, text[1:])
	default:
		r.in.putBack(l, text)
		r.readValue()
	}
}

// putBackData keeps the rest of a line if another value starts there.
func (r *Reader) putBackData(l *line, rest string) bool {
	rest = strings.TrimLeft(rest, " \t,;")
	if hasAnyPrefix(rest, "[", "{") || rest == "" && l.cut {
		r.in.putBack(l, rest)
		return true
	}
	return false
}

func (r *Reader) readValue() {
	start := r.in.peek(0).number
	text, err := r.frame()
	if err != nil {
		r.emit(failed(start, err))
		return
	}
	v, line, err := parseValue(text, false)
	if err != nil {
		r.emit(failed(start+line, err))
		return
	}
	r.emitValue(v, start)
}

// A framer finds where a value ends, by counting brackets.
type framer struct {
	depth   int
	quote   byte
	escaped bool
}

// scan returns how much of a line belongs to the value, and whether that is all.
func (f *framer) scan(text string) (int, bool) {
	for i := range len(text) {
		switch c := text[i]; {
		case f.escaped:
			f.escaped = false
		case f.quote != 0:
			if f.escaped = c == '\\'; c == f.quote {
				f.quote = 0
			}
		case c == '"' || c == '\'':
			f.quote = c
		case c == '[' || c == '{' || c == '(':
			f.depth++
		case f.depth == 0 && i > 0 && (c == ',' || c == ']'):
			return i, true
		case c == ']' || c == '}' || c == ')':
			if f.depth--; f.depth <= 0 {
				return i + 1, true
			}
		case startsComment(text[i:]):
			return len(text), false
		}
	}
	return len(text), false
}

// frame takes the text of the value that starts at the next line. One that is
// never closed ends where the next record plainly starts.
func (r *Reader) frame() (string, error) {
	var f framer
	var text strings.Builder
	first := r.in.peek(0)
	length, indented, stray := 0, false, false
	for l := first; l != nil && (l.number == first.number || !r.startsRecord(l, first, indented)); l = r.in.peek(0) {
		r.in.skip(1)
		end, done := f.scan(l.raw)
		if done && r.list == nil && l != first && isRowOfArray(l.raw[:end], l.raw[end:]) {
			f.depth, end, done = 1, len(l.raw), false // it lost its opening bracket; keep the rows below with it
		}
		if length += end + 1; length <= maxDocument {
			text.WriteString(l.raw[:end])
		} else if length > maxSkipped {
			r.in.giveUp()
		}
		if rest := l.raw[end:]; done && r.list != nil {
			r.in.putBack(l, rest)
		} else if done && !r.putBackData(l, rest) {
			rest = strings.TrimSpace(rest)
			stray = first.raw[0] == '{' && strings.Contains(rest, `":`) && !startsComment(rest)
		}
		// A string cannot span lines, so a one-line document that ends in one is over.
		if done || !l.cut && (f.depth == 0 || f.quote != 0 && l == first) {
			break
		}
		if !l.cut && length <= maxDocument {
			text.WriteByte('\n')
			f.quote, f.escaped = 0, false
		}
		indented = indented || l != first && hasAnyPrefix(l.raw, " ", "\t")
	}
	switch {
	case length > maxDocument:
		return "", message.New("the document is larger than the limit of %d MiB", maxDocument/mebibyte)
	case stray:
		return "", message.New("a field follows the closing brace")
	}
	return strings.TrimSpace(text.String()), nil
}

func isRowOfArray(text, rest string) bool {
	return strings.TrimSpace(rest) == "," && strings.Count(text, ",") >= 3 && !strings.ContainsAny(text[:len(text)-1], brackets)
}

// startsRecord reports whether a line cannot go on the value that first opened.
func (r *Reader) startsRecord(l, first *line, indented bool) bool {
	text := strings.TrimLeft(l.raw, " \t")
	switch {
	case text == "" || first.raw == "":
		return false
	case text[0] == '{' && first.raw[0] == '{' && strings.Contains(text[:min(len(text), 1<<14)], `"givens"`):
		return true
	case l.raw[0] == first.raw[0] && r.list == nil:
		return indented || strings.HasPrefix(l.raw, "[[") && strings.HasPrefix(first.raw, "[[")
	}
	return hasAnyPrefix(l.raw, "http://", "https://") || len(l.raw) >= 81 && isPlain((*sudoku.Line)([]byte(l.raw[:81])))
}

// emitValue emits the puzzles of a value whose text started on that line.
func (r *Reader) emitValue(v *value, start int) {
	record := &Record{Line: start + int(v.line), format: JSON}
	switch {
	case v.shape == quoted:
		record = r.lineRecord(fieldLine(v.text, record.Line))
		record.format = JSON
	case v.shape == bare:
		record.Err = v.mismatch(message.New("a puzzle"))
	case v.shape == array && r.isListOfPuzzles(v):
		for i := range v.items {
			r.emitValue(&v.items[i], start)
		}
		return
	case v.shape == array:
		record.setArray(v, start)
	case v.get("kind") != nil && v.get("givens") == nil:
		record.format, record.Err = IPuz, record.setIPuz(v)
	case v.get("grid") != nil && v.get("size") != nil && v.get("givens") == nil:
		record.format, record.Err = FPuzzles, record.setFPuzzles(v)
	default:
		record.setDocument(v, start)
	}
	r.emit(record)
}
