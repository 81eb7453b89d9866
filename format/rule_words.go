package format

import (
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// warnOfRuleText warns unless the text only says that the usual rules apply.
func (r *Record) warnOfRuleText(text string) {
	if len(ruleWords(text)) > 0 {
		r.warn(message.New("its rules in words were not read, and may add to those that were: %.200q", text))
	}
}

// ruleWords returns the words of a text, less those that say that the usual rules apply.
func ruleWords(text string) []string {
	words := strings.FieldsFunc(strings.ToLower(fold(text)), func(r rune) bool { return isSeparator(r) || strings.ContainsRune("\r.+", r) })
	return slices.DeleteFunc(words, func(word string) bool { return oneOf(word, "normal standard classic sudoku rules apply none - なし") })
}

// addNamedRules adds the whole-grid rules that a text names, and refuses any other word.
func (r *Record) addNamedRules(text string) error {
	for _, word := range ruleWords(text) {
		kind := sudoku.RuleKind(word)
		if !kind.WholeGrid() {
			return message.New("found %.30q; expected the names of whole-grid rules, such as diagonal or anti-knight", word)
		}
		if !slices.ContainsFunc(r.Rules, func(rule sudoku.Rule) bool { return rule.Kind == kind }) {
			r.addRule(kind, 0)
		}
	}
	return nil
}
