package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math"
	"net/http"

	"example.com/sudoku"
	"example.com/sudoku/format"
	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/phrase"
	"example.com/sudoku/render"
)

func solve(ctx context.Context, r *request) (any, error) {
	g, err := r.game()
	switch {
	case err != nil:
		return nil, err
	case r.All && r.First:
		return nil, badRequest(message.New("--first and --all cannot be used together"))
	case r.All:
		return list(ctx, r, g)
	case r.Limit != nil:
		return nil, badRequest(message.New("--limit needs --all"))
	}
	find := g.Puzzle.Solve
	if r.First {
		find = g.Puzzle.First
	}
	solution, err := find(ctx)
	return r.ok(g.record, front.Solution(g.Symbols.Line(solution))), err
}

func list(ctx context.Context, r *request, g game) (any, error) {
	limit, err := number("limit", r.Limit, r.limits.Solutions, r.limits.Solutions)
	if err != nil {
		return nil, err
	}
	grids, err := someSolutions(ctx, g.Puzzle, limit)
	if err == nil && len(grids) == 0 {
		err = sudoku.ErrNoSolution
	}
	var lines []string
	for _, grid := range grids {
		lines = append(lines, g.Symbols.Line(grid))
	}
	n := uint64(len(lines))
	return r.ok(g.record, front.Count(n, n == limit).With("solutions", lines)), err
}

func someSolutions(ctx context.Context, p *sudoku.Puzzle, limit uint64) (grids []sudoku.Grid, err error) {
	for solution, err := range p.Solutions(ctx) {
		if err != nil {
			return nil, err
		}
		if grids = append(grids, solution); uint64(len(grids)) == limit {
			break
		}
	}
	return grids, nil
}

func count(ctx context.Context, r *request) (any, error) {
	g, err := r.game()
	limit, badLimit := number("limit", r.Limit, math.MaxUint64, math.MaxUint64)
	if err = cmp.Or(badLimit, err); err != nil {
		return nil, err
	}
	n, err := g.Puzzle.Count(ctx, limit)
	return r.ok(g.record, front.Count(n, n == limit)), err
}

func rate(ctx context.Context, r *request) (any, error) {
	g, err := r.game()
	if err != nil {
		return nil, err
	}
	rating, err := g.Puzzle.Rate(ctx)
	return r.ok(g.record, front.Rating(rating)), err
}

func hint(ctx context.Context, r *request) (any, error) {
	g, err := r.game()
	reveal, badReveal := number("reveal", r.Reveal, phrase.Everything, phrase.Everything)
	if err = cmp.Or(badReveal, err); err != nil {
		return nil, err
	}
	if r.Digit != "" {
		places, err := g.PlacesOf(string(r.Digit))
		return r.ok(g.record, places.Record()), err
	}
	found, err := g.Puzzle.Hint(ctx, g.Position)
	if err != nil {
		return nil, err
	}
	return r.ok(g.record, g.WordHint(found, reveal).Record()), nil
}

func explain(ctx context.Context, r *request) (any, error) {
	g, err := r.game()
	if err != nil {
		return nil, err
	}
	steps, err := g.Explain(ctx)
	return r.ok(g.record, front.Record{}.With("steps", steps)), err
}

func check(ctx context.Context, r *request) (any, error) {
	record, err := r.record()
	limit, badLimit := number("limit", r.Limit, sudoku.DefaultCheckLimit, math.MaxUint64)
	if err = cmp.Or(badLimit, err); err != nil {
		return nil, err
	}
	report, err := record.Check(ctx, limit)
	if err != nil {
		return nil, err
	}
	f := front.Findings{Report: report, Draft: record}
	return r.reply(f.Status(), record, f.Record()), nil
}

func generate(ctx context.Context, r *request) (any, error) {
	n, err := number("n", r.N, 1, r.limits.Puzzles)
	if err != nil {
		return nil, err
	}
	options, err := r.generateOptions()
	if err != nil {
		return nil, err
	}
	puzzles := []json.RawMessage{}
	record := func(status string) front.Record {
		return front.Status(status).With("seed", options.Seed).With("puzzles", puzzles)
	}
	for p, err := range sudoku.Generate(ctx, options) {
		if _, unmet := errors.AsType[*sudoku.UnmetError](err); unmet {
			return record("none").With("error", r.language.Error(err)), nil
		}
		if errors.Is(err, sudoku.ErrNoSolution) {
			return nil, err
		}
		if err != nil {
			return nil, cmp.Or(ctx.Err(), badRequest(err))
		}
		if puzzles = append(puzzles, front.AppendDocument(nil, &format.Record{Spec: p.Spec()})); len(puzzles) == n {
			break
		}
	}
	return record("ok"), nil
}

func (r *request) generateOptions() (o sudoku.GenerateOptions, err error) {
	o = sudoku.GenerateOptions{
		Seed: front.NewSeed(), Level: r.Level, Technique: r.Technique, Symmetry: r.Symmetry, MaxClues: r.MaxClues, Attempts: r.Attempts,
	}
	if r.Seed != nil {
		o.Seed = *r.Seed
	}
	if r.Rating != "" {
		if err := front.SetRating(&o, string(r.Rating)); err != nil {
			return o, badField("rating", err)
		}
	}
	order := front.Order{Size: r.Size, Box: r.reading.Box, Rules: r.rules, PatternName: "pattern", Pattern: r.Pattern}
	if r.Pattern == "" {
		order.PatternName = ""
	}
	if r.Template != "" {
		if order.Template, err = readOne("template", r.Template, r.reading); err != nil {
			return o, err
		}
	}
	_, err = order.Fill(&o)
	return o, err
}

// Drawing a PNG cannot be cancelled, and a larger one takes seconds.
const maxPNGSize = 25

var mediaTypes = map[string]string{"pdf": "application/pdf", "svg": "image/svg+xml", "png": "image/png"}

func printBook(ctx context.Context, r *request) (any, error) {
	printer := front.Printer{
		Format: cmp.Or(r.Format, "pdf"), Book: render.Book{Title: r.Title, Paper: r.Paper, PerPage: r.PerPage},
		Answers: r.Answers, Candidates: r.Candidates, Step: int(r.Step), NoLevels: r.NoLevels, Unchecked: r.Unchecked,
	}
	if mediaTypes[printer.Format] == "" {
		return nil, badField("format", message.New("expected one of %v", "pdf, svg, png"))
	}
	if err := printer.Check(); err != nil {
		return nil, badRequest(err)
	}
	most := 1
	if printer.IsBook() {
		most = r.limits.Puzzles
	}
	records, err := read("puzzle", r.Puzzle, r.reading, most)
	if err != nil {
		return nil, err
	}
	if len(records) > most {
		return nil, &refusal{http.StatusRequestEntityTooLarge, message.New("a book holds at most %d puzzles", most)}
	}
	for _, record := range records {
		if printer.Format == "png" && record.Givens.Size() > maxPNGSize {
			return nil, &refusal{http.StatusRequestEntityTooLarge, message.New("the server draws a PNG of at most %d×%[1]d cells; ask for svg or pdf", maxPNGSize)}
		}
		front.AddRules(record, r.rules)
		p, err := record.Puzzle()
		var f render.Figure
		if err == nil {
			f, err = printer.Figure(ctx, front.NewTutor(p, record, nil, r.language), record)
		}
		if err == nil {
			err = printer.AddLevel(ctx, &f)
		}
		if err != nil {
			return nil, cmp.Or(ctx.Err(), atLine("puzzle", record, err))
		}
		printer.Book.Figures = append(printer.Book.Figures, f)
	}
	var out bytes.Buffer
	err = printer.Write(ctx, &out, render.Options{Language: r.language})
	return file{mediaTypes[printer.Format], out.Bytes()}, err
}
