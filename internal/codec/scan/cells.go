package scan

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec/lex"
)

// findCells sets the cells and the comment, and returns Prose, Row or OneLine.
func (l *Line) findCells() Role {
	l.splitCells()
	if !l.isSound() && len(l.Unfolded) <= maxLabelled && !l.cutAroundList() {
		l.cutLabels()
	}
	switch {
	case l.Cells == nil:
		return Prose
	case len(l.Cells) > sudoku.MaxSize:
		return OneLine
	}
	return Row
}

// maxLabelled is the length of the longest line that gets a second look: a 64×64 with room to spare.
const maxLabelled = 32 << 10

// splitCells takes the first of these that the line has as its cells:
//   - a word that is a whole puzzle,
//   - 81 digits and spaces, unless they are nine groups of candidates,
//   - what stands between a label and a comment.
func (l *Line) splitCells() {
	if run, comment := lex.FindRun(l.Unfolded); run != "" {
		l.Text, l.Comment = run, comment
		l.Cells, l.Division = lex.SplitRun(run)
		return
	}
	l.cutComment()
	l.Cells, l.Division = lex.Split(l.Text)
	isSpaced := len(l.Text) == 81 && lex.Only(l.Text, " 123456789")
	if isSpaced && (l.Division == lex.ByCharacter || len(l.Cells) != 9) {
		l.Cells, l.Division = lex.Characters(strings.ReplaceAll(l.Text, " ", ".")), lex.ByCharacter
	}
	if !l.holdsCells() {
		l.Cells = nil
	}
}

// holdsCells tells cells from prose. The first of these rules that applies decides.
//  1. A date, a deduction with "=>", a size such as "Size : 9 x 9", or too few cells for any row,
//     is prose.
//  2. Symbols that could stand in one row are cells.
//  3. Words and fields are cells if most of them look it.
//  4. Under eight characters with no dot, such as "16x16", are prose.
//  5. A name for each cell, as a table's header has, is prose.
//  6. Characters are cells if mostly plain, and either one long word or free of language.
func (l *Line) holdsCells() bool {
	switch {
	case len(l.Cells) < sudoku.MinSize || isDate(strings.TrimSpace(l.Text)) || strings.Contains(l.Text, " => r"):
		return false
	case l.givesSize():
		return false
	case couldBeRow(l.Cells):
		return true
	case l.Division != lex.ByCharacter:
		return mostlyCells(l.Cells) || lex.AreSmallNumbers(l.Cells)
	case len(l.Cells) < 8 && !slices.Contains(l.Cells, "."), areNames(lex.Words(l.Text)):
		return false
	}
	words := strings.Fields(l.Text)
	return lex.MostlyPlain(l.Text) && (len(words) == 1 && len(l.Cells) >= 9 || !slices.ContainsFunc(words, lex.IsProse))
}

// givesSize reports whether a short line has words, and one number on each side of an x.
func (l *Line) givesSize() bool {
	at := slices.Index(l.Cells, "x")
	if len(l.Cells) >= 9 || at < 1 || at == len(l.Cells)-1 {
		return false
	}
	side := l.Cells[at-1]
	return side == l.Cells[at+1] && side != "" && lex.IsNumber(side) && slices.ContainsFunc(l.Cells, lex.IsProse)
}

var dateLayouts = []string{
	time.DateOnly, "2006/01/02", "2006.01.02", "02.01.2006", "02/01/2006", "01/02/2006", "02-01-2006", "2006年1月2日",
	time.TimeOnly, time.DateTime, "2006-01-02 15:04", "2006/01/02 15:04", "2006/01/02 15:04:05", time.RFC3339,
}

func isDate(text string) bool {
	mayBe := len(text) == len(time.DateOnly) || strings.ContainsAny(text, ":年")
	return mayBe && slices.ContainsFunc(dateLayouts, func(layout string) bool {
		_, err := time.Parse(layout, text)
		return err == nil
	})
}

func areNames(words []string) bool {
	return len(words) > sudoku.MaxSize &&
		!slices.ContainsFunc(words, func(word string) bool { return !lex.IsLetter(word[0]) })
}

// couldBeRow reports whether symbols, which may include letters, are in range and
// do not repeat, but for one slip in twelve.
func couldBeRow(cells []string) bool {
	var seen uint64
	slips := 0
	for _, cell := range cells {
		if lex.IsEmpty(cell) || cell == "x" || cell == "X" {
			continue
		}
		rank := lex.Rank(cell[0])
		if len(cell) > 1 || rank < 0 || rank-10 >= len(cells) || seen>>rank&1 != 0 {
			slips++
		} else {
			seen |= 1 << rank
		}
	}
	return slips <= lex.Filled(cells)/12
}

// mostlyCells reports whether more words count for being cells than against.
//   - An empty field counts for nothing, since it also pads a title in a sheet.
//   - A letter counts against among up to 9 words, and for among 16 or more.
//   - Any other word counts for if it could be a cell, and against if not.
func mostlyCells(words []string) bool {
	balance := 0
	for _, word := range words {
		switch {
		case !lex.IsCell(word, len(words)), lex.IsLetterCell(word) && len(words) <= 9:
			balance--
		case word != "" && (!lex.IsLetterCell(word) || len(words) >= 16):
			balance++
		}
	}
	return balance > 0
}

// cutComment parts a row from what is written around it.
//   - After four cells, # or // starts a comment. But a field of a short line may
//     start so, as a spreadsheet's errors do.
//   - A label such as "Row 3:" is dropped.
//   - Without a label, the first word of language after nine cells starts a comment,
//     unless the whole line could be symbols of a larger grid or candidates.
func (l *Line) cutComment() {
	for _, mark := range []string{"#", "//"} {
		head, _, found := strings.Cut(l.Text, mark)
		if found && len(lex.Characters(head)) >= sudoku.MinSize && (!strings.HasSuffix(head, ",") || len(l.Text) > 81) {
			l.keep(head)
		}
	}
	label, rest, found := strings.Cut(l.Text, ":")
	if found && len(label) <= 8 && lex.OneOf(strings.ToLower(strings.Trim(label, " "+lex.Digits)), "row r") {
		l.Text = rest
		return
	}
	at := 0
	for word := range strings.SplitAfterSeq(l.Text, " ") {
		if lex.IsProse(word) {
			head := l.Text[:at]
			cells, _ := lex.Split(l.Text)
			allSymbols := couldBeRow(cells) || lex.AreCandidates(cells)
			if !allSymbols && len(lex.Characters(head)) >= 9 && lex.MostlyPlain(head) {
				l.keep(head)
			}
			return
		}
		at += len(word)
	}
}

// keep cuts the text down to its head. The comment is the rest, as it was written.
func (l *Line) keep(head string) {
	l.Comment = lex.TrimComment(string([]rune(l.Unfolded)[utf8.RuneCountInString(head):]))
	l.Text = head
}
