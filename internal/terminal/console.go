// Package terminal writes for a person at a terminal: grids, colour, wrapped
// prose, and a line of progress.
package terminal

import (
	"io"
	"os"
	"strings"
	"sync"
	"time"
	"unicode"

	"golang.org/x/term"
)

// A Console is standard error. On a terminal its last line can show progress,
// which makes way for anything else that is written.
type Console struct {
	mu      sync.Mutex
	showing bool // the last line has progress
}

// Is reports whether a file is a terminal.
func Is(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// TakesEscapes reports whether a file is a terminal that can erase and colour.
func TakesEscapes(f *os.File) bool { return Is(f) && os.Getenv("TERM") != "dumb" && enableEscapes(f) }

// Print drops errors, having nowhere left to report them.
func (c *Console) Print(text string) { _, _ = sharedFile{c, os.Stderr}.Write([]byte(text)) }

// Stdout returns standard output, in a form that progress makes way for.
func (c *Console) Stdout() io.Writer {
	if Is(os.Stdout) {
		return sharedFile{c, os.Stdout}
	}
	return os.Stdout
}

// A sharedFile may be on the same terminal as the progress.
type sharedFile struct {
	*Console
	file *os.File
}

func (f sharedFile) Write(text []byte) (int, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.setProgress("")
	return f.file.Write(text)
}

// setProgress replaces the line of progress, or with "" removes it. The lock must be held.
func (c *Console) setProgress(text string) {
	const eraseLine = "\r\x1b[K"
	if c.showing || text != "" {
		_, _ = io.WriteString(os.Stderr, eraseLine+text)
	}
	c.showing = text != ""
}

// ShowProgress keeps a line of progress on a terminal, from when a run proves long
// until it is stopped. The function gives the line, or "" to show none for now.
func (c *Console) ShowProgress(line func() string) (stop func()) {
	const delay, interval = 700 * time.Millisecond, 200 * time.Millisecond
	if !TakesEscapes(os.Stderr) {
		return func() {}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	var timer *time.Timer // nil once stopped
	timer = time.AfterFunc(delay, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if timer != nil {
			c.setProgress(line())
			timer.Reset(interval)
		}
	})
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		timer.Stop()
		timer = nil
		c.setProgress("")
	}
}

// Printable keeps a user's text from steering the terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' || unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
