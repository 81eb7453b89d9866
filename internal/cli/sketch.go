package cli

import (
	"fmt"
	"slices"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
)

// A sketch is a player's position with something pointed out. Each highlight
// has a sign as well as a colour, so that it reads without one.
type sketch struct {
	*screen
	at         sudoku.Position
	candidates []sudoku.Digits // nil unless they are drawn

	shaded  map[sudoku.Cell]bool
	cells   map[sudoku.Cell]highlight
	digits  map[sudoku.Candidate]highlight
	written map[sudoku.Cell]int // shown in a blank cell when candidates are not
}

type highlight struct{ colour, sign string }

var (
	placedLook     = highlight{"1;97;42", "+"}
	eliminatedLook = highlight{"1;97;41", "-"}
	evidenceLook   = highlight{"30;43", "*"}
	mistakeLook    = highlight{"1;97;41", "!"}
	possibleLook   = highlight{"1;97;42", "?"}
)

const shade = "48;5;153;30" // pale blue, under black

func (s *screen) sketch(at sudoku.Position) *sketch {
	return &sketch{
		screen: s, at: at, shaded: map[sudoku.Cell]bool{}, cells: map[sudoku.Cell]highlight{},
		digits: map[sudoku.Candidate]highlight{}, written: map[sudoku.Cell]int{},
	}
}

func (k *sketch) circle(mistakes []sudoku.Cell) *sketch {
	for _, cell := range mistakes {
		k.cells[cell] = mistakeLook
	}
	return k
}

func (k *sketch) offer(digit int, places []sudoku.Cell) *sketch {
	for _, cell := range places {
		k.cells[cell], k.written[cell] = possibleLook, digit
	}
	return k
}

// steps draws each step on the position that it starts from, and words it.
func (s *screen) steps(at sudoku.Position, steps []front.Step) {
	var drawn strings.Builder
	for _, step := range steps {
		drawn.WriteString(s.sketch(at).show(step.Step).draw())
		s.paragraph(step.Text, "")
		s.print("\n")
		at, _ = s.puzzle.Apply(at, step.Step) // the step came from this position
	}
	s.say(keyTo(drawn.String()))
}

// keyTo explains the signs that occur in drawn steps, and no others.
func keyTo(drawn string) error {
	var meanings []error
	for _, entry := range []struct {
		highlight
		meaning error
	}{
		{placedLook, message.New("+ place")},
		{eliminatedLook, message.New("- remove")},
		{evidenceLook, message.New("* evidence")},
	} {
		if strings.Contains(drawn, entry.sign) {
			meanings = append(meanings, entry.meaning)
		}
	}
	key := meanings[0] // every step places or removes
	for _, meaning := range meanings[1:] {
		key = message.New("%v, %v", key, meaning)
	}
	return message.New("Signs: %v.", key)
}

func (k *sketch) show(step sudoku.Step) *sketch {
	for _, house := range step.Houses {
		if house.Role == sudoku.RoleBase {
			for _, cell := range k.puzzle.CellsOf(house.House) {
				k.shaded[cell] = true
			}
		}
	}
	for _, cell := range step.Cells {
		if cell.Role != sudoku.RoleFilled {
			k.cells[cell.Cell] = evidenceLook
		}
	}
	for _, c := range step.Candidates {
		k.digits[c.Candidate] = evidenceLook
	}
	for _, chain := range step.Chains {
		k.digits[chain.Assume.Candidate] = evidenceLook
		for _, link := range chain.Links {
			k.digits[link.To.Candidate] = evidenceLook
		}
	}
	for _, c := range step.Eliminate {
		k.digits[c] = eliminatedLook
	}
	for _, c := range step.Place {
		k.digits[c], k.cells[c.Cell], k.written[c.Cell] = placedLook, placedLook, c.Digit
	}
	if front.NeedsCandidates(step) {
		before, _ := k.puzzle.Apply(k.at, sudoku.Step{}) // the step came from this position
		k.candidates = before.Marks
	}
	return k
}

// A piece is part of a cell's text.
type piece struct{ text, colour string }

func (k *sketch) pieces(cell sudoku.Cell) []piece {
	look, value := k.cells[cell], k.Givens.At(cell)
	colour := givenStyle.colour
	if value == 0 && k.at.Entries.Size() > 0 {
		value, colour = k.at.Entries.At(cell), foundStyle.colour
	}
	if value == 0 && k.candidates != nil {
		return k.pencil(cell)
	}
	if value == 0 {
		value, colour = k.written[cell], ""
	}
	if look.colour != "" {
		colour = look.colour
	}
	if k.candidates != nil {
		return []piece{{look.sign + "[" + k.digit(value) + "]", colour}}
	}
	return []piece{{look.sign + k.digit(value), colour}}
}

// pencil sets a highlighted candidate apart from the rest, such as "12 -5 9".
func (k *sketch) pencil(cell sudoku.Cell) (pieces []piece) {
	size := k.Givens.Size()
	digits := k.candidates[(cell.Row-1)*size+cell.Column-1].Values()
	wholeCell := !slices.ContainsFunc(digits, func(d int) bool { return k.digits[sudoku.Candidate{Cell: cell, Digit: d}] == evidenceLook })
	var last highlight
	for i, digit := range digits {
		look, ok := k.digits[sudoku.Candidate{Cell: cell, Digit: digit}]
		if !ok && wholeCell && k.cells[cell] == evidenceLook {
			look = evidenceLook
		}
		if i > 0 && (look != last || len(k.digit(size)) > 1) {
			pieces = append(pieces, piece{" ", ""})
		}
		text := k.digit(digit)
		if look != last {
			text = look.sign + text
		}
		pieces, last = append(pieces, piece{text, look.colour}), look
	}
	return pieces
}

func lengthOf(pieces []piece) (n int) {
	for _, p := range pieces {
		n += len(p.text)
	}
	return n
}

// draw numbers the rows and columns, since hints name cells by them. It returns
// the cells' text, without colour.
func (k *sketch) draw() string {
	var drawn strings.Builder
	size, spec := k.Givens.Size(), k.puzzle.Spec()
	widths := make([]int, size+1)
	for column := 1; column <= size; column++ {
		widths[column] = max(len(k.digit(size)), len(fmt.Sprint(size))) + 2
		for row := 1; row <= size && k.candidates != nil; row++ {
			widths[column] = max(widths[column], lengthOf(k.pieces(sudoku.Cell{Row: row, Column: column}))+2)
		}
	}
	k.screen.draw(frame{spec: spec, numbered: true, width: func(column int) int { return widths[column] }, cell: func(cell sudoku.Cell) string {
		pieces := k.pieces(cell)
		before := widths[cell.Column] - lengthOf(pieces) - 1
		var text strings.Builder
		for _, p := range slices.Concat([]piece{{strings.Repeat(" ", before), ""}}, pieces, []piece{{" ", ""}}) {
			if k.shaded[cell] {
				p.colour = strings.TrimSuffix(shade+";"+p.colour, ";")
			}
			text.WriteString(k.paint(p.colour, p.text))
			drawn.WriteString(p.text)
		}
		return text.String()
	}})
	return drawn.String()
}
