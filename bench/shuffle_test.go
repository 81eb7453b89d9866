package main

import (
	"bytes"
	"slices"
	"testing"
)

// Arto Inkala's puzzle.
const (
	puzzle   = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
	solution = "812753649943682175675491283154237896369845721287169534521974368438526917796318452"
)

func mustLoad(t *testing.T, arg string) set {
	t.Helper()
	s, err := loadSet(arg)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func clues(g grid) int { return cells - bytes.Count(g[:], []byte{blank}) }

func clashes(g grid) bool {
	for a := range g {
		for b := range a {
			peers := a/9 == b/9 || a%9 == b%9 || a/27 == b/27 && a%9/3 == b%9/3
			if peers && g[a] != blank && g[a] == g[b] {
				return true
			}
		}
	}
	return false
}

func TestIsomorphsKeepValidity(t *testing.T) {
	const n = 200
	puzzles := slices.Collect(mustLoad(t, puzzle).isomorphs(1, n))
	solutions := slices.Collect(mustLoad(t, solution).isomorphs(1, n))
	seen := map[grid]bool{}
	for i, p := range puzzles {
		seen[p] = true
		s := solutions[i]
		if clues(p) != 21 || !isSolution(s[:]) || clashes(s) {
			t.Fatalf("invalid isomorph %s of %s", p, s)
		}
		for cell := range p {
			if p[cell] != blank && p[cell] != s[cell] {
				t.Fatalf("%s does not solve %s", s, p)
			}
		}
	}
	if len(seen) != n {
		t.Errorf("%d distinct isomorphs, want %d", len(seen), n)
	}
}

func TestIsomorphsAreSeededPasses(t *testing.T) {
	s := set{puzzles: slices.Concat(mustLoad(t, puzzle).puzzles, mustLoad(t, solution).puzzles)}
	long := slices.Collect(s.isomorphs(1, 10))
	if !slices.Equal(slices.Collect(s.isomorphs(1, 5)), long[:5]) {
		t.Error("a short sequence is not a prefix of a long one")
	}
	if slices.Equal(slices.Collect(s.isomorphs(2, 10)), long) {
		t.Error("the seed changes nothing")
	}
	for pass := range slices.Chunk(long, 2) {
		if clues(pass[0]) == clues(pass[1]) {
			t.Errorf("a pass repeats a puzzle: %s", pass)
		}
	}
}

func TestSparseGrids(t *testing.T) {
	rng := newRand(1)
	var counts []int
	for range 500 {
		g := sparseGrid(rng)
		if clashes(g) {
			t.Fatalf("clues clash in %s", g)
		}
		counts = append(counts, clues(g))
	}
	if lo, hi := slices.Min(counts), slices.Max(counts); lo != 12 || hi != 22 {
		t.Errorf("from %d to %d clues, want 12 to 22", lo, hi)
	}
}
