package cli

import "github.com/spf13/cobra"

// Tree returns the commands and their flags, to be described rather than run.
func Tree() *cobra.Command {
	return (&app{options: defaultOptions(), console: newConsole()}).rootCommand()
}
