package phrase

import (
	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

func (w *wording) bases() text   { return w.houses(w.housesAs(sudoku.RoleBase)) }
func (w *wording) covers() text  { return w.houses(w.housesAs(sudoku.RoleCover)) }
func (w *wording) pattern() text { return list(w.cellsAs(sudoku.RolePattern)) }

func (w *wording) lockedCandidates() {
	w.say(message.New("in %v, %v can only go in %v, so %v has its %[2]v there and nowhere else.",
		w.bases(), w.digits(w.Digits), either(w.cellsAs(sudoku.RolePattern)), w.covers()))
	w.say(message.New("remove %v.", w.removals()))
}

func (w *wording) nakedSet() {
	w.say(message.New("%v can hold only %v between them, so no other cell of %v can hold those digits.", w.pattern(), w.digits(w.Digits), w.bases()))
	w.say(message.New("remove %v.", w.removals()))
}

func (w *wording) hiddenSet() {
	w.say(message.New("in %v, %v can only go in %v, which leaves those cells no room for other digits.", w.bases(), w.digits(w.Digits), w.pattern()))
	w.say(message.New("remove %v.", w.removals()))
}

func (w *wording) fish() {
	w.say(message.New("in %v, %v can only go in %v, which therefore have no %[2]v anywhere else.", w.bases(), w.digits(w.Digits), w.covers()))
	w.say(message.New("remove %v.", w.removals()))
}
