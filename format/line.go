package format

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// leastRun is the length of the shortest puzzle on one line.
const leastRun = sudoku.MinSize * sudoku.MinSize

func endsRun(r rune) bool {
	r = foldRune(r)
	return r != '.' && !isDigit(r) && strings.ContainsRune(" #:="+delimiters+quotes, r)
}

// isRun reports whether a folded word is meant as a puzzle, even if damaged.
func isRun(word string) bool {
	n := utf8.RuneCountInString(word)
	if n > sudoku.MaxSize {
		return mostlyPlain(word) || n == len(word) && !strings.ContainsAny(word, `/\`)
	}
	return n >= leastRun && mostlyPlain(word) && !isProseWord(word)
}

func hasBlank(run string) bool { return strings.ContainsAny(run, blanks+"0xX") }

// longRun finds a puzzle that is one word of a line. The other words, less any
// solution, are the comment.
func longRun(raw string) (run, comment string) {
	words := strings.FieldsFunc(raw, endsRun)
	best, bestScore, sameLength := -1, 0, 0
	for i, word := range words {
		if len(word) == len(words[0]) {
			sameLength++
		}
		if len(word) < leastRun {
			continue
		}
		if score := runScore(fold(word)); score > bestScore {
			best, bestScore = i, score
		}
	}
	if best < 0 {
		return "", ""
	}
	run = fold(words[best])
	inParts := sameLength == len(words) && len(words) >= sudoku.MinSize && len(run) <= sudoku.MaxSize
	if n := len(characters(fold(raw))); inParts || len(run) <= sudoku.MaxSize && len(words) > 1 && (n == 80 || n == 81) && only(fold(raw), decimalDigits+blanks+separators) {
		return "", ""
	}
	before, after, _ := strings.Cut(raw, words[best])
	if best+1 < len(words) && len(words[best+1]) == len(words[best]) && isRun(words[best+1]) && !hasBlank(words[best+1]) {
		_, after, _ = strings.Cut(after, words[best+1])
	}
	return run, strings.TrimSpace(trimComment(strings.TrimRight(before, " :="+quotes)) + " " + trimComment(after))
}

// runScore prefers a puzzle to an ID, and even a damaged puzzle to a solution.
func runScore(word string) int {
	long := utf8.RuneCountInString(word) > sudoku.MaxSize
	switch {
	case !isRun(word):
		return 0
	case long && hasBlank(word):
		return 5
	case hasBlank(word) && only(word, decimalDigits+blanks):
		return 4
	case long:
		return 3
	case hasBlank(word):
		return 2
	}
	return 1
}

// lineRecord reads a line that is all of a puzzle.
func (r *Reader) lineRecord(l *line) *Record {
	record := &Record{Line: l.number, Title: l.comment, format: Line}
	size := side(len(l.cells))
	switch {
	case r.options.From == Sukaku || r.options.Size != 27 && r.options.From.family() != Line && l.division == byCharacter && isSukaku(l.cells):
		record.format, record.Err = Sukaku, record.setSukaku(l.cells)
	case size == 0 || r.options.Size != 0 && size != r.options.Size:
		size = r.expectedSize(len(l.cells))
		record.Err = message.New("found %d cells; expected %d for a %d×%[3]d grid", len(l.cells), size*size, size)
	default:
		if record.Err = checkSize(size); record.Err == nil {
			_, record.Err = record.setWords(l.cells, l.division, r.options.From == SDX)
		}
	}
	for _, word := range strings.FieldsFunc(l.comment, endsRun) {
		if len(word) == len(l.cells) && runScore(word) >= 4 {
			record.warn(message.New("the line holds another puzzle, which was left out; expected one to a line"))
			break
		}
	}
	return record
}

// expectedSize returns the size that a line with the wrong number of cells most
// likely aimed at.
func (r *Reader) expectedSize(cells int) int {
	if r.options.Size != 0 {
		return r.options.Size
	}
	if r.lineSize != 0 {
		return r.lineSize
	}
	miss := func(size int) int { return max(size*size-cells, cells-size*size) }
	for size := sudoku.MinSize; size <= sudoku.MaxSize; size++ {
		if miss(size) <= 2 && size != 8 && usualBox(size).Rows > 1 {
			return size
		}
	}
	return slices.MinFunc([]int{9, 16, 25, 36, 49, 64}, func(a, b int) int { return miss(a) - miss(b) })
}

// fitsSmall reports whether a row could be a whole puzzle, and if so how many
// clues it has and whether one repeats, as none may in a row.
func fitsSmall(l *line) (fits bool, clues int, repeats bool) {
	size := side(len(l.cells))
	if size == 0 {
		return false, 0, false
	}
	grid, _, _, err := gridOf(l.cells, size)
	if err != nil {
		return false, 0, false
	}
	var seen sudoku.Digits
	for _, digit := range grid.Values() {
		if digit != 0 {
			clues, repeats, seen = clues+1, repeats || seen.Has(digit), seen|sudoku.DigitsOf(digit)
		}
	}
	return true, clues, repeats
}

func appendLine(out []byte, r *Record) ([]byte, error) {
	text := r.Givens.String()
	if r.Givens.Size() == 27 && isSukaku(characters(text)) {
		text = Decimal.Line(r.Givens)
	}
	return append(append(out, text...), '\n'), nil
}

func appendSDM(out []byte, r *Record) ([]byte, error) {
	return append(appendZeroed(out, r.Givens), '\n'), nil
}

// appendZeroed writes a grid of at most 9×9 with 0 for a blank.
func appendZeroed(out []byte, g sudoku.Grid) []byte {
	start := len(out)
	out = append(out, g.String()...)
	for i := start; i < len(out); i++ {
		out[i] = max(out[i], '0')
	}
	return out
}

// settled returns a pencil-mark record with every settled cell as a given.
func settled(r *Record) (*Record, []error) {
	values := r.Givens.Values()
	var warnings []error
	for i, entry := range r.Entries.Values() {
		values[i] = max(values[i], entry)
	}
	if r.Entries.Size() != 0 {
		warnings = append(warnings, message.New("a line cannot tell the player's entries from the givens"))
	}
	if restricts(&r.Spec) || r.Marks != nil {
		warnings = append(warnings, message.New("the candidates were left out; a line shows only settled cells"))
	}
	shown := &Record{Spec: r.Spec}
	shown.Candidates = nil
	shown.Givens, shown.Err = sudoku.NewGrid(values)
	return shown, warnings
}
