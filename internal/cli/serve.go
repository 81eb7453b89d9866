package cli

import (
	"context"
	"fmt"
	"net"
	"os"

	"github.com/spf13/cobra"

	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/server"
	"example.com/sudoku/internal/terminal"
)

// defaultAddress never changes, because a browser keeps saved games by address.
const defaultAddress = "127.0.0.1:8181"

func (p *program) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve [flags]",
		Short: "Run the web page and the JSON API",
		Long: `Run the web page and the JSON API, and print their address.

It needs no network. Your browser keeps your games, and ties them to the
address, so use the same one each time. Ctrl-C stops it.`,
		Example: `  sudoku serve
  sudoku serve --addr 0.0.0.0:8181    # for a phone on the same network`,
	}
	address := cmd.Flags().String("addr", defaultAddress, "`HOST:PORT` to listen on")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			return message.New("serve takes only flags, not %.40q", args[0])
		}
		p.fail(p.serve(cmd.Context(), *address))
		return nil
	}
	return cmd
}

func (p *program) serve(ctx context.Context, address string) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return message.New("cannot listen on %s: %v; choose another address with --addr", address, err)
	}
	host, _, _ := net.SplitHostPort(address) // Listen has accepted it
	bound := *listener.Addr().(*net.TCPAddr)
	if !bound.IP.IsLoopback() {
		p.tell(warning(message.New(
			"anyone who can reach %s can use this server; it has no password or encryption", address)))
	}
	if bound.IP.IsUnspecified() {
		bound.IP = net.IPv4(127, 0, 0, 1)
	}
	fmt.Printf("http://%v/\n", &bound)
	if terminal.TakesEscapes(os.Stderr) {
		p.tell(message.New("Open that address in a browser. Ctrl-C stops the server."))
	}

	return server.Serve(ctx, listener, host)
}
