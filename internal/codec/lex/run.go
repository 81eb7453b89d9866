package lex

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/sudoku"
)

// MinRun is the length of the shortest puzzle on one line.
const MinRun = sudoku.MinSize * sudoku.MinSize

// How much a word looks like a puzzle, from least to most. A long run is too long
// for a row. The order prefers a puzzle to an ID, and even a damaged one to a solution.
const (
	notRun = iota
	shortFull
	shortWithBlanks
	longFull
	shortPlain // digits and blanks only
	longWithBlanks
)

func runScore(word string) int {
	long := utf8.RuneCountInString(word) > sudoku.MaxSize
	switch {
	case !isRun(word):
		return notRun
	case long && HasBlank(word):
		return longWithBlanks
	case long:
		return longFull
	case !HasBlank(word):
		return shortFull
	case Only(word, Digits+Blanks):
		return shortPlain
	}
	return shortWithBlanks
}

// isRun reports whether a word is meant as a puzzle, even if damaged. A long one
// is mostly plain, or is ASCII and no path or call. A short one is mostly plain and no prose.
func isRun(word string) bool {
	n := utf8.RuneCountInString(word)
	if n > sudoku.MaxSize {
		return MostlyPlain(word) || n == len(word) && !strings.ContainsAny(word, `/\`) && !isCall(word)
	}
	return n >= MinRun && MostlyPlain(word) && !IsProse(word)
}

// isCall reports whether a word has a name of mixed case before a parenthesis.
func isCall(word string) bool {
	at := strings.LastIndexByte(word, '(')
	return at > 0 && word[:at] != strings.ToLower(word[:at]) && word[:at] != strings.ToUpper(word[:at])
}

func isSolution(word string) bool { return isRun(word) && !HasBlank(word) }

// HasBlank reports whether a run has what is a blank at 9×9.
func HasBlank(run string) bool { return strings.ContainsAny(run, Blanks+"0xX") }

func endsRun(r rune) bool {
	r = foldRune(r)
	return r != '.' && !IsDigit(r) && strings.ContainsRune(" #:="+Delimiters+Quotes, r)
}

// Puzzles returns the words of a text that are plainly puzzles, not solutions or IDs.
func Puzzles(text string) []string {
	return slices.DeleteFunc(strings.FieldsFunc(text, endsRun), func(word string) bool {
		return runScore(word) < shortPlain
	})
}

// FindRun finds the puzzle that is one word of a text, which need not be folded.
//   - The run is the first of the words that look most like a puzzle.
//   - There is none if that word is only a part of a puzzle.
//   - A solution straight after the run is dropped, and the other words are the comment.
func FindRun(text string) (run, comment string) {
	words := strings.FieldsFunc(text, endsRun)
	best, bestScore := 0, notRun
	for i, word := range words {
		if len(word) < MinRun {
			continue
		}
		if score := runScore(Fold(word)); score > bestScore {
			best, bestScore = i, score
		}
	}
	if bestScore == notRun {
		return "", ""
	}
	run = Fold(words[best])
	if len(run) <= sudoku.MaxSize && areParts(words, Fold(text)) {
		return "", ""
	}
	before, after, _ := strings.Cut(text, words[best])
	if next := words[best+1:]; len(next) > 0 && len(next[0]) == len(words[best]) && isSolution(next[0]) {
		_, after, _ = strings.Cut(after, next[0])
	}
	before = strings.TrimRight(before, " :="+Quotes)
	return run, strings.TrimSpace(TrimComment(before) + " " + TrimComment(after))
}

// areParts reports whether the words of a text make one puzzle together: they are
// rows of one length, or a 9×9 line with spaces in it, of which one may be a blank.
func areParts(words []string, text string) bool {
	uneven := slices.ContainsFunc(words, func(word string) bool { return len(word) != len(words[0]) })
	cells := len(Characters(text))
	return len(words) >= sudoku.MinSize && !uneven ||
		len(words) > 1 && (cells == 80 || cells == 81) && Only(text, Digits+Blanks+Separators)
}

// TrimComment removes the marks that part a comment from its puzzle.
func TrimComment(text string) string {
	text = strings.TrimRight(text, " "+Delimiters)
	return strings.TrimSpace(strings.TrimLeft(text, " #/:"+Delimiters+Quotes))
}

// IsProse reports whether a word is language, and not symbols. It is if it
//   - has two letters from outside ASCII, or
//   - starts with three letters, a capital and a small letter, or a rating's "ED=",
//     unless those letters are all x, which is a blank.
func IsProse(word string) bool {
	word = strings.TrimLeft(word, Separators)
	letters, foreign := 0, 0
	for i, r := range word {
		if unicode.IsLetter(r) && r >= utf8.RuneSelf {
			foreign++
		} else if IsLetter(r) && i == letters {
			letters++
		}
	}
	start := word[:letters]
	capitalised := letters >= 2 && start[0] < 'a' && start[1] >= 'a'
	return foreign >= 2 || (letters >= 3 || capitalised || strings.HasPrefix(word, "ED=")) && !Only(start, "xX")
}
