package phrase

import (
	"fmt"
	"slices"

	"example.com/sudoku/internal/message"
)

func each[From, To any](items []From, f func(From) To) []To {
	mapped := make([]To, len(items))
	for i, item := range items {
		mapped[i] = f(item)
	}
	return mapped
}

// groups gathers the items that share a key, in order of first appearance.
func groups[T any, K comparable](items []T, key func(T) K) (grouped [][]T) {
	var keys []K
	for _, item := range items {
		i := slices.Index(keys, key(item))
		if i < 0 {
			i = len(keys)
			keys = append(keys, key(item))
			grouped = append(grouped, nil)
		}
		grouped[i] = append(grouped[i], item)
	}
	return grouped
}

func distinct[T comparable](items []T) []T {
	return each(groups(items, func(item T) T { return item }), func(same []T) T { return same[0] })
}

func plural(n int, one, many text) text {
	if n == 1 {
		return one
	}
	return many
}

// A joiner puts two texts together.
type joiner func(a, b text) *message.Message

// join uses pair for two items. More get between, and last before the final one.
func join[T any](items []T, pair, between, last joiner) (joined text) {
	if len(items) == 2 {
		last = pair
	}
	joined = ""
	for i, item := range items {
		next := text(item)
		if _, ok := next.(*message.Message); !ok {
			next = fmt.Sprint(item)
		}
		switch i {
		case 0:
			joined = next
		case len(items) - 1:
			joined = last(joined, next)
		default:
			joined = between(joined, next)
		}
	}
	return joined
}

func and(a, b text) *message.Message   { return message.New("%v and %v", a, b) }
func or(a, b text) *message.Message    { return message.New("%v or %v", a, b) }
func comma(a, b text) *message.Message { return message.New("%v, %v", a, b) }

// Japanese joins two items with と or か, but more with commas alone, so these
// need keys of their own.
func finalAnd(a, b text) *message.Message { return message.New("%[1]v and %[2]v", a, b) }
func finalOr(a, b text) *message.Message  { return message.New("%[1]v or %[2]v", a, b) }

func list[T any](items []T) text   { return join(items, and, comma, finalAnd) }
func either[T any](items []T) text { return join(items, or, comma, finalOr) }

// tightList is a list within a list, which Japanese joins with dots.
func tightList[T any](items []T) text {
	dot := func(a, b text) *message.Message { return message.New("%[1]v, %[2]v", a, b) }
	lastDot := func(a, b text) *message.Message { return message.New("%v and %[2]v", a, b) }
	return join(items, lastDot, dot, lastDot)
}

// clauses joins clauses, whose Japanese ends in the continuative form.
func clauses(items []text) text {
	commaAnd := func(a, b text) *message.Message { return message.New("%v, and %v", a, b) }
	return join(items, commaAnd, comma, commaAnd)
}
