package format

import (
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"example.com/sudoku"
)

// A line is one line of input, and what it looks like by itself.
type line struct {
	raw    string
	number int
	cut    bool // it is too long, and goes on in the next

	role     role
	text     string // folded, less any comment
	cells    []string
	division division
	comment  string
	isSmall  bool // it looks like a row, but is known to be a whole puzzle
}

// A role is the part that a line seems to play.
type role int

const (
	unclassified role = iota
	endOfInput
	empty
	remark   // marked as a comment
	prose    // a title, perhaps
	ruling   // it has cells if it could also be a row of blanks
	row      // of a grid; or a small puzzle, or part of a damaged one
	oneLine  // too many cells for a row
	data     // opens JSON or an array
	markup   // opens XML
	address  // holds a link
	gameID   // of Solo
	library  // of HoDoKu
	rounded  // a puzzle that a spreadsheet took for a number
	overlong // past the limit
)

// is returns the line's role. The line may be nil.
func (l *line) is() role {
	if l == nil {
		return endOfInput
	}
	if l.role == unclassified {
		l.role = l.classify()
	}
	return l.role
}

func isRemark(text string) bool { return hasAnyPrefix(text, "#", "%", "//", "```", "~~~") }

func (l *line) classify() role {
	// These two may go on for megabytes, so they are known by how they start.
	switch start := strings.TrimLeft(l.raw, " \t"); {
	case hasAnyPrefix(start, "<?xml", "<opensudoku"):
		return markup
	case !isRemark(start) && dataStart(l.raw) >= 0:
		return data
	case l.cut:
		return overlong
	}
	raw := l.prepare()
	switch text := strings.TrimSpace(l.text); {
	case text == "" && strings.Count(l.text, "\t") < 3:
		return empty
	case isRemark(text):
		return remark
	case isLibraryLine(text):
		return library
	case isRounded(text):
		return rounded
	case isGameID(text):
		return gameID
	case findLink(raw) != "":
		return address
	case isRuling(text):
		if cells := characters(text); len(cells) >= sudoku.MinSize && isBlank(cells[0]) && only(text, cells[0]+separators) {
			l.cells, l.division = split(l.text)
		}
		return ruling
	}
	return l.findCells(raw)
}

// prepare sets the text, and returns it as it was before folding.
func (l *line) prepare() string {
	raw := strings.TrimLeft(clean(l.raw), ">") // as quoted in mail
	l.text = fold(raw)
	if strings.Count(l.text, "[") >= sudoku.MinSize && strings.Contains(l.text, "[ ]") {
		l.text = strings.ReplaceAll(l.text, "[ ]", "[.]")
		return l.text
	}
	if mark := oddBlank(l.text); mark != 0 {
		// Unlike dots, a line of stars is a row only among rows that have stars.
		l.text = strings.ReplaceAll(l.text, string(mark), "*")
		return l.text
	}
	return raw
}

// oddBlank returns the mark that stands for blanks in a row or a line, if it is
// one that means something else elsewhere. Otherwise it returns 0.
func oddBlank(text string) (mark rune) {
	marks, digits, highest := 0, 0, 0
	for _, r := range text {
		switch {
		case '1' <= r && r <= '9':
			digits, highest = digits+1, max(highest, rank(r))
		case isSeparator(r):
		case r == mark, mark == 0 && mayBeBlank(r):
			mark, marks = r, marks+1
		default:
			return 0
		}
	}
	switch cells := marks + digits; {
	case mark == '#' && marks == 1 && strings.HasPrefix(strings.TrimSpace(text), "#"):
		return 0 // a numbered comment
	case isLetter(mark) && mark|0x20 != 'o' && marks < 3:
		return 0 // a slip, or a label
	case cells == 9, cells == 81 && digits > 0, (cells == 4 || cells == 6) && highest <= cells && strings.ContainsRune("oO@", mark):
		return mark
	}
	return 0
}

func mayBeBlank(r rune) bool {
	return isLetter(r) && !isPlainRune(r) || strings.ContainsRune("#@=~+口", r) || r >= utf8.RuneSelf && unicode.Is(unicode.So, r)
}

// isRounded reports whether text has a number of about 81 digits, such as 5.3E+80.
func isRounded(text string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(text, isSeparator), func(word string) bool {
		digits, power, _ := strings.Cut(strings.ToUpper(word), "E+")
		return digits != "" && only(digits, decimalDigits+".") && len(power) == 2 && "50" <= power && power <= "80"
	}) && !slices.ContainsFunc(strings.FieldsFunc(text, endsRun), func(word string) bool { return runScore(word) >= 4 })
}

// isRuling reports whether text only draws a line.
func isRuling(text string) bool {
	return only(text, "-=+*_~.: !#/\\"+delimiters+quotes) && strings.ContainsAny(text, "-=+*_~")
}

func (l *line) findCells(raw string) role {
	if run, comment := longRun(raw); run != "" {
		l.text, l.comment, l.cells = run, comment, characters(run)
	} else {
		l.cutComment(raw)
		l.cells, l.division = split(l.text)
		if isSpacedLine(l.text) && (l.division == byCharacter || len(l.cells) != 9) {
			l.cells, l.division = strings.Split(strings.ReplaceAll(l.text, " ", "."), ""), byCharacter
		}
		if !l.holdsCells() {
			l.cells = nil
			return prose
		}
	}
	if len(l.cells) > sudoku.MaxSize {
		return oneLine
	}
	return row
}

// isSpacedLine reports whether text is 81 cells with spaces for blanks.
func isSpacedLine(text string) bool { return len(text) == 81 && only(text, " 123456789") }

func (l *line) holdsCells() bool {
	switch {
	case len(l.cells) < sudoku.MinSize || isDate(strings.TrimSpace(l.text)):
		return false
	case isLettered(l.cells):
		return true
	case len(l.cells) < 8 && !slices.Contains(l.cells, ".") && l.division == byCharacter:
		return false // such as "16x16"
	case l.division != byCharacter:
		return mostlyCells(l.cells)
	}
	words := strings.FieldsFunc(l.text, isSeparator)
	if len(words) > sudoku.MaxSize && !slices.ContainsFunc(words, func(word string) bool { return !isLetter(rune(word[0])) }) {
		return false // a name for each cell
	}
	words = strings.Fields(l.text)
	return mostlyPlain(l.text) && (len(words) == 1 && len(l.cells) >= 9 || !slices.ContainsFunc(words, isProseWord))
}

// mostlyCells gives no weight to empty fields, which also pad a title in a sheet,
// nor to letters in anything short.
func mostlyCells(words []string) bool {
	balance := 0
	for _, word := range words {
		switch {
		case !isCell(word, len(words)), isLetterCell(word) && len(words) <= 9:
			balance--
		case word != "" && (!isLetterCell(word) || len(words) >= leastRun):
			balance++
		}
	}
	return balance > 0
}

func isDate(text string) bool {
	return len(text) == 10 && slices.ContainsFunc([]string{time.DateOnly, "2006/01/02", "2006.01.02", "02.01.2006", "02/01/2006", "01/02/2006", "02-01-2006"},
		func(layout string) bool { _, err := time.Parse(layout, text); return err == nil })
}

// isProseWord reports whether a word is language, and not a run of symbols.
func isProseWord(word string) bool {
	word = strings.TrimLeft(word, separators)
	letters, foreign := 0, 0
	for i, r := range word {
		if unicode.IsLetter(r) && r >= utf8.RuneSelf {
			foreign++
		} else if isLetter(r) && i == letters {
			letters++
		}
	}
	start := word[:letters]
	capitalised := letters >= 2 && start[0] < 'a' && start[1] >= 'a'
	return foreign >= 2 || (letters >= 3 || capitalised || strings.HasPrefix(word, "ED=")) && !only(start, "xX")
}

// cutComment parts a row from a label before it, and from words after it.
func (l *line) cutComment(raw string) {
	keep := func(end int) {
		l.comment = trimComment(string([]rune(raw)[utf8.RuneCountInString(l.text[:end]):]))
		l.text = l.text[:end]
	}
	for _, mark := range []string{"#", "//"} {
		if at := strings.Index(l.text, mark); at > 0 && len(characters(l.text[:at])) >= sudoku.MinSize && (l.text[at-1] != ',' || len(l.text) > 81) {
			keep(at)
		}
	}
	if label, rest, ok := strings.Cut(l.text, ":"); ok && len(label) <= 8 && oneOf(strings.ToLower(strings.Trim(label, " "+decimalDigits)), "row r") {
		l.text = rest
		return
	}
	at := 0
	for word := range strings.SplitAfterSeq(l.text, " ") {
		if isProseWord(word) {
			// In larger grids, letters that spell nothing are symbols.
			head := l.text[:at]
			if cells, _ := split(l.text); len(characters(head)) >= 9 && mostlyPlain(head) && !isLettered(cells) && !areCandidates(cells) {
				keep(at)
			}
			return
		}
		at += len(word)
	}
}

func trimComment(text string) string {
	return strings.TrimSpace(strings.TrimLeft(strings.TrimRight(text, " \t,;|"), " \t,;|#/:"+quotes))
}
