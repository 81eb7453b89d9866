package web

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"example.com/sudoku"
	"example.com/sudoku/format"
	"example.com/sudoku/internal/engine/textbook"
	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/phrase"
	"example.com/sudoku/render"
)

// The answers here are for the page alone. page/server.js has their types.
type object = map[string]any

// open reads the first puzzle of some text or a file. Givens that clash come back
// as entries, for the player to mend.
func open(_ context.Context, r *request) (any, error) {
	records, err := read("puzzle", r.Puzzle+text(r.File), format.Options{}, 1)
	if err != nil {
		return nil, err
	}
	record := records[0]
	if len(records) > 1 {
		record.Warnings = append(record.Warnings, message.New("Only the first puzzle was opened."))
	}
	front.AddRules(record, r.rules)
	size := record.Givens.Size()
	p, err := record.Puzzle()
	invalid, clashes := errors.AsType[*sudoku.InvalidError](err)
	if clashes = clashes && invalid.Fault == sudoku.Clash; clashes {
		record.Warnings = append(record.Warnings, err)
		record.Entries = record.Givens
		record.Givens, _ = sudoku.NewGrid(make([]int, size*size)) // the size is a grid's
		p, err = record.Puzzle()
	}
	if err != nil {
		return nil, err
	}

	// A document has no symbols of its own, so the page uses the standard ones.
	t := front.Tutor{Puzzle: p, Language: r.language}
	svg, err := drawing(render.Figure{Puzzle: p})
	document := front.AppendDocument(nil, &format.Record{Spec: record.Spec, Title: record.Title, Author: record.Author})
	shortest, notes := strings.TrimSpace(string(document)), r.worded(record.Warnings)
	if size == 9 && record.Title == "" && record.Rules == nil && record.Candidates == nil && record.Regions.Size() == 0 {
		shortest = record.Givens.String()
	}
	symbols := make([]string, size)
	for i := range symbols {
		symbols[i] = t.Digit(i + 1)
	}
	answer := positionOf(record.Position, p)
	for name, value := range (object{
		"document": json.RawMessage(document), "title": record.Title, "text": shortest, "size": size, "symbols": symbols,
		"givens": record.Givens.Values(), "svg": svg, "clashes": clashes, "notes": append(notes, r.language.Rules(p, t.Symbols)),
	}) {
		answer[name] = value
	}
	return answer, err
}

func drawing(f render.Figure) (string, error) {
	var svg strings.Builder
	err := render.SVG(&svg, f, render.Options{Bare: true})
	return svg.String(), err
}

// positionOf has a value for every cell, and no entry where there is a given.
func positionOf(at sudoku.Position, p *sudoku.Puzzle) object {
	givens := p.Givens().Values()
	entries := make([]int, len(givens))
	for i, entry := range at.Entries.Values() {
		if givens[i] == 0 {
			entries[i] = entry
		}
	}
	return object{"entries": entries, "marks": listed(at.Marks, len(givens))}
}

func listed(sets []sudoku.Digits, cells int) [][]int {
	lists := slices.Repeat([][]int{{}}, cells)
	for i, digits := range sets {
		lists[i] = append([]int{}, digits.Values()...)
	}
	return lists
}

// survey says what follows from the rules alone, and so spoils nothing.
func survey(ctx context.Context, r *request) (any, error) {
	g, err := r.game()
	if err != nil {
		return nil, err
	}
	candidates, err := g.Puzzle.Candidates(g.Position)
	if err != nil {
		return nil, err
	}
	spec, values := g.Puzzle.Spec(), g.record.Givens.Values()
	for i, entry := range g.Position.Entries.Values() {
		values[i] = max(values[i], entry)
	}
	full, clashes := !slices.Contains(values, 0), []int{}
	// A puzzle tells of one clash at a time, so take away an entry and ask again.
	for ctx.Err() == nil {
		spec.Givens, _ = sudoku.NewGrid(values) // they came from grids of one size
		_, err := spec.Puzzle()
		invalid, ok := errors.AsType[*sudoku.InvalidError](err)
		if !ok {
			break
		}
		cells := front.Indexes(invalid.Cells, g.size)
		clashes = append(clashes, cells...)
		values[cells[slices.IndexFunc(invalid.Cells, func(c sudoku.Cell) bool { return g.record.Givens.At(c) == 0 })]] = 0
	}
	slices.Sort(clashes)
	return object{"candidates": listed(candidates, len(values)), "clashes": slices.Compact(clashes), "finished": full && len(clashes) == 0}, ctx.Err()
}

// verdict says whether there is one solution. It is quick, where findings may not be.
func verdict(ctx context.Context, r *request) (any, error) {
	g, err := r.game()
	if err != nil {
		return nil, err
	}
	n, err := g.Puzzle.Count(ctx, 2)
	return object{"unique": n == 1, "headline": r.language.Error(front.CountSentence(n, n == 2))}, err
}

// findings says what check advises for a puzzle with no solution or several.
func findings(ctx context.Context, r *request) (any, error) {
	g, err := r.game()
	if err != nil {
		return nil, err
	}
	report, err := g.record.Check(ctx, 0)
	if err != nil {
		return nil, err
	}
	f := front.Findings{Report: report, Draft: g.record}
	headline := r.language.Error(front.CountSentence(f.Solutions, f.Limited))
	lines := []string{headline}
	for _, advice := range f.Advice() {
		lines = append(lines, strings.TrimSpace(r.language.Error(advice.Sentence)+" "+strings.Join(f.Names(advice.Clues), ", ")))
	}
	return object{"status": f.Status(), "headline": headline, "lines": lines, "cells": front.Indexes(f.Conflict, g.size)}, nil
}

// rating settles for a lower bound rather than keep the player's machine busy.
func rating(ctx context.Context, r *request) (any, error) {
	g, err := r.game()
	if err != nil {
		return nil, err
	}
	brief, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	rated, err := g.Puzzle.Rate(brief)
	if errors.Is(err, context.DeadlineExceeded) && rated.ER == 0 {
		return object{"text": ""}, ctx.Err()
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return object{"text": r.language.Error(message.New("Rating %v or more.", rated.ER))}, ctx.Err()
	}
	return object{"text": r.language.Error(message.New("Level: %s (%v).", r.language.Level(rated.Level()), rated.ER))}, err
}

func stagedHint(ctx context.Context, r *request) (any, error) {
	g, err := r.game()
	if err != nil {
		return nil, err
	}
	found, err := g.Puzzle.Hint(ctx, g.Position)
	if err != nil {
		return nil, err
	}
	var area []sudoku.Cell
	placed := []int{}
	if n := len(found.Steps); n > 0 {
		area = areaOf(g.Puzzle, found.Steps[0])
		place := found.Steps[n-1].Place[0]
		placed = append(front.Indexes([]sudoku.Cell{place.Cell}, g.size), place.Digit)
	}
	return object{
		"mistakes": front.Indexes(slices.Concat(found.WrongEntries, found.WrongMarks), g.size),
		"stages":   [][]string{g.WordHint(found, phrase.Where).Lines, g.WordHint(found, phrase.How).Lines},
		"steps":    g.WordHint(found, phrase.Everything).Worded, "area": front.Indexes(area, g.size), "placed": placed,
	}, nil
}

// areaOf returns the cells of the houses that a step lies in.
func areaOf(p *sudoku.Puzzle, step sudoku.Step) (cells []sudoku.Cell) {
	for _, house := range step.Houses {
		if house.Role == sudoku.RoleBase {
			cells = append(cells, p.CellsOf(house.House)...)
		}
	}
	return cells
}

// draw takes all the steps but the last, and draws that one.
func draw(_ context.Context, r *request) (any, error) {
	g, err := r.game()
	if err != nil {
		return nil, err
	}
	if len(r.Steps) == 0 {
		return nil, badField("steps", message.New("it cannot be %.40s", "[]"))
	}
	var taken sudoku.Step
	last := len(r.Steps) - 1
	for _, step := range r.Steps[:last] {
		taken.Place, taken.Eliminate = append(taken.Place, step.Place...), append(taken.Eliminate, step.Eliminate...)
	}
	f := render.Figure{Puzzle: g.Puzzle, Step: &r.Steps[last]}
	if f.Position, err = g.Puzzle.Apply(g.Position, taken); err != nil {
		return nil, err
	}
	if !front.NeedsCandidates(*f.Step) {
		f.Position.Marks = nil
	}
	svg, err := drawing(f)
	return object{"svg": svg, "entries": positionOf(f.Position, g.Puzzle)["entries"]}, err
}

func solutions(ctx context.Context, r *request) (any, error) {
	const limit = 100
	g, err := r.game()
	if err != nil {
		return nil, err
	}
	grids, err := someSolutions(ctx, g.Puzzle, limit)
	values := [][]int{}
	for _, grid := range grids {
		values = append(values, grid.Values())
	}
	return object{"solutions": values, "limited": len(grids) == limit}, err
}

// replay lists a method's moves, each as its cell, digit, guesses so far and depth.
func replay(ctx context.Context, r *request) (any, error) {
	const budget = 60_000 // enough for backtracking to finish most puzzles
	g, err := r.game()
	if err != nil {
		return nil, err
	}
	moves := [][4]int{}
	effort, err := front.Measure(ctx, g.Puzzle, r.Method, textbook.Options{Budget: budget, Watch: func(m textbook.Move) {
		moves = append(moves, [4]int{m.Cell, m.Digit, int(m.Guesses), m.Depth})
	}})
	if err != nil && ctx.Err() == nil {
		return object{"refusal": r.language.Error(err)}, nil
	}
	return object{"moves": moves, "result": effort.Result}, err
}
