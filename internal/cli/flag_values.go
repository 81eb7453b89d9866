package cli

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/width"

	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
)

// A flagValue is a flag that a function checks and stores.
type flagValue struct {
	placeholder string
	set         func(string) error
}

func (f flagValue) String() string { return "" }
func (f flagValue) Type() string   { return f.placeholder }

// Set takes full-width characters too, which a Japanese keyboard may be typing.
func (f flagValue) Set(text string) error { return f.set(width.Fold.String(text)) }

// oneOf is a flag that takes one of some words.
func oneOf[T ~string](placeholder string, words []T, set func(T)) flagValue {
	return flagValue{placeholder, func(text string) error {
		if !slices.Contains(words, T(text)) {
			return message.New("expected one of %v", front.Joined(words))
		}
		set(T(text))
		return nil
	}}
}

// someOf is a flag that takes words with commas between, and may be repeated.
func someOf[T ~string](words []T, chosen *[]T) flagValue {
	one := oneOf("", words, func(word T) {
		if !slices.Contains(*chosen, word) {
			*chosen = append(*chosen, word)
		}
	})
	return flagValue{"a,b", func(text string) error {
		for word := range strings.SplitSeq(text, ",") {
			if err := one.Set(strings.TrimSpace(word)); err != nil {
				return err
			}
		}
		return nil
	}}
}

// between is a flag that takes a whole number in a range.
func between[T int | uint64](to *T, least, most T) flagValue {
	return flagValue{"N", func(text string) error {
		n, err := strconv.ParseUint(text, 10, 64)
		if err != nil || n < uint64(least) || n > uint64(most) {
			if uint64(most) == math.MaxUint64 && !errors.Is(err, strconv.ErrRange) {
				return message.New("expected a whole number, %d or more", least)
			}
			return message.New("expected a whole number from %d to %d", least, most)
		}
		*to = T(n)
		return nil
	}}
}

// complete tells the shell which words a flag takes.
func complete[T ~string](cmd *cobra.Command, flag string, words []T) {
	err := cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(front.Strings(words), cobra.ShellCompDirectiveNoFileComp))
	if err != nil {
		panic(fmt.Sprintf("completing --%s: %v", flag, err))
	}
}
