package scan

import (
	"slices"
	"strings"

	"example.com/sudoku/internal/codec/lex"
	"example.com/sudoku/internal/codec/source"
)

// A grid in a comment has the comment's mark down its left side, which is its margin.

// marginMarks start the lines of a comment or the items of a list, and no Remark. Each is
// followed by a space. A mark comes before any that it starts with.
var marginMarks = strings.Fields("** * -- - ;;; ;; ; !! ! ''' ' REM rem Rem :: dnl C c")

// A margin is the marks that stand on each side of a comment's lines. The right may be "".
type margin struct{ left, right string }

// cut returns a line without the margin, and whether it had it.
func (m margin) cut(text string) (string, bool) {
	rest := strings.TrimLeft(text, " \t")
	if m.left == "*" {
		rest = strings.Replace(strings.TrimPrefix(rest, "/"), "**", "*", 1) // as in "/**"
	}
	rest, found := strings.CutPrefix(rest, m.left)
	if !found || rest != "" && rest[0] != ' ' && rest[0] != '\t' {
		return text, false
	}
	if m.right != "" {
		rest = strings.TrimSuffix(strings.TrimRight(rest, " "), " "+m.right)
	}
	return rest[min(1, len(rest)):], true
}

// DropMargin looks for a margin from the next line on, and reports whether it found one. It
// is then left off every line, up to the first that lacks it.
func (s *Scanner) DropMargin() bool {
	if s.margin.left != "" || s.Peek(0).unwrapped {
		return false
	}
	s.margin = s.findMargin()
	if s.margin.left == "" {
		return false
	}
	for i, l := range s.ahead {
		s.ahead[i] = s.newLine(l.Line)
	}
	return true
}

// findMargin returns the margin of the next three lines, if they have one. The mark could
// also be a blank, a delimiter or a symbol in the first column. It is not if
//   - one of the lines is a frame,
//   - the first only opens a comment, and another has nine cells without it, or
//   - it stands nowhere else, and some line has more than the digits of a finished row.
func (s *Scanner) findMargin() margin {
	first := s.Peek(0)
	start := strings.TrimLeft(first.Raw, " \t/")
	if start == "" || !lex.Only(start[:1], "*-;!':RrCcd") || first.Is(OneLine, Overlong) {
		return margin{}
	}
	at := slices.IndexFunc(marginMarks, func(mark string) bool {
		_, found := margin{left: mark}.cut(first.Raw)
		return found && (mark != "**" || !strings.Contains(first.Raw, "/"))
	})
	if at < 0 {
		return margin{}
	}
	mark := marginMarks[at]
	var texts []string
	for i := range 3 {
		l := s.Peek(i)
		if l == nil {
			return margin{}
		}
		text, found := margin{left: mark}.cut(l.Raw)
		if !found {
			return margin{}
		}
		texts = append(texts, text)
	}
	m := margin{left: mark}
	if !slices.ContainsFunc(texts, func(text string) bool { return !strings.HasSuffix(text, " "+mark) }) {
		m.right = mark
	}
	opens := lex.OneOf(strings.TrimSpace(first.Raw), "/* /**")
	var framed, reused, unfinished, full bool
	for _, text := range texts {
		text = lex.Fold(strings.TrimSuffix(text, m.right))
		framed = framed || IsRuling(text) && strings.Contains(text, "+") && mark != "-"
		reused = reused || strings.Contains(text, mark) && (!lex.IsLetter(mark[0]) || lex.OneOf(mark, text))
		unfinished = unfinished || strings.ContainsAny(text, ".0_[")
		full = full || len(lex.Characters(text)) == 9
	}
	if framed || opens && full || !reused && (unfinished || full) {
		return m
	}
	return margin{}
}

// newLine returns a line that has been read, less any margin.
func (s *Scanner) newLine(read source.Line) *Line {
	l := s.spare
	if l == nil {
		l = new(Line)
	}
	*l, s.spare = Line{Line: read, claim: s.Claim}, nil
	if s.margin.left != "" {
		l.Raw, l.unwrapped = s.margin.cut(l.Raw)
	}
	if !l.unwrapped {
		s.margin = margin{}
	}
	return l
}

// KeepRemark saves the text of a comment for [Scanner.Replay]. Past the size of a document,
// all are dropped.
func (s *Scanner) KeepRemark(l *Line) {
	s.remarkBytes += len(l.Raw) + 64 // for what else a line takes
	if s.remarkBytes > source.MaxDocument {
		s.remarks = nil
		return
	}
	kept := l.Line
	kept.Raw = strings.TrimLeft(strings.TrimLeft(l.Raw, " \t"), "#%/")
	kept.Raw = strings.TrimPrefix(strings.TrimPrefix(kept.Raw, "!"), " ")
	if n := len(s.remarks); n > 0 && s.remarks[n-1].Number+1 < l.Number {
		s.remarks = append(s.remarks, source.Line{Number: l.Number - 1})
	}
	s.remarks = append(s.remarks, kept)
}

// Replay makes the comments that were kept the next lines, if the input is at its end. It
// does so only once, and reports whether it did.
func (s *Scanner) Replay() bool {
	if len(s.remarks) == 0 || s.Peek(0) != nil {
		return false
	}
	s.replay, s.remarks = s.remarks, nil
	s.remarkBytes = source.MaxDocument
	return true
}

// cutQuoting removes the marks that quote a line in mail, at any depth.
func cutQuoting(text string) string {
	for strings.HasPrefix(text, "> >") {
		text = text[2:]
	}
	return strings.TrimLeft(text, ">")
}

// cutCommentMarks blanks out the marks that open and close a comment or a long string on a
// row's own line, so that the cells stay in their places.
func cutCommentMarks(text string) string {
	start := strings.TrimLeft(text, " \t")
	for _, pair := range [][2]string{{"/*", "*/"}, {"(*", "*)"}, {"{-", "-}"}, {"<!--", "-->"}} {
		inside := strings.TrimSuffix(strings.TrimPrefix(strings.TrimRight(start, " "), pair[0]+" "), " "+pair[1])
		isBlank := len(pair[0]) == 2 && pair[0] != "/*" &&
			(!strings.ContainsAny(inside, ".0_") || slices.Contains(strings.Fields(inside), pair[0][1:]))
		if len(inside) == len(strings.TrimRight(start, " ")) || isBlank || strings.Contains(inside, pair[0]) {
			continue
		}
		return strings.Repeat(" ", strings.Index(text, inside)) + inside
	}
	return text
}
