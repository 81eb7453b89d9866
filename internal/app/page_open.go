package app

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/format"
	"example.com/sudoku/internal/codec/source"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/phrase"
	"example.com/sudoku/render"
)

// An openRequest has some text or a file, for the page to start a game from.
type openRequest struct {
	Puzzle   string       `api:"string,object,array"`
	Encoding encodingName `api:"string"`
	ExtraRules
}

// An openResult is all that the page needs to show a puzzle. Its lists have an
// item for each cell, in reading order.
type openResult struct {
	Clashes  bool            `json:"clashes"` // the givens did, so they have come as entries
	Document json.RawMessage `json:"document"`
	Entries  []int           `json:"entries"`
	Givens   []int           `json:"givens"`
	Marks    [][]int         `json:"marks"`
	Notes    []string        `json:"notes"` // any warnings, then the rules
	Size     int             `json:"size"`
	SVG      string          `json:"svg"`
	Symbols  []string        `json:"symbols"` // of the digits from 1
	Text     string          `json:"text"`    // the shortest that opens it again
	Title    string          `json:"title"`
}

// open reads the first puzzle. Givens that clash come back as entries, for the
// player to mend.
func (r openRequest) open(ctx context.Context, language phrase.Language) (result openResult, err error) {
	records, err := read(ctx, "puzzle", r.Puzzle, format.Options{Encoding: string(r.Encoding)}, 1)
	if err != nil {
		return result, err
	}
	record := records[0]
	for i, warning := range record.Warnings {
		if guess, ok := errors.AsType[source.Guess](warning); ok { // the page has no flags
			record.Warnings[i] = message.New(
				"The file was taken for %s. If words look wrong, choose its encoding and open it again.", guess.Encoding)
		}
	}
	if len(records) > 1 {
		record.Warnings = append(record.Warnings, message.New("Only the first puzzle was opened."))
	}
	r.AddRules(record)
	p, err := record.Puzzle()
	if invalid, ok := errors.AsType[*sudoku.InvalidError](err); ok && invalid.Fault == sudoku.Clash {
		result.Clashes = true
		record.Warnings = append(record.Warnings, suggestBox(record.Spec, err))
		record.Entries = record.Givens
		record.Givens = Blank(record.Givens)
		p, err = record.Puzzle()
	}
	if err != nil {
		return result, err
	}

	result.Title, result.Size = record.Title, record.Givens.Size()
	result.Givens = record.Givens.Values()
	result.Entries = entriesOf(record.Position, p)
	result.Marks = digitLists(record.Marks, len(result.Givens))
	result.Notes = append(Map(record.Warnings, language.Error), language.Rules(p, format.Standard))
	for i := range result.Size { // a document has no symbols of its own
		result.Symbols = append(result.Symbols, format.Standard.Digit(i+1, result.Size))
	}
	result.Text = documentOf(record)
	result.Document = json.RawMessage(result.Text)
	isClassic := result.Size == 9 && record.Rules == nil && record.Candidates == nil && record.Regions.Size() == 0
	if isClassic && record.Title == "" {
		result.Text = record.Givens.String()
	}
	result.SVG, err = bareSVG(ctx, render.Figure{Puzzle: p})
	return result, err
}

// documentOf returns a valid record's puzzle document, without its position.
func documentOf(r *format.Record) string {
	var text strings.Builder
	writer := format.NewWriter(&text, format.JSON)
	_, _ = writer.Write(&format.Record{Spec: r.Spec, Title: r.Title, Author: r.Author}) // JSON holds any puzzle
	_ = writer.Close()
	return strings.TrimSpace(text.String())
}

func bareSVG(ctx context.Context, f render.Figure) (string, error) {
	var svg strings.Builder
	err := render.SVGContext(ctx, &svg, f, render.Options{Bare: true})
	return svg.String(), err
}

// entriesOf returns a value for every cell, and no entry where there is a given.
func entriesOf(at sudoku.Position, p *sudoku.Puzzle) []int {
	givens := p.Givens().Values()
	entries := make([]int, len(givens))
	for i, entry := range at.Entries.Values() {
		if givens[i] == 0 {
			entries[i] = entry
		}
	}
	return entries
}

// digitLists returns a list for every cell, even if there are no sets.
func digitLists(sets []sudoku.Digits, cells int) [][]int {
	if sets == nil {
		sets = make([]sudoku.Digits, cells)
	}
	return Map(sets, func(digits sudoku.Digits) []int { return append([]int{}, digits.Values()...) })
}
