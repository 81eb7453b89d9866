// Package public turns the oracle's rules into the library's. It is apart from the oracle so
// that the library's own parts can import that.
package public

import (
	"example.com/sudoku"
	"example.com/sudoku/internal/oracle"
)

// Rule returns the same rule, on a grid of the given size.
func Rule(made oracle.Rule, size int) sudoku.Rule {
	cellsOf := func(numbers []int) (cells []sudoku.Cell) {
		for _, cell := range numbers {
			cells = append(cells, sudoku.Cell{Row: cell/size + 1, Column: cell%size + 1})
		}
		return cells
	}
	rule := sudoku.Rule{
		Kind: sudoku.RuleKind(made.Kind), Cells: cellsOf(made.Cells), Number: made.Number,
		Digits: made.Digits, Weights: made.Weights, Name: made.Name, Allowed: made.Allowed, All: made.All,
		Regex: made.Regex, Start: made.Start, Accept: made.Accept,
	}
	for _, group := range made.Groups {
		rule.Groups = append(rule.Groups, cellsOf(group))
	}
	for _, t := range made.Transitions {
		rule.Transitions = append(rule.Transitions, sudoku.Transition(t))
	}
	for _, option := range made.Options {
		var rules []sudoku.Rule
		for _, inner := range option {
			rules = append(rules, Rule(inner, size))
		}
		rule.Options = append(rule.Options, rules)
	}
	return rule
}
