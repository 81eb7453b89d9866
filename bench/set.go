package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const (
	box   = 3
	side  = box * box
	cells = side * side
	blank = '.'
)

// A grid is a puzzle as text, row by row.
type grid [cells]byte

// A set is a named list of at least one puzzle.
type set struct {
	name    string
	puzzles []grid
}

// loadSet reads the file named by arg, unless arg is itself a puzzle. Empty
// lines, # comments and whatever follows a puzzle on its line are ignored.
func loadSet(arg string) (set, error) {
	if g, ok := parseGrid(arg); ok {
		return set{"one puzzle", []grid{g}}, nil
	}
	data, err := os.ReadFile(arg)
	if err != nil {
		return set{}, err
	}
	s := set{name: setName(arg)}
	for i, line := range strings.Split(string(data), "\n") {
		fields := strings.FieldsFunc(line, isSeparator)
		if len(fields) == 0 || fields[0][0] == '#' {
			continue
		}
		g, ok := parseGrid(fields[0])
		if !ok {
			return set{}, fmt.Errorf("%s:%d: expected %d digits or dots", arg, i+1, cells)
		}
		s.puzzles = append(s.puzzles, g)
	}
	if len(s.puzzles) == 0 {
		return set{}, fmt.Errorf("%s: no puzzles", arg)
	}
	return s, nil
}

func setName(file string) string { return strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)) }

func parseGrid(text string) (g grid, ok bool) {
	if len(text) != cells || strings.Trim(text, ".0123456789") != "" {
		return g, false
	}
	copy(g[:], strings.ReplaceAll(text, "0", string(blank)))
	return g, true
}

func isSeparator(r rune) bool {
	return r <= ' ' || r == ',' || r == ':' || r == ';'
}
