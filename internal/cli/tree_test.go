package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// describe returns a line for a command and for each of its flags, with the
// words that the flag takes; and then the same for the commands under it.
func describe(cmd *cobra.Command) []string {
	lines := []string{cmd.CommandPath()}
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		line := fmt.Sprintf("%s --%s", cmd.CommandPath(), f.Name)
		if f.Shorthand != "" {
			line += " -" + f.Shorthand
		}
		if placeholder, _ := pflag.UnquoteUsage(f); placeholder != "" {
			line += " " + placeholder
		}
		if complete, ok := cmd.GetFlagCompletionFunc(f.Name); ok {
			words, _ := complete(cmd, nil, "")
			line += ": " + strings.Join(slices.Sorted(slices.Values(words)), " ")
		}
		lines = append(lines, line)
	})
	for _, sub := range cmd.Commands() {
		lines = append(lines, describe(sub)...)
	}
	return lines
}

func TestCommandsAndFlagsAreAsRecorded(t *testing.T) {
	const name = "testdata/commands.txt"
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	recorded := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	actual := describe(Tree())
	for _, line := range recorded {
		if !strings.HasPrefix(line, "#") && !slices.Contains(actual, line) {
			t.Errorf("scripts rely on this, which has gone or changed:\n%s", line)
		}
	}
	for _, line := range actual {
		if !slices.Contains(recorded, line) {
			t.Errorf("if this is to be kept for good, add it to %s:\n%s", name, line)
		}
	}
}
