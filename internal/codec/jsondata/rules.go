package jsondata

import (
	"cmp"
	"slices"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec/fault"
	"example.com/sudoku/internal/codec/literal"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/rule"
)

// maxRules is the limit on a document's rules, which docs/formats.md states. No puzzle may list
// so many cells.
const maxRules = 20_000

// parseRules reads a list of rules that lies within so many options.
func parseRules(v *literal.Value, depth int) (rules []sudoku.Rule, err error) {
	if depth > rule.DeepestOption {
		return nil, rule.ErrTooDeep
	}
	if v.Len() > maxRules {
		return nil, message.New("found %d rules; expected at most %d", v.Len(), maxRules)
	}
	for i, item := range v.List() {
		name := item.Get("type").String()
		kind := rule.Lookup(name)
		if name == "" {
			return nil, message.New("rule %d has no \"type\"", i+1)
		}
		if kind == nil {
			unknown := message.New("rule %d has the unknown type %.40q", i+1, name)
			return nil, message.Suggest(unknown, name, rule.Names())
		}
		r, err := parseRule(kind, &item, depth)
		if err != nil {
			return nil, message.New("%v: %v", fault.Rule(i, sudoku.RuleKind(name)), err)
		}
		rules = append(rules, r)
	}
	return rules, v.Expect(literal.Array)
}

// parseRule reads the fields of a rule. Its kind says which it may have.
func parseRule(kind *rule.Kind, v *literal.Value, depth int) (sudoku.Rule, error) {
	r := sudoku.Rule{Kind: sudoku.RuleKind(kind.Name)}
	for _, field := range v.All() {
		if !kind.Takes(field.Key) {
			return r, unknownField(field.Key, kind.FieldNames())
		}
		if field.IsNull() && field.Key != "cells" {
			continue
		}
		if err := parseRuleField(&r, kind, &field, depth); err != nil {
			return r, fault.InField(field.Key, err)
		}
	}
	if kind.Number.Required && v.Get(kind.Number.Name).IsNull() {
		return r, fault.MissingField(kind.Number.Name)
	}
	return r, nil
}

func parseRuleField(r *sudoku.Rule, kind *rule.Kind, v *literal.Value, depth int) (err error) {
	switch v.Key {
	case kind.Number.Name:
		r.Number, err = v.Number()
		if err == nil && r.Number < 1 && !kind.Number.MayBeZero {
			err = message.New("found %d; expected 1 or more", r.Number)
		}
	case "cells":
		r.Cells, err = v.Cells()
	case "name":
		r.Name, err = textOf(v)
	case "groups":
		r.Groups, err = listOf(v, (*literal.Value).Cells)
	case "digits":
		r.Digits, err = numbersOf(v)
	case "weights":
		r.Weights, err = numbersOf(v)
	case "allowed":
		r.Allowed, err = listOf(v, numbersOf)
	case "all":
		r.All = !v.IsFalse()
		if r.All && v.String() != "true" {
			err = v.Mismatch(message.New("true or false"))
		}
	case "regex":
		r.Regex, err = textOf(v)
	case "start":
		r.Start, err = numbersOf(v)
	case "accept":
		r.Accept, err = numbersOf(v)
	case "transitions":
		r.Transitions, err = listOf(v, parseTransition)
	case "options":
		r.Options, err = listOf(v, func(v *literal.Value) ([]sudoku.Rule, error) { return parseRules(v, depth+1) })
	}
	return err
}

func listOf[T any](v *literal.Value, parse func(*literal.Value) (T, error)) (items []T, err error) {
	items = slices.Grow(items, v.Len())
	for _, item := range v.List() {
		parsed, err := parse(&item)
		if err != nil {
			return nil, err
		}
		items = append(items, parsed)
	}
	return items, v.Expect(literal.Array)
}

func numbersOf(v *literal.Value) ([]int, error) { return listOf(v, (*literal.Value).Number) }

func parseTransition(v *literal.Value) (sudoku.Transition, error) {
	from, digits, to := v.Get("from"), v.Get("digits"), v.Get("to")
	for _, field := range v.All() {
		if known := []string{"from", "digits", "to"}; !slices.Contains(known, field.Key) {
			return sudoku.Transition{}, unknownField(field.Key, known)
		}
	}
	if from == nil || digits == nil || to == nil {
		return sudoku.Transition{}, message.New("expected %q, %q and %q in each", "from", "digits", "to")
	}
	var t sudoku.Transition
	var errs [3]error
	t.From, errs[0] = from.Number()
	t.Digits, errs[1] = numbersOf(digits)
	t.To, errs[2] = to.Number()
	return t, cmp.Or(errs[:]...)
}
