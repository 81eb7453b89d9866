package cli

import (
	"io"
	"os"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/term"
)

// A console is standard error. On a terminal its last line can show progress,
// which makes way for anything else that is written.
type console struct {
	isTerminal bool

	mu      sync.Mutex
	showing bool
}

func newConsole() *console { return &console{isTerminal: takesEscapes(os.Stderr)} }

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// takesEscapes reports whether f is a terminal that can erase and colour.
func takesEscapes(f *os.File) bool {
	return isTerminal(f) && os.Getenv("TERM") != "dumb" && enableEscapes(f)
}

const eraseLine = "\r\x1b[K"

func (c *console) showProgress(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.showing = true
	_, _ = io.WriteString(os.Stderr, eraseLine+text)
}

func (c *console) hideProgress() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.erase()
}

func (c *console) erase() {
	if c.showing {
		c.showing = false
		_, _ = io.WriteString(os.Stderr, eraseLine)
	}
}

// write writes to any file that may share the terminal.
func (c *console) write(f *os.File, text []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.erase()
	return f.Write(text)
}

// print drops errors, having nowhere left to report them.
func (c *console) print(text string) { _, _ = c.write(os.Stderr, []byte(text)) }

// printable keeps a user's text from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' || unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
