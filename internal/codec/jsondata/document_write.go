package jsondata

import (
	"encoding/json"

	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/document"
	"example.com/sudoku/internal/model"
)

func appendDocument(out []byte, r *codec.Record) ([]byte, error) {
	canvas := model.Canvas{Width: r.Givens.Width(), Height: r.Givens.Height()}
	doc := document.Document{
		Version: document.Version,
		Title:   r.Title,
		Author:  r.Author,
		Size:    r.Size(),
		Givens:  r.Givens.String(),
		Regions: r.Regions.String(),
		Entries: r.Entries.String(),
		Marks:   document.ListCells(canvas, r.Marks, 0),
	}
	if box := r.BoxShape(); !r.IsJigsaw() {
		doc.Box = []int{box.Rows, box.Columns}
	}
	if r.Restricts() {
		doc.Candidates = document.ListCells(canvas, r.Candidates, codec.UpTo(r.Size()))
		for i, given := range r.Givens.Values() {
			if given != 0 {
				delete(doc.Candidates, canvas.Coord(i))
			}
		}
	}
	for _, rule := range r.Rules {
		cells := make([]model.Coord, len(rule.Cells))
		for i, cell := range rule.Cells {
			cells[i] = model.Coord(cell)
		}
		doc.Rules = append(doc.Rules, document.Rule{Type: string(rule.Kind), Number: rule.Number, Cells: cells})
	}
	text, err := json.Marshal(&doc)
	return append(append(out, text...), '\n'), err
}
