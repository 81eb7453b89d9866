package format

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// readGrid reads the grid that starts at the next line, or that line alone.
func (r *Reader) readGrid() {
	first, d := r.in.peek(0), r.gather()
	switch {
	case len(d.rows) == 0 || first.role == ruling && d.rows[0] != first:
		r.in.skip(1)
	case len(d.rows) != d.size && !slices.ContainsFunc(d.rows, func(l *line) bool { return !isEmptyRow(l) }):
		r.in.skip(d.end)
	case len(d.rows) == 1 && r.lineSize == 0 && len(first.cells) < 9 && only(first.text, decimalDigits+" "):
		r.heading.addProse(r.in.next()) // a puzzle's number
	case first.role == row && r.areLines(d):
		if side(d.size) != 0 && d.isAlsoLines() {
			for _, l := range d.rows {
				l.isSmall = true // which saves gathering the same lines again for each
			}
		}
		r.readLine()
	default:
		record := r.gridRecord(d)
		if small := side(d.size); small != 0 && record.Err == nil && r.options.Size == 0 && r.options.From == "" && d.isAlsoLines() {
			record.Err = message.New("these lines may be %d puzzles of %d×%[2]d or one of %[1]d×%[1]d; say which with --size %[2]d or --size %[1]d", d.size, small)
		}
		r.in.skip(d.end)
		if r.heading.inSection {
			r.readSections(record)
		}
		r.emit(record)
	}
}

// areLines reports whether the rows are rather a puzzle each, or damaged ones.
func (r *Reader) areLines(d *draft) bool {
	width, agree := commonWidth(d.rows)
	switch {
	case r.options.From.family() == Grid || isEmptyRow(d.rows[0]):
		return false
	case len(d.rows) <= 2 && (r.lineSize != 0 || width > 9):
		return true
	case r.options.Size != 0:
		return false
	case (width > 9 || r.lineSize != 0) && 2*agree <= len(d.rows):
		return true
	case side(width) == 0:
		return r.lineSize != 0 && width > 9 && len(d.rows) < d.size-1
	}
	small, large := 0, 0
	for _, l := range d.rows {
		if fits, clues, _ := fitsSmall(l); fits && clues >= side(width)-1 {
			small++
		} else if !fits && len(l.cells) == width {
			large++
		}
	}
	if large == 0 && len(d.rows) == d.size && d.end == d.size {
		_, err := r.gridRecord(d).Puzzle()
		return err != nil
	}
	return large <= small && !slices.ContainsFunc(d.lines[:d.end], func(l *line) bool { return l.role == ruling })
}

// isAlsoLines reports whether each row of a grid is a sound puzzle by itself.
func (d *draft) isAlsoLines() bool {
	return d.end == len(d.rows) && !slices.ContainsFunc(d.rows, func(l *line) bool {
		fits, _, _ := fitsSmall(l)
		return !fits
	})
}

func (r *Reader) gridRecord(d *draft) *Record {
	record := &Record{Line: d.rows[0].number, Title: d.rows[0].comment, format: Grid}
	if record.Err = cmp.Or(d.err, checkSize(d.size)); record.Err != nil {
		return record
	}
	if len(d.rows) > d.size {
		record.Err = message.New("found %d rows; expected %d", len(d.rows), d.size)
		return record
	}
	if d.isWrapped() {
		record.Err = message.New("found 81 cells on %d lines; expected them on one line, or 9 to a line", len(d.rows))
		return record
	}
	width, _ := commonWidth(d.rows)
	drop := columnsToDrop(d.rows, d.size)
	division := byCharacter
	if slices.ContainsFunc(d.rows, func(l *line) bool {
		return len(l.cells) == width && slices.ContainsFunc(l.cells, func(cell string) bool { return len(cell) > 1 && cell[0] < 0x80 })
	}) {
		division = byWord
	}
	var cells []string
	for _, l := range d.rows {
		found := l.cells
		if len(found) == width {
			found = slices.Clone(found)
			for _, column := range slices.Backward(drop) {
				found = slices.Delete(found, column, column+1)
			}
		}
		if len(found) != d.size && division == byCharacter && !slices.Contains(found, "") && len(characters(l.text)) == d.size {
			found = characters(l.text) // a space was left out
		}
		if len(found) != d.size {
			record.Line, record.Err = l.number, message.New("found %d cells; expected %d", len(found), d.size)
			if l.division == byField && len(found) < d.size {
				record.Err = message.New("found %d cells; expected %d, with a field for each blank, even at the end of a row", len(found), d.size)
			}
			return record
		}
		cells = append(cells, found...)
	}
	if len(d.rows) != d.size {
		record.Err = message.New("found %d rows; expected %d", len(d.rows), d.size)
		return record
	}
	if at, err := record.setWords(cells, division, r.options.From == SDX); err != nil {
		record.Line, record.Err = d.rows[at/d.size].number, err
	}
	if drop == nil {
		record.Box = d.shownBox()
	}
	return record
}

// isWrapped reports whether the rows are rather a 9×9 line that was broken up.
func (d *draft) isWrapped() bool {
	cells := 0
	for _, l := range d.rows {
		cells += len(l.cells)
	}
	return cells == 81 && len(d.rows) < 8 && d.size > 9
}

// shownBox returns the shape that bars, rulings and gaps show, if they show one.
func (d *draft) shownBox() sudoku.Box {
	isSide := func(n int) bool { return 1 < n && n < d.size && d.size%n == 0 }
	rows := 1
	for start := slices.Index(d.lines, d.rows[0]); rows < d.size && d.lines[start+rows] == d.rows[rows]; {
		rows++
	}
	stacks := stacksOf(d.rows[len(d.rows)-1])
	switch {
	case isSide(stacks) && isSide(rows) && d.size != 9:
		return sudoku.Box{Rows: rows, Columns: d.size / stacks}
	case isSide(stacks):
		return sudoku.Box{Rows: stacks, Columns: d.size / stacks}
	case isSide(rows):
		return sudoku.Box{Rows: rows, Columns: d.size / rows}
	}
	return sudoku.Box{}
}

// stacksOf counts the equal parts of a row, by the strongest mark that parts it.
func stacksOf(l *line) int {
	text := strings.TrimSpace(l.text)
	if strings.ContainsAny(l.raw, "║┃") {
		text = fold(strings.ReplaceAll(strings.NewReplacer("║", "||", "┃", "||").Replace(l.raw), "│", " | "))
	}
	for _, mark := range []string{"||", "|", "!", "  ", " "} {
		parts := slices.DeleteFunc(strings.Split(strings.TrimSpace(text), mark), func(part string) bool { return part == "" })
		uneven := mark[0] == ' ' && slices.ContainsFunc(parts, func(part string) bool { return len(characters(part)) != len(characters(parts[0])) })
		if len(parts) > 1 && !uneven {
			return len(parts)
		}
	}
	return 0
}

// appendGrid writes rows with rulings between the boxes, and candidates as groups.
func appendGrid(out []byte, r *Record) ([]byte, error) {
	size, box := r.Givens.Size(), boxOf(&r.Spec)
	cells, err := gridCells(r)
	if err != nil {
		return nil, err
	}
	if title := oneLineOf(r.Title); title != "" {
		out = fmt.Appendf(out, "# %s\n", title)
	}
	width := len(slices.MaxFunc(cells, func(a, b string) int { return len(a) - len(b) }))
	dashes := slices.Repeat([]string{strings.Repeat("-", box.Columns*(width+1)-1)}, size/box.Columns)
	for i, cell := range cells {
		switch {
		case i%size != 0 && i%box.Columns == 0:
			out = append(out, " | "...)
		case i%size != 0:
			out = append(out, ' ')
		case i > 0 && i/size%box.Rows == 0:
			out = append(append(out, strings.Join(dashes, "-+-")...), '\n')
		}
		for range width - len(cell) {
			out = append(out, ' ')
		}
		if out = append(out, cell...); (i+1)%size == 0 {
			out = append(out, '\n')
		}
	}
	return out, nil
}

func gridCells(r *Record) ([]string, error) {
	size := r.Givens.Size()
	cells := make([]string, size*size)
	if !restricts(&r.Spec) {
		for i, given := range r.Givens.Values() {
			cells[i] = Standard.Digit(given, size)
		}
		return cells, nil
	}
	for i, set := range allowed(&r.Spec) {
		if size > 9 || set == 0 {
			return nil, cannotHold(Grid, message.New("its candidates"))
		}
		for _, digit := range set.Values() {
			cells[i] += Standard.Digit(digit, size)
		}
	}
	return cells, nil
}
