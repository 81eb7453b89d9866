package cli

import (
	"errors"
	"fmt"
	"math"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/sudoku/internal/message"
	"example.com/sudoku/phrase"
)

// options are the flags that commands share.
type options struct {
	language phrase.Language
	layout   layout // "" until chosen
	output   string
	threads  int
	timeout  time.Duration
	stats    bool
}

const maxThreads = 1024

func defaultOptions() options {
	o := options{threads: runtime.GOMAXPROCS(0)}
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if locale := os.Getenv(name); locale != "" {
			o.language = phrase.ForLocale(locale)
			break
		}
	}
	return o
}

// A flagValue is a flag that a function checks and stores.
type flagValue struct {
	placeholder string
	set         func(string) error
}

func (f flagValue) String() string        { return "" }
func (f flagValue) Type() string          { return f.placeholder }
func (f flagValue) Set(text string) error { return f.set(text) }

// oneOf is a flag that takes one of some words.
func oneOf[T ~string](placeholder string, words []T, set func(T)) flagValue {
	return flagValue{placeholder, func(text string) error {
		if !slices.Contains(words, T(text)) {
			return message.New("expected one of %v", joined(words))
		}
		set(T(text))
		return nil
	}}
}

func joined[T ~string](words []T) string { return strings.Join(asStrings(words), ", ") }

func asStrings[T ~string](words []T) (texts []string) {
	for _, word := range words {
		texts = append(texts, string(word))
	}
	return texts
}

// complete tells the shell which words a flag takes.
func complete[T ~string](cmd *cobra.Command, flag string, words []T) {
	err := cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(asStrings(words), cobra.ShellCompDirectiveNoFileComp))
	if err != nil {
		panic(fmt.Sprintf("completing --%s: %v", flag, err))
	}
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

func (o *options) addLanguageFlag(cmd *cobra.Command) {
	languages := []string{"en", "ja"}
	set := func(code string) { o.language = phrase.ForLocale(code) }
	cmd.PersistentFlags().Var(oneOf("en|ja", languages, set), "lang", "language of messages (default: from the locale)")
	complete(cmd, "lang", languages)
}

// addSearchFlags adds the flags of a command that answers each puzzle it reads.
func (o *options) addSearchFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Var(oneOf("F", layouts, func(l layout) { o.layout = l }), "format", "line, grid, json or csv (default: grid on a terminal, else line)")
	complete(cmd, "format", layouts)
	flags.StringVarP(&o.output, "output", "o", "", "write to `FILE`, replacing it only when the run reaches its end")
	flags.Var(between(&o.threads, 1, maxThreads), "threads", "threads to use (default: every core)")
	flags.Var(flagValue{"D", o.setTimeout}, "timeout", "time allowed for each puzzle, such as 500ms (default: none)")
	flags.BoolVar(&o.stats, "stats", false, "report speed, guesses and the kernel used")
}

func (o *options) setTimeout(text string) (err error) {
	if o.timeout, err = time.ParseDuration(text); err != nil || o.timeout < 0 {
		return message.New("expected a time with its unit, such as 500ms, 10s or 2m")
	}
	return nil
}
