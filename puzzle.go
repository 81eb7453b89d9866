package sudoku

import (
	"slices"

	"example.com/sudoku/internal/message"
	"example.com/sudoku/internal/model"
)

// A Puzzle is givens and rules that are known to be well formed, though they may
// have no solution or several. It cannot be changed. The zero Puzzle is of no use.
type Puzzle struct {
	model   model.Model
	regions Grid
	rules   []Rule
}

// A Box is the shape of a grid's boxes.
type Box struct{ Rows, Columns int }

// A Spec describes a puzzle. Only Givens is required.
type Spec struct {
	Givens Grid

	// Box is the shape of the boxes. The zero Box means the squarest that has no
	// more rows than columns.
	Box Box

	// Regions makes a jigsaw: cells with the same digit form a region, and the
	// regions replace the boxes.
	Regions Grid

	// Candidates, if not nil, has the digits allowed in each cell, in reading
	// order. They are part of the puzzle, unlike a player's notes.
	Candidates []Digits

	Rules []Rule
}

// New returns the puzzle with these givens and rules, and the usual boxes.
// Errors are of type [*InvalidError].
func New(givens Grid, rules ...Rule) (*Puzzle, error) {
	if givens.size == 9 && len(rules) == 0 && !nineRepeats(givens.values) {
		return &Puzzle{model: model.Model{Board: model.Boxed(3, 3), Givens: givens.values}}, nil
	}
	return Spec{Givens: givens, Rules: rules}.Puzzle()
}

// Puzzle checks the spec and returns its puzzle, which shares no memory with it.
// Errors are of type [*InvalidError].
func (s Spec) Puzzle() (*Puzzle, error) {
	board, err := s.board()
	if err != nil {
		return nil, err
	}
	p := &Puzzle{model: model.Model{Board: board, Givens: s.Givens.values}, regions: s.Regions, rules: cloneRules(s.Rules)}
	if p.model.Marks, err = s.marks(); err != nil {
		return nil, err
	}
	if err := p.lowerRules(); err != nil {
		return nil, err
	}
	if err := p.findClash(); err != nil {
		return nil, err
	}
	return p, nil
}

// Givens returns the digits that the puzzle starts with.
func (p *Puzzle) Givens() Grid { return Grid{p.model.Size, p.model.Givens} }

// Spec returns a description of the puzzle, for the caller to keep or change.
// Its Box is zero only if it has Regions.
func (p *Puzzle) Spec() Spec {
	s := Spec{Givens: p.Givens(), Box: Box{p.model.BoxRows, p.model.BoxColumns}, Regions: p.regions, Rules: cloneRules(p.rules)}
	for _, marks := range p.model.Marks {
		s.Candidates = append(s.Candidates, Digits(marks))
	}
	return s
}

func cloneRules(rules []Rule) []Rule {
	rules = slices.Clone(rules)
	for i := range rules {
		rules[i].Cells = slices.Clone(rules[i].Cells)
	}
	return rules
}

func (s *Spec) board() (model.Board, error) {
	size, box := s.Givens.size, s.Box
	switch {
	case size == 0:
		return model.Board{}, invalid(BadGrid, message.New("the size is %d; expected %d to %d", size, MinSize, MaxSize))
	case s.Regions.size != 0:
		return s.jigsaw()
	case box == Box{}:
		if box.Rows, box.Columns = model.UsualBox(size); box.Rows == 1 {
			return model.Board{}, invalid(BadBoard, message.New("a %d×%[1]d grid cannot have boxes; expected jigsaw regions", size))
		}
	case box.Rows < 2 || box.Rows >= size || size%box.Rows != 0 || box.Columns != size/box.Rows:
		return model.Board{}, invalid(BadBoard, message.New(
			"boxes of %d×%d do not fit a %d×%[3]d grid; expected sides of 2 or more, and %[3]d cells", box.Rows, box.Columns, size))
	}
	return model.Boxed(box.Rows, box.Columns), nil
}

func (s *Spec) jigsaw() (model.Board, error) {
	size := s.Givens.size
	if s.Regions.size != size {
		return model.Board{}, invalid(BadBoard, message.New("the regions cover %d cells; expected %d", len(s.Regions.values), size*size))
	}
	members := make([][]Cell, size+1)
	for i, region := range s.Regions.Values() {
		members[region] = append(members[region], cellAt(i, size))
	}
	if len(members[0]) > 0 {
		return model.Board{}, invalid(BadBoard, message.New("%v is in no region", members[0][0]), members[0]...)
	}
	for _, cells := range members {
		if len(cells) > 0 && len(cells) != size {
			return model.Board{}, invalid(BadBoard, message.New("the region of %v has %d cells; expected %d", cells[0], len(cells), size), cells...)
		}
	}
	regions := s.Regions.values
	return model.Jigsaw(size, func(cell int) int { return int(regions[cell]) - 1 }), nil
}

func (s *Spec) marks() ([]model.Digits, error) {
	size := s.Givens.size
	if s.Candidates == nil {
		return nil, nil
	}
	if len(s.Candidates) != size*size {
		return nil, invalid(BadBoard, message.New("the candidates cover %d cells; expected %d", len(s.Candidates), size*size))
	}
	marks := make([]model.Digits, size*size)
	for i, digits := range s.Candidates {
		if marks[i] = model.Digits(digits); marks[i].Max() > size {
			cell := cellAt(i, size)
			return nil, invalid(BadBoard, message.New("%v has the candidate %d; expected 1 to %d", cell, marks[i].Max(), size), cell)
		}
	}
	return marks, nil
}
