package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/text/width"

	"example.com/sudoku/internal/app"
	"example.com/sudoku/internal/app/option"
)

// sharedFlags belong to no one request. Each command names those that it takes.
type sharedFlags struct {
	app.Settings
	Output string `flag:"output,o" help:"write to <FILE>, replacing it only when the run reaches its end"`

	// Format is "" until the output is open, unless the flag is given.
	Format layout `arg:"F" help:"line, grid, json or csv (default: grid on a terminal, else line)"`

	Threads int  `range:"1-1024" help:"threads to use (default: every core)"`
	Stats   bool `help:"report speed, guesses and the kernel used"`
}

// searchFlags are the shared flags of a command that answers each puzzle it reads.
const searchFlags = "output format threads timeout"

// withFlags gives a command a flag for each option of a request, and the shared
// flags that are named.
func (p *program) withFlags(cmd *cobra.Command, request any, shared string) *cobra.Command {
	for _, o := range append(option.Bind(request), p.sharedOptions(shared)...) {
		addFlag(cmd, cmd.Flags(), o)
	}
	return cmd
}

func (p *program) sharedOptions(names string) []option.Option {
	wanted := strings.Fields(names)
	isUnwanted := func(o option.Option) bool { return !slices.Contains(wanted, o.Name) }
	return slices.DeleteFunc(option.Bind(&p.sharedFlags), isUnwanted)
}

func addFlag(cmd *cobra.Command, flags *pflag.FlagSet, o option.Option) {
	name, letter, _ := strings.Cut(cmp.Or(o.Tag("flag"), o.Name), ",")
	help := o.Help()
	if help == "" {
		return
	}
	switch field := o.Value.Addr().Interface().(type) {
	case *bool:
		flags.BoolVarP(field, name, letter, false, help)
	case *string:
		flags.StringVarP(field, name, letter, "", help)
	default:
		flags.VarP(flagValue{o}, name, letter, help)
	}
	switch choices := o.Choices(); {
	case o.IsList():
		completeList(cmd, name, choices)
	case choices != nil:
		complete(cmd, name, choices...)
	}
}

// A flagValue is an option in the form that pflag wants.
type flagValue struct{ option.Option }

func (f flagValue) String() string { return "" }
func (f flagValue) Type() string   { return f.Arg() }

// Set takes full-width characters too, which a Japanese keyboard may be typing.
func (f flagValue) Set(text string) error { return f.Option.Set(width.Fold.String(text)) }

// complete tells the shell which words a flag takes.
func complete(cmd *cobra.Command, flag string, words ...string) {
	register(cmd, flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
}

// completeList is complete for a flag that takes several words, with commas between.
func completeList(cmd *cobra.Command, flag string, words []string) {
	register(cmd, flag, func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		done := typed[:strings.LastIndex(typed, ",")+1]
		var longer []string
		for _, word := range words {
			if !slices.Contains(strings.Split(done, ","), word) {
				longer = append(longer, done+word)
			}
		}
		return longer, cobra.ShellCompDirectiveNoFileComp
	})
}

func register(cmd *cobra.Command, flag string, completion cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(flag, completion); err != nil {
		panic(err) // there is no such flag
	}
}
