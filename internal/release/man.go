package main

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// manPage sets the help of every command as one page of roff.
func manPage(root *cobra.Command, version string, date time.Time) []byte {
	root.InitDefaultHelpFlag()
	root.InitDefaultVersionFlag()

	var r roff
	r.request(`.TH SUDOKU 1 %s "sudoku %s" "User Commands"`, date.Format(time.DateOnly), escape(version))
	r.request(".nr HY 0\n.nh") // a flag must not be broken by a hyphen
	r.request(".ad l")         // nor spaces stretched around it
	r.request(".SH NAME")
	r.text(root.Name() + " - " + root.Short)
	r.request(".SH SYNOPSIS")
	r.text(root.Name() + " COMMAND [flags] [FILE | PUZZLE | -]...")
	r.request(".SH DESCRIPTION")
	r.paragraphs(root.Long)
	r.request(".SH OPTIONS")
	r.flags(root.LocalFlags())
	r.request(".SH EXAMPLES")
	r.verbatim(root.Example)

	r.request(".SH COMMANDS")
	for _, cmd := range root.Commands() {
		if !cmd.IsAvailableCommand() {
			continue
		}
		r.request(`.SS "%s"`, escape(cmd.UseLine()))
		r.paragraphs(cmd.Long)
		r.verbatim(cmd.Example)
		r.flags(cmd.LocalFlags())
	}

	r.request(".SH ENVIRONMENT")
	r.item("LC_ALL, LC_MESSAGES, LANG", "", "The first that is set chooses the language, unless --lang is given.")
	r.item("NO_COLOR", "", "If set, turns colour off.")
	r.request(".SH SEE ALSO")
	r.text(`The manual is in the archive's docs folder; start with command.md. For completion in a shell, run "sudoku help completion".`)
	return r.Bytes()
}

// A roff is a man page being written.
type roff struct{ bytes.Buffer }

func (r *roff) request(format string, args ...any) { fmt.Fprintf(r, format+"\n", args...) }

func (r *roff) text(text string) {
	for line := range strings.SplitSeq(text, "\n") {
		if strings.HasPrefix(line, ".") {
			r.WriteString(`\&`) // or it would be a request
		}
		r.WriteString(escape(line) + "\n")
	}
}

// paragraphs fills prose to the reader's width, and keeps what is indented as it is.
func (r *roff) paragraphs(text string) {
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		if strings.Contains("\n"+paragraph, "\n ") {
			r.verbatim(paragraph)
			continue
		}
		r.request(".PP")
		r.text(paragraph)
	}
}

func (r *roff) verbatim(text string) {
	if text == "" {
		return
	}
	r.request(".PP\n.EX")
	r.text(text)
	r.request(".EE")
}

func (r *roff) flags(flags *pflag.FlagSet) {
	flags.VisitAll(func(f *pflag.Flag) {
		if f.Hidden {
			return
		}
		name := "--" + f.Name
		if f.Shorthand != "" {
			name = "-" + f.Shorthand + ", " + name
		}
		value, usage := pflag.UnquoteUsage(f)
		if !slices.Contains([]string{"", "false", "0"}, f.DefValue) {
			usage += " (default: " + f.DefValue + ")"
		}
		r.item(name, value, usage)
	})
}

func (r *roff) item(name, value, meaning string) {
	r.request(".TP")
	r.request(`\fB%s\fR \fI%s\fR`, escape(name), escape(value))
	r.text(meaning)
}

// escape keeps hyphens and quotes plain, so that a command can be copied from
// the page, and writes the rest in ASCII, which every roff reads.
func escape(text string) string {
	var b strings.Builder
	for _, c := range text {
		switch name, special := glyphs[c]; {
		case special:
			b.WriteString(name)
		case c > '~':
			fmt.Fprintf(&b, `\[u%04X]`, c)
		default:
			b.WriteRune(c)
		}
	}
	return b.String()
}

var glyphs = map[rune]string{'\\': `\e`, '-': `\-`, '\'': `\(aq`, '"': `\(dq`, '`': `\(ga`, '^': `\(ha`, '~': `\(ti`}
