package sudoku

import (
	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/model"
)

// A check returns what is wrong with a rule on a board, or nil.
type check func(Rule, *model.Board) *message.Message

func (row *ruleRow) check(r Rule, b *model.Board) *message.Message {
	checks := []check{noCells, noNumber}
	if row.cells != nil {
		checks = []check{onGridOnce, row.cells, noNumber}
	}
	if row.more != nil {
		checks[len(checks)-1] = row.more
	}
	for _, check := range checks {
		if problem := check(r, b); problem != nil {
			return problem
		}
	}
	return nil
}

func noCells(r Rule, _ *model.Board) *message.Message {
	if len(r.Cells) > 0 {
		return message.New("it covers the whole grid, and takes no cells")
	}
	return nil
}

func noNumber(r Rule, _ *model.Board) *message.Message {
	if r.Number != 0 {
		return message.New("it takes no number, but has %d", r.Number)
	}
	return nil
}

func onGridOnce(r Rule, b *model.Board) *message.Message {
	seen := make(map[Cell]bool, len(r.Cells))
	for _, cell := range r.Cells {
		if !cell.within(b.Size) {
			return message.New("%v is off the %d×%[2]d grid", cell, b.Size)
		}
		if seen[cell] {
			return message.New("%v is repeated", cell)
		}
		seen[cell] = true
	}
	return nil
}

func atLeast(n int) check {
	return func(r Rule, _ *model.Board) *message.Message {
		if len(r.Cells) < n {
			return message.New("found %d cells; expected at least %d", len(r.Cells), n)
		}
		return nil
	}
}

func exactly(n int, r Rule) *message.Message {
	if len(r.Cells) != n {
		return message.New("found %d cells; expected %d", len(r.Cells), n)
	}
	return nil
}

func wholeHouse(r Rule, b *model.Board) *message.Message { return exactly(b.Size, r) }

func withinHouse(r Rule, b *model.Board) *message.Message {
	if len(r.Cells) < 1 || len(r.Cells) > b.Size {
		return message.New("found %d cells; expected 1 to %d", len(r.Cells), b.Size)
	}
	return nil
}

func sideBySide(r Rule, _ *model.Board) *message.Message {
	if problem := exactly(2, r); problem != nil {
		return problem
	}
	if a, b := r.Cells[0], r.Cells[1]; distance(a.Row, b.Row)+distance(a.Column, b.Column) != 1 {
		return message.New("%v and %v do not touch; expected cells side by side", a, b)
	}
	return nil
}

func wholeDiagonal(r Rule, b *model.Board) *message.Message {
	for _, step := range []move{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		if len(r.Cells) == 0 || r.Cells[0].after(move{-step.down, -step.right}).within(b.Size) {
			continue
		}
		cell, n := r.Cells[0], 0
		for ; n < len(r.Cells) && r.Cells[n] == cell; n++ {
			cell = cell.after(step)
		}
		if n == len(r.Cells) && !cell.within(b.Size) {
			return nil
		}
	}
	return message.New("expected the cells of a diagonal, in order from one edge to another")
}

// maxSum is beyond any sum that can be reached, yet safe from overflow.
const maxSum = MaxSize * MaxSize * MaxSize

func sumFrom(least int) check {
	return func(r Rule, _ *model.Board) *message.Message {
		if r.Number < least || r.Number > maxSum {
			return message.New("the sum is %d; expected 1 to %d", r.Number, maxSum)
		}
		return nil
	}
}

func xOrV(r Rule, _ *model.Board) *message.Message {
	if r.Number != 5 && r.Number != 10 {
		return message.New("the sum is %d; expected 5 or 10", r.Number)
	}
	return nil
}

func bulbFits(r Rule, b *model.Board) *message.Message {
	// No shaft on a 9×9 grid reaches a number of four digits.
	if most := min(3, len(r.Cells)-1); r.Number < 0 || r.Number > most {
		return message.New("the bulb has %d cells; expected 1 to %d", r.Number, most)
	}
	if r.Number > 1 && b.Size > 9 {
		return message.New("a bulb of several cells is read as a decimal number, so it needs a grid of at most 9×9")
	}
	return nil
}

func needsBoxes(r Rule, b *model.Board) *message.Message {
	if b.BoxRows == 0 {
		return message.New("it needs boxes, not jigsaw regions")
	}
	return noNumber(r, b)
}

func needsSquareBoxes(r Rule, b *model.Board) *message.Message {
	if b.BoxRows != b.BoxColumns {
		return message.New("it needs square boxes, not %d×%d", b.BoxRows, b.BoxColumns)
	}
	return needsBoxes(r, b)
}
