package cli

import (
	"os"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"example.com/sudoku"
	"example.com/sudoku/format"
	"example.com/sudoku/internal/front"
	"example.com/sudoku/phrase"
)

// options are the flags that commands share.
type options struct {
	language phrase.Language
	reading  format.Options
	rules    []sudoku.RuleKind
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

func (o *options) addLanguageFlag(cmd *cobra.Command) {
	languages := []string{"en", "ja"}
	set := func(code string) { o.language = phrase.ForLocale(code) }
	cmd.PersistentFlags().Var(oneOf("en|ja", languages, set), "lang", "language of messages (default: from the locale)")
	complete(cmd, "lang", languages)
}

// addFileFlags adds the flags of any command that reads puzzles.
func (o *options) addFileFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Var(oneOf("FORMAT", format.Readable(), func(f format.Format) { o.reading.From = f }), "from", "format of the input (default: detect it)")
	complete(cmd, "from", format.Readable())
	flags.Var(between(&o.reading.Size, sudoku.MinSize, sudoku.MaxSize), "size", "rows in each grid (default: detect it)")
	flags.StringVarP(&o.output, "output", "o", "", "write to `FILE`, replacing it only when the run reaches its end")
}

// addVariantFlags adds the flags of a command that takes more than classic puzzles.
func (o *options) addVariantFlags(cmd *cobra.Command) {
	flags, rules := cmd.Flags(), front.WholeGridRules()
	flags.Var(someOf(rules, &o.rules), "rules", "add whole-grid rules, such as diagonal, windoku or anti-knight")
	complete(cmd, "rules", rules)
	flags.Var(flagValue{"RxC", o.setBox}, "box", "rows and columns of a box (default: as the file shows, else the squarest)")
}

// addSearchFlags adds the flags of a command that answers each puzzle it reads.
func (o *options) addSearchFlags(cmd *cobra.Command) {
	o.addFileFlags(cmd)
	o.addVariantFlags(cmd)
	o.addLayoutFlags(cmd)
	o.addTimeoutFlag(cmd)
}

func (o *options) addTimeoutFlag(cmd *cobra.Command) {
	cmd.Flags().Var(flagValue{"D", o.setTimeout}, "timeout", "time allowed for each puzzle, such as 500ms (default: none)")
}

// addLayoutFlags adds the flags of a command that writes records, made on every core.
func (o *options) addLayoutFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Var(oneOf("F", layouts, func(l layout) { o.layout = l }), "format", "line, grid, json or csv (default: grid on a terminal, else line)")
	complete(cmd, "format", layouts)
	o.addThreadsFlag(cmd)
}

func (o *options) addThreadsFlag(cmd *cobra.Command) {
	cmd.Flags().Var(between(&o.threads, 1, maxThreads), "threads", "threads to use (default: every core)")
}

func (o *options) addStatsFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&o.stats, "stats", false, "report speed, guesses and the kernel used")
}

func (o *options) setBox(text string) (err error) {
	o.reading.Box, err = front.ParseBox(text)
	return err
}

func (o *options) setTimeout(text string) (err error) {
	o.timeout, err = front.ParseTimeout(text)
	return err
}
